#pragma once

#include <QWidget>

#include <functional>

namespace swapgrid {

/// A suggestion that the user may take with one click, or ignore.
struct Offer {
    QString key;         ///< an offer replaces an earlier one with the same key
    QString text;        ///< plain text
    QString button = {}; ///< may have a mnemonic; without one, the offer is a mere notice
    std::function<void()> accept = {};
};

/// Shows offers, one to a line, without taking the focus. It is hidden while there are none.
class OfferBar : public QWidget {
    Q_OBJECT

public:
    explicit OfferBar(QWidget* parent = nullptr);

    /// The offer stays until it is accepted, dismissed or withdrawn.
    void offer(const Offer& offer);
    /// Does nothing if the key has been offered in this way since reset().
    void offerOnce(const Offer& offer);
    void withdraw(const QString& key);
    /// Withdraws every offer, and forgets which were made.
    void reset();

Q_SIGNALS:
    /// The user has closed the offer without accepting it.
    void dismissed(const QString& key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QHash<QString, QWidget*> m_lines;
    QStringList m_offeredOnce;
};

} // namespace swapgrid
