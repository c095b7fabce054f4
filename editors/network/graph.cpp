#include "editors/network/graph.h"

#include "core/model/advice.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QLineF>

#include <span>
#include <unordered_map>

namespace durative {
namespace {

constexpr double columnPitch = 250;
constexpr double rowPitch = 27;
/// A network with more rows is a tall one.
constexpr std::size_t mostShortRows = 12;

/// Impulses and valences; activations; emotions; moods and drives.
std::size_t columnOf(Graph::Role role, Kind kind) {
    return role == Graph::Role::Dimension ? 1 + std::min<std::size_t>(static_cast<std::size_t>(kind), 2) : 0;
}

QPolygonF bezier(QPointF a, QPointF b, QPointF c, QPointF d) {
    constexpr int steps = 14;
    QPolygonF line;
    line.reserve(steps + 2);
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const double u = 1 - t;
        line << u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
    }
    return line;
}

QPolygonF influenceLine(const QRectF& source, QPointF bead) {
    const double side = source.center().y() > bead.y() + 1 ? 1 : -1;
    const QPointF end = bead + QPointF(0, side * Graph::beadRadius);
    if (bead.x() > source.right())
        return bezier({source.right(), source.center().y()}, {source.right() + 50, source.center().y()},
                      end + QPointF(0, side * 30), end);
    const bool level = std::abs(source.center().y() - bead.y()) < source.height();
    const QPointF start(source.left() + 3, source.center().y() + (level ? side : -side) * (source.height() / 2 - 2));
    const double lift = level ? 10 : 34;
    return bezier(start, start + QPointF(-std::min(60.0, (start.x() - bead.x()) / 2), level ? side * lift : 0),
                  end + QPointF(0, side * lift), end);
}

/// By mood or drive: how many rows of activations and emotions stand above it. In a tall network each stands beside
/// what it influences, and in a short one below all.
std::vector<std::size_t> rowsAboveMoods(const Character& character, std::size_t rows) {
    std::unordered_map<std::string_view, std::size_t> lowestInfluenced;
    std::array<std::size_t, 4> placed{};
    for (const Dimension& dimension : character.dimensions) {
        const std::size_t column = columnOf(Graph::Role::Dimension, dimension.kind);
        const std::size_t row = ++placed[column];
        for (const Effect& effect : dimension.effects)
            for (const Filter& filter : effect.filters)
                for (const Influence& influence : filter.influences)
                    if (column < 3)
                        lowestInfluenced[influence.from] = std::max(lowestInfluenced[influence.from], row);
    }
    std::vector<std::size_t> above;
    for (const Dimension& dimension : character.dimensions)
        if (const auto lowest = lowestInfluenced.find(dimension.name);
            columnOf(Graph::Role::Dimension, dimension.kind) == 3)
            above.push_back(rows > mostShortRows && lowest != lowestInfluenced.end() ? lowest->second : rows);
    return above;
}

/// Emotions sit half a row down, and each mood has a row to itself, so that their wires pass between the nodes before
/// them. A node without a position gives way to those that have one.
void layOut(std::vector<Graph::Node>& nodes, const std::vector<std::optional<Position>>& stated,
            const Character& character) {
    std::array<std::size_t, 4> counts{};
    std::vector<QRectF> taken;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        ++counts[columnOf(nodes[i].role, nodes[i].kind)];
        if (const std::optional<Position>& position = stated[i])
            nodes[i].box = taken.emplace_back(QPointF(position->x, position->y), Graph::nodeSize);
    }
    const std::size_t rows = std::max(counts[1], counts[2]);
    const std::vector<std::size_t> above = rowsAboveMoods(character, rows);
    const auto rowOf = [&](std::size_t column, std::size_t place) -> double {
        const auto moodsBefore = [&above](std::size_t row) {
            return static_cast<double>(std::ranges::count_if(above, [row](std::size_t one) { return one < row; }));
        };
        const auto own = static_cast<double>(place);
        if (column == 0)
            return rows > mostShortRows
                       ? own * std::max(1.0, static_cast<double>(rows + counts[3]) / static_cast<double>(counts[0]))
                       : own;
        if (column < 3)
            return own + moodsBefore(place + 1) + (column == 2 && counts[1] > 0 ? 0.5 : 0);
        const auto beside = std::ranges::count(std::span(above).first(place), above[place]);
        return static_cast<double>(above[place] + beside) + moodsBefore(above[place]) +
               (counts[1] > 0 && counts[2] > 0 ? 0.5 : 0);
    };

    std::array<std::size_t, 4> placed{};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const std::size_t column = columnOf(nodes[i].role, nodes[i].kind);
        const double row = rowOf(column, placed[column]++);
        if (stated[i])
            continue;
        const auto across =
            std::ranges::count_if(std::span(counts).first(column), [](std::size_t count) { return count > 0; });
        QRectF box(QPointF(columnPitch * static_cast<double>(across), std::round(rowPitch * row)), Graph::nodeSize);
        while (std::ranges::any_of(taken, [&box](const QRectF& other) { return other.intersects(box); }))
            box.translate(0, rowPitch);
        nodes[i].box = box;
        if (!taken.empty())
            taken.push_back(box);
    }
}

std::vector<Graph::Node> makeNodes(const Character& character, const CharacterColors& colors, bool& isArranged) {
    std::vector<Graph::Node> nodes;
    std::vector<std::optional<Position>> stated;
    for (std::size_t i = 0; i < character.impulses.size(); ++i) {
        const Impulse& impulse = character.impulses[i];
        nodes.push_back({.id = impulse.origin.node,
                         .valence = impulse.valence,
                         .name = toQt(impulse.name),
                         .color = colors.impulses[i]});
        stated.push_back(impulse.position);
    }
    for (const int value : valencesInUse(character)) {
        const auto declared = std::ranges::find(character.valences, value, &Valence::value);
        const Valence valence = declared == character.valences.end() ? Valence() : *declared;
        nodes.push_back({.id = valence.origin.node,
                         .role = Graph::Role::Valence,
                         .valence = value,
                         .name = toQt(describeSource({.valence = value})),
                         .color = theme().dimText});
        stated.push_back(valence.position);
    }
    for (std::size_t i = 0; i < character.dimensions.size(); ++i) {
        const Dimension& dimension = character.dimensions[i];
        nodes.push_back({.id = dimension.origin.node,
                         .role = Graph::Role::Dimension,
                         .dimension = i,
                         .kind = dimension.kind,
                         .isDirected = dimension.isDirected,
                         .name = toQt(dimension.name),
                         .color = colors.dimensions[i]});
        stated.push_back(dimension.position);
    }
    layOut(nodes, stated, character);
    isArranged = std::ranges::none_of(stated, &std::optional<Position>::has_value);
    return nodes;
}

/// One above each group whose nodes still stand in a column.
std::vector<Graph::Caption> makeCaptions(const std::vector<Graph::Node>& nodes) {
    const std::array names{QObject::tr("IMPULSES"), QObject::tr("ACTIVATIONS"), QObject::tr("EMOTIONS"),
                           QObject::tr("MOODS")};
    std::vector<Graph::Caption> captions;
    for (std::size_t column = 0; column < names.size(); ++column) {
        QRectF group;
        bool hasDrives = false;
        for (const Graph::Node& node : nodes) {
            if (columnOf(node.role, node.kind) == column) {
                group |= node.box;
                hasDrives = hasDrives || node.kind == Kind::Drive;
            }
        }
        const QRectF room(group.topLeft() - QPointF(0, 16), QSizeF(Graph::nodeSize.width(), 15));
        if (!group.isEmpty() && group.width() < 1.3 * Graph::nodeSize.width() &&
            std::ranges::none_of(nodes, [&](const Graph::Node& node) { return node.box.intersects(room); }))
            captions.push_back(
                {hasDrives ? QObject::tr("MOODS AND DRIVES") : names[column], group.topLeft() + QPointF(2, -6)});
    }
    return captions;
}

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double length = QPointF::dotProduct(along, along);
    return QLineF(point,
                  from + along *
                             (length > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / length, 0.0, 1.0) : 0))
        .length();
}

} // namespace

Graph::Graph(const Character& character, const CharacterColors& colors)
    : nodes(makeNodes(character, colors, isArranged)), captions(makeCaptions(nodes)) {
    std::unordered_map<std::string, std::size_t> sources;
    std::unordered_map<std::string, std::size_t> dimensions;
    const auto sourceKey = [](const Effect& effect) {
        return effect.valence ? '\n' + std::to_string(*effect.valence) : effect.impulse;
    };
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Node& node = nodes[i];
        (node.role == Role::Dimension ? dimensions : sources)
            .emplace(node.role == Role::Valence ? sourceKey({.valence = node.valence}) : node.name.toStdString(), i);
    }
    const auto add = [this](Wire wire) {
        wire.bounds = wire.line.boundingRect().adjusted(-8, -8, 8, 8);
        wires.push_back(std::move(wire));
    };

    for (std::size_t to = nodes.size() - character.dimensions.size(); to < nodes.size(); ++to) {
        const std::vector<Effect>& effects = character.dimensions[nodes[to].dimension].effects;
        const QPointF entry(nodes[to].box.left(), nodes[to].box.center().y());
        const double spacing = std::min(17.0, 100.0 / static_cast<double>(std::max<std::size_t>(effects.size(), 1)));
        for (std::size_t i = 0; i < effects.size(); ++i) {
            const Effect& effect = effects[i];
            const auto from = sources.find(sourceKey(effect));
            if (from == sources.end())
                continue;
            const NodeId id = effect.origin.node;
            const QPointF bead = entry - QPointF(16 + spacing * static_cast<double>(i), 0);
            add({id, id, from->second, to, effect.gain, effect.muted, bead,
                 effectLine(nodes[from->second].port(), bead) << entry});
            for (const Filter& filter : effect.filters)
                for (const Influence& influence : filter.influences)
                    if (const auto source = dimensions.find(influence.from); source != dimensions.end())
                        add({influence.origin.node, id, source->second, to, influence.gain,
                             influence.muted || effect.muted, bead, influenceLine(nodes[source->second].box, bead)});
        }
    }
}

const Graph::Node* Graph::nodeAt(QPointF point, double slack) const {
    const auto found = std::find_if(nodes.rbegin(), nodes.rend(), [&](const Node& node) {
        return node.box.adjusted(0, -2, slack, 2).contains(point);
    });
    return found == nodes.rend() ? nullptr : &*found;
}

const Graph::Wire* Graph::beadAt(QPointF point, double slack) const {
    const Wire* nearest = nullptr;
    double least = beadRadius + slack;
    for (const Wire& wire : wires) {
        if (const double distance = QLineF(point, wire.bead).length(); !wire.isInfluence() && distance < least) {
            nearest = &wire;
            least = distance;
        }
    }
    return nearest;
}

const Graph::Wire* Graph::wireAt(QPointF point, double slack, const std::function<bool(const Wire&)>& accept) const {
    const Wire* nearest = nullptr;
    for (const Wire& wire : wires) {
        if (!wire.bounds.contains(point) || !accept(wire))
            continue;
        for (qsizetype i = 1; i < wire.line.size(); ++i) {
            if (const double distance = distanceToSegment(point, wire.line[i - 1], wire.line[i]); distance < slack) {
                nearest = &wire;
                slack = distance;
            }
        }
    }
    return nearest;
}

const Graph::Node* Graph::nodeOf(NodeId id) const {
    const auto found = std::ranges::find(nodes, id, &Node::id);
    return found == nodes.end() || id == 0 ? nullptr : &*found;
}

QRectF Graph::bounds() const {
    QRectF all;
    for (const Node& node : nodes)
        all |= node.box.adjusted(0, -16, 4, 0);
    for (const Wire& wire : wires)
        all |= QRectF(wire.bead - QPointF(8, 8), QSizeF(16, 16));
    return all;
}

QPointF Graph::freePlace(Role role, Kind kind) const {
    const std::size_t column = columnOf(role, kind);
    // A column of its own starts at another height, so that wires do not run behind the nodes before it.
    constexpr std::array<Position, 4> first{
        {{0, 0}, {columnPitch, -3 * rowPitch}, {columnPitch, 0}, {2 * columnPitch, 4 * rowPitch}}};
    QRectF place(QPointF(first[column].x, first[column].y), nodeSize);
    for (const Node& node : nodes)
        if (columnOf(node.role, node.kind) == column)
            place = node.box;
    return clearPlaceNear(place.topLeft());
}

QPointF Graph::clearPlaceNear(QPointF wanted) const {
    const auto isClear = [this](const QRectF& place) {
        const auto covers = [&place](const Node& node) { return node.box.adjusted(-20, -3, 20, 3).intersects(place); };
        const auto liesOn = [&place](const Wire& wire) { // where it runs level
            const QPointF level = wire.line.size() > 3 ? wire.line.end()[-3] : wire.bead;
            return !wire.isInfluence() &&
                   QRectF(level, wire.line.back()).normalized().adjusted(0, -2, 0, 2).intersects(place);
        };
        return std::ranges::none_of(nodes, covers) && std::ranges::none_of(wires, liesOn);
    };
    for (double away = 0;; away += rowPitch / 2)
        for (const double side : {1, -1})
            if (const QPointF place = wanted + QPointF(0, side * std::round(away)); isClear({place, nodeSize}))
                return place;
}

QPolygonF effectLine(QPointF from, QPointF to) {
    const QPointF level(std::min(from.x() + 110, to.x()), to.y());
    const QPointF pull(std::max(30.0, std::abs(level.x() - from.x()) / 2), 0);
    return bezier(from, from + pull, level - pull, level) << to;
}

} // namespace durative
