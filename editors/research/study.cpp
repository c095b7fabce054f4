#include "editors/research/study.h"
#include "core/base/numbers.h"
#include "core/document/xml/typed_values.h"
#include "core/model/fields.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

[[noreturn]] void refuseSetting(const QString& what, const QString& given, const QStringList& known) {
    std::vector<std::string> names;
    std::ranges::transform(known, std::back_inserter(names), &QString::toStdString);
    throw std::runtime_error(what.toStdString() + inQuotes(given.toStdString()) +
                             advice(given.toStdString(), {names.begin(), names.end()}));
}

} // namespace

Study::Study(Bench& shared) : bench(shared), _form(new QFormLayout), _layout(new QVBoxLayout(this)) {
    _form->setVerticalSpacing(5);
    _layout->setContentsMargins(10, 8, 8, 8);
    _layout->setSpacing(6);
    _layout->addLayout(_form);
    connect(&bench.playback, &Playback::outcomeChanged, this, &Study::refreshIfShown);
    connect(&bench.document, &Document::changed, this, [this] {
        if (!bench.document.isValid())
            refreshIfShown();
    });
}

void Study::set(const QString& name, const QString& value) {
    QStringList known;
    for (const auto& [setting, apply] : _settings)
        known << setting;
    if (!known.contains(name))
        refuseSetting("unknown setting ", name, known);
    _settings[name](value);
}

Study::Settings Study::settings() const {
    Settings all;
    for (const auto& [name, value] : _values)
        all.append({name, value()});
    return all;
}

void Study::setUnsaved(Settings settings) {
    _unsaved = std::move(settings);
    emit unsavedChanged();
}

void Study::refreshIfShown() {
    try {
        if (isVisible())
            refresh();
    } catch (const std::runtime_error& error) {
        bench.note(QString::fromUtf8(error.what()));
    }
}

void Study::showEvent(QShowEvent*) {
    refreshIfShown();
}

QComboBox* Study::addChoice(const char* name, const QString& label, const QStringList& entries) {
    QComboBox* box = choiceBox(name);
    box->addItems(entries);
    box->setMaxVisibleItems(20);
    _form->addRow(plainLabel(label), box);
    connect(box, &QComboBox::activated, this, &Study::refreshIfShown, Qt::QueuedConnection); // after the study's own
    _values.emplace_back(name, [box] { return box->currentText(); });
    addSetting(name, [box](const QString& value) {
        QStringList known;
        for (int i = 0; i < box->count(); ++i)
            known << box->itemText(i);
        const int found = placeAmong(known, value, box->accessibleName());
        box->setCurrentIndex(found);
        emit box->activated(found);
    });
    return box;
}

QLineEdit* Study::addField(const char* name, const QString& label, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    _form->addRow(plainLabel(label), field);
    connect(field, &QLineEdit::editingFinished, this, &Study::refreshIfShown, Qt::QueuedConnection);
    _values.emplace_back(name, [field] { return field->text(); });
    addSetting(name, [field](const QString& value) {
        field->setText(value);
        emit field->editingFinished();
    });
    return field;
}

QCheckBox* Study::addTick(const char* name, const QString& label) {
    auto* box = new QCheckBox(label);
    box->setAccessibleName(name);
    _form->addRow(QString(), box);
    connect(box, &QCheckBox::toggled, this, &Study::refreshIfShown);
    _values.emplace_back(name, [box] { return box->isChecked() ? "yes" : "no"; });
    addSetting(name, [box](const QString& value) {
        if (value != "yes" && value != "no")
            refuseSetting(box->accessibleName() + " cannot be ", value, {"yes", "no"});
        box->setChecked(value == "yes");
    });
    return box;
}

QWidget* Study::addRange(const char* name, const QString& label, QLineEdit* from, QLineEdit* to) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->addWidget(from);
    row->addWidget(plainLabel(tr("to")));
    row->addWidget(to);
    _form->addRow(plainLabel(label), pair);
    from->setAccessibleName(tr("%1 from").arg(label));
    to->setAccessibleName(tr("%1 to").arg(label));
    for (QLineEdit* field : {from, to})
        connect(field, &QLineEdit::editingFinished, this, &Study::refreshIfShown, Qt::QueuedConnection);
    _values.emplace_back(name, [from, to] { return from->text() + ':' + to->text(); });
    addSetting(name, [from, to](const QString& value) {
        from->setText(value.section(':', 0, 0));
        to->setText(value.section(':', 1));
        emit to->editingFinished();
    });
    return pair;
}

void Study::addSetting(const char* name, std::function<void(const QString&)> apply) {
    _settings[name] = std::move(apply);
}

void Study::addRow(QWidget* widget) {
    _form->addRow(widget);
}

void Study::addHeading(const QString& text) {
    QLabel* heading = plainLabel(text.toUpper(), "title");
    heading->setContentsMargins(0, _form->rowCount() > 0 ? 5 : 0, 0, 0);
    _form->addRow(heading);
}

void Study::addBelow(QWidget* widget, int stretch) {
    _layout->addWidget(widget, stretch);
}

void Study::finish() {
    _layout->addStretch();
}

void Study::showRow(QWidget* field, bool shown) {
    _form->setRowVisible(field, shown);
}

int Study::placeAmong(const QStringList& known, const QString& value, const QString& setting) {
    auto found = std::ranges::find(known, value);
    if (found == known.end())
        found = std::ranges::find_if(known, [start = QString(value).replace('_', ' ')](const QString& entry) {
            return entry.startsWith(start, Qt::CaseInsensitive);
        });
    if (found == known.end())
        refuseSetting(setting + " cannot be ", value, known);
    return static_cast<int>(found - known.begin());
}

void Study::offer(QComboBox* box, const QStringList& entries, const QString& fallback) {
    const QString chosen = box->currentText();
    if (box->property("entries").toStringList() == entries)
        return;
    box->setProperty("entries", entries);
    box->clear();
    box->addItems(entries);
    box->setCurrentIndex(std::max(0, static_cast<int>(entries.indexOf(entries.contains(chosen) ? chosen : fallback))));
}

QStringList Study::namesIn(const std::vector<std::string_view>& names) {
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), toQt);
    return list;
}

std::optional<double> Study::numberIn(const QLineEdit* field, double least, double most) {
    if (field->text().trimmed().isEmpty())
        return std::nullopt;
    const std::string typed = QString(field->text()).replace(u'−', '-').toStdString();
    const std::optional<double> number = parseNumber(fromTyped(*specOf(ElementType::Dimension).field("onset"), typed));
    if (!number || *number < least || *number > most)
        throw std::runtime_error(
            tr("%1 cannot be %2. Give a number from %3 to %4.")
                .arg(field->accessibleName(), toQt(inQuotes(typed)), figureNumber(least), figureNumber(most))
                .toStdString());
    return number;
}

std::shared_ptr<const Outcome> Study::playedOutcome() {
    std::shared_ptr<const Outcome> outcome = bench.playback.outcome();
    if (bench.document.isValid() && outcome && !outcome->character->dimensions.empty())
        return outcome;
    bench.note(bench.document.isValid() ? tr("Add an emotion to the network first.")
                                        : tr("The character has errors. Mend those first."));
    return nullptr;
}

} // namespace durative
