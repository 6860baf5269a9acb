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
    Thumbnail thumbnail = thumbnails.get(Picture{path}, box, fit);
    while (!(thumbnail.isFinal && done(thumbnail)) && changes.wait(patienceMs))
        thumbnail = thumbnails.get(Picture{path}, box, fit);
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
        QVERIFY(!thumbnails.get(Picture{path}, box, fit).isFinal);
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
                makeThumbnail({{path}, {side, side}, Fit::Cover},
                              [&](const Picture&, const MadeThumbnail& made) {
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
        const Thumbnail meanwhile = thumbnails.get(Picture{path}, {400, 400}, Fit::Contain);
        QVERIFY(!meanwhile.isFinal);
        QCOMPARE(meanwhile.image, small);
        QCOMPARE(finalOf(thumbnails, path, {400, 400}).image.width(), 512);
        QVERIFY(thumbnails.get(Picture{path}, {40, 40}, Fit::Contain).isFinal);
    }

    void picturesOnScreenGoFirstAndStaleRequestsAreDropped() {
        // Each worker is held in its receiver, and one at a time is let go on.
        QSemaphore arrived;
        QSemaphore release;
        QSemaphore releaseOthers;
        QStringList made;
        ThumbnailQueue queue([&](const Picture& picture, const MadeThumbnail&) {
            const QString& path = picture.file;
            if (!path.startsWith(u"held"))
                made.append(path);
            arrived.release();
            (path.startsWith(u"held") ? releaseOthers : release).acquire();
        });
        using Urgency = ThumbnailQueue::Urgency;
        for (int worker = 0; worker < decodingThreads(); ++worker)
            queue.add({{worker == 0 ? QString("first") : QString("held %1").arg(worker)}, tileSize},
                      Urgency::OnScreen);
        arrived.acquire(decodingThreads());
        queue.add({{"stale"}, tileSize}, Urgency::OnScreen);
        queue.add({{"scrolled to"}, tileSize}, Urgency::Later);
        const QList<Picture> dropped = queue.keepOnly({{"scrolled to"}});
        queue.add({{"off screen"}, tileSize}, Urgency::Later);
        queue.add({{"on screen"}, tileSize}, Urgency::OnScreen);
        release.release(10);
        const bool finished = arrived.tryAcquire(3, patienceMs);
        releaseOthers.release(decodingThreads());
        QVERIFY(finished);
        QCOMPARE(dropped, QList<Picture>{{"stale"}});
        QCOMPARE(made, (QStringList{"first", "scrolled to", "on screen", "off screen"}));
    }

    void memoryIsCappedButWhatIsOnScreenStays() {
        constexpr qint64 limit = 100'000;
        const QByteArray png = encoded(flat({64, 64}, Qt::red), "png");
        QSet<Picture> pictures;
        for (int i = 0; i < 200; ++i)
            pictures.insert({saved(m_folder.filePath(QString("many/%1.png").arg(i)), png)});
        Thumbnails thumbnails;
        thumbnails.setMemoryLimit(limit);
        thumbnails.keepOnly(pictures);
        for (const auto& [path, page] : pictures)
            QVERIFY(finalOf(thumbnails, path, {16, 16}).isFinal);
        for (const auto& [path, page] : pictures)
            QVERIFY(thumbnails.get(Picture{path}, {16, 16}, Fit::Contain).isFinal);
        QVERIFY(thumbnails.memoryUsed() > limit);
        thumbnails.keepOnly({});
        QVERIFY(thumbnails.memoryUsed() <= limit);
        QVERIFY(thumbnails.memoryUsed() > limit / 2);
    }

    void aPictureEditedOnDiskRefreshes() {
        const QString path = photo("edited.jpg", Qt::red);
        Thumbnails thumbnails;
        thumbnails.keepOnly({Picture{path}});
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
        thumbnails.keepOnly({Picture{path}});
        QVERIFY(comesToShow(thumbnails, path, Qt::green));
    }

    void aMissingPictureShowsWhenItAndItsFoldersAppear() {
        const QString path = m_folder.filePath("later/deeper/new.jpg");
        Thumbnails thumbnails;
        thumbnails.keepOnly({Picture{path}});
        QCOMPARE(finalOf(thumbnails, path).problem, "File not found");
        photo("later/deeper/new.jpg", Qt::blue);
        QVERIFY(comesToShow(thumbnails, path, Qt::blue));
        QVERIFY(QFile::remove(path));
        const auto isGone = [](const Thumbnail& thumbnail) { return thumbnail.image.isNull(); };
        QCOMPARE(awaited(thumbnails, path, tileSize, Fit::Contain, isGone).problem,
                 "File not found");
    }

    void forgettingTriesAgain() {
        const QString path = m_folder.filePath("retry.jpg");
        Thumbnails thumbnails;
        QVERIFY(!finalOf(thumbnails, path).problem.isEmpty());
        photo("retry.jpg", Qt::blue);
        thumbnails.forget();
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
        makeThumbnail({{path}, {100, 100}, Fit::Contain},
                      [&](const Picture&, const MadeThumbnail& made) { first = made.image; });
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
            return isNear(middleOf(thumbnails.get({path, page}, tileSize, Fit::Contain).image),
                          color);
        };
        thumbnails.keepOnly({{path, 1}, {path, 2}});
        QTRY_VERIFY(shows(1, Qt::red) && shows(2, Qt::blue));
        thumbnails.keepOnly({Picture{path, 1}});
        saved(path, pdfOf({blue, red, red}));
        QTRY_VERIFY(shows(1, Qt::blue));
        thumbnails.keepOnly({{path, 1}, {path, 2}});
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
