#pragma once

#include "core/document/edit/references.h"

namespace durative {

/// Something that can be added to the network, with values that show an effect as soon as it is wired.
struct NodeRecipe {
    /// "Emotion", "Impulse" and so on.
    std::string_view sort;
    std::string title;
    XmlNode element;
};

/// The recipes that match a search, best first. Text that names none of them is offered as a name for each sort.
std::vector<NodeRecipe> searchRecipes(std::string_view search, const Character& character);

/// Its name is changed where it is taken. Without a position, the automatic layout places it.
NodeId addNode(TreeEdit& edit, XmlNode element, std::optional<Position> position);
void placeNode(TreeEdit& edit, NodeId node, Position position);
/// The `<valence>` element that gives a valence its place in the network, which is added where there is none.
NodeId valenceNode(TreeEdit& edit, int valence);
/// Leaves the positions of all nodes to the automatic layout.
void forgetPositions(TreeEdit& edit);

/// `source` gives the impulse or the valence.
NodeId addEffect(TreeEdit& edit, const Effect& source, const Dimension& dimension);
/// The effect's filter on that, which is added where there is none.
NodeId filterOf(TreeEdit& edit, NodeId effect, FilterTarget on);
NodeId addInfluence(TreeEdit& edit, const std::string& from, NodeId effect, FilterTarget on = FilterTarget::Peak);

// These give a wire another end, and keep its values, filters and traits. Each returns its new element.
NodeId moveEffect(TreeEdit& edit, NodeId effect, NodeId dimension);
NodeId moveInfluence(TreeEdit& edit, NodeId influence, NodeId effect);
/// `source` is an effect's `impulse` or `valence`, or an influence's `from`.
NodeId changeSource(TreeEdit& edit, NodeId wire, const XmlAttribute& source);

/// Mutes the effects and influences among `ids`, or unmutes them where all are muted.
void toggleMuted(TreeEdit& edit, const NodeIds& ids);

} // namespace durative
