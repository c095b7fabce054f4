#include "editors/mind/element_table.h"
#include "core/document/xml/typed_values.h"
#include "editors/document/editing.h"
#include "editors/mind/mind_edits.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {
namespace {

class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const QStringList choices = static_cast<const ElementModel*>(index.model())->choicesAt(index);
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

ElementModel::ElementModel(Document& document, ElementType section, ElementType type)
    : _document(document), _section(section), _type(type) {
    for (const Field& field : specOf(type).fields)
        if (!field.internal && field.type != FieldType::Color)
            _fields.push_back(&field);
    connect(&document, &Document::changed, this, &ElementModel::rebuild);
    rebuild();
}

int ElementModel::columnCount(const QModelIndex&) const {
    return static_cast<int>(_fields.size()) + (specOf(_type).children.empty() ? 0 : 1);
}

const Field* ElementModel::fieldAt(int column) const {
    return column < std::ssize(_fields) ? _fields[column] : nullptr;
}

QVariant ElementModel::data(const QModelIndex& index, int role) const {
    if (role == nodeRole)
        return _ids[index.row()];
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole;
    const XmlNode* section =
        isText || role == Qt::ForegroundRole || role == Qt::CheckStateRole ? sectionOf(_document, _section) : nullptr;
    const XmlNode* element = section ? findNode(*section, _ids[index.row()]) : nullptr;
    const Field* field = fieldAt(index.column());
    if (!element || !field)
        return element && isText ? childrenText(*element) : QVariant();
    if (field->type == FieldType::Flag)
        return role == Qt::CheckStateRole ? QVariant(element->isTrue(field->name) ? Qt::Checked : Qt::Unchecked)
                                          : QVariant();
    if (role == Qt::ForegroundRole && !element->attribute(field->name))
        return theme().dimText;
    return isText ? toQt(toTyped(*field, valueOrDefault({element, _type}, *field))) : QVariant();
}

QVariant ElementModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const Field* field = orientation == Qt::Horizontal ? fieldAt(section) : nullptr;
    if (role == Qt::ToolTipRole)
        return field ? plainToolTip(toQt(field->help)) : tr("Select the row to change these in the inspector");
    if (role != Qt::DisplayRole)
        return {};
    return field ? toQt(field->label()) : _type == ElementType::Group ? tr("inputs") : tr("links");
}

Qt::ItemFlags ElementModel::flags(const QModelIndex& index) const {
    const Field* field = fieldAt(index.column());
    return QAbstractTableModel::flags(index) | (!field                           ? Qt::NoItemFlags
                                                : field->type == FieldType::Flag ? Qt::ItemIsUserCheckable
                                                                                 : Qt::ItemIsEditable);
}

bool ElementModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (value == data(index, role))
        return true;
    const QString typed = role != Qt::CheckStateRole ? value.toString() : value.toInt() == Qt::Checked ? "true" : "";
    const QString objection = setTyped(_document, {_ids[index.row()]}, fieldAt(index.column())->name, typed);
    if (!objection.isEmpty())
        emit _document.notice(tr("Not changed: %1").arg(objection));
    return objection.isEmpty();
}

QStringList ElementModel::choicesAt(const QModelIndex& index) const {
    const Field& field = *fieldAt(index.column());
    QStringList choices;
    if (field.refersTo && !field.required)
        choices << QString();
    for (const std::string_view name :
         field.refersTo ? declaredNames(_document.root(), *field.refersTo) : field.choices)
        choices << toQt(name);
    return choices;
}

void ElementModel::rebuild() {
    std::vector<NodeId> ids;
    if (const XmlNode* section = sectionOf(_document, _section))
        for (const XmlNode* element : childrenOf({section, _section}, _type))
            ids.push_back(element->origin.node);
    if (ids != _ids) {
        beginResetModel();
        _ids = std::move(ids);
        endResetModel();
    } else if (!_ids.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

GridView* elementTable(Document& document, ElementType section, ElementType type, const QString& emptyNote) {
    auto* table = new GridView(document, new ElementModel(document, section, type), emptyNote);
    table->setItemDelegate(new ChoiceDelegate(table));
    table->setProperty("role", "gentle");
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->verticalHeader()->hide();
    QHeaderView* header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setResizeContentsPrecision(50);
    header->setMinimumSectionSize(48);
    header->setMaximumSectionSize(400);
    header->setStretchLastSection(type != ElementType::Phrase);
    if (type == ElementType::Phrase)
        header->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

} // namespace durative
