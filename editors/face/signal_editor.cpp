#include "editors/face/signal_editor.h"
#include "core/base/numbers.h"
#include "core/document/edit/face_edits.h"
#include "core/document/edit/references.h"
#include "core/document/xml/typed_values.h"
#include "core/face/pose/still_poses.h"
#include "core/model/signal_table.h"
#include "editors/face/weight_bar.h"
#include "viewers/face/face_words.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

/// One bar's part of a signal's head motion.
struct Motion {
    const char* label;
    const char* field;
    double HeadMotion::*member;
    double sign;
};

constexpr std::array headMotions{
    Motion{QT_TRANSLATE_NOOP("durative::SignalEditor", "nod"), "nod", &HeadMotion::nod, 1},
    Motion{QT_TRANSLATE_NOOP("durative::SignalEditor", "shake"), "shake", &HeadMotion::shake, 1},
    Motion{QT_TRANSLATE_NOOP("durative::SignalEditor", "tilt left"), "tilt", &HeadMotion::tilt, -1},
    Motion{QT_TRANSLATE_NOOP("durative::SignalEditor", "right"), "tilt", &HeadMotion::tilt, 1}};

} // namespace

SignalEditor::SignalEditor(Document& document, FaceModel& face)
    : PoseEditor(document, face, [this] { return owner(); }), _remove(iconButton("close", tr("Remove this state"))),
      _reset(textButton(tr("Reset"))), _direction(choiceBox(tr("Above or below"))),
      _level(typedField(tr("Level"), 44, [this](const QString&) { setCondition(); })) {
    auto* detail = new QVBoxLayout;
    detail->setSpacing(4);
    detail->addWidget(scrolling(_sliders), 1);
    detail->addLayout(makeFoot());
    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    body->addLayout(makeList());
    body->addLayout(detail, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 8, 6);
    layout->setSpacing(4);
    layout->addLayout(makeHead());
    layout->addLayout(body, 1);
}

QLayout* SignalEditor::makeList() {
    _list->setToolTip(tr("A signal is picked by the state that is furthest past its level when it starts"));
    const auto choose = [this] {
        _chosen = std::max(0, _list->currentRow());
        refresh();
        pose();
    };
    connect(_list, &QListWidget::currentRowChanged, this, choose);
    connect(_list, &QListWidget::itemClicked, this, choose);

    QToolButton* more = textButton(tr("Add…"));
    more->setToolTip(tr("Give this function a signal for another state"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(searchableMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, menu = more->menu()] {
        menu->clear();
        for (const Dimension& dimension : _document.character()->dimensions)
            menu->addAction(plainMenuText(toQt(dimension.name)), this, [this, name = dimension.name] { add(name); });
    });
    _reset->setToolTip(tr("Give this function its built-in signals again"));
    connect(_reset, &QToolButton::clicked, this, [this] {
        NodeIds ids;
        for (const SignalRow& row : _rows)
            if (row.origin.node != 0)
                ids.insert(row.origin.node);
        _document.edit(tr("Reset Signals"), [&](TreeEdit& edit) { edit.remove(ids); });
    });
    connect(_remove, &QToolButton::clicked, this, [this] {
        _document.edit(tr("Remove Signal"), [row = owner()](TreeEdit& edit) { edit.remove({row(edit)}); });
    });
    return listColumn(tr("States"), 128, {more, _reset, _remove});
}

QLayout* SignalEditor::makeHead() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const SignalFunction function : signalFunctions) {
        QToolButton* button =
            choiceButton(functionTitle(function), function == _function, [this, function] { _function = function; });
        button->setToolTip(plainToolTip(tr("What <%1> in a line looks like").arg(toQt(nameOf(function)))));
        row->addWidget(button);
    }
    row->addStretch();
    row->addWidget(_sliders->mirrorBox());
    return row;
}

QLayout* SignalEditor::makeFoot() {
    _direction->addItems({tr("above"), tr("below")});
    _direction->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    _direction->setProperty("role", "small");
    _level->setToolTip(tr("The level past which this state picks the signal"));
    connect(_direction, &QComboBox::activated, this, [this] {
        setCondition();
        refresh();
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(plainLabel(tr("when"), "dim"));
    row->addWidget(_direction);
    row->addWidget(_level);
    for (const Motion& motion : headMotions) {
        _motions.push_back(new WeightBar(_document, tr(motion.label), [this, motion]() -> WeightBar::Setter {
            return [motion, signal = owner()](TreeEdit& edit, double weight) {
                edit.set(signal(edit), motion.field,
                         weight == 0 ? std::nullopt : std::optional(formatNumber(motion.sign * weight)));
            };
        }));
        _motions.back()->setMinimumWidth(26);
        row->addSpacing(1);
        row->addWidget(plainLabel(tr(motion.label), "dim"));
        row->addWidget(_motions.back());
    }
    return row;
}

UnitSliders::Owner SignalEditor::owner() const {
    return [character = _document.character(), row = current()](TreeEdit& edit) {
        return stateSignal(edit, *character, row);
    };
}

void SignalEditor::present() {
    const Character& character = *_document.character();
    _rows = signalTable(character);
    std::erase_if(_rows, [this](const SignalRow& row) { return row.function != _function; });
    std::ranges::stable_sort(_rows, {}, [](const SignalRow& row) { return !row.dimension.empty(); });
    _chosen = std::min(_chosen, _rows.size() - 1);

    const QSignalBlocker blocker(_list);
    resizeList(*_list, static_cast<int>(_rows.size()));
    for (int row = 0; row < _list->count(); ++row)
        _list->item(row)->setText(stateWords(_rows[row]) + '\n' + unitsWords(_rows[row].units));
    _list->setCurrentRow(static_cast<int>(_chosen));

    const SignalRow& row = current();
    const Dimension* dimension = findNamed(character.dimensions, row.dimension);
    _sliders->present(row.units);
    for (QWidget* part : std::initializer_list<QWidget*>{_remove, _direction, _level})
        part->setEnabled(!row.dimension.empty());
    _reset->setEnabled(std::ranges::count(character.signalRows, _function, &SignalRow::function) > 0);
    _direction->setCurrentIndex(row.below ? 1 : 0);
    _level->setText(
        dimension ? toQt(formatNumber(row.below.value_or(row.above.value_or(defaultSignalShare * dimension->max))))
                  : QString());
    for (std::size_t i = 0; i < _motions.size(); ++i)
        _motions[i]->showWeight(headMotions[i].sign * row.head.*headMotions[i].member);
}

void SignalEditor::pose() {
    _face.setPreview(FacePreview{.pose = poseOf({.units = current().units}, false, 1),
                                 .caption = functionTitle(_function) + ": " + stateWords(current())});
}

void SignalEditor::add(const std::string& dimension) {
    SignalRow row = current();
    row.dimension = dimension;
    row.above = row.below = std::nullopt;
    NodeId added = 0;
    _document.edit(tr("Add Signal"), [&](TreeEdit& edit) { added = addSignal(edit, *_document.character(), row); });
    if (const SignalRow* found = findByNode(_rows, added))
        _list->setCurrentRow(static_cast<int>(found - _rows.data()));
}

void SignalEditor::setCondition() {
    const Dimension* dimension = findNamed(_document.character()->dimensions, current().dimension);
    const std::optional<double> level =
        parseNumber(fromTyped(*specOf(ElementType::Signal).field("above"), _level->text().toStdString()));
    if (dimension && level && *level >= dimension->min && *level <= dimension->max) {
        const bool below = _direction->currentIndex() == 1;
        _document.edit(tr("Change Signal"), [&, row = owner()](TreeEdit& edit) {
            const NodeId id = row(edit);
            edit.set(id, below ? "above" : "below", std::nullopt);
            edit.set(id, below ? "below" : "above", formatNumber(*level));
        });
    } else if (dimension) {
        emit _document.notice(tr("Not changed: the level of %1 is a number from %2 to %3")
                                  .arg(toQt(dimension->name), axisText(dimension->min), axisText(dimension->max)));
    }
}

} // namespace durative
