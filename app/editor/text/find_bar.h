#pragma once

#include <QFrame>

#include <optional>
#include <vector>

class QLabel;
class QLineEdit;
class QToolButton;

namespace swapgrid {

class BoardView;
class Document;

/// Finds text in titles, notes and file names, in any letter case, and steps through the tiles that
/// have it. It floats in an upper corner of the view, so opening it moves no tile.
class FindBar : public QFrame {
    Q_OBJECT

public:
    /// It becomes a child of `view`.
    FindBar(Document& document, BoardView& view);

    void open();
    /// Goes to the next (1) or the previous (-1) match, round the board's end if need be.
    void step(int direction);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* addButton(const QString& name);
    /// The slots that match, in order. The board is searched once for each text and each edit.
    const std::vector<int>& matches();
    void findAsTyped();
    void showPosition();
    void moveToCorner();
    void dismiss();

    Document& m_document;
    BoardView& m_view;
    QLineEdit* m_field;
    QLabel* m_position;
    std::optional<std::vector<int>> m_matches;
};

} // namespace swapgrid
