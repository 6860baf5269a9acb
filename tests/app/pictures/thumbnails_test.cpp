#include "pictures/cache/thumbnails.h"

#include "app/pictures/sample_files.h"
#include "has_exiv2.h"
#include "has_libjpeg.h"
#include "has_poppler.h"
#include "pictures/cache/disk_cache.h"
#include "pictures/cache/thumbnail_queue.h"
#include "test_program.h"

#include <QColorSpace>
#include <QDateTime>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace swapgrid;
using namespace swapgrid::samples;

namespace {

constexpr QSize tileSize(160, 160);
constexpr int patienceMs = 20'000;
constexpr bool hasJpegDecoder = SWAPGRID_HAS_LIBJPEG + SWAPGRID_HAS_EXIV2 == 2;

/// Asks as a view does: again after each announcement, and only then.
template <typename Done>
Thumbnail awaited(Thumbnails& thumbnails, const QString& path, QSize box, Fit fit, Done done) {
    QSignalSpy changes(&thumbnails, &Thumbnails::pictureChanged);
    Thumbnail thumbnail = thumbnails.get({{path}}, box, fit);
    while (!(thumbnail.isFinal && done(thumbnail)) && changes.wait(patienceMs))
        thumbnail = thumbnails.get({{path}}, box, fit);
    return thumbnail;
}

Thumbnail finalOf(Thumbnails& thumbnails, const QString& path, QSize box = tileSize,
                  Fit fit = Fit::Contain) {
    return awaited(thumbnails, path, box, fit, [](const Thumbnail&) { return true; });
}

bool comesToShow(Thumbnails& thumbnails, const QString& path, const QColor& color) {
    const auto shows = [&color](const Thumbnail& thumbnail) {
        return isNear(middleOf(thumbnail.image), color);
    };
    return shows(awaited(thumbnails, path, tileSize, Fit::Contain, shows));
}

/// As a later start of the program would see it, with the disk cache written.
QImage freshThumbnail(const QString& path) {
    Thumbnails thumbnails;
    return finalOf(thumbnails, path).image;
}

/// Holds each worker in the receiver: for a file named "held…" to the end, and otherwise until it
/// is released.
struct HeldQueue {
    QSemaphore arrived;
    QSemaphore release;
    QSemaphore end;
    QStringList made;
    ThumbnailQueue queue{[this](const ThumbnailQueue::Ticket& ticket, const MadeThumbnail&) {
        const QString& path = ThumbnailQueue::pictureOf(ticket).picture.file;
        if (!path.startsWith(u"held"))
            made.append(path);
        arrived.release();
        (path.startsWith(u"held") ? end : release).acquire();
    }};

    HeldQueue() = default;
    ~HeldQueue() {
        release.release(100);
        end.release(100);
    }
    Q_DISABLE_COPY_MOVE(HeldQueue)

    ThumbnailQueue::Ticket add(const QString& path, qint64 urgency) {
        return queue.add({{{path}}, tileSize}, urgency);
    }
};

} // namespace

class ThumbnailsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString photo(const QString& name, const QColor& color, QSize size = {600, 400}) {
        return saved(m_folder.filePath(name), encoded(flat(size, color), "jpg"));
    }

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", QFile::encodeName(m_folder.filePath("cache")));
    }

    void theFirstAnswerDoesNotWaitAndTheFinalOneIsSharp_data() {
        QTest::addColumn<QSize>("box");
        QTest::addColumn<bool>("cover");
        QTest::addColumn<QSize>("atLeast");
        QTest::newRow("fit") << QSize(160, 160) << false << QSize(160, 40);
        QTest::newRow("exactly a cache size") << QSize(256, 256) << false << QSize(256, 64);
        QTest::newRow("a panorama covers") << QSize(160, 160) << true << QSize(640, 160);
        QTest::newRow("beyond the cache") << QSize(1500, 1500) << false << QSize(1500, 375);
        QTest::newRow("beyond the picture") << QSize(900, 900) << true << QSize(2400, 600);
    }
    void theFirstAnswerDoesNotWaitAndTheFinalOneIsSharp() {
        QFETCH(QSize, box);
        QFETCH(bool, cover);
        QFETCH(QSize, atLeast);
        const Fit fit = cover ? Fit::Cover : Fit::Contain;
        const QString path = photo("panorama.jpg", Qt::red, {2400, 600});
        Thumbnails thumbnails;
        QVERIFY(!thumbnails.get({{path}}, box, fit).isFinal);
        const Thumbnail thumbnail = finalOf(thumbnails, path, box, fit);
        QVERIFY(thumbnail.isFinal);
        QCOMPARE(thumbnail.image.size().boundedTo(atLeast), atLeast);
        QVERIFY(thumbnail.image.width() < 2 * atLeast.width());
    }

    void roundingNeverLeavesAThumbnailShortOfItsTile() {
        // Covering 171 needs 256.4 by 171, and a cache size of 256 gives 256 by 170.7.
        for (const QSize size :
             {QSize(1000, 667), QSize(1001, 333), QSize(777, 1023), QSize(3000, 7)}) {
            const QString path = photo("odd.jpg", Qt::red, size);
            for (const int side : {1, 21, 43, 85, 86, 170, 171, 194, 195}) {
                makeThumbnail({{{path}}, {side, side}, Fit::Cover}, [&](const MadeThumbnail& made) {
                    QVERIFY(made.image.width() >= side);
                    QVERIFY(made.image.height() >= std::min(side, size.height()));
                });
            }
        }
    }

    void theSmallPictureStandsInWhileALargerIsMade() {
        const QString path = photo("zoom.jpg", Qt::red);
        Thumbnails thumbnails;
        const QImage small = finalOf(thumbnails, path, {40, 40}).image;
        const Thumbnail meanwhile = thumbnails.get({{path}}, {400, 400}, Fit::Contain);
        QVERIFY(!meanwhile.isFinal);
        QCOMPARE(meanwhile.image, small);
        QCOMPARE(finalOf(thumbnails, path, {400, 400}).image.width(), 512);
        QVERIFY(thumbnails.get({{path}}, {40, 40}, Fit::Contain).isFinal);
    }

    void urgentJobsGoFirstAndCancelledOnesAreDropped() {
        HeldQueue held;
        for (int worker = 0; worker < decodingThreads(); ++worker)
            held.add(worker == 0 ? QString("first") : QString("held %1").arg(worker), 1);
        held.arrived.acquire(decodingThreads());
        held.queue.cancel(held.add("scrolled past", 1));
        held.add("off screen", 0);
        held.queue.setUrgency(held.add("scrolled to", 0), 1);
        held.add("on screen", 1);
        held.release.release(10);
        QVERIFY(held.arrived.tryAcquire(3, patienceMs));
        QCOMPARE(held.made, (QStringList{"first", "scrolled to", "on screen", "off screen"}));
    }

    void aSlowDocumentDoesNotHoldUpOtherPictures() {
        HeldQueue held;
        for (int page = 0; page < 3 * decodingThreads(); ++page)
            held.add("held.pdf", 1);
        held.arrived.acquire(decodingThreads());
        held.add("photo", 0);
        QVERIFY(held.arrived.tryAcquire(1, patienceMs));
        QCOMPARE(held.made, QStringList{"photo"});
    }

    void memoryIsCappedButWhatIsVisibleStays() {
        constexpr QSize large(2048, 2048);
        constexpr int fitting = Thumbnails::memoryLimit / 4 / large.width() / large.height();
        QSet<EditedPicture> pictures;
        for (int i = 0; i < fitting + 2; ++i)
            pictures.insert({{saved(m_folder.filePath(QString("large/%1.jpg").arg(i)),
                                    flatJpeg(large, {99}))}});
        Thumbnails thumbnails;
        const auto countKept = [&] {
            return std::ranges::count_if(pictures, [&](const EditedPicture& picture) {
                return thumbnails.get(picture, large, Fit::Contain).isFinal;
            });
        };
        thumbnails.setVisiblePictures(pictures);
        QTRY_COMPARE_WITH_TIMEOUT(countKept(), fitting + 2, patienceMs);
        thumbnails.setVisiblePictures({});
        QCOMPARE(countKept(), fitting - 1);
    }

    void viewsShareTheirThumbnailsButEachKeepsItsOwnSize() {
        const QString path = photo("shared size.jpg", Qt::red);
        Thumbnails board;
        board.setVisiblePictures({EditedPicture{{path}}});
        const QImage small = finalOf(board, path, {40, 40}).image;
        Thumbnails preview;
        QCOMPARE(preview.get({{path}, 90}, {400, 400}, Fit::Contain).image, small);
        QCOMPARE(finalOf(preview, path, {400, 400}).image.width(), 512);
        QCOMPARE(finalOf(board, path, {40, 40}).image, small);
    }

    void aCropHasItsOwnThumbnailWhichStaysOffTheDisk() {
        const QString path =
            saved(m_folder.filePath("cropped.jpg"), encoded(quarters({2000, 1000}), "jpg"));
        {
            Thumbnails thumbnails;
            const auto corner = [&] {
                return thumbnails.get({{path}, 0, {0, 0.5, 0.25, 0.5}}, tileSize, Fit::Contain);
            };
            QTRY_VERIFY_WITH_TIMEOUT(corner().isFinal, patienceMs);
            QCOMPARE(corner().image.size(), QSize(256, 256));
            QVERIFY(isNear(middleOf(corner().image), Qt::blue));
        }
        QVERIFY(!QFile::exists(cachedThumbnailPath(path, 256)));
    }

    void aPictureEditedOnDiskRefreshes() {
        const QString path = photo("edited.jpg", Qt::red);
        Thumbnails thumbnails;
        thumbnails.setVisiblePictures({EditedPicture{{path}}});
        QVERIFY(comesToShow(thumbnails, path, Qt::red));
        photo("edited.jpg", Qt::green);
        QVERIFY(comesToShow(thumbnails, path, Qt::green));
        for (const Qt::GlobalColor color : {Qt::blue, Qt::yellow}) {
            const QString replacement = photo("edited.tmp", color);
            QVERIFY(QFile::remove(path) && QFile::rename(replacement, path));
            QVERIFY(comesToShow(thumbnails, path, color));
        }
    }

    void anEditMadeOffScreenShowsOnComingBack() {
        const QString path = photo("away.jpg", Qt::red);
        Thumbnails thumbnails;
        QVERIFY(comesToShow(thumbnails, path, Qt::red));
        photo("away.jpg", Qt::green, {700, 400});
        thumbnails.setVisiblePictures({EditedPicture{{path}}});
        QVERIFY(comesToShow(thumbnails, path, Qt::green));
    }

    void aMissingPictureShowsWhenItAndItsFoldersAppear() {
        const QString path = m_folder.filePath("later/deeper/new.jpg");
        Thumbnails thumbnails;
        thumbnails.setVisiblePictures({EditedPicture{{path}}});
        QCOMPARE(finalOf(thumbnails, path).problem, "File not found");
        photo("later/deeper/new.jpg", Qt::blue);
        QVERIFY(comesToShow(thumbnails, path, Qt::blue));
        QVERIFY(QFile::remove(path));
        const auto isGone = [](const Thumbnail& thumbnail) { return thumbnail.image.isNull(); };
        QCOMPARE(awaited(thumbnails, path, tileSize, Fit::Contain, isGone).problem,
                 "File not found");
    }

    void reloadingTriesAgain() {
        const QString path = m_folder.filePath("retry.jpg");
        Thumbnails thumbnails;
        QVERIFY(!finalOf(thumbnails, path).problem.isEmpty());
        photo("retry.jpg", Qt::blue);
        thumbnails.reloadAll();
        QVERIFY(isNear(middleOf(finalOf(thumbnails, path).image), Qt::blue));
    }

    void theDiskCacheFollowsTheStandard() {
        // The standard's own example.
        QVERIFY(cachedThumbnailPath("/home/jens/photos/me.png", 128)
                    .endsWith("/thumbnails/normal/c6ee772d9e49320e97ec29a7eb5b1697.png"));
        const QString path = photo("a b;é(1).jpg", Qt::red);
        QCOMPARE(freshThumbnail(path).size(), QSize(256, 171));
        QFile file(cachedThumbnailPath(path, 256));
        QVERIFY(file.fileName().contains("/thumbnails/large/"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray png = file.readAll();
        const QImage cached = QImage::fromData(png);
        QVERIFY(cached.text("Thumb::URI").startsWith("file:///"));
        QVERIFY(cached.text("Thumb::URI").endsWith("/a%20b%3B%C3%A9(1).jpg"));
        QCOMPARE(cached.text("Thumb::MTime").toLongLong(),
                 QFileInfo(path).lastModified().toSecsSinceEpoch());
        QVERIFY(png.contains("tEXtThumb::URI"));
        QVERIFY(!QFileInfo(file).permission(QFile::ReadOther));
        QVERIFY(!QFileInfo(QFileInfo(file).path()).permission(QFile::ReadOther));
    }

    void theDiskCacheServesUntilThePictureChanges() {
        const QString path = photo("cached.jpg", Qt::red);
        writeCachedThumbnail(path, stampOf(path), 512, flat({512, 341}, Qt::blue));
        QVERIFY(isNear(middleOf(freshThumbnail(path)), Qt::blue));
        FileStamp earlier = stampOf(path);
        earlier.modified ^= 1; // within the same second
        writeCachedThumbnail(path, earlier, 512, flat({512, 341}, Qt::blue));
        QVERIFY(isNear(middleOf(freshThumbnail(path)), Qt::red));
        saved(cachedThumbnailPath(path, 256), "damaged");
        QVERIFY(isNear(middleOf(freshThumbnail(path)), Qt::red));
    }

    void aStalePreviewGivesWayToThePictureAndIsNeverShared() {
        if (!hasJpegDecoder)
            QSKIP("Built without libjpeg or Exiv2");
        const Exif exif{.preview = encoded(flat({160, 120}, Qt::blue), "jpg")};
        const QString path = saved(m_folder.filePath("stale.jpg"),
                                   withExif(encoded(flat({800, 600}, Qt::red), "jpg"), exif));
        QImage first;
        makeThumbnail({{{path}}, {100, 100}, Fit::Contain},
                      [&](const MadeThumbnail& made) { first = made.image; });
        QVERIFY(isNear(middleOf(first), Qt::blue));
        QVERIFY(!QFile::exists(cachedThumbnailPath(path, 128)));
        {
            Thumbnails thumbnails;
            QVERIFY(isNear(middleOf(finalOf(thumbnails, path, {100, 100}).image), Qt::red));
        }
        QVERIFY(isNear(middleOf(QImage(cachedThumbnailPath(path, 128))), Qt::red));
    }

    void aThumbnailOfTheFirstReleaseIsMadeAgain() {
        const QString path = photo("old.jpg", Qt::red);
        QImage old = flat({256, 171}, Qt::blue);
        old.setText("Thumb::MTime", QString::number(stampOf(path).modified / 1000));
        old.setText("X-SwapGrid::MTimeMs", QString::number(stampOf(path).modified));
        old.setText("Software", "SwapGrid");
        saved(cachedThumbnailPath(path, 256), encoded(old, "png"));
        QVERIFY(isNear(middleOf(freshThumbnail(path)), Qt::red));
    }

    void eachPageHasItsOwnThumbnailAndAllFollowAnEdit() {
        if (!SWAPGRID_HAS_POPPLER)
            QSKIP("Built without Poppler");
        const PdfPage red{{99, 99}, "1 0 0 rg 0 0 99 99 re f"};
        const PdfPage blue{{99, 99}, "0 0 1 rg 0 0 99 99 re f"};
        const QString path = saved(m_folder.filePath("pages.pdf"), pdfOf({red, blue}));
        Thumbnails thumbnails;
        const auto shows = [&](int page, const QColor& color) {
            return isNear(middleOf(thumbnails.get({{path, page}}, tileSize, Fit::Contain).image),
                          color);
        };
        thumbnails.setVisiblePictures({{{path, 1}}, {{path, 2}}});
        QTRY_VERIFY(shows(1, Qt::red) && shows(2, Qt::blue));
        thumbnails.setVisiblePictures({EditedPicture{{path, 1}}});
        saved(path, pdfOf({blue, red, red}));
        QTRY_VERIFY(shows(1, Qt::blue));
        thumbnails.setVisiblePictures({{{path, 1}}, {{path, 2}}});
        QTRY_VERIFY(shows(2, Qt::red));
        QVERIFY(!QFile::exists(cachedThumbnailPath(path, 256)));
    }

    void aMissingFileIsToldFromAnUnreadableOne() {
        Thumbnails thumbnails;
        QCOMPARE(finalOf(thumbnails, m_folder.filePath("gone.jpg")).cause, ProblemCause::Missing);
        QCOMPARE(finalOf(thumbnails, saved(m_folder.filePath("a.x3f"), "FOVb")).cause,
                 ProblemCause::Unreadable);
        QCOMPARE(finalOf(thumbnails, photo("fine.jpg", Qt::red)).cause, ProblemCause::None);
    }

    void anotherProgramsThumbnailServesUnlessItMayBeWrong() {
        if (!hasJpegDecoder)
            QSKIP("Built without libjpeg or Exiv2");
        const auto shownWith = [](const QString& path, QSize size) {
            QImage theirs = flat(size, Qt::blue);
            theirs.setText("Thumb::MTime", QString::number(stampOf(path).modified / 1000));
            saved(cachedThumbnailPath(path, 256), encoded(theirs, "png"));
            return middleOf(freshThumbnail(path));
        };
        const QString plain = photo("shared.jpg", Qt::white);
        QVERIFY(isNear(shownWith(plain, {256, 170}), Qt::blue));
        QVERIFY(isNear(shownWith(plain, {170, 256}), Qt::white));
        QImage wide = flat({600, 400}, Qt::white);
        wide.setColorSpace(QColorSpace::AdobeRgb);
        QVERIFY(isNear(shownWith(saved(plain, encoded(wide, "jpg")), {256, 170}), Qt::white));
    }
};

SWAPGRID_TEST(thumbnails_test, ThumbnailsTest)
#include "thumbnails_test.moc"
