#include "editors/contract/range_model.h"

#include "core/analysis/tune/contract_edits.h"
#include "core/base/numbers.h"
#include "core/document/xml/element_reader.h"
#include "core/document/xml/typed_values.h"
#include "editors/document/editing.h"
#include "editors/document/grid_view.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

const Field& fieldOf(int column) {
    constexpr std::array<std::string_view, RangeModel::ColumnCount> names{"",     "min", "max", "grace",
                                                                          "rest", "min", "max"};
    return *specOf(column <= RangeModel::Grace ? ElementType::Bound : ElementType::Dimension).field(names[column]);
}

std::optional<double> valueIn(const RangeModel::Row& row, int column) {
    const Bound bound = row.bound ? *row.bound : Bound();
    const std::array<std::optional<double>, RangeModel::ColumnCount> values{
        std::nullopt,        bound.min,
        bound.max,           row.bound ? std::optional(bound.grace) : std::nullopt,
        row.dimension->rest, row.dimension->min,
        row.dimension->max};
    return values[column];
}

} // namespace

RangeModel::RangeModel(Document& document, const ContractWatch& watch) : _document(document), _watch(watch) {
    connect(&document, &Document::changed, this, &RangeModel::rebuild);
    connect(&watch, &ContractWatch::changed, this, &RangeModel::rebuild);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &RangeModel::rebuild);
}

QVariant RangeModel::data(const QModelIndex& index, int role) const {
    const Row& row = _rows[index.row()];
    const std::optional<double> value = valueIn(row, index.column());
    switch (role) {
    case nodeRole:
        return index.column() <= Grace && row.bound ? row.bound->origin.node : 0;
    case Qt::DisplayRole:
    case Qt::EditRole:
        return !value ? QString() : toQt(index.column() == Grace ? durationText(*value) : formatNumber(*value));
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::ForegroundRole:
        return row.broken && (index.column() == AtLeast || index.column() == AtMost) ? theme().danger
               : index.column() >= HardMin                                           ? theme().dimText
                                                                                     : theme().text;
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        if (index.column() != Range || !row.reached)
            return {};
        return tr("The scripts take it from %1 to %2.").arg(levelText(row.reached->low), levelText(row.reached->high));
    default:
        return {};
    }
}

QVariant RangeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        const QString name = section < rowCount() ? toQt(_rows[section].dimension->name) : QString();
        return role == Qt::DisplayRole ? name : role == Qt::ToolTipRole ? plainToolTip(name) : QVariant();
    }
    if (role == Qt::DisplayRole)
        return QStringList{tr("Bounds and reach"), tr("At least"), tr("At most"), tr("Grace"), tr("Rest"),
                           tr("Hard min"),         tr("Hard max")}
            .value(section);
    if (role != Qt::ToolTipRole)
        return {};
    if (section == Range)
        return plainToolTip(tr("The bar is what the scripts reach under all presets. Drag a bracket in from either end "
                               "to set a bound, and back out to remove it. The triangle is the resting level."));
    return plainToolTip(toQt(fieldOf(section).help));
}

Qt::ItemFlags RangeModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.column() == Range ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

bool RangeModel::setData(const QModelIndex& index, const QVariant& value, int) {
    if (index.column() == Range || value == data(index, Qt::EditRole))
        return true;
    const std::shared_ptr<const Character> character = _character; // keeps the row's elements alive
    const Row row = _rows[index.row()];
    const std::string_view field = fieldOf(index.column()).name;
    const QString objection = index.column() <= Grace
                                  ? setBoundField(row, field, value.toString())
                                  : setTyped(_document, {row.dimension->origin.node}, field, value.toString());
    if (!objection.isEmpty())
        emit _document.notice(tr("Not changed: %1").arg(objection));
    return objection.isEmpty();
}

QString RangeModel::setBoundField(const Row& row, std::string_view field, const QString& typed) {
    const Field& spec = *specOf(ElementType::Bound).field(field);
    std::optional<std::string> value;
    if (!typed.trimmed().isEmpty())
        value = fromTyped(spec, typed.toStdString());
    if (const std::string problem = value ? fieldProblem(spec, *value) : ""; !problem.empty())
        return toQt(problem);
    if (field == "grace" && !row.bound)
        return tr("grace belongs to a bound; give it a level to stay above or under first");
    const double level = parseNumber(value.value_or("")).value_or(NAN);
    if (row.bound && field == "min" && level > row.bound->max.value_or(HUGE_VAL))
        return tr("it cannot be both at least %1 and at most %2").arg(level).arg(row.bound->max.value_or(0));
    if (row.bound && field == "max" && level < row.bound->min.value_or(-HUGE_VAL))
        return tr("it cannot be both at least %1 and at most %2").arg(row.bound->min.value_or(0)).arg(level);
    _document.edit(tr("Set Bound"), [&](TreeEdit& edit) { setBound(edit, row.dimension->name, field, value); });
    return {};
}

void RangeModel::rebuild() {
    const std::shared_ptr<const Character> character = _document.character();
    const CharacterColors colors(*character);
    const ContractState* contractState = _watch.contractState().get();
    std::vector<Row> rows;
    for (const Dimension& dimension : character->dimensions) {
        Row row{.dimension = &dimension, .color = colors.dimensions[rows.size()]};
        if (const auto bound = std::ranges::find(character->bounds, dimension.name, &Bound::dimension);
            bound != character->bounds.end())
            row.bound = &*bound;
        if (const Dimension* checked =
                contractState ? findNamed(contractState->character->dimensions, dimension.name) : nullptr) {
            row.reached = contractState->reached[checked - contractState->character->dimensions.data()];
            row.broken = std::ranges::any_of(contractState->requirements, [&](const Requirement& requirement) {
                return requirement.bound && requirement.isBroken() && requirement.dimension() == dimension.name;
            });
        }
        rows.push_back(row);
    }
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return row.dimension->kind == Kind::Activation; });

    const bool sameShape = rows.size() == _rows.size();
    if (!sameShape)
        beginResetModel();
    _character = character;
    _rows = std::move(rows);
    if (!sameShape) {
        endResetModel();
    } else if (!_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

} // namespace durative
