#include "editors/network/graph_painter.h"

#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QPainter>

#include <unordered_map>

namespace durative {
namespace {

/// Below these scales, text and then the shapes of beads are too small to be worth their time.
constexpr double leastScaleForText = 0.33;
constexpr double leastScaleForShapes = 0.5;
constexpr double nodeLevelWidth = 30;

double scaleOf(const QPainter& painter) {
    return painter.worldTransform().m11();
}

void paintWire(QPainter& painter, const Graph& graph, const Graph::Wire& wire, double strength, double width) {
    QPen pen(
        withAlpha(wire.muted ? theme().dimText : graph.nodes[wire.from].color, wire.muted ? strength / 2 : strength),
        width);
    pen.setCosmetic(true);
    pen.setWidthF(width > 1 ? width * painter.device()->devicePixelRatio() : 0); // only hairlines are quick
    if (wire.isInfluence() || wire.muted)
        pen.setDashPattern(wire.isInfluence() ? QList<qreal>{3.5, 2.5} : QList<qreal>{1, 3});
    painter.setPen(pen);
    painter.drawPolyline(wire.line);
}

/// Hairlines side by side, which cost far less each frame than a wide pen.
void paintGlow(QPainter& painter, const Graph::Wire& wire, const QColor& color, int spreadPixels) {
    const double ratio = painter.device()->devicePixelRatio();
    const int spread = qRound(spreadPixels * ratio);
    painter.setPen(QPen(color, 0));
    for (int step = -spread; step <= spread; ++step)
        painter.drawPolyline(wire.line.translated(QPointF(wire.line.front().y() < wire.bead.y() ? -0.5 : 0.5, 0.8) *
                                                  step / ratio / scaleOf(painter)));
}

/// An arrowhead excites and a bar inhibits.
void paintBead(QPainter& painter, const Graph& graph, const Graph::Wire& wire, const Emphasis& emphasis) {
    const QColor color = wire.muted ? theme().border : graph.nodes[wire.from].color;
    const QPointF at = wire.bead;
    if (emphasis.selected.contains(wire.id) || emphasis.offerBeads) {
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(theme().panel);
        painter.drawEllipse(at, 8, 8);
    }
    if (scaleOf(painter) < leastScaleForShapes) {
        painter.fillRect(QRectF(at - QPointF(wire.gain < 0 ? 1.5 : 4, 4), QSizeF(wire.gain < 0 ? 3 : 8, 8)), color);
        return;
    }
    painter.setPen(QPen(emphasis.broken.contains(wire.id) ? theme().danger : theme().panel, 1));
    painter.setBrush(color);
    if (wire.gain < 0)
        painter.drawRoundedRect(QRectF(at - QPointF(2.5, 6.5), QSizeF(5, 13)), 1.5, 1.5);
    else
        painter.drawPolygon(QPolygonF({at + QPointF(-5, -6.5), at + QPointF(6.5, 0), at + QPointF(-5, 6.5)}));
}

/// A dot above an effect's bead for each influence on it, in the colour of the level that it comes from.
void paintInfluenceDots(QPainter& painter, const Graph& graph, const QRectF& visible) {
    constexpr double pitch = 4.2;
    constexpr std::ptrdiff_t mostDots = 4;
    painter.setPen(Qt::NoPen);
    for (auto effect = graph.wires.begin(); effect != graph.wires.end();) {
        const auto next = std::find_if_not(effect + 1, graph.wires.end(), std::mem_fn(&Graph::Wire::isInfluence));
        const std::ptrdiff_t count = visible.contains(effect->bead) ? std::min(next - effect - 1, mostDots) : 0;
        for (std::ptrdiff_t i = 0; i < count; ++i) {
            const Graph::Wire& influence = effect[i + 1];
            painter.setBrush(influence.muted ? theme().border : graph.nodes[influence.from].color);
            painter.drawEllipse(effect->bead + QPointF(pitch * static_cast<double>(2 * i + 1 - count) / 2, -9.5), 1.9,
                                1.9);
        }
        effect = next;
    }
}

/// A head and shoulders, for a level that is felt towards someone.
void paintPerson(QPainter& painter, QPointF middle) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawEllipse(middle - QPointF(0, 2.6), 2.3, 2.3);
    painter.drawPie(QRectF(middle + QPointF(-4.2, 0.5), QSizeF(8.4, 9)), 0, 180 * 16);
}

void paintNode(QPainter& painter, const Graph::Node& node, const Emphasis& emphasis) {
    const bool isDimension = node.role == Graph::Role::Dimension;
    const bool ringed =
        (node.id != 0 && emphasis.selected.contains(node.id)) || (isDimension && emphasis.offerDimensions);
    QPen outline(ringed ? theme().accent : mixed(theme().panel, node.color, 0.75), ringed ? 2 : 1);
    if (emphasis.broken.contains(node.id))
        outline = QPen(theme().danger, 2, ringed ? Qt::SolidLine : Qt::DashLine);
    painter.setPen(outline);
    painter.setBrush(isDimension ? theme().raised : mixed(theme().panel, node.color, 0.16));
    const double rounding = isDimension ? 3 : node.box.height() / 2;
    painter.drawRoundedRect(node.box, rounding, rounding);
    if (scaleOf(painter) < leastScaleForText)
        return;

    const bool focused = node.id != 0 && emphasis.focused.contains(node.id);
    painter.setPen(QPen(node.color, 1.3));
    painter.setBrush(focused ? node.color : theme().panel);
    painter.drawEllipse(node.port(), 3.5, 3.5);
    const QRectF words = node.box.adjusted(node.isDirected ? 17
                                           : isDimension   ? 7
                                                           : 22,
                                           0, isDimension ? -nodeLevelWidth - 4 : -8, 0);
    painter.setPen(theme().text);
    paintElided(painter, words, node.name);
    if (node.isDirected)
        paintPerson(painter, {node.box.left() + 9.5, node.box.center().y()});
    if (!isDimension) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(node.color);
        painter.drawPolygon(QTransform::fromScale(0.85, 0.85)
                                .map(valenceShape(node.valence))
                                .translated(node.box.left() + 12, node.box.center().y()));
    }
}

/// By effect, from 1 as an impulse passes down to 0.
std::unordered_map<NodeId, double> litWires(const Moment& moment) {
    constexpr Micros glowTime = 1'100'000;
    constexpr std::size_t mostTriggers = 6;
    const Trace& trace = moment.runSet->trace();
    const auto recent = between(trace.triggers(), moment.time - glowTime, moment.time);
    std::unordered_map<NodeId, double> lit;
    for (const Trigger& trigger : recent.last(std::min(recent.size(), mostTriggers)))
        for (std::size_t wire = 0; wire < trace.network().wires.size(); ++wire)
            if (trace.network().carries(wire, trigger))
                lit[trace.network().wires[wire].node] =
                    1 - eased(toSeconds(moment.time - trigger.at) / toSeconds(glowTime));
    return lit;
}

} // namespace

bool Emphasis::isForward(const Graph& graph, const Graph::Wire& wire) const {
    return focused.contains(wire.id) || focused.contains(wire.effect) || focused.contains(graph.nodes[wire.from].id) ||
           focused.contains(graph.nodes[wire.to].id);
}

void paintGraph(QPainter& painter, const Graph& graph, const Emphasis& emphasis, const QRectF& visible) {
    constexpr std::size_t mostSmoothWires = 300;
    constexpr std::size_t mostWideWires = 60;
    std::vector<const Graph::Wire*> behind;
    std::vector<const Graph::Wire*> forward;
    for (const Graph::Wire& wire : graph.wires)
        if (wire.bounds.intersects(visible))
            (emphasis.isForward(graph, wire) ? forward : behind).push_back(&wire);

    // The more wires there are, the fainter each is.
    const double faintness =
        std::clamp(14.0 / static_cast<double>(graph.wires.size() + 1), 0.17, 1.0) * (forward.empty() ? 1 : 0.6);
    const bool dense = behind.size() + forward.size() >= mostSmoothWires;
    painter.setRenderHint(QPainter::Antialiasing, !dense);
    for (const Graph::Wire* wire : behind) {
        // A hairline is thinner on a sharp screen, so it needs to be stronger.
        const double strength =
            std::min(1.0, painter.device()->devicePixelRatio() * faintness * (wire->isInfluence() ? 1.9 : 2.4));
        if (dense) { // opaque and undashed, which is much quicker and, in such a crowd, looks the same
            painter.setPen(QPen(
                mixed(theme().panel, graph.nodes[wire->from].color, wire->muted ? strength / 3 : strength * 0.8), 0));
            painter.drawPolyline(wire->line);
        } else {
            paintWire(painter, graph, *wire, strength, graph.wires.size() < 20 ? 1.3 : 1);
        }
    }
    for (const Graph::Wire* wire : forward)
        paintWire(painter, graph, *wire, 1,
                  forward.size() > mostWideWires         ? 1
                  : emphasis.selected.contains(wire->id) ? 2.6
                                                         : 1.5);

    painter.setRenderHint(QPainter::Antialiasing, !dense || scaleOf(painter) >= 0.8);
    for (const auto* wires : {&behind, &forward})
        for (const Graph::Wire* wire : *wires)
            if (!wire->isInfluence())
                paintBead(painter, graph, *wire, emphasis);
    if (scaleOf(painter) >= leastScaleForShapes)
        paintInfluenceDots(painter, graph, visible);
    painter.setFont(sizedFont(9, QFont::DemiBold));
    painter.setPen(theme().dimText);
    for (const Graph::Caption& caption : graph.captions)
        painter.drawText(caption.at, caption.text);
    painter.setFont(sizedFont(12));
    for (const Graph::Node& node : graph.nodes)
        if (node.box.adjusted(-2, -2, 6, 2).intersects(visible))
            paintNode(painter, node, emphasis);
}

void paintActivity(QPainter& painter, const Graph& graph, const Moment& moment, const QRectF& visible) {
    constexpr std::size_t mostWideWires = 16;
    const auto lit = litWires(moment);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Graph::Wire& wire : graph.wires)
        if (const auto glow = lit.find(wire.id); glow != lit.end() && wire.bounds.intersects(visible))
            paintGlow(painter, wire, withAlpha(graph.nodes[wire.from].color, glow->second),
                      lit.size() > mostWideWires ? 0 : 1);

    for (const Graph::Wire& wire : graph.wires) // the light has covered them
        if (!lit.empty() && lit.size() <= mostWideWires && !wire.isInfluence() && visible.contains(wire.bead) &&
            scaleOf(painter) >= leastScaleForShapes)
            paintBead(painter, graph, wire, {});

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(sizedFont(10));
    painter.setPen(theme().text); // it stands on the bar
    for (const Graph::Node& node : graph.nodes) {
        if (node.role != Graph::Role::Dimension || !node.box.intersects(visible))
            continue;
        const Dimension& dimension = moment.runSet->character->dimensions[node.dimension];
        const double level = moment.chosenLevels()[node.dimension];
        const QRectF inner = node.box.adjusted(1, 1, -1, -1);
        const auto xOf = [&](double value) {
            return inner.left() +
                   inner.width() * std::clamp((value - dimension.min) / (dimension.max - dimension.min), 0.0, 1.0);
        };
        painter.fillRect(QRectF(QPointF(xOf(0), inner.top()), QPointF(xOf(level), inner.bottom())).normalized(),
                         withAlpha(node.color, 0.33));
        if (scaleOf(painter) >= leastScaleForShapes)
            painter.drawText(inner.adjusted(0, 0, -6, 0), Qt::AlignVCenter | Qt::AlignRight, levelText(level));
    }
}

} // namespace durative
