#pragma once

#include "core/document/edit/tree_edit.h"
#include "editors/network/graph.h"
#include "viewers/playback/playback.h"

class QPainter;

// Both take a painter in the graph's coordinates, and the part of the graph that is in view.

namespace durative {

struct Emphasis {
    NodeIds selected;
    /// The selected, and what is under the pointer. Their wires come forward.
    NodeIds focused;
    /// Those with errors.
    NodeIds broken;
    /// While a wire is being drawn: where it may end.
    bool offerDimensions = false;
    bool offerBeads = false;

    bool operator==(const Emphasis&) const = default;
    [[nodiscard]] bool isForward(const Graph& graph, const Graph::Wire& wire) const;
};

/// What changes only with an edit or a gesture.
void paintGraph(QPainter& painter, const Graph& graph, const Emphasis& emphasis, const QRectF& visible);

/// What changes as a script plays: each dimension's level, and the wires that an impulse has just travelled.
/// The moment must come from the graph's character.
void paintActivity(QPainter& painter, const Graph& graph, const Moment& moment, const QRectF& visible);

} // namespace durative
