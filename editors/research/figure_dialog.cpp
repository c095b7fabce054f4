#include "editors/research/figure_dialog.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

FigureDialog::FigureDialog(ComposedFigure& figure, bool composes, QWidget* parent)
    : QDialog(parent), _figure(figure), _form(new QFormLayout), _format(choiceBox(tr("Format"))),
      _parts(choiceBox(tr("Part"))), _wording(new QFormLayout), _preview(plainLabel({})),
      _caption(plainLabel({}, "dim")) {
    setWindowTitle(composes ? tr("The composed figure") : tr("Export the figure"));
    _format->addItems({tr("PDF"), tr("SVG"), tr("PNG at 300 dpi")});
    if (!composes)
        _format->addItem(tr("CSV of its data"));
    _format->setMinimumWidth(190);
    _form->setSpacing(6);
    _form->addRow(tr("Format"), _format);
    _form->labelForField(_format)->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Columns")) + 4);
    addStyle();
    if (composes) {
        PrintStyle& style = _figure.composition.style;
        addNumber(tr("Columns"), style.columns, {1, Composition::mostParts}, {},
                  [&style](int value) { style.columns = value; });
        _form->addRow(tr("Part"), makePartTools());
    } else {
        _parts->setParent(this);
        _parts->hide();
    }
    auto* fields = new QWidget;
    fields->setLayout(_wording);
    _wording->setContentsMargins({});
    _wording->setSpacing(6);
    _wordingArea = scrolling(fields);
    _wordingArea->setMinimumHeight(170);
    _preview->setAccessibleName(tr("Preview"));
    _preview->setAlignment(Qt::AlignCenter);
    _preview->setFixedSize(680, 440);
    auto* buttons = new QDialogButtonBox(composes ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    if (composes) {
        QPushButton* save = buttons->addButton(tr("Save the Figure File…"), QDialogButtonBox::ActionRole);
        save->setToolTip(tr("Save what each part is made from, so that the figure can be made again"));
        connect(save, &QPushButton::clicked, this, &FigureDialog::saveWanted);
    }
    auto* left = new QVBoxLayout;
    left->addLayout(_form);
    left->addWidget(_wordingArea, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setHorizontalSpacing(16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(left, 0, 0, 2, 1);
    layout->addWidget(_preview, 0, 1);
    layout->addWidget(_caption, 1, 1, Qt::AlignHCenter);
    layout->addWidget(buttons, 2, 0, 1, 2);

    _redraw.setSingleShot(true);
    _redraw.setInterval(80);
    connect(&_redraw, &QTimer::timeout, this, &FigureDialog::showPreview);
    connect(_format, &QComboBox::currentIndexChanged, this, &FigureDialog::showPreview);
    connect(_parts, &QComboBox::activated, this, &FigureDialog::showWording);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listParts(static_cast<int>(_figure.composition.parts.size()) - 1);
    showPreview();
}

QString FigureDialog::suffix() const {
    return std::array{"pdf", "svg", "png", "csv"}.at(_format->currentIndex());
}

void FigureDialog::addStyle() {
    PrintStyle& style = _figure.composition.style;
    const std::pair sides{leastFigureMillimetres, mostFigureMillimetres};
    addNumber(tr("Width"), style.millimetres.width(), sides, " mm",
              [&style](int value) { style.millimetres.setWidth(value); });
    addNumber(tr("Height"), style.millimetres.height(), sides, " mm",
              [&style](int value) { style.millimetres.setHeight(value); });
    QComboBox* font = choiceBox(tr("Font"));
    font->addItem(tr("the studio's own"));
    font->addItems(QFontDatabase::families(QFontDatabase::Latin));
    font->setCurrentIndex(std::max(0, font->findText(style.font)));
    _form->addRow(tr("Font"), font);
    connect(font, &QComboBox::activated, this, [this, font, &style](int place) {
        style.font = place == 0 ? QString() : font->currentText();
        noteChange();
    });
    addNumber(tr("Text"), style.points, {PrintStyle::leastPoints, PrintStyle::mostPoints}, " pt",
              [&style](int value) { style.points = value; });
    auto* ticks = new QHBoxLayout;
    for (const auto& [text, value] : {std::pair{tr("Dashes"), &style.dashes}, {tr("Grey"), &style.grey}}) {
        auto* tick = new QCheckBox(text);
        tick->setAccessibleName(text);
        tick->setChecked(*value);
        ticks->addWidget(tick);
        connect(tick, &QCheckBox::toggled, this, [this, kept = value](bool on) {
            *kept = on;
            noteChange();
        });
    }
    _form->addRow(tr("Lines"), ticks);
}

void FigureDialog::addNumber(const QString& label, double value, std::pair<double, double> range, const QString& unit,
                             const std::function<void(int)>& take) {
    auto* box = new QSpinBox;
    box->setAccessibleName(label);
    box->setRange(qRound(range.first), qRound(range.second));
    box->setValue(qRound(value));
    box->setSuffix(unit);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    _form->addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, [this, take](int number) {
        take(number);
        noteChange();
    });
}

QLayout* FigureDialog::makePartTools() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(_parts, 1);
    for (const auto& [text, places] : {std::pair{tr("Earlier"), -1}, {tr("Remove"), 0}}) {
        QToolButton* button = textButton(text);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, moved = places] {
            _figure.move(_parts->currentIndex(), moved);
            noteChange();
            if (_figure.recipes.empty())
                return reject();
            listParts(std::max(0, _parts->currentIndex() - 1));
        });
    }
    return row;
}

void FigureDialog::listParts(int chosen) {
    _parts->clear();
    for (int i = 0; i < std::ssize(_figure.composition.parts); ++i)
        _parts->addItem(QString("(%1)").arg(QChar('a' + i)));
    _parts->setCurrentIndex(chosen);
    showWording();
}

void FigureDialog::showWording() {
    constexpr qsizetype mostFields = 30;
    while (_wording->rowCount() > 0)
        _wording->removeRow(0);
    FigurePart& part = _figure.composition.parts.at(_parts->currentIndex());
    const auto addField = [this](const QString& label, const QString& name, const QString& text, auto take) {
        auto* field = new QLineEdit(text);
        field->setAccessibleName(name);
        field->setCursorPosition(0);
        QLabel* caption = plainLabel(label);
        caption->setMinimumWidth(_form->itemAt(0, QFormLayout::LabelRole)->widget()->minimumWidth());
        _wording->addRow(caption, field);
        connect(field, &QLineEdit::textChanged, this, [this, take](const QString& typed) {
            take(typed);
            noteChange();
        });
    };
    addField(tr("Title"), tr("Title"), part.title, [&part](const QString& text) { part.title = text; });
    QStringList labels;
    for (const QString* label : labelsOf(part.figure))
        labels << *label;
    labels.removeDuplicates();
    for (const QString& label : labels.first(std::min(labels.size(), mostFields)))
        addField(label == labels.front() ? tr("Labels") : QString(), tr("Label for %1").arg(label),
                 part.wording.value(label, label), [&part, label](const QString& text) { part.wording[label] = text; });
}

void FigureDialog::noteChange() {
    _redraw.start();
    emit changed();
}

void FigureDialog::showPreview() {
    const bool isPicture = suffix() != "csv";
    for (int row = 1; row < _form->rowCount(); ++row)
        _form->setRowVisible(row, isPicture);
    for (QWidget* part : std::initializer_list<QWidget*>{_wordingArea, _preview, _caption})
        part->setVisible(isPicture);
    if (!isPicture)
        return;
    const QSizeF whole = _figure.composition.style.millimetres / millimetresAnInch * logicalDpiX();
    const double share = std::min({1.0, _preview->width() / whole.width(), _preview->height() / whole.height()});
    QImage image((whole * share * devicePixelRatioF()).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintPrinted(painter, printedFigure(_figure.composition), logicalDpiX() * share * devicePixelRatioF());
    painter.end();
    image.setDevicePixelRatio(devicePixelRatioF());
    _preview->setPixmap(QPixmap::fromImage(image));
    _caption->setText(share < 1 ? tr("At %1% of its size").arg(qRound(100 * share)) : tr("At its size"));
}

} // namespace durative
