#include "editors/face/expression_editor.h"
#include "core/base/numbers.h"
#include "core/document/edit/references.h"
#include "core/document/xml/typed_values.h"
#include "core/face/pose/still_poses.h"
#include "core/model/facs.h"
#include "editors/document/editing.h"
#include "editors/face/time_course.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

QString describeTriggers(const Character& character, const std::string& expression) {
    QStringList firing;
    QStringList resting;
    for (const Dimension& dimension : character.dimensions) {
        if (dimension.expression == expression && dimension.threshold)
            firing << toQt(dimension.name);
        if (dimension.expression == expression && dimension.kind != Kind::Activation)
            resting << toQt(dimension.name);
    }
    QStringList parts;
    if (!firing.isEmpty())
        parts << QObject::tr("Fired by %1").arg(firing.join(", "));
    if (!resting.isEmpty())
        parts
            << (parts.isEmpty() ? QObject::tr("Rests with %1") : QObject::tr("rests with %1")).arg(resting.join(", "));
    return parts.isEmpty() ? QObject::tr("Nothing shows it yet") : parts.join("; ");
}

} // namespace

ExpressionEditor::ExpressionEditor(Document& document, FaceModel& face)
    : PoseEditor(document, face,
                 [this] { return [name = _name](TreeEdit& edit) { return stateExpression(edit, name); }; }),
      _remove(textButton({})), _triggers(textButton({})), _course(new TimeCourse) {
    auto* detail = new QVBoxLayout;
    detail->setSpacing(4);
    detail->addLayout(makeHead());
    detail->addWidget(scrolling(_sliders), 1);
    detail->addLayout(makeFoot());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 8, 6);
    layout->setSpacing(10);
    layout->addLayout(makeList());
    layout->addLayout(detail, 1);

    _trial.setStartValue(0.0);
    connect(&_trial, &QVariantAnimation::valueChanged, this, [this](const QVariant& seconds) {
        if (_trial.state() != QAbstractAnimation::Running)
            return;
        _course->setMoment(seconds.toDouble());
        poseAt(strengthAfter(current(), seconds.toDouble()));
    });
    connect(&_trial, &QVariantAnimation::finished, this, [this] {
        _course->setMoment({});
        pose();
    });
}

void ExpressionEditor::hideEvent(QHideEvent* event) {
    _trial.stop();
    _course->setMoment({});
    PoseEditor::hideEvent(event);
}

QLayout* ExpressionEditor::makeList() {
    const auto choose = [this](const QListWidgetItem* item) {
        if (!item)
            return;
        _name = item->text().toStdString();
        pose();
        refresh();
    };
    connect(_list, &QListWidget::currentItemChanged, this, choose);
    connect(_list, &QListWidget::itemClicked, this, choose);
    connect(_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        // Once its editor has closed.
        QTimer::singleShot(0, this, [this, from = _name, name = item->text()] { rename(from, name); });
    });

    QToolButton* copy = textButton(tr("Copy"));
    copy->setToolTip(tr("Add an expression that starts as this one"));
    connect(copy, &QToolButton::clicked, this, [this] {
        _document.edit(tr("Add Expression"),
                       [this](TreeEdit& edit) { _name = addExpression(edit, *_document.character(), current()); });
        pose();
        _list->editItem(_list->currentItem());
    });
    connect(_remove, &QToolButton::clicked, this, [this] {
        const NodeId id = current().origin.node;
        const bool isBuiltIn = findNamed(builtInExpressions(), _name);
        _document.edit(_remove->text(),
                       [=](TreeEdit& edit) { isBuiltIn ? edit.remove({id}) : removeWithReferences(edit, {id}); });
    });
    return listColumn(tr("Expressions"), 118, {copy, _remove});
}

QLayout* ExpressionEditor::makeHead() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const Layer layer : {Layer::Full, Layer::Resting}) {
        QToolButton* button = choiceButton(layer == Layer::Full ? tr("Full strength") : tr("Resting face"),
                                           layer == _layer, [this, layer] { _layer = layer; });
        button->setToolTip(layer == Layer::Full ? tr("What an activation shows at its strongest")
                                                : tr("What stays on the face while its emotion is at the maximum"));
        row->addWidget(button);
    }
    row->addSpacing(8);
    _triggers->setAccessibleName(tr("Shown by"));
    _triggers->setToolTip(tr("Choose which activations fire it, and which emotions have it as their resting face"));
    _triggers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    _triggers->setPopupMode(QToolButton::InstantPopup);
    _triggers->setMenu(searchableMenu(_triggers));
    connect(_triggers->menu(), &QMenu::aboutToShow, this, [this] { fillTriggerMenu(_triggers->menu()); });
    row->addWidget(_triggers, 1);
    row->addSpacing(8);
    row->addWidget(_sliders->mirrorBox());
    return row;
}

QLayout* ExpressionEditor::makeFoot() {
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    for (const char* name : {"attack", "hold", "release"}) {
        const Field* field = specOf(ElementType::Expression).field(name);
        QLineEdit* line = typedField(name, 60, [this, field](const QString& typed) { setPhase(*field, typed); });
        line->setToolTip(toQt(field->help));
        row->addWidget(plainLabel(name, "dim"));
        row->addWidget(line);
        _phases.emplace_back(field, line);
    }
    row->addWidget(_course, 1);
    QToolButton* trial = textButton(tr("Try"));
    trial->setToolTip(tr("Play its time course on the face"));
    connect(trial, &QToolButton::clicked, this, [this] {
        constexpr double longestTrial = 60;
        _trial.stop();
        _trial.setEndValue(_course->length());
        _trial.setDuration(qRound(1000 * std::min(_course->length(), longestTrial)));
        _trial.start();
    });
    row->addWidget(trial);
    return row;
}

const Expression& ExpressionEditor::current() const {
    const Expression* named = findExpression(*_document.character(), _name);
    return named ? *named : builtInExpressions().front();
}

void ExpressionEditor::present() {
    const Expression& expression = current();
    _name = expression.name;
    refreshList();
    _sliders->present(expression.units, _layer);
    _course->present(expression);
    const std::array seconds{expression.attack, expression.hold, expression.release};
    for (std::size_t i = 0; i < seconds.size(); ++i)
        _phases[i].second->setText(toQt(toTyped(*_phases[i].first, formatNumber(seconds[i]))));
    _remove->setText(findNamed(builtInExpressions(), _name) ? tr("Reset") : tr("Delete"));
    _remove->setAccessibleName(_remove->text());
    _remove->setEnabled(expression.origin.node != 0);
    _triggers->setText(plainMenuText(describeTriggers(*_document.character(), _name)));
}

void ExpressionEditor::refreshList() {
    const QSignalBlocker blocker(_list);
    const std::vector<std::string_view> names = expressionNames(*_document.character());
    resizeList(*_list, static_cast<int>(names.size()));
    for (int row = 0; row < _list->count(); ++row) {
        QListWidgetItem* item = _list->item(row);
        const bool isOwn = !findNamed(builtInExpressions(), names[row]);
        item->setText(toQt(names[row]));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, isOwn));
        const Expression* stated = findNamed(_document.character()->expressions, names[row]);
        item->setToolTip(describedToolTip(_document, stated ? stated->origin.node : 0,
                                          isOwn ? tr("Double-click to rename it") : QString()));
        if (names[row] == _name)
            _list->setCurrentItem(item);
    }
}

void ExpressionEditor::fillTriggerMenu(QMenu* menu) {
    menu->clear();
    for (const Dimension& dimension : _document.character()->dimensions) {
        if (dimension.kind == Kind::Activation && !dimension.threshold)
            continue;
        const QString name = plainMenuText(toQt(dimension.name));
        QAction* action = menu->addAction(dimension.kind == Kind::Activation ? tr("%1 fires it").arg(name)
                                                                             : tr("%1 rests with it").arg(name));
        action->setCheckable(true);
        action->setChecked(dimension.expression == _name);
        connect(action, &QAction::triggered, this, [this, id = dimension.origin.node](bool shows) {
            setTyped(_document, {id}, "expression", shows ? toQt(_name) : QString());
        });
    }
    if (menu->isEmpty())
        menu->addAction(tr("Add an activation or an emotion to the network first"))->setEnabled(false);
}

void ExpressionEditor::poseAt(double strength) {
    const Expression& expression = current();
    const QString caption = _layer == Layer::Full ? tr("%1, at full strength") : tr("%1, as a resting face");
    _face.setPreview(FacePreview{.pose = poseOf(expression, _layer == Layer::Resting, strength),
                                 .caption = caption.arg(toQt(expression.name))});
}

void ExpressionEditor::rename(const std::string& from, const QString& name) {
    const Expression* own = findNamed(_document.character()->expressions, from);
    const NodeId id = own ? own->origin.node : 0;
    const QString objection = findNamed(builtInExpressions(), name.trimmed().toStdString())
                                  ? tr("that name is built in")
                                  : setTyped(_document, {id}, "name", name);
    if (!objection.isEmpty())
        emit _document.notice(tr("Not renamed: %1").arg(objection));
    if (const Expression* renamed = findByNode(_document.character()->expressions, id))
        _name = renamed->name;
    refresh();
}

void ExpressionEditor::setPhase(const Field& field, const QString& typed) {
    const std::optional<std::string> value =
        typed.trimmed().isEmpty() ? std::nullopt : std::optional(fromTyped(field, typed.toStdString()));
    const XmlNode element{.text = "expression"};
    const std::string objection = objectionTo(_document.root(), {&element, ElementType::Expression}, field, value);
    if (objection.empty())
        _document.edit(tr("Change %1").arg(toQt(field.name)),
                       [&](TreeEdit& edit) { edit.set(stateExpression(edit, _name), field.name, value); });
    else
        emit _document.notice(tr("Not changed: %1").arg(toQt(objection)));
}

} // namespace durative
