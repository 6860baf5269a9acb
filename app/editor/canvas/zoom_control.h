#pragma once

#include "editor/canvas/board_view.h"

namespace swapgrid {

/// Keeps a view zoomed so that its board fits, until the user zooms. A small board of cells is
/// fitted to the window when it opens, and any other is zoomed out to show its few columns or its
/// tiers.
class ZoomControl : public QObject {
    Q_OBJECT

public:
    enum class Fitting { None, Width, Window };

    ZoomControl(Document& document, BoardView& view);

    [[nodiscard]] Fitting fitting() const { return m_fitting; }
    void setFitting(Fitting fitting);
    void showActualSize();

Q_SIGNALS:
    void fittingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The zooms at which the board's width and its height would just fit the view.
    [[nodiscard]] QSizeF fittingZooms() const;
    void fitNewBoard();
    /// At most 1. It shows every tier of a tier list, and two rows of the pool below them.
    [[nodiscard]] double zoomForLanes() const;
    void refit();
    void refitCollage();
    void setOwnZoom(double zoom);
    void followUsersZoom(double zoom);

    Document& m_document;
    BoardView& m_view;
    Fitting m_fitting = Fitting::None;
    double m_zoom = 1; // as last seen, to tell how far the user has zoomed
    bool m_isZooming = false;
    bool m_isUsersZoom = false; // the next board keeps the zoom only if the user chose it
};

} // namespace swapgrid
