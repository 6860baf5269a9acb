#include "bench/measure.h"
#include "formats/board_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

/// What a program that checks nothing would keep of a tile.
struct BareTile {
    QString id;
    QString title;
    QString image;
    QString color;
};

std::vector<BareTile> readBare(const QString& path) {
    QFile file(path);
    std::vector<BareTile> tiles;
    if (!file.open(QIODevice::ReadOnly))
        return tiles;
    const QJsonArray list = QJsonDocument::fromJson(file.readAll())[u"tiles"].toArray();
    tiles.reserve(list.size());
    for (const auto item : list) {
        const QJsonObject tile = item.toObject();
        tiles.push_back({tile[u"id"].toString(), tile[u"title"].toString(),
                         tile[u"image"].toString(), tile[u"color"].toString()});
    }
    return tiles;
}

bool writeBare(const std::vector<BareTile>& tiles, const QString& path) {
    QJsonArray list;
    for (const BareTile& tile : tiles)
        list.append(QJsonObject{{"id", tile.id}, {"title", tile.title}, {"color", tile.color}});
    QFile file(path);
    return file.open(QIODevice::WriteOnly) &&
           file.write(QJsonDocument(QJsonObject{{"tiles", list}}).toJson(QJsonDocument::Compact)) >
               0;
}

QString named(const char* what, int count) {
    return QStringLiteral("%1, %2 tiles").arg(QLatin1String(what)).arg(count);
}

} // namespace

class FilesBench : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openingAndSavingKeepUpWithBareJson() {
        const QTemporaryDir folder;
        const QString ours = folder.filePath("ours.swapgrid");
        Results results;
        for (int turn = 0; turn < 8; ++turn) {
            // The first small board pays for freeing the large one, so it must not be the median.
            for (const int count : {100'000, 100'000, 100'000, 100'000, 1'000'000}) {
                const Board board = cardBoard(count);
                Status saved;
                Result<Board> opened;
                std::vector<BareTile> bare;
                bool wroteBare = false;
                results.add(named("save", count),
                            millisecondsFor([&] { saved = writeBoard(board, ours); }));
                // Whichever reads second finds the heap grown, so they take turns.
                for (const bool isOurTurn : {turn % 2 == 0, turn % 2 != 0}) {
                    if (isOurTurn)
                        results.add(named("open", count),
                                    millisecondsFor([&] { opened = readBoard(ours); }));
                    else
                        results.add(named("bare read", count),
                                    millisecondsFor([&] { bare = readBare(ours); }));
                }
                results.add(named("bare write", count), millisecondsFor([&] {
                                wroteBare = writeBare(bare, folder.filePath("bare.json"));
                            }));
                QVERIFY(saved && opened && wroteBare);
                QCOMPARE(opened->count(), count);
                QCOMPARE(std::ssize(bare), count);
            }
        }
        results.printTimes();
        for (const int count : {100'000, 1'000'000}) {
            results.atMost(named("open / bare read", count),
                           results.ratio(named("open", count), named("bare read", count)), 1.3);
            results.atMost(named("save / bare write", count),
                           results.ratio(named("save", count), named("bare write", count)), 0.7);
        }
        for (const char* what : {"open", "save"}) {
            results.atMost(QStringLiteral("%1, ten times the tiles").arg(QLatin1String(what)),
                           results.ratio(named(what, 1'000'000), named(what, 100'000)), 12);
        }
        QCOMPARE(results.stepsBack(), 0);
    }
};

QTEST_GUILESS_MAIN(FilesBench)
#include "files_bench.moc"
