#include "editors/inspector/field_editor.h"

#include "core/analysis/tune/contract_edits.h"
#include "core/base/numbers.h"
#include "core/document/edit/relevance.h"
#include "core/document/edit/trait_edits.h"
#include "core/document/xml/family.h"
#include "core/document/xml/field_checks.h"
#include "core/document/xml/typed_values.h"
#include "core/model/facs.h"
#include "core/model/parameters.h"
#include "editors/document/editing.h"
#include "editors/document/keys.h"
#include "editors/traits/trait_commands.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QToolTip>

namespace durative {

FieldEditor::FieldEditor(Document& document, std::vector<NodeId> ids, ElementType type, std::string_view field,
                         int labelWidth)
    : _document(document), _ids(std::move(ids)), _type(type), _field(*specOf(type).field(field)),
      _control(makeControl()), _revert(iconButton("revert", tr("Revert %1").arg(toQt(_field.label())))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    if (labelWidth > 0 && !_check) {
        layout->addWidget(_label = plainLabel(toQt(_field.label()), "dim"));
        _label->setFixedWidth(labelWidth);
    }
    layout->addWidget(_control, 1);
    if (_field.parameter) {
        layout->addWidget(_withTraits = plainLabel({}, "dim"));
        _withTraits->setAccessibleName(tr("%1 with traits").arg(toQt(_field.label())));
        layout->addWidget(_lock = iconButton("lock", tr("Unlock %1").arg(toQt(_field.label()))));
        _lock->setToolTip(tr("Tuning leaves this as it is. Click to unlock it."));
        connect(_lock, &QToolButton::clicked, this, &FieldEditor::toggleLock);
    }
    layout->addWidget(_revert);
    setToolTip(plainToolTip(toQt(_field.help)));
    _control->setAccessibleName(toQt(_field.label()));
    _control->setFocusPolicy(Qt::StrongFocus);
    _control->installEventFilter(this);
    if (!_check)
        _control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(_revert, &QToolButton::clicked, this, [this] {
        _document.edit(tr("Revert"), [this](TreeEdit& edit) {
            for (const NodeId id : _ids) {
                edit.revert(id, _field.name);
                if (_field.name == "directed")
                    dropStrayTargets(edit, textOf(*findNode(edit.root(), id), "name"));
            }
        });
    });
    document.keepUp(this, [this] { refresh(); });
}

void FieldEditor::setControlWidth(int pixels) {
    _control->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    _control->setFixedWidth(pixels);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

QWidget* FieldEditor::makeControl() {
    if (_field.type == FieldType::Flag && _type != ElementType::Expectation) {
        _check = new QCheckBox(toQt(_field.label()));
        connect(_check, &QCheckBox::clicked, this, [this](bool on) {
            commit(on ? "true" : _field.required ? "false" : "");
        });
        return _check;
    }
    if (_field.refersTo || !options().isEmpty()) {
        _choice = new QComboBox;
        _choice->setItemDelegate(new QStyledItemDelegate(_choice));
        connect(_choice, &QComboBox::activated, this, [this] { commit(_choice->currentData().toString()); });
        return _choice;
    }
    _line = new QLineEdit;
    connect(_line, &QLineEdit::editingFinished, this, [this] {
        if (_line->isModified())
            commit(_line->text());
    });
    followTyping(_document, _line, [this](const QString& text) { setTyped(_document, _ids, _field.name, text); });
    if (_field.mayName) {
        _people = _line->addAction(themedIcon("down", &Theme::dimText), QLineEdit::TrailingPosition);
        _people->setText(tr("Choose one of the people"));
        connect(_people, &QAction::triggered, this, &FieldEditor::offerPeople);
    }
    return _line;
}

FieldEditor::Options FieldEditor::options() const {
    Options all;
    QStringList names = _field.type == FieldType::Text ? QStringList() : namesOffered(_document, _field);
    if (_field.refersTo == ElementType::Expression)
        for (const Expression& builtIn : builtInExpressions())
            names << toQt(builtIn.name);
    if (_type == ElementType::PersonalRest)
        names.removeIf([this](const QString& name) { return !isDirectedLevel(_document.root(), name.toStdString()); });
    names.removeDuplicates();
    if ((_field.refersTo && !_field.required) || _field.mayBeAbsent)
        all.append({tr("none"), ""});
    for (const QString& name : names)
        all.append({name, name});
    if (_field.name == "toward")
        all = {{tr("whoever did it"), "target"}, {tr("everyone"), "all"}};

    if (_field.type == FieldType::Flag)
        all = {{tr("yes"), "true"}, {tr("no"), "false"}, {tr("not stated"), ""}};
    if (_field.name == "valence") {
        all = {{tr("positive"), "1"}, {tr("neutral"), "0"}, {tr("negative"), "-1"}};
        if (_type != ElementType::Impulse)
            all.prepend({_type == ElementType::Effect ? tr("none") : tr("the impulse's"), ""});
    }
    if (_field.name == "au")
        for (const ActionUnit& unit : actionUnits)
            all.append({QString::number(unit.number) + ' ' + toQt(unit.name), QString::number(unit.number)});
    if (_field.type == FieldType::Color)
        all = {{tr("automatic"), ""},     {tr("amber"), "#e6a41e"}, {tr("red"), "#e05a24"},  {tr("blue"), "#2a7bcc"},
               {tr("pink"), "#d179ab"},   {tr("green"), "#10a87d"}, {tr("sky"), "#5cb8ec"},  {tr("olive"), "#a3aa2a"},
               {tr("violet"), "#876ddc"}, {tr("brown"), "#aa7757"}, {tr("slate"), "#838e9d"}};
    return all;
}

void FieldEditor::refresh() {
    const std::vector<Located> path = pathTo(_document.root(), _ids.front());
    if (path.empty())
        return;
    if (const bool applies = fieldApplies(path, _field.name); std::exchange(_applies, applies) != applies)
        setVisible(applies);

    const XmlNode* first = path.back().node;
    const std::string stated = textOf(*first, _field.name);
    const std::string value = valueOrDefault({first, _type}, _field);
    bool mixedValues = false;
    bool overridden = false;
    for (const NodeId id : _ids) {
        if (const XmlNode* node = findNode(_document.root(), id)) {
            mixedValues = mixedValues || textOf(*node, _field.name) != stated;
            overridden = overridden || (overrides(*node, _field.name) && !node->attribute("at"));
        }
    }

    if (_line && !(_line->hasFocus() && _line->isModified())) {
        if (const QString text = mixedValues ? QString() : toQt(toTyped(_field, stated)); text != _line->text()) {
            _line->setText(text);
            if (!_line->hasFocus()) // a long text shows its start
                _line->setCursorPosition(0);
        }
        if (_field.name == "description")
            _line->setToolTip(describedToolTip(_document, _ids.front()));
        _line->setPlaceholderText(mixedValues     ? tr("several")
                                  : value.empty() ? tr("none")
                                                  : toQt(toTyped(_field, value)));
    }
    if (_choice)
        refreshChoice(mixedValues ? tr("several") : toQt(value));
    if (_check)
        _check->setChecked(first->isTrue(_field.name));

    _control->setEnabled(!first->base || !isKeyAttribute(*first, _field.name));
    _revert->setVisible(overridden);
    if (_lock) {
        _lock->setVisible(isLocked());
        refreshTraits();
    }
    if (_people)
        _people->setVisible(!_document.character()->people.empty());
    if (const XmlAttribute* ofBase = overridden && first->base ? findNamed(*first->base, _field.name) : nullptr)
        _revert->setToolTip(plainToolTip(
            tr("Differs from the base. Click to go back to %1.").arg(toQt(toTyped(_field, ofBase->value)))));
    else
        _revert->setToolTip(tr("Differs from the base. Click to go back."));
    if (_label)
        setRole(_label, overridden ? "override" : "dim");
}

void FieldEditor::refreshChoice(const QString& value) {
    Options wanted = options();
    if (std::ranges::find(wanted, value, &Options::value_type::second) == wanted.end())
        wanted.append({value, value});
    if (wanted != _shownOptions) {
        _choice->clear();
        for (const auto& [text, stored] : _shownOptions = wanted)
            _choice->addItem(text, stored);
    }
    _choice->setCurrentIndex(_choice->findData(value));
}

void FieldEditor::refreshTraits() {
    const auto outcome =
        _ids.size() == 1 ? traitOutcome(*_document.character(), _ids.front(), _field.name) : std::nullopt;
    _withTraits->setVisible(outcome.has_value());
    if (!outcome)
        return;
    QStringList traits;
    std::ranges::transform(outcome->traits, std::back_inserter(traits), toQt);
    const QString number = numberText(_document, _ids.front(), _field, outcome->value);
    _withTraits->setText("→ " + number);
    _withTraits->setToolTip(
        plainToolTip(tr("With %1, this is %2.").arg(QLocale().createSeparatedList(traits), number)));
}

void FieldEditor::offerPeople() {
    QMenu* menu = searchableMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    for (const Person& person : _document.character()->people) {
        QAction* action =
            menu->addAction(plainMenuText(toQt(person.name)), this, [this, name = toQt(person.name)] { commit(name); });
        action->setToolTip(describedToolTip(_document, person.origin.node));
    }
    menu->addSeparator();
    menu->addAction(tr("None"), this, [this] { commit({}); });
    menu->popup(_line->mapToGlobal(QPoint(0, _line->height())));
}

void FieldEditor::commit(const QString& typed) {
    if (_line)
        _line->setModified(false);
    const QString objection = setTyped(_document, _ids, _field.name, typed);
    _document.endTyping(_line);
    if (!_document.passes(objection))
        QToolTip::showText(_control->mapToGlobal(QPoint(0, _control->height() / 2)), plainToolTip(objection), _control);
    refresh();
}

/// By about a twentieth of the value's size.
void FieldEditor::step(int direction) {
    const QString shown = _line->text().isEmpty() ? _line->placeholderText() : _line->text();
    const std::string stored = fromTyped(_field, shown.toStdString());
    const double value = numberIn(_field, stored, 1).value_or(0); // in days where it counts in those
    if (value >= endless)
        return;
    const double size = _field.type == FieldType::Integer ? 1
                        : std::abs(value) > 2 ? 0.5 * std::pow(10.0, std::floor(std::log10(std::abs(value) / 2)))
                                              : 0.05;
    commit(toQt(formatNumber(std::clamp(std::round((value + direction * size) * 1e9) / 1e9, _field.min, _field.max)) +
                (isInDays(stored) ? "d" : "")));
}

bool FieldEditor::isLocked() const {
    return durative::isLocked(placeOf(*_document.character(), _ids.front()), _field.name);
}

void FieldEditor::toggleLock() {
    const bool locks = !isLocked();
    _document.edit(locks ? tr("Lock") : tr("Unlock"), [&](TreeEdit& edit) {
        for (const NodeId id : _ids)
            setLocked(edit, id, _field.name, locks);
    });
}

void FieldEditor::showMenu(QPoint globalPlace) {
    QMenu* menu = _line->createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* separator = menu->insertSeparator(menu->actions().front());
    if (_type != ElementType::Trait) {
        auto* traits = new QMenu(tr("Add to a Trait"), menu);
        fillTraitMenu(*traits, _document, _ids, _field.name);
        menu->insertMenu(separator, traits);
    }
    if (_lock) {
        auto* lock = new QAction(isLocked() ? tr("Unlock") : tr("Lock Against Tuning"), menu);
        connect(lock, &QAction::triggered, this, &FieldEditor::toggleLock);
        menu->insertAction(separator, lock);
    }
    menu->popup(globalPlace);
}

bool FieldEditor::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::ContextMenu && _line && _field.isNumeric()) {
        showMenu(static_cast<QContextMenuEvent*>(event)->globalPos());
        return true;
    }
    if (event->type() == QEvent::Wheel && !_control->hasFocus()) {
        event->ignore();
        return true;
    }
    if (_line && _field.isNumeric() && event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason) // after the click has placed the cursor
        QMetaObject::invokeMethod(_line, &QLineEdit::selectAll, Qt::QueuedConnection);
    if (_line && offersUndoKey(*event)) // with nothing being typed, undo is the document's
        return !_line->isModified();
    if (!_line || event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Escape) {
        _line->setModified(false);
        refresh();
        _line->clearFocus();
        return true;
    }
    const bool steps = _field.isNumeric() && (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down);
    if (steps)
        step(key->key() == Qt::Key_Up ? 1 : -1);
    return steps;
}

} // namespace durative
