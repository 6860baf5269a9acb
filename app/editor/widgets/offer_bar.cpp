#include "editor/widgets/offer_bar.h"

#include "editor/widgets/icons.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace swapgrid {

OfferBar::OfferBar(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Suggestions"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 5, 6, 5);
    hide();
}

void OfferBar::offer(const Offer& offer) {
    withdraw(offer.key);
    auto* text = new QLabel(offer.text);
    text->setTextFormat(Qt::PlainText);
    text->setWordWrap(true);
    auto* accept = new QPushButton(offer.button);
    accept->setAccessibleDescription(offer.text);
    accept->setFocusPolicy(Qt::TabFocus);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(iconOf(Glyph::Close));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setToolTip(dismiss->accessibleName());
    connect(dismiss, &QToolButton::clicked, this, [this, key = offer.key] {
        withdraw(key);
        Q_EMIT dismissed(key);
    });
    connect(accept, &QPushButton::clicked, this, [this, offer] {
        // Copy the function: the offer's line, which owns this lambda, may be deleted while
        // accept() shows a dialog.
        const std::function<void()> act = offer.accept;
        withdraw(offer.key);
        act();
    });

    accept->installEventFilter(this);
    dismiss->installEventFilter(this);

    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->addWidget(text, 1);
    row->addWidget(accept);
    row->addWidget(dismiss);
    accept->setHidden(offer.button.isEmpty());
    layout()->addWidget(line);
    m_lines.insert(offer.key, line);
    show();
    QAccessibleEvent alert(text, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void OfferBar::offerOnce(const Offer& offer) {
    if (m_offeredOnce.contains(offer.key))
        return;
    m_offeredOnce.append(offer.key);
    this->offer(offer);
}

void OfferBar::withdraw(const QString& key) {
    if (QWidget* line = m_lines.take(key)) {
        line->hide();
        line->deleteLater();
    }
    setHidden(m_lines.isEmpty());
}

void OfferBar::reset() {
    m_offeredOnce.clear();
    for (const QString& key : m_lines.keys())
        withdraw(key);
}

/// The first click of a double click takes its line away. The second must not press the button of
/// the line that has come under the pointer.
bool OfferBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick;
}

void OfferBar::paintEvent(QPaintEvent* /*event*/) {
    QColor tint = palette().color(QPalette::Active, QPalette::Highlight);
    tint.setAlpha(40);
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(rect(), tint);
}

} // namespace swapgrid
