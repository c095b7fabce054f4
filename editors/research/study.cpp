#include "editors/research/study.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

/// One for a text, and two for a range.
QList<QLineEdit*> fieldsIn(QWidget* control) {
    auto* field = qobject_cast<QLineEdit*>(control);
    return field ? QList{field} : control->findChildren<QLineEdit*>(Qt::FindDirectChildrenOnly);
}

void showText(QWidget* control, const QString& value) {
    const QList<QLineEdit*> fields = fieldsIn(control);
    for (int i = 0; i < fields.size(); ++i)
        if (const QString text = value.section(':', i, i + 1 == fields.size() ? -1 : i); fields[i]->text() != text)
            fields[i]->setText(text);
}

} // namespace

Study::Study(Bench& shared) : bench(shared), _form(new QGridLayout), _layout(new QVBoxLayout(this)) {
    _form->setVerticalSpacing(5);
    _form->setColumnStretch(1, 1);
    _layout->setContentsMargins(10, 8, 8, 8);
    _layout->setSpacing(6);
    _layout->addLayout(_form);
    connect(&bench.playback, &Playback::runSetChanged, this, &Study::refreshIfShown);
    connect(&bench.document, &Document::changed, this, [this] {
        if (!bench.document.isValid())
            refreshIfShown();
    });
    connect(&bench.view, &FigureView::presented, this, &Study::placeCursors);
    connect(&bench.view, &FigureView::cursorsMoved, this, [this] {
        if (const auto [from, to] = bench.view.cursors(); keepsSpan() && isVisible() && !bench.view.figure().isEmpty())
            _settings["span"] = QString("%1:%2").arg(from, 0, 'g', 17).arg(to, 0, 'g', 17);
    });
}

void Study::set(const StudySettings& changes) {
    _settings.insert(changes);
    follow(changes);
    refreshIfShown();
    emit settingsChanged();
}

void Study::refreshIfShown() {
    if (!isVisible())
        return;
    StudyForm form = freshForm();
    try {
        refresh(form);
        form.checkTyped();
    } catch (const std::runtime_error& error) {
        bench.note(QString::fromUtf8(error.what()));
    }
    for (std::size_t i = 0; i < form.rows().size(); ++i)
        present(_controls.at(i), form.rows()[i]);
    _shown = std::move(form);
}

void Study::showEvent(QShowEvent*) {
    refreshIfShown();
}

void Study::takeTyped() {
    for (const Control& one : _controls)
        takeTyped(one);
}

RunSpec Study::blankRun() {
    return {std::make_shared<const Character>(Character{.dimensions = {Dimension()}})};
}

RunSpec Study::playing() const {
    const std::shared_ptr<const RunSet>& runSet = bench.playback.runSet();
    if (!bench.document.isValid())
        throw std::runtime_error(tr("The character has errors. Mend those first.").toStdString());
    if (!runSet || runSet->character->dimensions.empty())
        throw std::runtime_error(tr("Add an emotion to the network first.").toStdString());
    return static_cast<const RunSpec&>(runSet->run());
}

void Study::addControls(std::span<const FormRow> rows) {
    for (const FormRow& row : rows) {
        QWidget* widget = makeControl(row, _controls.size());
        widget->setAccessibleName(row.name);
        const int line = _form->rowCount();
        _form->addWidget(plainLabel(row.kind == FormRow::Kind::Tick ? QString() : row.label), line, 0);
        _form->addWidget(widget, line, 1);
        for (const QLineEdit* field : fieldsIn(widget))
            connect(field, &QLineEdit::editingFinished, this,
                    [this, place = _controls.size()] { takeTyped(_controls[place]); });
        present(_controls.emplace_back(Control{{}, widget}), row);
    }
}

QWidget* Study::control(const QString& name) const {
    return std::ranges::find_if(_controls, [&](const Control& one) { return one.row.name == name; })->widget;
}

void Study::addRow(QWidget* widget) {
    _form->addWidget(widget, _form->rowCount(), 0, 1, 2,
                     qobject_cast<QAbstractButton*>(widget) ? Qt::AlignLeft : Qt::Alignment());
}

QLayout* Study::addButtons(const QList<QWidget*>& buttons) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (QWidget* button : buttons)
        row->addWidget(button);
    row->addStretch();
    addRow(holder);
    return row;
}

void Study::addBelow(QWidget* widget, int stretch) {
    _layout->addWidget(widget, stretch);
}

void Study::finish() {
    _layout->addStretch();
}

void Study::showRow(QWidget* field, bool shown) {
    int line = 0;
    int other = 0;
    _form->getItemPosition(_form->indexOf(field), &line, &other, &other, &other);
    for (const int column : {0, 1})
        _form->itemAtPosition(line, column)->widget()->setVisible(shown);
}

QString Study::askForTable(const QString& title, const QString& folder) const {
    return QFileDialog::getOpenFileName(window(), title, folder, tr("Tables (*.csv *.tsv *.txt *.dat);;All files (*)"));
}

void Study::choose(const QString& key, const QString& value) {
    if (const StudySettings change{{key, value}}; allows(change))
        set(change);
    else
        refreshIfShown();
}

QWidget* Study::makeControl(const FormRow& row, std::size_t place) {
    if (row.kind == FormRow::Kind::Choice) {
        QComboBox* box = choiceBox(row.name);
        box->setMaxVisibleItems(20);
        box->setPlaceholderText(row.placeholder);
        connect(box, &QComboBox::activated, this, [this, place](int index) {
            if (const FormRow& shown = _controls[place].row; shown.choices[index].value != shown.value)
                choose(shown.key, shown.choices[index].value);
        });
        return box;
    }
    if (row.kind == FormRow::Kind::Tick) {
        auto* box = new QCheckBox(row.label);
        connect(box, &QCheckBox::clicked, this, [this, key = row.key](bool on) { choose(key, on ? "yes" : "no"); });
        return box;
    }
    if (row.kind == FormRow::Kind::Text)
        return new QLineEdit;
    auto* pair = new QWidget;
    auto* ends = new QHBoxLayout(pair);
    ends->setContentsMargins({});
    for (const QString& name : {tr("%1 from"), tr("%1 to")}) {
        auto* field = new QLineEdit;
        field->setAccessibleName(name.arg(row.label));
        ends->addWidget(field);
    }
    ends->insertWidget(1, plainLabel(tr("to")));
    return pair;
}

void Study::takeTyped(const Control& typedIn) {
    QStringList texts;
    for (const QLineEdit* field : fieldsIn(typedIn.widget))
        texts << field->text();
    if (texts.isEmpty() || texts.join(':') == typedIn.row.value) // leaving a field unchanged must not drop a fit
        return;
    showText(typedIn.widget, typedIn.row.value); // a question takes the focus, and its answer may be no
    choose(typedIn.row.key, texts.join(':'));
}

void Study::present(Control& shown, const FormRow& row) {
    const FormRow before = std::exchange(shown.row, row);
    if (auto* box = qobject_cast<QComboBox*>(shown.widget)) {
        if (!std::ranges::equal(before.choices, row.choices, {}, &SettingChoice::label, &SettingChoice::label)) {
            box->clear();
            for (const SettingChoice& choice : row.choices)
                box->addItem(choice.label);
        }
        const auto chosen = std::ranges::find(row.choices, row.value, &SettingChoice::value);
        box->setCurrentIndex(chosen == row.choices.end() ? -1 : static_cast<int>(chosen - row.choices.begin()));
    } else if (auto* tick = qobject_cast<QCheckBox*>(shown.widget)) {
        tick->setChecked(row.value == "yes");
    }
    for (QLineEdit* field : fieldsIn(shown.widget))
        field->setPlaceholderText(row.placeholder);
    if (before.value != row.value) // else what is being typed stays
        showText(shown.widget, row.value);
    showRow(shown.widget, row.applies);
}

void Study::placeCursors() {
    if (const auto span = freshForm().span; span && isVisible() && !bench.view.figure().isEmpty()) {
        bench.view.setCursors(span->first, span->second);
        if (!keepsSpan())
            _settings.remove("span");
    }
}

} // namespace durative
