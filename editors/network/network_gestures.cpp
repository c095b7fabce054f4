// What the left button does in the network: select, move and wire.

#include "core/document/edit/network_edits.h"
#include "editors/document/editing.h"
#include "editors/network/network_view.h"

namespace durative {

void NetworkView::pressAt(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    constexpr double portReach = 9;
    const bool extends = modifiers & (Qt::ControlModifier | Qt::ShiftModifier);
    const QPointF point = _viewport.toGraph(pixel);
    const Graph::Node* node = _graph.nodeAt(point, 8);
    const NodeId item = itemAt(pixel);
    NodeIds selection = _document.selection();

    if (node && !extends) {
        beginNodeDrag(pixel, *node, point.x() > node->box.right() - portReach);
    } else if (item == 0) {
        beginBoxSelection(pixel, extends ? selection : NodeIds());
    } else if (extends) {
        if (!selection.insert(item).second)
            selection.erase(item);
        _document.select(selection);
    } else {
        _document.select({item});
        if (const auto wire = std::ranges::find(_graph.wires, item, &Graph::Wire::id); wire != _graph.wires.end())
            beginWireDrag(pixel, *wire);
    }
}

void NetworkView::beginWireDrag(QPointF pixel, const Graph::Wire& wire) {
    const auto move = [this, wire](QPointF at, QPointF, Qt::KeyboardModifiers) {
        _loose = {_graph.nodes[wire.from], at};
        _hint = newEndOf(wire, at).words;
        emphasise();
    };
    const auto finish = [this, wire](bool) {
        if (_loose)
            moveWire(wire, _loose->second);
    };
    _gesture.begin(pixel, {tr("Move Wire"), move, finish, [this] { dropLooseWire(); }});
}

NetworkView::Landing NetworkView::newEndOf(const Graph::Wire& wire, QPointF pixel) const {
    const Graph::Node& source = _graph.nodes[wire.from];
    const Graph::Node& target = _graph.nodes[wire.to];
    const Graph::Node* node = _graph.nodeAt(_viewport.toGraph(pixel));
    const bool isDimension = node && node->role == Graph::Role::Dimension;
    if (node && node != &source && isDimension == wire.isInfluence())
        return {.node = node, .words = tr("The wire will come from %1, in place of %2").arg(node->name, source.name)};
    if (Landing landing = landingOf(source, pixel);
        landing && landing.node != &target && (!landing.effect || landing.effect->id != wire.effect))
        return landing;
    return {.words = wire.isInfluence() ? tr("Drop on another arrowhead or bar, or on another dimension.")
                                        : tr("Drop on another dimension, or on another impulse.")};
}

void NetworkView::moveWire(const Graph::Wire& wire, QPointF pixel) {
    const Landing end = newEndOf(wire, pixel);
    if (!end)
        return emit _document.notice(tr("The wire stays where it was. %1").arg(end.words));
    const std::string name = end.node ? end.node->name.toStdString() : "";
    _document.editAndSelect(tr("Move Wire"), [&](TreeEdit& edit) {
        if (end.effect)
            return moveInfluence(edit, wire.id, end.effect->id);
        if (wire.isInfluence())
            return changeSource(edit, wire.id, {"from", name});
        if (end.node->role == Graph::Role::Dimension)
            return moveEffect(edit, wire.id, end.node->id);
        if (end.node->role == Graph::Role::Valence)
            return changeSource(edit, wire.id, {"valence", std::to_string(end.node->valence)});
        return changeSource(edit, wire.id, {"impulse", name});
    });
}

/// A drag from the port always draws a wire. One from the body moves the selection, but becomes a wire over
/// something that the node can be wired to, since that is what dragging one onto the other means.
void NetworkView::beginNodeDrag(QPointF pixel, Graph::Node node, bool fromPort) {
    const bool inGroup = _document.selection().size() > 1 && _document.selection().contains(node.id);
    std::vector<Graph::Node> moving;
    std::ranges::copy_if(_graph.nodes, std::back_inserter(moving), [&](const Graph::Node& other) {
        return inGroup ? _document.selection().contains(other.id) : other.box == node.box && other.name == node.name;
    });
    NodeIds own{node.id};
    if (node.id == 0) { // it has no element yet, and stands for its effects
        own.clear();
        for (const Graph::Wire& wire : _graph.wires)
            if (_graph.nodes[wire.from].id == 0 && _graph.nodes[wire.from].valence == node.valence)
                own.insert(wire.id);
    }

    const auto move = [=, this](QPointF at, QPointF moved, Qt::KeyboardModifiers modifiers) {
        if (fromPort || (!inGroup && landingOf(node, at))) {
            _document.cancelPreview();
            _loose = {node, at};
            _hint = landingOf(node, at).words;
        } else {
            _loose.reset();
            _hint.clear();
            const double grid = modifiers & Qt::ControlModifier ? 10 : 1;
            _document.preview([&](TreeEdit& edit) {
                for (const Graph::Node& each : moving) {
                    const QPointF place = (each.box.topLeft() + moved / _viewport.scale) / grid;
                    placeNode(edit, each.id != 0 ? each.id : valenceNode(edit, each.valence),
                              {std::round(place.x()) * grid, std::round(place.y()) * grid});
                }
            });
        }
        emphasise();
    };
    const auto finish = [=, this](bool dragged) {
        if (_loose)
            land(node, _loose->second);
        else if (dragged)
            _fit.reset(); // so that it stays where it was put
        else
            _document.select(own);
    };
    _gesture.begin(pixel, {tr("Move"), move, finish, [this] { dropLooseWire(); }});
    if (!inGroup)
        _document.select(own);
}

void NetworkView::dropLooseWire() {
    _loose.reset();
    _hint.clear();
    emphasise();
}

void NetworkView::beginBoxSelection(QPointF pixel, const NodeIds& kept) {
    _document.select(kept);
    const auto move = [=, this](QPointF at, QPointF, Qt::KeyboardModifiers) {
        _box = QRectF(pixel, at).normalized();
        const QRectF area(_viewport.toGraph(_box.topLeft()), _viewport.toGraph(_box.bottomRight()));
        NodeIds ids = kept;
        for (const Graph::Node& node : _graph.nodes)
            if (node.id != 0 && area.intersects(node.box))
                ids.insert(node.id);
        for (const Graph::Wire& wire : _graph.wires)
            if (!wire.isInfluence() && area.contains(wire.bead))
                ids.insert(wire.id);
        _document.select(ids);
    };
    _gesture.begin(pixel, {.move = move, .cleanUp = [this] { _box = {}; }});
}

NetworkView::Landing NetworkView::landingOf(const Graph::Node& source, QPointF pixel) const {
    const QPointF point = _viewport.toGraph(pixel);
    // The source may be under the pointer itself, on its way.
    const auto over = std::ranges::find_if(_graph.nodes, [&](const Graph::Node& node) {
        return node.id != source.id && node.box.adjusted(-4, -3, 0, 3).contains(point);
    });
    const Graph::Node* node = over == _graph.nodes.end() ? nullptr : &*over;
    if (source.role != Graph::Role::Dimension) {
        if (node && node->role == Graph::Role::Dimension)
            return {.node = node, .words = tr("%1 will move %2").arg(source.name, node->name)};
        return {.words = node ? tr("Impulses do not act on each other. Drop on a dimension.")
                              : tr("Drop on a dimension to make an effect.")};
    }

    const Graph::Wire* effect = _graph.beadAt(point, 5 / _viewport.scale);
    if (!effect && _loose && !node)
        effect = _graph.wireAt(point, 5 / _viewport.scale, [](const Graph::Wire& wire) { return !wire.isInfluence(); });
    const bool carriedAlong = effect && !_loose && _graph.nodes[effect->to].id == source.id;
    if (effect && !carriedAlong)
        return {.effect = effect,
                .words = tr("%1 will influence how %2 moves %3")
                             .arg(source.name, _graph.nodes[effect->from].name, _graph.nodes[effect->to].name)};
    return {.words = node ? tr("A dimension acts only on effects. Drop on the arrowhead or bar of a wire.")
                          : tr("Drop on an effect's arrowhead or bar to influence it.")};
}

void NetworkView::land(const Graph::Node& source, QPointF pixel) {
    const Landing landing = landingOf(source, pixel);
    const Effect from = source.role == Graph::Role::Valence ? Effect{.valence = source.valence}
                                                            : Effect{.impulse = source.name.toStdString()};
    if (landing.node)
        wireEffect(_document, _playback, from, _document.character()->dimensions[landing.node->dimension]);
    else if (landing.effect)
        wireInfluence(_document, source.name.toStdString(), landing.effect->id);
    else
        emit _document.notice(tr("No wire was made. %1").arg(landing.words));
}

} // namespace durative
