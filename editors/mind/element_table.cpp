#include "editors/mind/element_table.h"
#include "core/document/edit/references.h"
#include "core/document/xml/typed_values.h"
#include "editors/document/editing.h"
#include "editors/mind/mind_edits.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {

class ElementModel : public GridModel {
public:
    ElementModel(Document& document, ElementType section, ElementType type, ElementColumns makeColumns)
        : _document(document), _section(section), _type(type), _makeColumns(std::move(makeColumns)) {
        document.keepUp(this, [this] { rebuild(); });
    }

    [[nodiscard]] const ElementColumn& column(int number) const { return _columns[number]; }
    [[nodiscard]] int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(_ids.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override { return static_cast<int>(_columns.size()); }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const NodeId id = _ids[index.row()];
        if (role == nodeRole)
            return id;
        const XmlNode* section = sectionOf(_document, _section);
        if (!section)
            return {};
        const auto element =
            std::ranges::find(section->children, id, [](const XmlNode& any) { return any.origin.node; });
        if (element == section->children.end())
            return {};
        const ElementColumn& shown = _columns[index.column()];
        if (role == Qt::ToolTipRole) { // the cell may be too narrow for its words
            const QString tip = describedToolTip(_document, id, shown.data(*element, Qt::DisplayRole).toString());
            return tip.isEmpty() ? QVariant() : tip;
        }
        const QVariant value = shown.data(*element, role);
        return role == Qt::EditRole && !value.isValid() ? shown.data(*element, Qt::DisplayRole) : value;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
            return {};
        return role == Qt::ToolTipRole   ? plainToolTip(_columns[section].help)
               : role == Qt::DisplayRole ? _columns[section].title
                                         : QVariant();
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        const ElementColumn& shown = _columns[index.column()];
        return QAbstractTableModel::flags(index) | (!shown.enter   ? Qt::NoItemFlags
                                                    : shown.isFlag ? Qt::ItemIsUserCheckable
                                                                   : Qt::ItemIsEditable);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (value == data(index, role))
            return true;
        const QString typed = role != Qt::CheckStateRole     ? value.toString()
                              : value.toInt() == Qt::Checked ? "true"
                                                             : "";
        const auto enter = _columns[index.column()].enter; // the edit makes new columns
        return _document.passes(enter(_ids[index.row()], typed));
    }

private:
    void rebuild() {
        std::vector<NodeId> ids;
        if (const XmlNode* section = sectionOf(_document, _section))
            for (const XmlNode* element : childrenOf({section, _section}, _type))
                ids.push_back(element->origin.node);
        std::vector<ElementColumn> columns = _makeColumns();
        const bool sameShape =
            ids == _ids && std::ranges::equal(columns, _columns, {}, &ElementColumn::title, &ElementColumn::title);
        replaceContents(sameShape, [&] {
            _ids = std::move(ids);
            _columns = std::move(columns);
        });
    }

    Document& _document;
    ElementType _section;
    ElementType _type;
    ElementColumns _makeColumns;
    std::vector<ElementColumn> _columns;
    std::vector<NodeId> _ids;
};

namespace {

class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const QStringList choices = static_cast<const ElementModel*>(index.model())->column(index.column()).choices;
        if (choices.isEmpty())
            return QStyledItemDelegate::createEditor(parent, option, index);
        QComboBox* box = choiceBox(index.model()->headerData(index.column(), Qt::Horizontal).toString());
        box->setParent(parent);
        box->setProperty("role", "small");
        box->addItems(choices);
        box->view()->setMinimumWidth(130);
        auto* self = const_cast<ChoiceDelegate*>(this);
        connect(box, &QComboBox::activated, self, [self, box] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }

    /// A narrow cell lends its neighbours' room to what is typed.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        constexpr int roomForSentence = 260;
        QStyledItemDelegate::updateEditorGeometry(editor, option, index);
        if (index.column() == 0 && qobject_cast<QLineEdit*>(editor))
            editor->setMinimumWidth(std::min(roomForSentence, editor->parentWidget()->width()));
    }
};

QString childrenText(const XmlNode& element) {
    QStringList parts;
    for (const XmlNode& child : element.children) {
        if (child.type != XmlNode::Type::Element || child.isRemoved())
            continue;
        parts << (child.isElement("input") ? toQt(textOf(child, "dimension"))
                                           : toQt(child.text + ' ' + textOf(child, "fact")));
    }
    return parts.join(", ");
}

} // namespace

ElementColumn fieldColumn(Document& document, ElementType type, std::string_view name) {
    const Field& field = *specOf(type).field(name);
    const auto data = [&field, type](const XmlNode& element, int role) -> QVariant {
        if (field.type == FieldType::Flag)
            return role == Qt::CheckStateRole ? QVariant(element.isTrue(field.name) ? Qt::Checked : Qt::Unchecked)
                                              : QVariant();
        if (role == Qt::ForegroundRole && !element.attribute(field.name))
            return theme().dimText;
        return role == Qt::DisplayRole ? toQt(toTyped(field, valueOrDefault({&element, type}, field))) : QVariant();
    };
    QStringList choices = field.type == FieldType::Text ? QStringList() : namesOffered(document, field);
    if (field.refersTo && !field.required)
        choices.prepend({});
    return {
        toQt(field.label()),
        toQt(field.help),
        data,
        [&document, &field](NodeId id, const QString& typed) { return setTyped(document, {id}, field.name, typed); },
        choices,
        field.type == FieldType::Flag};
}

ElementColumns usualColumns(Document& document, ElementType type) {
    return [&document, type] {
        std::vector<ElementColumn> columns;
        for (const Field& field : specOf(type).fields)
            if (!field.internal && field.type != FieldType::Color && field.name != "description" && field.name != "was")
                columns.push_back(fieldColumn(document, type, field.name));
        columns.front().stretches = type == ElementType::Phrase;
        if (!specOf(type).children.empty())
            columns.push_back({type == ElementType::Group ? QObject::tr("inputs") : QObject::tr("links"),
                               QObject::tr("Select the row to change these in the inspector"),
                               [](const XmlNode& element, int role) {
                                   return role == Qt::DisplayRole ? childrenText(element) : QVariant();
                               }});
        return columns;
    };
}

ElementTable::ElementTable(Document& document, ElementType section, const ElementList& list, ElementColumns columns)
    : _model(new ElementModel(document, section, list.type, std::move(columns))),
      _view(new GridView(document, _model, list.emptyNote)) {
    _view->setAccessibleName(list.title);
    _view->setItemDelegate(new ChoiceDelegate(_view));
    _view->setProperty("role", "gentle");
    _view->setSelectionBehavior(QAbstractItemView::SelectRows);
    _view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    _view->verticalHeader()->hide();
    QHeaderView* header = _view->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setResizeContentsPrecision(50);
    header->setMinimumSectionSize(48);
    header->setMaximumSectionSize(400);
    connect(_model, &QAbstractItemModel::modelReset, this, &ElementTable::sizeColumns);
    sizeColumns();

    QToolButton* add = textButton(list.adds);
    connect(add, &QToolButton::clicked, this, [this, &document, section, type = list.type] {
        if (_view->isAncestorOf(QApplication::focusWidget())) // what is being typed is entered first
            _view->setFocus();
        const int before = _model->rowCount();
        addToSection(document, section, type);
        if (_firstTyped && _model->rowCount() > before) {
            _view->setFocus();
            _view->setCurrentIndex(_model->index(before, *_firstTyped));
            _view->edit(_view->currentIndex());
        }
    });

    QToolButton* remove = textButton(tr("Remove"));
    remove->setAccessibleName(tr("Remove from %1").arg(list.title));
    remove->setToolTip(tr("Remove the selected rows (Delete)"));
    connect(remove, &QToolButton::clicked, this, [this, &document] {
        document.edit(tr("Delete"),
                      [ids = _view->selectedNodes()](TreeEdit& edit) { removeWithReferences(edit, ids); });
    });
    const auto offerRemoval = [this, remove] { remove->setVisible(_view->selectionModel()->hasSelection()); };
    connect(_view->selectionModel(), &QItemSelectionModel::selectionChanged, remove, offerRemoval);
    connect(_model, &QAbstractItemModel::modelReset, remove, offerRemoval);
    remove->hide();

    auto* bar = new QHBoxLayout;
    bar->addWidget(plainLabel(list.title.toUpper(), "title"));
    bar->addStretch();
    bar->addWidget(remove);
    bar->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(bar);
    layout->addWidget(_view, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ElementTable::sizeColumns() {
    QHeaderView* header = _view->horizontalHeader();
    bool oneStretches = false;
    for (int number = 0; number < _model->columnCount(); ++number) {
        const ElementColumn& column = _model->column(number);
        oneStretches = oneStretches || column.stretches;
        header->setSectionResizeMode(number, column.stretches   ? QHeaderView::Stretch
                                             : column.width > 0 ? QHeaderView::Interactive
                                                                : QHeaderView::ResizeToContents);
        if (column.width > 0)
            header->resizeSection(number, column.width);
    }
    header->setStretchLastSection(!oneStretches);
}

} // namespace durative
