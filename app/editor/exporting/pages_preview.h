#pragma once

#include "export/book/book.h"

#include <QListView>
#include <QSet>

namespace swapgrid {

class PagesModel;
class Thumbnails;

/// Shows a book's pages side by side, each in its shape and with its number. Only those in sight
/// are loaded.
class PagesPreview : public QListView {
    Q_OBJECT

public:
    explicit PagesPreview(QWidget* parent = nullptr);

    void setBook(const Book& book, const BookPaper& paper);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;

    void paintPage(QPainter& painter, const QRectF& room, int index);

    PagesModel* m_model;
    Thumbnails* m_thumbnails;
    std::vector<BookPage> m_pages;
    std::vector<int> m_sizeModels;
    BookPaper m_paper;
    QSet<EditedPicture> m_painted;
};

} // namespace swapgrid
