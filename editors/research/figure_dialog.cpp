#include "editors/research/figure_dialog.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

FigureDialog::FigureDialog(Figure figure, FigureScales scales, Choices choices, QWidget* parent)
    : QDialog(parent), _figure(std::move(figure)), _scales(std::move(scales)), _choices(std::move(choices)),
      _form(new QFormLayout), _preview(plainLabel({})), _caption(plainLabel({}, "dim")) {
    setWindowTitle(tr("Export the figure"));
    QComboBox* format = choiceBox(tr("Format"));
    format->addItems({tr("PDF"), tr("SVG"), tr("PNG at 300 dpi"), tr("CSV of its data")});
    format->setCurrentIndex(_choices.format);
    format->setMinimumWidth(190);
    _form->setSpacing(6);
    _form->addRow(tr("Format"), format);
    addSide(tr("Width"), _choices.millimetres.rwidth());
    addSide(tr("Height"), _choices.millimetres.rheight());
    addLabels();
    _preview->setAccessibleName(tr("Preview"));
    _preview->setAlignment(Qt::AlignCenter);
    _preview->setFixedSize(610, 400);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setHorizontalSpacing(16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(_form, 0, 0, 2, 1);
    layout->addWidget(_preview, 0, 1);
    layout->addWidget(_caption, 1, 1, Qt::AlignHCenter);
    layout->addWidget(buttons, 2, 0, 1, 2);

    _redraw.setSingleShot(true);
    _redraw.setInterval(80);
    connect(&_redraw, &QTimer::timeout, this, &FigureDialog::showPreview);
    connect(format, &QComboBox::currentIndexChanged, this, [this](int index) {
        _choices.format = index;
        showPreview();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
}

QString FigureDialog::suffix() const {
    return std::array{"pdf", "svg", "png", "csv"}.at(_choices.format);
}

Figure FigureDialog::figure() const {
    Figure reworded = _figure;
    if (suffix() != "csv")
        for (QString* label : labelsOf(reworded))
            *label = _choices.labels.value(*label, *label);
    return reworded;
}

void FigureDialog::addSide(const QString& label, qreal& millimetres) {
    auto* box = new QSpinBox;
    box->setAccessibleName(label);
    box->setRange(static_cast<int>(leastFigureMillimetres), static_cast<int>(mostFigureMillimetres));
    box->setValue(qRound(millimetres));
    box->setSuffix(" mm");
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    _form->addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, [this, side = &millimetres](int value) {
        *side = value;
        _redraw.start();
    });
}

void FigureDialog::addLabels() {
    QStringList labels;
    for (const QString* label : labelsOf(_figure))
        labels << *label;
    labels.removeDuplicates();
    for (const QString& label : labels) {
        auto* field = new QLineEdit(_choices.labels.value(label, label));
        field->setAccessibleName(tr("Label for %1").arg(label));
        field->setCursorPosition(0);
        _form->addRow(label == labels.front() ? tr("Labels") : QString(), field);
        connect(field, &QLineEdit::textChanged, this, [this, label](const QString& text) {
            _choices.labels[label] = text;
            _redraw.start();
        });
    }
}

void FigureDialog::showPreview() {
    const bool isPicture = suffix() != "csv";
    for (int row = 1; row < _form->rowCount(); ++row)
        _form->setRowVisible(row, isPicture);
    _preview->setVisible(isPicture);
    _caption->setVisible(isPicture);
    if (!isPicture)
        return;
    const QSizeF whole = _choices.millimetres / millimetresAnInch * logicalDpiX();
    const double share = std::min({1.0, _preview->width() / whole.width(), _preview->height() / whole.height()});
    QImage image((whole * share * devicePixelRatioF()).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintPrinted(painter, printedFigure(figure(), _scales, _choices.millimetres),
                 logicalDpiX() * share * devicePixelRatioF());
    painter.end();
    image.setDevicePixelRatio(devicePixelRatioF());
    _preview->setPixmap(QPixmap::fromImage(image));
    _caption->setText(share < 1 ? tr("At %1% of its size. Its text is of 8 and 9 points.").arg(qRound(100 * share))
                                : tr("At its size, with text of 8 and 9 points."));
}

} // namespace durative
