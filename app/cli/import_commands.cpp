#include "base/files.h"
#include "base/text_file.h"
#include "board/sources.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/passwords.h"
#include "export/document_prints.h"
#include "formats/board_file.h"
#include "import/capture_times.h"
#include "import/import.h"
#include "pictures/cropping.h"
#include "pictures/picture_sizes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace swapgrid {
namespace {

/// What `new` and `add` are asked to do.
struct ImportRequest {
    QString board;
    QStringList inputs;
    ImportOptions options;
    NewBoardOptions shape = {};
    Novelty novelty = {};
    ScanCleanup cleanup = {};
};

QStringList sortNames() {
    return {"name", "path", "taken", "modified", "color", "none"};
}

CameraClocks readClocks(Arguments& arguments) {
    CameraClocks clocks;
    for (const QString& text : arguments.texts("clock")) {
        const QString model = text.section(u'=', 0, -2).trimmed();
        const Result<qint64> shift = parseClockShift(text.section(u'=', -1));
        if (model.isEmpty())
            arguments.noteMistake(
                QObject::tr("--clock needs a camera model and a time, as in 'NIKON D750=+1:00'."));
        else if (!shift)
            arguments.noteMistake(shift.error().message);
        else
            clocks.insert(model, *shift);
    }
    return clocks;
}

ListOptions readListOptions(Arguments& arguments) {
    ListOptions options{.encoding = arguments.text("encoding").value_or(QString()),
                        .titleColumn =
                            arguments.text("title-column").value_or(QString()).trimmed()};
    if (const Status known = checkEncodingName(options.encoding);
        !known && arguments.has("encoding"))
        arguments.noteMistake(known.error().message);
    if (const std::optional<int> answer = arguments.choice("header", {"no", "yes"}))
        options.hasHeader = *answer == 1;
    return options;
}

ImportRequest readImportRequest(Arguments& arguments) {
    const QStringList operands = arguments.operands();
    ImportRequest request{operands.value(0),
                          operands.mid(1),
                          {.recursive = arguments.has("recursive"),
                           .group = arguments.has("group"),
                           .sections = arguments.has("sections"),
                           .clocks = readClocks(arguments),
                           .lists = {{QString(), readListOptions(arguments)}}}};
    ImportOptions& options = request.options;
    constexpr std::array<std::optional<SortKey>, 6> keys{
        SortKey::Name, SortKey::Path, SortKey::Taken, SortKey::Modified, SortKey::Color, {}};
    if (const std::optional<int> key = arguments.choice("sort", sortNames())) {
        options.sort = keys[*key];
        options.sortLists = true;
    }
    if (const std::optional<int> direction =
            arguments.choice("interleave", {"forward", "reverse"})) {
        options.interleave = static_cast<Interleave>(*direction);
        if (request.inputs.size() != 2)
            arguments.noteMistake(
                QObject::tr("--interleave takes two inputs: the fronts and the backs."));
        if (options.sections)
            arguments.noteMistake(
                QObject::tr("--interleave makes one sequence, so it cannot have --sections."));
    }
    return request;
}

void complainOfUnusedClocks(const ImportReport& report, const ImportOptions& options) {
    if (!options.clocks.isEmpty() && options.sort != SortKey::Taken) {
        complain(QObject::tr(
            "The board remembers --clock, but it changes the order only with --sort taken."));
        return;
    }
    for (const QString& model : options.clocks.keys()) {
        if (report.pictures == 0 || report.cameras.contains(model, Qt::CaseInsensitive))
            continue;
        complain(
            QObject::tr(
                "--clock names '%1', but no picture is from that camera. The models found are: %2.")
                .arg(model,
                     report.cameras.isEmpty() ? QObject::tr("none") : report.cameras.join(u", ")));
    }
}

/// Prints the import's guesses and problems, and fails if an input gave nothing.
Status reviewImport(const ImportReport& report, const ImportOptions& options) {
    for (const QString& line : report.guesses + report.problems)
        complain(line);
    if (!report.guesses.isEmpty())
        tell(QObject::tr("If a guess is wrong, use --header, --title-column or --encoding."));
    if (report.lacksAnInput)
        return Error{QObject::tr("No board was written, because an input cannot be read.")};
    for (const QString& document : report.documents)
        complain(
            fileError(document, QObject::tr("Passed over. Name it as an input to add its pages."))
                .message);
    complainOfUnusedClocks(report, options);
    if (report.mixesFolders) {
        tell(QObject::tr("Names repeat across folders, so sorting by name has mixed the folders. "
                         "--sort path or --sections keeps each together."));
    }
    return {};
}

/// Reads the pictures' sizes and the documents' fingerprints into the board.
Status readFilesOf(Board& board, Progress& progress) {
    board.documents = checkDocuments(pagedFilesOf(board), board.documents, progress).remembered;
    return progress.isCancelled() ? Progress::cancelled() : renewPictureSizes(board, progress);
}

Status makeBoard(const ImportRequest& request, bool force, Progress& progress) {
    FileTurn turn(request.board);
    if (Status ours = turn.wait(progress); !ours)
        return ours;
    if (Status free = checkReplaceable(request.board, force); !free)
        return free;
    askForPasswords(request.inputs);
    Result<Import> imported =
        importInputs(request.inputs, request.options, progress, request.shape);
    if (!imported)
        return imported.error();
    if (Status sound = reviewImport(*imported, request.options); !sound)
        return sound;
    const QString summary = imported->summary();
    const QStringList inputs = request.inputs + imported->documents;
    Board board = boardFrom(std::move(*imported));
    const Result<QStringList> problems = cleanUpScans(board, request.cleanup, progress);
    if (!problems)
        return problems.error();
    std::ranges::for_each(*problems, complain);
    if (Status read = readFilesOf(board, progress); !read)
        return read;
    if (Status safe = checkNotAnInput(request.board, board, inputs); !safe)
        return safe;
    if (Status written = writeBoard(board, request.board, &progress); !written)
        return written;
    tell(summary);
    return {};
}

Status saveIfChanged(Board board, const Board& before, const QString& path, const FileTurn& turn,
                     Progress& progress) {
    Status status = readFilesOf(board, progress);
    if (!status || (board.tiles == before.tiles && board.sources == before.sources &&
                    board.documents == before.documents))
        return status;
    status = checkNotAnInput(path, board);
    if (status)
        status = turn.checkUnchanged();
    return status ? writeBoard(board, path, &progress) : status;
}

Status addToBoard(ImportRequest request, Progress& progress) {
    FileTurn turn(request.board);
    if (Status ours = turn.wait(progress); !ours)
        return ours;
    const Result<Board> before = readBoardAndTell(request.board, progress, &turn);
    if (!before)
        return before.error();
    // If the board has a folder whose shots are grouped, group those of the new inputs too.
    request.options.group = request.options.group ||
                            (!request.inputs.isEmpty() &&
                             std::ranges::any_of(before->sources.folders, &SourceFolder::grouped));
    askForPasswords(request.inputs + pagedFilesOf(*before));
    Result<TakenPages> taken = takeChangedPages(*before, progress);
    if (!taken)
        return taken.error();
    EditableBoard edited(*before);
    edited.apply(taken->edit.steps);
    const Result<Import> imported =
        importNew(edited.board(), request.inputs, request.options, progress, request.novelty);
    if (!imported)
        return imported.error();
    if (Status sound = reviewImport(*imported, request.options); !sound)
        return sound;
    Result<Edit> edit = importEdit(edited.board(), *imported, {edited.board().count()});
    if (!edit)
        return edit.error();
    edited.apply(edit->steps);
    if (edited.hasCells() && std::ranges::any_of(imported->tiles, isHeading))
        complain(QObject::tr("The sections were left out, because the cell layout has none."));
    if (Status saved = saveIfChanged(edited.board(), *before, request.board, turn, progress);
        !saved)
        return saved;
    if (!taken->edit.isEmpty())
        tell(taken->summary());
    if (taken->edit.isEmpty() || !imported->tiles.empty())
        tell(imported->summary());
    if (imported->removedEarlier > 0)
        tell(QObject::tr("--restore brings back what was removed."));
    return {};
}

Intent readNew(Arguments& arguments) {
    arguments.expectOperands({"OUT", "INPUT"}, arguments.operands().size());
    ImportRequest request = readImportRequest(arguments);
    request.shape.columns = arguments.wholeNumber("columns", 0, maxColumns).value_or(0);
    request.shape.layout = arguments.named<LayoutKind>("layout");
    request.shape.rows = arguments.wholeNumber("rows", 0, maxRows).value_or(0);
    if (request.shape.rows > 0 &&
        request.shape.layout.value_or(LayoutKind::Flow) == LayoutKind::Flow)
        arguments.noteMistake(QObject::tr("--rows needs --layout justified or --layout cells."));
    if (request.shape.layout == LayoutKind::Cells && request.options.sections)
        arguments.noteMistake(QObject::tr(
            "Sections are part of the flow layout, so --layout cells cannot have --sections."));
    request.cleanup = {.splits = arguments.has("split"), .trims = arguments.has("trim")};
    if (looksLikeInput(request.board, request.inputs)) {
        arguments.noteMistake(
            QObject::tr("The first argument names the new board, but '%1' is an input.")
                .arg(request.board));
    }
    return Job{[request, force = arguments.has("force")](Progress& progress) {
        return makeBoard(request, force, progress);
    }};
}

Intent readAdd(Arguments& arguments) {
    arguments.expectOperands({"BOARD"}, arguments.operands().size());
    ImportRequest request = readImportRequest(arguments);
    request.novelty.skipsNamedFiles = true;
    request.novelty.restoresRemoved = arguments.has("restore");
    return Job{[request](Progress& progress) { return addToBoard(request, progress); }};
}

QList<Option> importOptions() {
    return {
        {"sort", "KEY", QObject::tr("One of: %1.").arg(sortNames().join(u", "))},
        {"recursive", {}, QObject::tr("Look in the folders inside folders too.")},
        {"sections", {}, QObject::tr("Make a section of each folder or document.")},
        {"group", {}, QObject::tr("Make one tile of a RAW file, its JPEG, video and sidecars.")},
        {"clock", "MODEL=TIME",
         QObject::tr(
             "Add a time, such as +1:00 for an hour, to one camera's pictures. May be repeated.")},
        {"interleave", "ORDER",
         QObject::tr("Take two inputs, fronts and backs, in turn: forward, or reverse to take the "
                     "backs from the end.")},
        {"header", "yes|no", QObject::tr("Whether a list begins with a header.")},
        {"title-column", "NAME|N", QObject::tr("The column of a list that holds the titles.")},
        {"encoding", "NAME", QObject::tr("A list's encoding, such as GBK or Windows-1252.")}};
}

} // namespace

Command newCommand() {
    return {
        "new",
        {"OUT INPUT... [OPTION...]"},
        QObject::tr("Make a board from pictures, documents, folders and lists."),
        QObject::tr("Each INPUT is a picture, a folder of pictures, a PDF or CBZ, or a .csv, .tsv "
                    "or .txt list. Pictures are sorted by name; a list keeps its order unless "
                    "--sort is given."),
        QList<Option>{
            {"columns", "N",
             QObject::tr("Fix the number of columns. 0, the default, fits the window.")},
            {"layout", "KIND",
             QObject::tr(
                 "flow for a sequence, cells for tiles that keep their places, or justified "
                 "for full rows of whole pictures.")},
            {"rows", "N",
             QObject::tr("Justified: make a collage of N rows. Cells: show at least N rows.")}} +
            importOptions() +
            QList<Option>{
                {"trim", {}, QObject::tr("Crop away plain black or white borders.")},
                {"split", {}, QObject::tr("Halve every picture or page that is wider than tall.")},
                {"force", {}, QObject::tr("Replace OUT if it exists.")}},
        {"wedding.swapgrid camera-a camera-b --group --sort taken",
         "book.swapgrid fronts.pdf backs.pdf --interleave reverse",
         "chart.swapgrid albums.csv --columns 5 --layout cells",
         "collage.swapgrid holiday --layout justified --rows 3"},
        readNew};
}

Command addCommand() {
    return {
        "add",
        {"BOARD [INPUT...] [OPTION...]"},
        QObject::tr("Add what is new to a board."),
        QObject::tr("Pictures that are on the board, or were removed from it, are skipped, and the "
                    "order of the rest is left alone. With no INPUT, the board's folders are "
                    "looked in again."),
        importOptions() << Option{"restore",
                                  {},
                                  QObject::tr("Bring back the pictures that were removed.")},
        {"wedding.swapgrid", "wedding.swapgrid day-two --sort taken"},
        readAdd};
}

} // namespace swapgrid
