#include "editor/viewer/crop_dialog.h"

#include "editor/viewer/crop_canvas.h"
#include "editor/viewer/picture_viewer.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace swapgrid {
namespace {

/// The canvas on a dark ground, above a bar in the colours of the theme.
class MarkingDialog : public QDialog {
public:
    MarkingDialog(QWidget& parent, const QString& title) : QDialog(&parent) {
        setWindowTitle(title);
        setWindowFlag(Qt::WindowMaximizeButtonHint);
        if (qobject_cast<PictureViewer*>(&parent))
            setGeometry(parent.geometry());
        else
            resize(largePreviewSize(parent));
    }

    /// `forAll` is the text of a second button to accept with, or empty. Returns whether either was
    /// chosen.
    bool run(MarkingCanvas& canvas, const QList<QWidget*>& options, const QString& hint,
             const QString& forOne, const QString& forAll) {
        QPalette dark;
        dark.setColor(QPalette::Window, largePreviewGround);
        dark.setColor(QPalette::WindowText, Qt::white);
        canvas.setPalette(dark);
        canvas.setAutoFillBackground(true);
        canvas.setAccessibleDescription(hint);

        auto* status = new QLabel(hint);
        status->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
        QList<QWidget*> needingPicture = options;
        for (const QString& text : {forOne, forAll}) {
            if (text.isEmpty())
                continue;
            QPushButton* button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
            button->setDefault(true);
            needingPicture.append(button);
            connect(button, &QPushButton::clicked, this,
                    [this, isForAll = text == forAll] { m_isForAll = isForAll; });
        }
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&canvas, &MarkingCanvas::changed, this, [&canvas, status, hint, needingPicture] {
            status->setText(canvas.description() + u'\n' + hint);
            for (QWidget* control : needingPicture)
                control->setEnabled(!canvas.pictureSize().isEmpty());
        });

        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(12, 8, 12, 8);
        bar->setSpacing(8);
        bar->addWidget(status, 1);
        for (QWidget* option : options)
            bar->addWidget(option);
        bar->addSpacing(16);
        bar->addWidget(buttons);
        auto* whole = new QVBoxLayout(this);
        whole->setContentsMargins({});
        whole->setSpacing(0);
        whole->addWidget(&canvas, 1);
        whole->addLayout(bar);
        canvas.setFocus();
        return exec() == Accepted;
    }

    [[nodiscard]] bool isForAll() const { return m_isForAll; }

private:
    bool m_isForAll = false;
};

QComboBox* makeShapeBox(CropCanvas& canvas, QSizeF tileShape) {
    enum Row { Free, OfTile, Original };
    auto* box = new QComboBox;
    box->addItem(QObject::tr("Free"), QSizeF());
    box->addItem(QObject::tr("As the tile"), tileShape);
    box->addItem(QObject::tr("As the picture"));
    for (const QSize shape : {QSize(1, 1), QSize(4, 5), QSize(3, 4), QSize(2, 3), QSize(9, 16),
                              QSize(5, 4), QSize(4, 3), QSize(3, 2), QSize(16, 9)})
        box->addItem(QStringLiteral("%1:%2").arg(shape.width()).arg(shape.height()), QSizeF(shape));
    box->setFocusPolicy(Qt::TabFocus); // after a click, the arrow keys still move the crop
    box->setMaxVisibleItems(box->count());
    QObject::connect(box, &QComboBox::currentIndexChanged, &canvas, [&canvas, box](int row) {
        canvas.setShape(row == Original ? QSizeF(canvas.pictureSize())
                                        : box->currentData().toSizeF());
    });
    return box;
}

} // namespace

std::optional<CropChoice> askCrop(QWidget& parent, const Tile& tile, QSizeF tileShape, int count) {
    MarkingDialog dialog(parent, QObject::tr("Crop"));
    auto* canvas = new CropCanvas(tile.edited(), &dialog);
    QComboBox* shapes = makeShapeBox(*canvas, tileShape);
    auto* label = new QLabel(QObject::tr("&Shape:"));
    label->setBuddy(shapes);
    if (!dialog.run(*canvas, {label, shapes},
                    QObject::tr("Arrow keys move the crop, and with Shift resize it."),
                    count > 1 ? QObject::tr("Crop &This One") : QObject::tr("Crop"),
                    count > 1 ? QObject::tr("Crop &All %L1").arg(count) : QString()))
        return std::nullopt;
    return CropChoice{canvas->part(), canvas->pictureSize(), canvas->hasShape(), dialog.isForAll()};
}

std::optional<CutChoice> askCut(QWidget& parent, const Tile& tile, int count) {
    MarkingDialog dialog(parent, QObject::tr("Split in Two"));
    auto* canvas = new CutCanvas(tile.edited(), &dialog);
    auto* rightFirst = new QCheckBox(QObject::tr("&Right page first"));
    QObject::connect(rightFirst, &QCheckBox::toggled, canvas, &CutCanvas::setRightFirst);
    rightFirst->setChecked(parent.isRightToLeft());
    if (!dialog.run(*canvas, {rightFirst}, QObject::tr("Drag the line, or use the arrow keys."),
                    count > 1 ? QObject::tr("Split &This One") : QObject::tr("Split"),
                    count > 1 ? QObject::tr("Split &All %L1").arg(count) : QString()))
        return std::nullopt;
    return CutChoice{canvas->cut(), dialog.isForAll()};
}

} // namespace swapgrid
