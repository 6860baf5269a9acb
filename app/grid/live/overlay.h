#pragma once

#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

#include <functional>

namespace swapgrid {

/// A clear sheet over a viewport, on which the view paints what must show above its child widgets.
class Overlay : public QWidget {
public:
    Overlay(QWidget& viewport, std::function<void(QPainter&, const QRegion&)> paint)
        : QWidget(&viewport), m_paint(std::move(paint)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        // A host's rule for all widgets must not give it a background.
        setStyleSheet(QStringLiteral("background: none; border: none"));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        m_paint(painter, event->region());
    }

private:
    std::function<void(QPainter&, const QRegion&)> m_paint;
};

} // namespace swapgrid
