#include "editors/network/matrix_model.h"

#include "core/base/numbers.h"
#include "core/document/xml/element_reader.h"
#include "core/document/xml/typed_values.h"
#include "core/model/advice.h"
#include "editors/document/editing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

/// Raising a rising sigmoid's midpoint lowers what it gives.
int senseOf(SigmoidPart part, const Sigmoid& sigmoid) {
    const bool rises = (sigmoid.high - sigmoid.low) * sigmoid.slope >= 0;
    return (part == SigmoidPart::Midpoint && rises) || (part == SigmoidPart::Slope && sigmoid.slope < 0) ? -1 : 1;
}

QString wordFor(const Influence& influence, const Filter& filter) {
    const double strength = influence.gain * senseOf(influence.on, filter.sigmoid);
    const auto either = [strength](const char* more, const char* less) {
        return strength == 0 ? QString() : MatrixModel::tr(strength > 0 ? more : less);
    };
    if (influence.on == SigmoidPart::Slope)
        return either("sharper", "softer");
    if (filter.on == FilterTarget::Peak)
        return influence.on == SigmoidPart::Midpoint ? either("easier", "harder") : either("more", "less");
    return filter.on == FilterTarget::Onset ? either("slower", "faster") : either("longer", "shorter");
}

} // namespace

MatrixModel::MatrixModel(Document& document, const Playback& playback)
    : _document(document), _playback(playback), _character(document.character()) {
    connect(&document, &Document::changed, this, &MatrixModel::rebuild);
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const {
    const auto found = _cells.find({index.row(), index.column()});
    const Cell cell = found == _cells.end() ? Cell() : found->second;
    const double strength = cell.gain == 0 ? 0 : cell.gain * cell.sense;
    const QString gain = cell.count == 0 ? QString() : toQt(formatNumber(strength));
    switch (role) {
    case nodeRole:
        return cell.id;
    case Qt::EditRole:
        return gain;
    case Qt::DisplayRole:
        return QString(gain).replace('-', u'−') + (cell.word.isEmpty() ? QString() : ": " + cell.word) +
               (cell.count > 1 ? QString(" ×%1").arg(cell.count) : QString());
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::ToolTipRole:
        return describedToolTip(_document, cell.id, describe(index, cell));
    case Qt::FontRole: {
        QFont font = sizedFont(11);
        font.setStrikeOut(cell.muted);
        return font;
    }
    case Qt::BackgroundRole:
        if (cell.count == 0 || cell.muted)
            return _rows[index.row()].source ? theme().panel : theme().raised;
        return mixed(theme().panel, strength < 0 ? theme().accent : theme().warning,
                     0.12 + 0.33 * std::min(1.0, std::abs(cell.gain)));
    default:
        return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || section < 0 ||
        section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    QString name = toQt(orientation == Qt::Horizontal ? _character->dimensions[section].name : _rows[section].name)
                       .left(role == Qt::DisplayRole ? 24 : 200);
    if (orientation == Qt::Vertical && !_rows[section].source)
        name = tr("with more %1").arg(name);
    return role == Qt::DisplayRole
               ? name
               : describedToolTip(_document,
                                  orientation == Qt::Horizontal ? _character->dimensions[section].origin.node
                                                                : _rows[section].id,
                                  name);
}

Qt::ItemFlags MatrixModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool MatrixModel::setData(const QModelIndex& index, const QVariant& value, int) {
    const NodeId id = data(index, nodeRole).toUInt();
    const QString typed = value.toString().trimmed();
    if (typed == data(index, Qt::EditRole))
        return true;
    if (!typed.isEmpty())
        return _document.passes(setWire(index, typed));
    _document.edit(tr("Delete"), [id](TreeEdit& edit) { edit.remove({id}); });
    return true;
}

QString MatrixModel::setWire(const QModelIndex& index, const QString& typed) {
    const Field& field = *specOf(ElementType::Effect).field("gain");
    const std::string text = fromTyped(field, typed.toStdString());
    if (const std::string problem = fieldProblem(field, text); !problem.empty())
        return toQt(problem);
    const auto gainFor = [strength = parseNumber(text).value_or(0)](int sense) {
        return strength == 0 ? 0 : strength * sense;
    };
    if (const auto cell = _cells.find({index.row(), index.column()}); cell != _cells.end())
        return setTyped(_document, {cell->second.id}, "gain", toQt(formatNumber(gainFor(cell->second.sense))));

    const Row row = _rows[index.row()];
    const Dimension& dimension = _character->dimensions[index.column()];
    if (row.source) {
        wireEffect(_document, _playback, *row.source, dimension, gainFor(1));
        return {};
    }
    if (dimension.effects.empty())
        return tr("an influence acts on an effect, and %1 has none yet").arg(toQt(dimension.name));
    const Effect& first = dimension.effects.front();
    const auto filter = std::ranges::find(first.filters, FilterTarget::Peak, &Filter::on);
    wireInfluence(_document, row.name, first.origin.node, FilterTarget::Peak,
                  gainFor(senseOf(Influence().on, filter == first.filters.end() ? Sigmoid() : filter->sigmoid)));
    return {};
}

void MatrixModel::rebuild() {
    const std::shared_ptr<const Character>& character = _document.character();
    std::vector<Row> rows;
    for (const Impulse& impulse : character->impulses)
        rows.push_back({Effect{.impulse = impulse.name}, impulse.name, impulse.origin.node});
    for (const int valence : valencesInUse(*character))
        rows.push_back({Effect{.valence = valence}, describeSource({.valence = valence})});
    for (const Dimension& dimension : character->dimensions)
        rows.push_back({.name = dimension.name, .id = dimension.origin.node});
    std::map<std::tuple<bool, std::optional<int>, std::string_view>, int> rowOf;
    for (int row = 0; row < std::ssize(rows); ++row)
        rowOf.emplace(std::tuple(rows[row].source.has_value(),
                                 rows[row].source ? rows[row].source->valence : std::nullopt,
                                 std::string_view(rows[row].name)),
                      row);

    decltype(_cells) cells;
    for (int column = 0; column < std::ssize(character->dimensions); ++column) {
        const auto note = [&](auto row, const auto& wire, const QString& word, int sense) {
            if (row != rowOf.end())
                ++cells.try_emplace({row->second, column}, Cell{wire.origin.node, wire.gain, wire.muted, word, sense})
                      .first->second.count;
        };
        for (const Effect& effect : character->dimensions[column].effects) {
            note(rowOf.find({true, effect.valence, describeSource(effect)}), effect, {}, 1);
            for (const Filter& filter : effect.filters)
                for (const Influence& influence : filter.influences)
                    note(rowOf.find({false, std::nullopt, influence.from}), influence, wordFor(influence, filter),
                         senseOf(influence.on, filter.sigmoid));
        }
    }

    const bool sameShape = rows.size() == _rows.size() && character->dimensions.size() == _character->dimensions.size();
    const bool sameNames = std::ranges::equal(rows, _rows, {}, &Row::name, &Row::name);
    replaceContents(sameShape, [&] {
        _character = character;
        _rows = std::move(rows);
        _cells = std::move(cells);
    });
    if (sameShape && !sameNames && columnCount() > 0) { // measuring the headers again is slow
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

QString MatrixModel::describe(const QModelIndex& index, const Cell& cell) const {
    const Row& row = _rows[index.row()];
    const QString column = toQt(_character->dimensions[index.column()].name);
    if (cell.count == 0)
        return (row.source ? tr("Type a gain to let %1 move %2")
                           : tr("Type a positive number if more %1 makes the first effect on %2 easier, and a negative "
                                "one if harder"))
            .arg(toQt(row.name), column);
    const Place place = placeOf(*_character, cell.id);
    const QString words = place.influence
                              ? tr("%1. It moves the %2 of the filter by %3.")
                                    .arg(capitalised(toQt(describeInfluence(*place.influence, *place.filter,
                                                                            *place.effect, *place.dimension))),
                                         toQt(nameOf(place.influence->on)), toQt(formatNumber(cell.gain)))
                              : (cell.gain < 0 ? tr("%1 lowers %2") : tr("%1 raises %2")).arg(toQt(row.name), column);
    return cell.count > 1 ? tr("%1 (the first of %2)").arg(words, QString::number(cell.count)) : words;
}

} // namespace durative
