#include "export/files/numbered_copies.h"

#include "export/file_names.h"
#include "export/files/record_migration.h"
#include "export/picture_bytes.h"
#include "faces/face.h"
#include "layout/cell_grid.h"
#include "pictures/decode.h"
#include "pictures/formats.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>

namespace swapgrid {
namespace {

CopySurvey::Shot surveyShot(const Tile& tile, const FileSurvey& documents, FollowerFinder& finder) {
    if (documents.files.contains(tile.image)) {
        const QByteArray format = documents.formatOf(tile.image);
        CopySurvey::Shot shot{documents.problemOf(tile.picture()), {}, format, format};
        if (shot.problem.isEmpty() && format == "cbz") {
            const Result<PictureInfo> info = pictureInfo(tile.picture());
            shot.format = info ? info->format : QByteArray();
            shot.problem = info ? "" : missingPicture(tile.picture(), info.error().message).cause;
        }
        return shot;
    }
    CopySurvey::Shot shot{whyUnreadable(tile.image)};
    if (tile.rotate != 0 || tile.edited().isCropped()) {
        const Result<PictureInfo> info = pictureInfo(tile.picture());
        shot.format = info ? info->format : QByteArray();
        // Copying it as it is would pass on what the crop cuts away.
        if (!info && shot.problem.isEmpty() && tile.edited().isCropped() && !isRawName(tile.image))
            shot.problem = info.error().message;
    }
    for (const QString& path : finder.followersOf(tile))
        shot.followers.push_back({path, whyUnreadable(path)});
    return shot;
}

/// How a tile's picture becomes a file.
struct Treatment {
    QString ending;
    QByteArray name = {}; ///< PlannedFile::treatment. Folders record it, so keep its spelling
    std::function<Result<QByteArray>()> make = {};
    bool becomesPng = false;
};

QByteArray spelled(std::initializer_list<double> numbers) {
    QByteArray text;
    for (const double number : numbers)
        text += ' ' + QByteArray::number(number);
    return text;
}

/// The tile's rotation and crop, for the name of a treatment.
QByteArray editsOf(const Tile& tile) {
    const QRectF& crop = tile.crop;
    return ' ' + QByteArray::number(tile.rotate) +
           (tile.edited().isCropped()
                ? " crop" + spelled({crop.x(), crop.y(), crop.width(), crop.height()})
                : QByteArray());
}

/// The shape that the tile cuts its picture to, before the rotation.
QSizeF frameOf(const Tile& tile, const GridSettings& grid, const FaceStyle& style) {
    const CellGrid cells({.tile = {grid.tileWidth, grid.tileHeight}, .gap = grid.gap});
    const int columns =
        grid.columns > 0 ? std::min(tile.span.width(), grid.columns) : tile.span.width();
    return pictureBox(cells.rectOf({0, 0, columns, tile.span.height()}).size(), tile, style);
}

/// `frame` is empty for a copy of all that the crop keeps.
Treatment resizingOf(const Tile& tile, QSizeF frame, const BookOptions& options,
                     const CameraClocks& clocks) {
    const QPointF focus = tile.focusInCrop();
    QByteArray name = "resized " + QByteArray::number(options.size) + ' ' +
                      QByteArray::number(options.quality) + editsOf(tile);
    if (!frame.isEmpty())
        name += " frame" + spelled({frame.width() / frame.height(), focus.x(), focus.y()});
    for (const auto& [camera, seconds] : clocks.asKeyValueRange())
        name += " clock " + camera.toUtf8() + ' ' + QByteArray::number(seconds);
    const auto make = [=, whole = tile.edited()]() -> Result<QByteArray> {
        EditedPicture edited = whole;
        if (!frame.isEmpty()) {
            const Result<QSize> size = pictureSize(edited.picture);
            if (!size)
                return size.error();
            const QSize cropped = pixelsOfPart(edited.crop, *size).size();
            edited.crop = partOfPart(coveringPart(cropped, frame, focus), edited.crop);
        }
        return resizedJpegOf(edited, options.size, options.quality, {clocks});
    };
    return {QStringLiteral(".jpg"), name, make};
}

Treatment copyingOf(const Tile& tile, const CopySurvey::Shot& shot, const BookOptions& options,
                    const std::shared_ptr<PageCopier>& pageCopier) {
    const EditedPicture edited = tile.edited();
    const bool isEdited = edited.rotate != 0 || edited.isCropped();
    if (shot.format == "pdf") {
        const QByteArray name = "pdf" + editsOf(tile) + (options.keepHidden ? " hidden" : "") +
                                (options.keepPassword ? "" : " unlocked");
        return {QStringLiteral(".pdf"), name, [=] { return pageCopier->copyOf(edited); }};
    }
    const bool isComicPage = shot.fileFormat == "cbz" && !shot.format.isEmpty();
    const QString ending =
        isComicPage ? endingOfFormat(shot.format) : safeNameOf(tile.image).ending;
    if (shot.format == "jpeg" && isEdited)
        return {ending, "tagged" + editsOf(tile), [=] { return editedJpegOf(edited); }};
    if (isComicPage && !isEdited)
        return {ending, "member", [=] { return originalBytes(edited.picture); }};
    // A RAW file turned into pixels would be of no use as one.
    if (shot.format.isEmpty() || shot.format == "raw")
        return {ending};
    return {QStringLiteral(".png"), "png" + editsOf(tile), [=] { return pngOf(edited); }, true};
}

class CopyPlanner {
public:
    CopyPlanner(const Board& board, const BoardPart& part, const CopySurvey& survey,
                const CopyOptions& options)
        : m_board(board), m_part(part), m_survey(survey), m_options(options),
          m_style(faceStyleOf(board.grid)) {
        m_style.roomForNotes = hasNotes(board);
    }

    Result<CopiesPlan> plan() {
        m_plan.pageCopier = std::make_shared<PageCopier>(m_options.pictures);
        const Numbering numbering = chooseNumbering();
        const std::vector<int> numbers = copyNumbersOf(m_board, numbering);
        const qsizetype digits = digitsOfNumbers(numbers);
        nameSectionFolders();
        m_plan.folder.files.reserve(m_part.sourceSlots.size());
        for (const int slot : m_part.sourceSlots) {
            const TilePtr& tile = m_board.tiles[slot];
            if (isHeading(tile)) {
                m_section = tile->title;
                m_sectionKey = sectionDigest(m_section);
                m_subfolder = m_subfolders.value(slot);
            } else if (hasPicture(tile)) {
                addShot(*tile, QString::number(numbers[slot]).rightJustified(digits, u'0'));
            }
        }
        if (const Status distinct = checkNamesDiffer(); !distinct)
            return distinct.error();
        if (m_options.pattern.contains(u"{n}"))
            m_plan.remarks.append(whyNumbersDiffer(m_board, m_part, numbering));
        addRemarks();
        return std::move(m_plan);
    }

private:
    /// Numbers start again in each section only where names still sort in board order.
    [[nodiscard]] Numbering chooseNumbering() const {
        const bool keepsSectionsApart = m_options.sectionFolders ||
                                        m_options.pattern.contains(u"{section}") ||
                                        sectionsOf(m_part.board).size() == 1;
        return keepsSectionsApart ? m_board.grid.numbering : Numbering::Board;
    }

    /// Over the whole board, so that a section has the same folder whatever else is exported.
    void nameSectionFolders() {
        UniqueNames names;
        for (int slot = 0; slot < m_board.count() && m_options.sectionFolders; ++slot) {
            const TilePtr& tile = m_board.tiles[slot];
            if (isHeading(tile) && !tile->excluded)
                m_subfolders[slot] = names.take({safeStem(tile->title.simplified()), {}}) + u'/';
        }
    }

    [[nodiscard]] Treatment treatmentOf(const Tile& tile, const CopySurvey::Shot& shot) const {
        if (m_options.pictures.size == 0)
            return copyingOf(tile, shot, m_options.pictures, m_plan.pageCopier);
        const bool isFramed = m_options.asFramed && framesPictures(m_board.grid);
        return resizingOf(tile, isFramed ? frameOf(tile, m_board.grid, m_style) : QSizeF(),
                          m_options.pictures, m_board.sources.clocks);
    }

    void addShot(const Tile& tile, const QString& number) {
        const CopySurvey::Shot shot = m_survey.shots.value(&tile);
        const Treatment treatment = treatmentOf(tile, shot);
        QString name = m_options.pattern.contains(u"{n}") ? m_stems.withoutOurNumber(tile.image)
                                                          : safeNameOf(tile.image).stem;
        if (tile.page > 0)
            name += QStringLiteral("-p%1").arg(tile.page);
        const QString stem =
            m_subfolder + stemFromPattern(m_options.pattern, {number, name, tile.title, m_section},
                                          treatment.ending);
        const QString& problem = shot.problem;
        const QByteArray tileKey = tileDigest(tile);
        m_plan.folder.files.push_back({stem, treatment.ending, tile.picture(), treatment.name,
                                       treatment.make, problem, false, tileKey, m_sectionKey});
        const bool isCropped = tile.edited().isCropped();
        if ((tile.rotate != 0 || isCropped) && problem.isEmpty() && treatment.name.isEmpty())
            (isCropped ? m_uncropped : m_unrotated).append(QFileInfo(tile.image).fileName());
        if ((tile.rotate != 0 || isCropped) && treatment.becomesPng)
            m_converted.append(QFileInfo(tile.image).fileName());
        if (m_options.pictures.size > 0 || shot.followers.empty()) {
            m_leftBehind += static_cast<int>(shot.followers.size());
            return;
        }
        QStringList paths;
        for (const CopySurvey::File& file : shot.followers)
            paths.append(file.path);
        for (qsizetype index = 0; isCropped && index < paths.size(); ++index)
            m_uncropped.append(QFileInfo(paths[index]).fileName());
        QStringList endings = followerEndings(tile.image, treatment.ending, paths);
        for (const CopySurvey::File& file : shot.followers) {
            m_plan.folder.files.push_back({.stem = stem,
                                           .ending = endings.takeFirst(),
                                           .source = {file.path},
                                           .problem = problem.isEmpty() ? file.problem : problem,
                                           .isFollower = true,
                                           .tile = tileKey,
                                           .section = m_sectionKey});
        }
    }

    Status checkNamesDiffer() const {
        QSet<QString> names;
        for (const QString& subfolder : m_subfolders)
            names.insert(foldedName(subfolder.chopped(1)));
        for (const PlannedFile& file : m_plan.folder.files) {
            const QString name = foldedName(file.name());
            if (names.contains(name))
                return nameClash(file.name(), m_options.pattern.contains(u"{n}"));
            names.insert(name);
        }
        return {};
    }

    void addRemarks() {
        QStringList& remarks = m_plan.remarks;
        if (!m_converted.isEmpty()) {
            remarks.append(
                QObject::tr("Only a JPEG can be rotated or cropped as it is, so these become "
                            "lossless PNGs without their metadata: %1")
                    .arg(shortList(m_converted)));
        }
        if (!m_unrotated.isEmpty()) {
            remarks.append(QObject::tr("These files are copied as they are, not rotated: %1")
                               .arg(shortList(m_unrotated)));
        }
        if (m_uncropped.removeDuplicates(); !m_uncropped.isEmpty()) {
            remarks.append(QObject::tr("These files are copied as they are, not cropped: %1")
                               .arg(shortList(m_uncropped)));
        }
        if (m_leftBehind > 0) {
            remarks.append(QObject::tr("Resized copies go without the %Ln companion file(s).",
                                       nullptr, m_leftBehind));
        }
        if (m_options.pictures.size > 0)
            remarks.append(missingMetadataFeatures());
        remarks.removeAll(QString());
    }

    const Board& m_board;
    const BoardPart& m_part;
    const CopySurvey& m_survey;
    const CopyOptions& m_options;
    FaceStyle m_style;
    OriginalStems m_stems{m_board};
    CopiesPlan m_plan;
    QHash<int, QString> m_subfolders; // by the heading's slot, each with its slash
    QString m_section;
    QByteArray m_sectionKey = sectionDigest({});
    QString m_subfolder;
    QStringList m_converted;
    QStringList m_unrotated;
    QStringList m_uncropped;
    int m_leftBehind = 0;
};

} // namespace

bool framesPictures(const GridSettings& grid) {
    return grid.fit == Fit::Cover && grid.layout != LayoutKind::Justified;
}

Status surveyForCopies(CopySurvey& survey, const Board& board, Progress& progress) {
    Board pictures;
    Board pages;
    for (const TilePtr& tile : board.tiles) {
        if (!hasPicture(tile) || survey.shots.contains(tile.get()))
            continue;
        pictures.tiles.push_back(tile);
        // A tile with no page shows the first page of a document, whatever the file is called.
        if (tile->page > 0 || isDocument(kindOfFile(tile->image)))
            pages.tiles.push_back(tile);
    }
    const Result<FileSurvey> documents = surveyFiles(pages, IfMissing::Fail, progress);
    if (!documents)
        return documents.error();
    FollowerFinder finder;
    progress.start(pictures.count());
    for (const TilePtr& tile : pictures.tiles) {
        if (progress.isCancelled())
            return Progress::cancelled();
        survey.shots.insert(tile.get(), surveyShot(*tile, *documents, finder));
        progress.advance();
    }
    return {};
}

Result<CopiesPlan> planCopies(const Board& board, const BoardPart& part, const CopySurvey& survey,
                              const CopyOptions& options) {
    if (const Status valid = checkNamePattern(options.pattern); !valid)
        return valid.error();
    if (std::ranges::none_of(board.tiles, hasPicture))
        return Error{QObject::tr("The board has no pictures.")};
    if (std::ranges::none_of(part.board.tiles, hasPicture))
        return Error{QObject::tr("This part of the board has no pictures.")};
    return CopyPlanner(board, part, survey, options).plan();
}

ExportOptions recordedOptions(FolderRecordReader& records, const QString& folder,
                              const Board& board, const BoardPart& part) {
    QSet<QByteArray> tiles;
    for (const TilePtr& tile : part.board.tiles) {
        if (hasPicture(tile))
            tiles.insert(tileDigest(*tile));
    }
    QMap<QByteArray, bool> isUsedByPart; // for each set of options
    const FolderRecord listed = records.readLists(folder);
    for (const WrittenFile& file : listed.files)
        isUsedByPart[file.options] |= tiles.contains(file.tile);
    ExportOptions best(ExportKind::Copies);
    if (const bool hasCopiesWithoutOptions = isUsedByPart.remove({}) > 0; hasCopiesWithoutOptions)
        best = optionsOfOldCopies(records.read(folder), folder, board);
    std::pair bestRank(false, best.has(ExportOption::Size));
    for (const auto& [json, isUsed] : isUsedByPart.asKeyValueRange()) {
        const ExportOptions options =
            ExportOptions::fromJson(ExportKind::Copies, QJsonDocument::fromJson(json).object(),
                                    ExportOptionInfo::Memory::Folder);
        if (const std::pair rank(isUsed, options.has(ExportOption::Size)); rank >= bestRank) {
            best = options;
            bestRank = rank;
        }
    }
    return best;
}

QSet<QByteArray> wholeSectionsOf(const Board& board, const BoardPart& part) {
    const QSet<int> taken(part.sourceSlots.begin(), part.sourceSlots.end());
    QSet<QByteArray> whole;
    QSet<QByteArray> others; // two sections can have one title
    for (const Section& section : sectionsOf(board)) {
        bool isTaken = taken.contains(section.heading);
        for (int slot = section.first; slot < section.end && isTaken; ++slot)
            isTaken = taken.contains(slot);
        const QString title = section.heading < 0 ? "" : board.tiles[section.heading]->title;
        (isTaken ? whole : others).insert(sectionDigest(title));
    }
    return whole - others;
}

} // namespace swapgrid
