#include "export/files/numbered_copies.h"

#include "export/book/pdf_book.h"
#include "export/file_names.h"
#include "export/files/copy_numbers.h"
#include "export/files/followers.h"
#include "export/picture_bytes.h"
#include "pictures/decode.h"
#include "pictures/formats.h"
#include "pictures/metadata.h"

#include <QFileInfo>

#include <algorithm>

namespace swapgrid {
namespace {

bool isPage(const Tile& tile) {
    return tile.page > 0 || isDocumentName(tile.image);
}

CopySurvey::Shot surveyShot(const Tile& tile, FollowerFinder& finder) {
    CopySurvey::Shot shot{{tile.image, stateOfSource(tile.picture()), whyUnreadable(tile.image)}};
    if (shot.picture.problem.isEmpty() && (isPage(tile) || tile.rotate != 0)) {
        const Result<PictureInfo> info = pictureInfo(tile.picture());
        if (info)
            shot.format = info->format;
        else if (isPage(tile))
            shot.picture.problem = missingPicture(tile.picture(), info.error().message).cause;
    }
    if (!isPage(tile)) {
        for (const QString& path : finder.followersOf(tile))
            shot.followers.push_back({path, stateOfSource({path}), whyUnreadable(path)});
    }
    return shot;
}

Result<QByteArray> rotatedJpegOf(const Picture& picture, int degrees) {
    const Result<QByteArray> bytes = originalBytes(picture);
    return bytes ? withRotatedOrientation(*bytes, degrees) : bytes;
}

/// How a tile's picture becomes a file.
struct Treatment {
    QString ending;
    QByteArray name = {}; ///< for recipeOf()
    std::function<Result<QByteArray>()> make = {};
};

Treatment treatmentOf(const Tile& tile, const QByteArray& format, const CopyOptions& options) {
    const Picture picture = tile.picture();
    const int degrees = tile.rotate;
    const QByteArray turn = ' ' + QByteArray::number(degrees);
    const bool isComicPage = isDocumentName(tile.image) && format != "pdf" && !format.isEmpty();
    const QString ending = isComicPage ? endingOfFormat(format) : safeNameOf(tile.image).ending;
    if (const int size = options.size, quality = options.quality; size > 0) {
        return {QStringLiteral(".jpg"),
                "resized " + QByteArray::number(size) + ' ' + QByteArray::number(quality) + turn,
                [=] { return resizedJpegOf(picture, degrees, size, quality); }};
    }
    if (format == "pdf")
        return {ending, "page" + turn, [=] { return PageCopier({}).copyOf({picture, degrees}); }};
    if (format == "jpeg" && degrees != 0)
        return {ending, "tagged" + turn, [=] { return rotatedJpegOf(picture, degrees); }};
    if (isComicPage && degrees == 0)
        return {ending, "member", [=] { return originalBytes(picture); }};
    // A RAW file turned into pixels would be of no use as one.
    if (format.isEmpty() || format == "raw")
        return {ending};
    return {QStringLiteral(".png"), "png" + turn, [=] { return pngOf(picture, degrees); }};
}

class CopyPlanner {
public:
    CopyPlanner(const Board& board, const BoardPart& part, const CopySurvey& survey,
                const CopyOptions& options)
        : m_board(board), m_part(part), m_survey(survey), m_options(options) {}

    Result<CopyPlan> plan() {
        m_plan.folder.updates = m_options.update;
        m_plan.folder.inputs = m_survey.inputs;
        const Numbering numbering = chooseNumbering();
        const std::vector<int> numbers = copyNumbersOf(m_board, numbering);
        const qsizetype digits =
            std::max<qsizetype>(3, QString::number(*std::ranges::max_element(numbers)).size());
        nameSectionFolders();
        for (const int slot : m_part.sourceSlots) {
            const TilePtr& tile = m_board.tiles[slot];
            if (isHeading(tile)) {
                m_section = tile->title;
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

    void addShot(const Tile& tile, const QString& number) {
        const CopySurvey::Shot shot = m_survey.shots.value(&tile);
        const Treatment treatment = treatmentOf(tile, shot.format, m_options);
        QString name = safeNameOf(tile.image).stem;
        if (tile.page > 0)
            name += QStringLiteral("-p%1").arg(tile.page);
        const QString stem =
            m_subfolder + stemFromPattern(m_options.pattern, {number, name, tile.title, m_section},
                                          treatment.ending);
        const QString& problem = shot.picture.problem;
        m_plan.folder.files.push_back({stem + treatment.ending, tile.picture(),
                                       recipeOf(shot.picture.state, treatment.name), treatment.make,
                                       problem});
        if (tile.rotate != 0 && problem.isEmpty() && treatment.name.isEmpty())
            m_unrotated.append(QFileInfo(tile.image).fileName());
        if (tile.rotate != 0 && treatment.name.startsWith("png"))
            m_converted.append(QFileInfo(tile.image).fileName());
        if (m_options.size > 0) {
            m_leftBehind += static_cast<int>(shot.followers.size());
            return;
        }
        QStringList paths;
        for (const CopySurvey::File& file : shot.followers)
            paths.append(file.path);
        QStringList endings = followerEndings(tile.image, treatment.ending, paths);
        for (const CopySurvey::File& file : shot.followers) {
            const QString ending = endings.takeFirst();
            m_plan.folder.files.push_back({stem + ending,
                                           {file.path},
                                           recipeOf(file.state),
                                           {},
                                           problem.isEmpty() ? file.problem : problem,
                                           true});
        }
    }

    Status checkNamesDiffer() const {
        QSet<QString> names;
        for (const QString& subfolder : m_subfolders)
            names.insert(foldedName(subfolder.chopped(1)));
        for (const PlannedFile& file : m_plan.folder.files) {
            if (const QString name = foldedName(file.name); !names.contains(name)) {
                names.insert(name);
                continue;
            }
            const QString clash = QObject::tr("Two files would be named “%1”.").arg(file.name);
            if (m_options.pattern.contains(u"{n}"))
                return Error{clash};
            return Error{clash + u' ' + QObject::tr("Put {n} into the name.")};
        }
        return {};
    }

    void addRemarks() {
        QStringList& remarks = m_plan.remarks;
        if (!m_converted.isEmpty()) {
            remarks.append(QObject::tr("Only a JPEG can be rotated by a tag, so these become "
                                       "lossless PNGs without their metadata: %1")
                               .arg(shortList(m_converted)));
        }
        if (!m_unrotated.isEmpty()) {
            remarks.append(QObject::tr("These files are copied as they are, not rotated: %1")
                               .arg(shortList(m_unrotated)));
        }
        if (m_leftBehind > 0) {
            remarks.append(QObject::tr("Resized copies go without the %Ln companion file(s).",
                                       nullptr, m_leftBehind));
        }
        if (m_options.size > 0)
            remarks.append(missingMetadataFeatures());
        remarks.removeAll(QString());
    }

    const Board& m_board;
    const BoardPart& m_part;
    const CopySurvey& m_survey;
    const CopyOptions& m_options;
    CopyPlan m_plan;
    QHash<int, QString> m_subfolders; // by the heading's slot, each with its slash
    QString m_section;
    QString m_subfolder;
    QStringList m_converted;
    QStringList m_unrotated;
    int m_leftBehind = 0;
};

} // namespace

Result<CopySurvey> surveyForCopies(const Board& board, Progress& progress) {
    CopySurvey survey;
    FollowerFinder finder;
    const std::vector<int> numbers = numbersOf(board);
    progress.start(board.count());
    for (int slot = 0; slot < board.count(); ++slot) {
        if (progress.isCancelled())
            return Progress::cancelled();
        progress.advance();
        const TilePtr& tile = board.tiles[slot];
        if (!hasPicture(tile))
            continue;
        survey.inputs += QStringList{tile->image} + tile->companions;
        if (numbers[slot] == 0)
            continue;
        const CopySurvey::Shot& shot = *survey.shots.insert(tile.get(), surveyShot(*tile, finder));
        for (const CopySurvey::File& follower : shot.followers)
            survey.inputs.append(follower.path);
    }
    if (survey.shots.isEmpty())
        return Error{QObject::tr("The board has no pictures.")};
    survey.inputs.removeDuplicates();
    return survey;
}

Result<CopyPlan> planCopies(const Board& board, const CopySurvey& survey,
                            const CopyOptions& options) {
    if (const Status valid = checkNamePattern(options.pattern); !valid)
        return valid.error();
    const Result<BoardPart> part = exportedPart(board, options.scope);
    if (!part)
        return part.error();
    if (std::ranges::none_of(part->board.tiles, hasPicture))
        return Error{QObject::tr("This part of the board has no pictures.")};
    Result<CopyPlan> plan = CopyPlanner(board, *part, survey, options).plan();
    if (plan && std::ranges::none_of(plan->folder.files, &QString::isEmpty, &PlannedFile::problem))
        return noneCanBeRead(missingFrom(plan->folder));
    return plan;
}

} // namespace swapgrid
