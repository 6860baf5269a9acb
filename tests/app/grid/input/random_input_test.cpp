// Seeded runs of real events on boards with spans, pins, empty slots and selections.
#include "app/grid/rig.h"

#include "drag/replay.h"
#include "test_program.h"

#include <QRandomGenerator>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// The rules of a drop, spelt out on a string.
QString naiveDrop(QString board, const QString& carried, QChar grabbed, int target, Mode mode) {
    if (board[target] == grabbed)
        return board;
    QString free = board;
    free.removeIf([](QChar c) { return c.isLower(); });
    const auto rank = std::count_if(board.cbegin(), board.cbegin() + target,
                                    [](QChar c) { return !c.isLower(); });
    qsizetype start =
        std::clamp<qsizetype>(rank - carried.indexOf(grabbed), 0, free.size() - carried.size());
    const auto isCarried = [&](QChar c) { return carried.contains(c); };
    if (mode == Mode::Insert) {
        const qsizetype gap = target > board.indexOf(grabbed) ? rank + 1 : rank;
        start = free.left(gap).removeIf(isCarried).size();
        free.removeIf(isCarried);
    } else {
        QString displaced = free.mid(start, carried.size());
        displaced.removeIf(isCarried);
        free.remove(start, carried.size());
        for (qsizetype n = 0, next = 0; n < free.size(); ++n)
            free[n] = isCarried(free[n]) ? displaced[next++] : free[n];
    }
    free.insert(start, carried);
    for (qsizetype n = 0, next = 0; n < board.size(); ++n)
        board[n] = board[n].isLower() ? board[n] : free[next++];
    return board;
}

SlotAttributes attributesOf(const Letters& model) {
    SlotAttributes attributes{static_cast<int>(model.letters.size())};
    for (int slot = 0; slot < attributes.count; ++slot) {
        const QChar letter = model.letters[slot];
        if (letter.isLower())
            attributes.pinned = attributes.pinned.united(SlotSet::of({slot}));
        if (letter == u'_')
            attributes.undraggable = attributes.undraggable.united(SlotSet::of({slot}));
        if (model.spans.contains(letter))
            attributes.spans.push_back({slot, model.spans[letter]});
    }
    return attributes;
}

/// Plays at random with a random board, and records each drag.
class Monkey : public Rig {
public:
    explicit Monkey(int seed) : m_random(seed) {
        QString letters = alphabet;
        for (QChar& letter : letters) {
            const int kind = roll(12);
            if (kind == 0)
                letter = u'_';
            else if (kind == 1)
                letter = letter.toLower();
            if (kind > 0 && seed % 2 == 0 && roll(5) == 0)
                model.spans[letter] = {2 + roll(2), 1 + roll(2)};
        }
        model.reset(letters);
        model.mostAtOnce = roll(2) == 0 ? 1 : 100;
        view->setLayoutDirection(roll(3) == 0 ? Qt::RightToLeft : Qt::LeftToRight);
        QObject::connect(view.get(), &TileGridView::dragInput,
                         [this](const DragEvent& event) { record(event); });
        QObject::connect(view.get(), &TileGridView::evaluated,
                         [this](const Evaluation& evaluation) { wish = evaluation.wish; });
    }

    int roll(int sides) { return m_random.bounded(sides); }

    /// Lifts a tile, with others or alone, by the pointer or the keyboard.
    void lift() {
        view->setZoom(0.6 + 0.2 * roll(4));
        changeOptions();
        wait(200);
        int row = roll(26);
        while (!model.letters[row].isUpper())
            row = roll(26);
        std::vector<int> rows{row};
        for (int more = roll(2) * roll(6); more > 0; --more)
            rows.push_back(roll(26));
        view->setCurrentIndex(index(row));
        view->setSelectedSlots(SlotSet::of(rows));
        view->scrollTo(index(row));
        grabbed = model.letters[row];
        wish = row;
        if (roll(4) == 0) {
            keys({Qt::Key_Space});
        } else {
            press((view->visualRect(index(row)) & view->rect()).center() +
                  QPoint(roll(20) - 10, 0));
            move(pointer + QPoint(20, 0));
        }
    }

    void fidget() {
        const int what = roll(8);
        if (what == 0)
            changeOptions();
        else if (what == 1)
            shift(modifiers == Qt::NoModifier);
        else if (what == 2)
            wheel(roll(120) - 60);
        else if (buttons == Qt::NoButton)
            keys({static_cast<Qt::Key>(Qt::Key_Home + roll(8))}); // up to Key_PageDown
        else
            move({roll(330) - 20, roll(260) - 20});
    }

    void drop() {
        if (buttons == Qt::NoButton)
            keys({Qt::Key_Return});
        else
            release();
        shift(false);
    }

    Recording recording;
    QChar grabbed;
    int wish = 0;

private:
    void changeOptions() {
        view->setDragOptions({static_cast<Strategy>(roll(3)), static_cast<Mode>(roll(2)),
                              static_cast<Guard>(roll(3)), 0.2 * roll(4), 75 * roll(3)});
    }

    void record(const DragEvent& event) {
        if (std::holds_alternative<DragEvent::Press>(event.input)) {
            recording = {{view->shownColumns(), view->shownTileSize(), view->shownGap()},
                         std::make_shared<const SlotAttributes>(attributesOf(model)),
                         view->dragOptions(),
                         {}};
        }
        recording.events.push_back(event);
    }

    QRandomGenerator m_random;
};

} // namespace

class RandomInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void dropsAgreeWithANaiveReferenceAndWithTheirReplay() {
        int changes = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Monkey r(seed);
            for (int round = 0; round < 8; ++round) {
                r.lift();
                QVERIFY(r.view->isDragging());
                const QString before = r.order();
                const QString selected = r.selected();
                const QString carried = QString(selected).remove(QRegularExpression("[^A-Z]"));
                for (int step = r.roll(10); step > 0; --step) {
                    r.fidget();
                    r.clock->advance(r.roll(120));
                }
                const bool swaps = (r.view->mode() == Mode::Swap) == !r.modifiers;
                r.drop();
                QCOMPARE(r.order(), naiveDrop(before, carried, r.grabbed, r.wish,
                                              swaps ? Mode::Swap : Mode::Insert));
                QVERIFY(std::ranges::is_permutation(r.selected(), selected));

                QString replayed = before;
                replay(r.recording).value().reorders.at(0).apply(replayed);
                QCOMPARE(replayed, r.order());
                changes += r.order() == before ? 0 : 1;
            }
        }
        QVERIFY(changes > 80);
    }

    void partialRepaintsLeaveNoStalePixels() {
        // The high seeds reach rare cases, such as scrolling to a tile that glides to a rough
        // place.
        for (const int seed : {0, 1, 2, 3, 4, 5, 14, 68, 95, 101, 150, 752, 916}) {
            Monkey r(seed);
            Millis gripChanged = 0;
            for (int step = 0; step < 80; ++step) {
                if (step % 20 == 0)
                    r.lift();
                else if (step % 20 == 14)
                    r.drop();
                else if (r.view->isDragging() && r.roll(2) == 0)
                    r.fidget();
                else if (r.buttons != Qt::NoButton)
                    r.move(r.pointer + QPoint(r.roll(9) - 4, r.roll(9) - 4));
                if (step % 20 == 0 || step % 20 == 14)
                    gripChanged = r.clock->now();
                // Input shows by the next frame.
                r.wait(1 + 16 * r.roll(5));
                // While a tile grows or shrinks, how Qt samples its pixmaps depends on the clip.
                if (r.clock->now() - gripChanged < r.view->animationMs())
                    continue;
                QVERIFY2(r.isFresh(), qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }

    void scrollingUnderAGlideLeavesNoStalePixels() {
        Rig r;
        r.model.moveRow({}, 8, {}, 10);
        r.wait(16);
        r.wheel(70);
        r.wait(32);
        QVERIFY(r.isFresh());
    }
};

SWAPGRID_TEST(random_input_test, RandomInputTest)
#include "random_input_test.moc"
