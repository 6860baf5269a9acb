#include "editor/widgets/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace swapgrid {
namespace {

class DrawnIconEngine : public QIconEngine {
public:
    DrawnIconEngine(QSizeF canvas, std::function<void(QPainter&, const QColor&)> draw)
        : m_canvas(canvas), m_draw(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        QColor ink = QApplication::palette().color(QPalette::Active, QPalette::WindowText);
        ink.setAlpha(mode == QIcon::Disabled ? 70 : 215);
        const double scale =
            std::min(rect.width() / m_canvas.width(), rect.height() / m_canvas.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(scale, scale);
        painter->translate(-m_canvas.width() / 2, -m_canvas.height() / 2);
        m_draw(*painter, ink);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        painter.end();
        return drawn;
    }

    [[nodiscard]] QIconEngine* clone() const override {
        return new DrawnIconEngine(m_canvas, m_draw);
    }

private:
    QSizeF m_canvas;
    std::function<void(QPainter&, const QColor&)> m_draw;
};

/// Strokes on a 24-unit canvas, separated by semicolons. Each is a letter and its numbers:
/// L a polyline, C a start and cubic curves, O a circle, R a rounded rectangle.
const char* strokesOf(Glyph glyph) {
    switch (glyph) {
    case Glyph::New:
        return "L 14 3 5.5 3 5.5 21 18.5 21 18.5 7.5 14 3 14 7.5 18.5 7.5";
    case Glyph::Open:
        return "L 3 19 3 5 9 5 11 7.5 19 7.5 19 11; L 3 19 6.5 11 22 11 18.5 19 3 19";
    case Glyph::Save:
        return "L 4 4 16.5 4 20 7.5 20 20 4 20 4 4; L 8 4 8 9 15 9 15 4; L 7.5 20 7.5 13.5 16.5 "
               "13.5 16.5 20";
    case Glyph::Export:
        return "L 4 14 4 20 20 20 20 14; L 12 15.5 12 4; L 7.5 8.5 12 4 16.5 8.5";
    case Glyph::Undo:
        return "L 8.5 4.5 4 9 8.5 13.5; L 4 9 14 9; C 14 9 22 9 22 19.5 14 19.5; L 14 19.5 10 19.5";
    case Glyph::Redo:
        return "L 15.5 4.5 20 9 15.5 13.5; L 20 9 10 9; C 10 9 2 9 2 19.5 10 19.5; L 10 19.5 14 "
               "19.5";
    case Glyph::AddPictures:
        return "L 13 5 3 5 3 20 20 20 20 12; L 3 17 8.5 11.5 13 16 15 14 20 19; L 19.5 2.5 19.5 "
               "8.5; L 16.5 5.5 22.5 5.5";
    case Glyph::AddCard:
        return "R 4 4 16 16; L 12 8.5 12 15.5; L 8.5 12 15.5 12";
    case Glyph::AddSection:
        return "L 3.5 5.5 13 5.5; R 3.5 12 7 8; R 13.5 12 7 8; L 19.5 2.5 19.5 8.5; L 16.5 5.5 "
               "22.5 5.5";
    case Glyph::Delete:
        return "L 4 7 20 7; L 9 7 9.5 4 14.5 4 15 7; L 6 7 7 20.5 17 20.5 18 7; L 10.2 11 10.2 "
               "16.5; L 13.8 11 13.8 16.5";
    case Glyph::Pin:
        return "L 8 3.5 16 3.5; L 9.5 3.5 9.5 10 6.5 14.5 17.5 14.5 14.5 10 14.5 3.5; L 12 14.5 12 "
               "21";
    case Glyph::Sort:
        return "L 6.5 4.5 6.5 19.5; L 3 16 6.5 19.5 10 16; L 13 6 16 6; L 13 12 18.5 12; L 13 18 "
               "21 18";
    case Glyph::Close:
        return "L 6 6 18 18; L 18 6 6 18";
    case Glyph::ZoomIn:
        return "O 10.5 10.5 6.5; L 15.5 15.5 20.5 20.5; L 7.7 10.5 13.3 10.5; L 10.5 7.7 10.5 13.3";
    case Glyph::ZoomOut:
        return "O 10.5 10.5 6.5; L 15.5 15.5 20.5 20.5; L 7.7 10.5 13.3 10.5";
    case Glyph::More:
        return "L 4 5 11 12 4 19; L 13 5 20 12 13 19";
    case Glyph::Settings:
        break;
    }
    return "L 3.5 7.5 12.5 7.5; O 15 7.5 2.5; L 17.5 7.5 20.5 7.5; L 3.5 16.5 6.5 16.5; O 9 16.5 "
           "2.5; L 11.5 16.5 20.5 16.5";
}

QPainterPath pathOf(Glyph glyph) {
    QPainterPath path;
    for (const QByteArray& stroke : QByteArray(strokesOf(glyph)).split(';')) {
        const QList<QByteArray> words = stroke.trimmed().split(' ');
        const auto point = [&](qsizetype n) {
            return QPointF(words[2 * n + 1].toDouble(), words[2 * n + 2].toDouble());
        };
        const qsizetype points = (words.size() - 1) / 2;
        if (words[0] == "O") {
            path.addEllipse(point(0), words[3].toDouble(), words[3].toDouble());
        } else if (words[0] == "R") {
            path.addRoundedRect(QRectF(point(0), point(0) + point(1)), 2.5, 2.5);
        } else {
            path.moveTo(point(0));
            if (words[0] == "C")
                path.cubicTo(point(1), point(2), point(3));
            for (qsizetype n = 1; words[0] == "L" && n < points; ++n)
                path.lineTo(point(n));
        }
    }
    return path;
}

} // namespace

QIcon drawnIcon(QSizeF canvas, std::function<void(QPainter&, const QColor&)> draw) {
    return QIcon(new DrawnIconEngine(canvas, std::move(draw)));
}

QIcon iconOf(Glyph glyph) {
    return drawnIcon({24, 24}, [path = pathOf(glyph)](QPainter& painter, const QColor& ink) {
        painter.strokePath(path, QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    });
}

} // namespace swapgrid
