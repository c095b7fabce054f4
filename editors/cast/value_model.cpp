#include "editors/cast/value_model.h"

#include "core/document/xml/typed_values.h"
#include "editors/document/editing.h"
#include "editors/document/search_popup.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <unordered_set>

namespace durative {

ValueModel::ValueModel(Document& document, const CastWatch& cast) : _document(document), _cast(cast) {
    connect(&cast, &CastWatch::aboutToChange, this, [this](bool reshapes) {
        if (reshapes)
            beginResetModel();
    });
    connect(&cast, &CastWatch::changed, this, &ValueModel::follow);
    connect(&cast, &CastWatch::folderChanged, this, [this] { _differing.clear(); });
}

void ValueModel::choose(bool all, const QString& search) {
    _showsAll = all;
    _search = search.trimmed();
    _differing.clear();
    beginResetModel();
    follow(true);
}

const CastValue* ValueModel::valueAt(const QModelIndex& index) const {
    return index.isValid() ? findNamed(valuesOfRow(index.row()), _columns[index.column()].name) : nullptr;
}

void ValueModel::useInherited(const QModelIndexList& cells) {
    std::vector<std::pair<NodeId, std::string_view>> attributes;
    for (const QModelIndex& index : cells)
        if (const CastValue* value = index.row() == _cast.openPlace() ? valueAt(index) : nullptr;
            value && value->source == CastValue::Source::Overridden)
            attributes.emplace_back(value->node, value->field->name);
    _document.edit(tr("Revert"), [&attributes](TreeEdit& edit) {
        for (const auto& [node, name] : attributes)
            edit.revert(node, name);
    });
}

int ValueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_cast.characters().size());
}

int ValueModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_columns.size());
}

QVariant ValueModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::BackgroundRole)
        return index.row() == _cast.openPlace() ? mixed(theme().panel, theme().accent, 0.08) : QVariant();
    const CastValue* value = valueAt(index);
    if (!value)
        return role == Qt::ToolTipRole ? tr("This character has no such parameter.") : QVariant();
    switch (role) {
    case Qt::EditRole:
        return toQt(toTyped(*value->field, value->stated));
    case Qt::DisplayRole:
        return toQt(toTyped(*value->field, value->stated)).replace('-', u'−');
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::FontRole:
        return sizedFont(12, value->source == CastValue::Source::Overridden ? QFont::Bold : QFont::Normal);
    case Qt::ForegroundRole:
        return value->source == CastValue::Source::Overridden  ? theme().accent
               : value->source == CastValue::Source::Inherited ? mixed(theme().dimText, theme().panel, 0.15)
                                                               : theme().text;
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(*value));
    case Qt::AccessibleDescriptionRole:
        return toolTipOf(*value);
    default:
        return {};
    }
}

QVariant ValueModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal)
        return role == Qt::DisplayRole   ? _columns[section].title
               : role == Qt::ToolTipRole ? plainToolTip(QString(_columns[section].title).replace('\n', ": "))
                                         : QVariant();
    const CastMember& member = _cast.characters()[section];
    if (role == Qt::FontRole)
        return sizedFont(12, section == _cast.openPlace() ? QFont::DemiBold : QFont::Normal);
    return role == Qt::DisplayRole ? QString(3 * std::min(member.depth, 4), ' ') + member.name.left(24) : QVariant();
}

Qt::ItemFlags ValueModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) |
           (index.row() == _cast.openPlace() && valueAt(index) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ValueModel::setData(const QModelIndex& index, const QVariant& value, int) {
    if (!flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (value.toString().trimmed() == data(index, Qt::EditRole))
        return true;
    const CastValue cell = *valueAt(index);
    if (value.toString().trimmed().isEmpty() && cell.source != CastValue::Source::Own) {
        useInherited({index});
        return true;
    }
    return _document.passes(setTyped(_document, {cell.node}, cell.field->name, value.toString()));
}

const std::vector<CastValue>& ValueModel::valuesOfRow(int row) const {
    if (row != _cast.openPlace())
        return *_cast.characters()[row].values;
    if (std::exchange(_openCharacter, _document.character()) != _document.character())
        _openValues = valuesOf(_document.root(), *_openCharacter);
    return _openValues;
}

std::vector<ValueModel::Column> ValueModel::wantedColumns() {
    std::vector<const CastValue*> all;
    std::unordered_set<std::string_view> seen;
    for (const CastMember& member : _cast.characters()) {
        for (const CastValue& value : *member.values) {
            const bool isNew = seen.insert(value.name).second;
            if (isNew)
                all.push_back(&value);
            if (value.isTrait || value.source == CastValue::Source::Overridden || (isNew && member.depth > 0))
                _differing.insert(value.name);
        }
    }
    std::stable_partition(all.begin(), all.end(), [](const CastValue* value) { return value->isTrait; });
    std::vector<Column> columns;
    for (const CastValue* value : all) {
        const QString title = toQt(value->subject) + '\n' + toQt(value->label);
        if (_search.isEmpty() ? _showsAll || _differing.contains(value->name) : hasAllWords(title, _search))
            columns.push_back({value->name, title});
    }
    return columns;
}

void ValueModel::follow(bool reshaped) {
    if (reshaped || !std::ranges::equal(_surveyed, _cast.characters(), {}, {}, &CastMember::values)) {
        _surveyed.clear();
        std::ranges::transform(_cast.characters(), std::back_inserter(_surveyed), &CastMember::values);
        std::vector<Column> columns = wantedColumns();
        if (!reshaped && columns != _columns) {
            beginResetModel();
            reshaped = true;
        }
        _columns = std::move(columns);
    }
    if (reshaped) {
        endResetModel();
    } else if (rowCount() > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

QString ValueModel::toolTipOf(const CastValue& value) {
    const QString help = toQt(value.field->help);
    if (value.source == CastValue::Source::Overridden)
        return tr("Its own value. Its base has %1, which the arrow or Delete brings back.")
                   .arg(toQt(toTyped(*value.field, value.inherited))) +
               '\n' + help;
    return value.source == CastValue::Source::Inherited
               ? tr("Inherited. Type to give it a value of its own.") + '\n' + help
               : help;
}

} // namespace durative
