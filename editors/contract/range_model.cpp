#include "editors/contract/range_model.h"

#include "core/analysis/tune/contract_edits.h"
#include "core/base/numbers.h"
#include "core/document/xml/element_reader.h"
#include "core/document/xml/typed_values.h"
#include "core/engine/sim/network.h"
#include "editors/document/editing.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QFontMetrics>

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
        std::nullopt,       bound.min,         bound.max,        row.bound ? std::optional(bound.grace) : std::nullopt,
        row.dimension.rest, row.dimension.min, row.dimension.max};
    return values[column];
}

/// A row for each dimension and then each group, without what the contract says of them.
std::vector<RangeModel::Row> plainRows(const Document& document) {
    const Character& character = *document.character();
    std::vector<RangeModel::Row> rows;
    for (const Dimension& dimension : character.dimensions) {
        rows.push_back({.dimension = dimension, .color = document.colors().dimensions[rows.size()]});
        rows.back().dimension.effects.clear();
    }
    const auto network = document.isValid() && !character.mind.groups.empty() ? compile(character) : nullptr;
    for (const LevelGroup& group : character.mind.groups) {
        const Network::Node node = network ? network->nodeOf(rows.size()) : Network::Node();
        rows.push_back({.dimension = {.name = group.name,
                                      .min = node.min,
                                      .max = node.max,
                                      .origin = group.origin,
                                      .isDirected = group.isDirected},
                        .isGroup = true,
                        .color = document.colors().ofNode(rows.size())});
    }
    return rows;
}

/// By the scripts of the last check, where that knew the level.
std::optional<Interval> reachedBy(const ContractState& checked, const std::string& level) {
    std::vector<std::string_view> names = namesOf(checked.character->dimensions);
    std::ranges::copy(namesOf(checked.character->mind.groups), std::back_inserter(names));
    const std::size_t number = std::ranges::find(names, level) - names.begin();
    return number < std::min(names.size(), checked.reached.size()) ? std::optional(checked.reached[number])
                                                                   : std::nullopt;
}

/// The row of a level as it is towards one person. What the scripts reach is known only towards all.
RangeModel::Row rowTowards(RangeModel::Row row, const Bound& bound, const Character& character) {
    row.target = bound.target;
    row.bound = &bound;
    row.reached.reset();
    if (const Person* person = findNamed(character.people, bound.target))
        for (const PersonalRest& rest : person->rests)
            if (rest.dimension == bound.dimension)
                row.dimension.rest = rest.level;
    return row;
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
               : index.column() >= (row.ownsLimits() ? HardMin : Rest)               ? theme().dimText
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
        if (section < 0 || section >= rowCount())
            return {};
        constexpr int widestName = 108;
        const Row& row = _rows[section];
        const QString name = toQt(levelName(row.dimension.name, row.target));
        return role == Qt::DisplayRole   ? QFontMetrics(applicationFont()).elidedText(name, Qt::ElideMiddle, widestName)
               : role == Qt::ToolTipRole ? describedToolTip(_document, row.dimension.origin.node, name)
                                         : QVariant();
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
    const bool isTyped = index.column() != Range && (index.column() <= Grace || _rows[index.row()].ownsLimits());
    return QAbstractTableModel::flags(index) | (isTyped ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool RangeModel::setData(const QModelIndex& index, const QVariant& value, int) {
    if (!(flags(index) & Qt::ItemIsEditable) || value == data(index, Qt::EditRole))
        return true;
    const std::shared_ptr<const Character> character = _character; // keeps the row's elements alive
    const Row row = _rows[index.row()];
    const std::string_view field = fieldOf(index.column()).name;
    return _document.passes(index.column() <= Grace
                                ? setBoundField(row, field, value.toString())
                                : setTyped(_document, {row.dimension.origin.node}, field, value.toString()));
}

QString RangeModel::setBoundField(const Row& row, std::string_view field, const QString& typed) {
    const Field& spec = *specOf(ElementType::Bound).field(field);
    std::optional<std::string> value;
    if (!typed.trimmed().isEmpty())
        value = fromTyped(spec, typed.toStdString());
    if (const std::string problem = value ? fieldProblem(spec, *value, _character->day) : ""; !problem.empty())
        return toQt(problem);
    if (field == "grace" && !row.bound)
        return tr("grace belongs to a bound; give it a level to stay above or under first");
    const double level = parseNumber(value.value_or("")).value_or(NAN);
    if (row.bound && field == "min" && level > row.bound->max.value_or(HUGE_VAL))
        return tr("it cannot be both at least %1 and at most %2").arg(level).arg(row.bound->max.value_or(0));
    if (row.bound && field == "max" && level < row.bound->min.value_or(-HUGE_VAL))
        return tr("it cannot be both at least %1 and at most %2").arg(row.bound->min.value_or(0)).arg(level);
    _document.edit(tr("Set Bound"),
                   [&](TreeEdit& edit) { setBound(edit, row.dimension.name, field, value, row.target); });
    return {};
}

void RangeModel::rebuild() {
    const std::shared_ptr<const Character> character = _document.character();
    const ContractState* checked = _watch.contractState().get();
    std::vector<Row> rows;
    for (Row& whole : plainRows(_document)) {
        whole.reached = checked ? reachedBy(*checked, whole.dimension.name) : std::nullopt;
        const auto first = std::ssize(rows);
        rows.push_back(whole);
        for (const Bound& bound : character->bounds) {
            if (bound.dimension != whole.dimension.name)
                continue;
            const auto row = std::ranges::find(rows.begin() + first, rows.end(), bound.target, &Row::target);
            if (row == rows.end())
                rows.push_back(rowTowards(whole, bound, *character));
            else if (!row->bound)
                row->bound = &bound;
        }
    }
    for (Row& row : rows)
        row.broken = checked && std::ranges::any_of(checked->requirements, [&](const Requirement& requirement) {
                         return requirement.bound && requirement.isBroken() &&
                                requirement.bound->dimension == row.dimension.name &&
                                requirement.bound->target == row.target;
                     });
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return row.dimension.kind == Kind::Activation; });

    const bool sameShape = rows.size() == _rows.size();
    replaceContents(sameShape, [&] {
        _character = character;
        _rows = std::move(rows);
    });
    if (sameShape && !_rows.empty())
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

} // namespace durative
