#include "editors/face/mapping_editor.h"
#include "editors/face/mapping.h"
#include "editors/face/weight_bar.h"
#include "viewers/face/face_words.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {

namespace {

QString controlTitle(const FaceControl& control) {
    if (control.kind == FaceControl::Kind::Unit)
        return unitTitle(actionUnits.at(control.index).number);
    return control.kind == FaceControl::Kind::Viseme ? QObject::tr("viseme %1").arg(toQt(visemeNames.at(control.index)))
                                                     : QObject::tr("emotion %1").arg(toQt(control.name));
}

std::optional<Binding> bindingOfShape(const Rig& rig, const FaceControl& control, const std::string& shape) {
    for (const Binding& binding : rig.bindings())
        if (binding.shape == shape && belongsTo(binding, control))
            return binding;
    return std::nullopt;
}

} // namespace

MappingEditor::MappingEditor(Document& document, FaceModel& face)
    : _document(document), _face(face), _listed(listedControls()), _controls(new QTreeWidget),
      _automatic(textButton(tr("Match by name again"))), _filter(new QLineEdit), _unmatchedOnly(new QCheckBox),
      _shapes(new QListWidget), _side(choiceBox(tr("Side"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(makeControls(), 6);
    layout->addLayout(makeShapes(), 5);
    connect(&face, &FaceModel::rigChanged, this, &MappingEditor::refresh);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &MappingEditor::refresh);
}

void MappingEditor::showEvent(QShowEvent*) {
    refresh();
}

void MappingEditor::hideEvent(QHideEvent*) {
    _face.setPreview({});
}

QLayout* MappingEditor::makeControls() {
    _controls->setAccessibleName(tr("Controls"));
    _controls->setHeaderLabels({tr("Choose a control"), tr("It drives")});
    _controls->setRootIsDecorated(false);
    _controls->setUniformRowHeights(true);
    _controls->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _controls->header()->setSectionResizeMode(QHeaderView::Stretch);
    _controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (const FaceControl* listed : _listed)
        new QTreeWidgetItem(_controls, {controlTitle(*listed)});
    _controls->setCurrentItem(_controls->topLevelItem(0));
    connect(_controls, &QTreeWidget::currentItemChanged, this, &MappingEditor::refresh);
    connect(_controls, &QTreeWidget::currentItemChanged, this, [this] {
        const auto ticked = _shapes->model()->match(_shapes->model()->index(0, 0), Qt::CheckStateRole, Qt::Checked);
        _shapes->scrollTo(ticked.value(0), QAbstractItemView::PositionAtCenter);
    });
    connect(_controls, &QTreeWidget::currentItemChanged, this, &MappingEditor::previewControl);
    connect(_controls, &QTreeWidget::itemClicked, this, &MappingEditor::previewControl);
    _automatic->setToolTip(tr("Forget your choices for this control"));
    connect(_automatic, &QToolButton::clicked, this,
            [this] { _document.edit(tr("Map"), [this](TreeEdit& edit) { unmapControl(edit, control()); }); });
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(_controls, 1);
    column->addWidget(_automatic, 0, Qt::AlignLeft);
    return column;
}

QLayout* MappingEditor::makeShapes() {
    _filter->setAccessibleName(tr("Find a shape"));
    _filter->setPlaceholderText(_filter->accessibleName());
    _filter->setProperty("role", "small");
    _unmatchedOnly->setAccessibleName(tr("Unmatched only"));
    _unmatchedOnly->setToolTip(tr("List only the shapes that nothing drives"));
    _shapes->setAccessibleName(tr("Shapes"));
    _shapes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _shapes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    _side->addItems({tr("both sides"), tr("its left"), tr("its right")});
    _side->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    _side->setProperty("role", "small");
    _side->setToolTip(tr("The side of the action unit that drives this shape"));
    _weight = new WeightBar(_document, tr("weight"), [this]() -> WeightBar::Setter {
        previewControl();
        return [rig = _face.rig(), driver = &control(), name = shape()](TreeEdit& edit, double weight) {
            std::vector<Binding> bindings = bindingsOf(*driver, rig->bindings());
            for (Binding& binding : bindings)
                if (binding.shape == name)
                    binding.weight = weight;
            mapControl(edit, *rig->avatar(), *driver, bindings);
        };
    });
    const auto preview = [this] {
        refreshBinding();
        if (!shape().empty())
            _face.setPreview(FacePreview{.shape = shape(), .caption = toQt(shape())});
    };
    connect(_filter, &QLineEdit::textChanged, this, &MappingEditor::refresh);
    connect(_unmatchedOnly, &QCheckBox::toggled, this, &MappingEditor::refresh);
    connect(_shapes, &QListWidget::currentRowChanged, this, preview);
    connect(_shapes, &QListWidget::itemPressed, this, preview);
    connect(_shapes, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const std::string name = item->text().toStdString();
        const bool drives = item->checkState() == Qt::Checked;
        _shapes->setCurrentItem(item);
        _document.edit(tr("Map"), binder(name, drives ? std::optional(Binding{control().name, name}) : std::nullopt));
        previewControl();
    });
    connect(_side, &QComboBox::activated, this, [this](int side) {
        if (std::optional<Binding> binding = bindingOfShape(*_face.rig(), control(), shape())) {
            binding->control = control().name + std::array{"", "_L", "_R"}.at(side);
            _document.edit(tr("Map"), binder(shape(), binding));
        }
    });

    auto* head = new QHBoxLayout;
    head->addWidget(_filter, 1);
    head->addWidget(_unmatchedOnly);
    auto* foot = new QHBoxLayout;
    foot->addWidget(_side);
    foot->addWidget(plainLabel(tr("weight"), "dim"));
    foot->addWidget(_weight, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addLayout(head);
    column->addWidget(_shapes, 1);
    column->addLayout(foot);
    return column;
}

const FaceControl& MappingEditor::control() const {
    return *_listed[std::max(0, _controls->currentIndex().row())];
}

std::string MappingEditor::shape() const {
    return _shapes->currentItem() ? _shapes->currentItem()->text().toStdString() : std::string();
}

void MappingEditor::refresh() {
    if (!isVisible() || !_face.rig())
        return;
    refreshControls(*_face.rig());
    refreshShapes(*_face.rig());
    refreshBinding();
}

void MappingEditor::refreshControls(const Rig& rig) {
    const std::vector<Binding>& own = _document.character()->appearance.bindings;
    for (int row = 0; row < _controls->topLevelItemCount(); ++row) {
        QStringList shapes;
        QStringList problems;
        for (const Binding& binding : bindingsOf(*_listed[row], rig.bindings())) {
            shapes << toQt(binding.shape).section('.', -1) +
                          (binding.weight == 1 ? QString() : " ×" + axisText(binding.weight));
            if (const std::string problem = bindingProblem(*rig.avatar(), binding); !problem.empty())
                problems << toQt(problem);
        }
        QTreeWidgetItem* item = _controls->topLevelItem(row);
        item->setText(1, shapes.isEmpty() ? tr("nothing") : shapes.join(", "));
        item->setToolTip(1, plainToolTip((QStringList(item->text(1)) + problems).join('\n')));
        item->setForeground(1, !problems.isEmpty()                      ? theme().danger
                               : shapes.isEmpty()                       ? theme().dimText
                               : bindingsOf(*_listed[row], own).empty() ? theme().text
                                                                        : theme().accent);
    }
    _automatic->setEnabled(!bindingsOf(control(), own).empty());
}

void MappingEditor::refreshShapes(const Rig& rig) {
    const QSignalBlocker blocker(_shapes);
    const auto& shapes = rig.avatar()->shapes;
    const std::vector<std::string> unmatched = unmatchedShapes(*rig.avatar(), rig.bindings());
    _unmatchedOnly->setText(tr("%1 unmatched").arg(unmatched.size()));
    resizeList(*_shapes, static_cast<int>(shapes.size()));
    for (int row = 0; row < _shapes->count(); ++row) {
        const std::string& name = shapes[row].name;
        const bool driven = bindingOfShape(rig, control(), name).has_value();
        const bool still = shapes[row].pulls.empty();
        QListWidgetItem* item = _shapes->item(row);
        item->setText(toQt(name));
        item->setCheckState(driven ? Qt::Checked : Qt::Unchecked);
        item->setForeground(still ? theme().dimText : theme().text);
        item->setToolTip(still ? tr("This shape moves nothing")
                               : tr("Click to see it. Tick it to let the chosen control drive it."));
        item->setHidden(!item->text().contains(_filter->text().trimmed(), Qt::CaseInsensitive) ||
                        (_unmatchedOnly->isChecked() && !driven && std::ranges::count(unmatched, name) == 0));
    }
}

void MappingEditor::refreshBinding() {
    const std::optional<Binding> binding = bindingOfShape(*_face.rig(), control(), shape());
    _side->setEnabled(binding && control().kind == FaceControl::Kind::Unit);
    _side->setCurrentIndex(binding ? static_cast<int>(findNamed(faceControls(), binding->control)->side) : 0);
    _weight->setEnabled(binding.has_value());
    _weight->showWeight(binding ? binding->weight : 0);
}

void MappingEditor::previewControl() {
    _face.setPreview(FacePreview{.pose = poseOf(control()), .caption = controlTitle(control())});
}

Document::Change MappingEditor::binder(const std::string& name, const std::optional<Binding>& binding) const {
    std::vector<Binding> bindings = bindingsOf(control(), _face.rig()->bindings());
    std::erase_if(bindings, [&](const Binding& other) { return other.shape == name; });
    if (binding)
        bindings.push_back(*binding);
    return [this, bindings](TreeEdit& edit) { mapControl(edit, *_face.rig()->avatar(), control(), bindings); };
}

} // namespace durative
