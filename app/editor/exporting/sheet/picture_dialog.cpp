#include "editor/exporting/sheet/picture_dialog.h"

#include "editor/exporting/sheet/export_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

constexpr QLatin1StringView pictureScaleKey("export/picture/scale");
constexpr QLatin1StringView pictureJpegKey("export/picture/jpeg");
constexpr int transparentRow = 3;

} // namespace

PictureDialog::PictureDialog(QWidget* parent, const Board& board, const SheetStyle& screen,
                             const std::vector<int>& selection)
    : SheetDialog(parent, tr("Export Picture"), {board, selection, screen.columns, screen.title}),
      m_screen(screen), m_scaleField(new QDoubleSpinBox), m_width(new QSpinBox),
      m_height(new QSpinBox), m_format(new QComboBox), m_background(new QComboBox) {
    buildForm();
    const QSettings settings;
    m_format->setCurrentIndex(settings.value(pictureJpegKey).toBool() ? 1 : 0);
    offerBackgrounds();
    restyle();
    setScale(std::min(settings.value(pictureScaleKey, 2).toDouble(), largestScale(sheet())));

    const auto size = [this] { return sheet().size().expandedTo({1, 1}); };
    connect(m_scaleField, &QDoubleSpinBox::valueChanged, this,
            [this](double scale) { setScale(scale, m_scaleField); });
    connect(m_width, &QSpinBox::valueChanged, this,
            [this, size](int width) { setScale(width / size().width(), m_width); });
    connect(m_height, &QSpinBox::valueChanged, this,
            [this, size](int height) { setScale(height / size().height(), m_height); });
    connect(m_format, &QComboBox::currentIndexChanged, this, &PictureDialog::offerBackgrounds);
    connect(m_background, &QComboBox::currentIndexChanged, this, &PictureDialog::restyle);
    connect(this, &SheetDialog::choiceChanged, this, [this] {
        restyle();
        setScale(m_scale);
    });
    m_scaleField->setFocus();
}

ImageFormat PictureDialog::format() const {
    return m_format->currentIndex() == 0 ? ImageFormat::Png : ImageFormat::Jpeg;
}

void PictureDialog::accept() {
    QSettings settings;
    // A scale below 1 was chosen for one large board, and would spoil the next.
    settings.setValue(pictureScaleKey, std::max(1.0, m_scaleField->value()));
    settings.setValue(pictureJpegKey, format() == ImageFormat::Jpeg);
    SheetDialog::accept();
}

void PictureDialog::buildForm() {
    m_scaleField->setRange(0.01, 99);
    m_scaleField->setSingleStep(0.5);
    m_scaleField->setSuffix(QStringLiteral(" ×"));
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(1, 9'999'999);
        side->setSingleStep(100);
        side->setSuffix(tr(" px"));
    }
    m_format->addItems({tr("PNG (exact)"), tr("JPEG (smaller file)")});
    m_background->addItem(tr("As on screen"), m_screen.background);
    m_background->addItem(tr("White"), QColor(Qt::white));
    m_background->addItem(tr("Black"), QColor(Qt::black));

    auto* form = new QFormLayout;
    addContentRows(form);
    form->addItem(new QSpacerItem(0, 6, QSizePolicy::Minimum, QSizePolicy::Fixed));
    addField(form, tr("&Scale:"), m_scaleField);
    addField(form, tr("&Width:"), m_width);
    addField(form, tr("&Height:"), m_height);
    form->addItem(new QSpacerItem(0, 6, QSizePolicy::Minimum, QSizePolicy::Fixed));
    addField(form, tr("&Format:"), m_format);
    addField(form, tr("&Background:"), m_background);
    addLookRows(form);
    auto* body = new QHBoxLayout;
    body->addWidget(preview(), 1);
    body->addSpacing(6);
    body->addLayout(form);
    setBody(body);
}

void PictureDialog::setScale(double scale, const QWidget* typedIn) {
    m_scale = scale;
    const QSizeF wanted = sheet().size() * scale;
    const auto show = [typedIn](auto* field, double value) {
        const QSignalBlocker blocker(field);
        if (field != typedIn)
            field->setValue(
                static_cast<decltype(field->value())>(std::min<double>(value, field->maximum())));
    };
    show(m_scaleField, scale);
    show(m_width, std::round(wanted.width()));
    show(m_height, std::round(wanted.height()));

    const Result<QSize> size = m_sheetStatus ? imageSize(sheet(), scale) : m_sheetStatus.error();
    if (!size) {
        setOutcome(size.error());
        return;
    }
    setOutcome(tr("%1 × %2 pixels, %L3 megapixels")
                   .arg(size->width())
                   .arg(size->height())
                   .arg(1e-6 * size->width() * size->height(), 0, 'f', 1));
}

void PictureDialog::offerBackgrounds() {
    if (format() == ImageFormat::Png) {
        m_background->addItem(tr("Transparent"), QColor(Qt::transparent));
        return;
    }
    if (m_background->currentIndex() == transparentRow)
        m_background->setCurrentIndex(0);
    m_background->removeItem(transparentRow);
}

void PictureDialog::restyle() {
    SheetStyle style = m_screen;
    style.title = title();
    style.background = m_background->currentData().value<QColor>();
    if (m_background->currentIndex() != 0)
        style.tileBackground = tileBackgroundOn(style.background);
    m_sheetStatus = layOutSheet(style);
    preview()->setRenderer([sheet = sheet()](QSize box, Progress& progress,
                                             const PictureSource& source) -> Result<QImage> {
        const QSizeF size = sheet.size().expandedTo({1, 1});
        const double scale = std::min(box.width() / size.width(), box.height() / size.height());
        const Result<RenderedSheet> rendered = renderImage(sheet, scale, progress, source);
        return rendered ? Result<QImage>(rendered->image) : rendered.error();
    });
}

} // namespace swapgrid
