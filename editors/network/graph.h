#pragma once

#include "core/model/character.h"

#include <QColor>
#include <QPolygonF>
#include <QRectF>

namespace durative {

struct CharacterColors;

/// Where everything in a character's network is, in the file's coordinates. The character may be invalid:
/// a wire with an unknown end is left out.
struct Graph {
    static constexpr QSizeF nodeSize{124, 20};
    static constexpr double beadRadius = 5.5;

    enum class Role { Impulse, Valence, Dimension };

    struct Node {
        /// 0 for a valence that is there only because an effect answers it.
        NodeId id = 0;
        Role role = Role::Impulse;
        /// Among the character's dimensions, for a dimension.
        std::size_t dimension = 0;
        Kind kind = Kind::Emotion;
        bool isDirected = false;
        int valence = 0;
        QString name;
        QColor color;
        QRectF box;

        bool operator==(const Node&) const = default;
        [[nodiscard]] QPointF port() const { return {box.right(), box.center().y()}; }
    };

    /// An effect runs from an impulse or a valence to a dimension, through a bead. An influence runs from a dimension
    /// to an effect's bead.
    struct Wire {
        NodeId id = 0;
        /// The effect whose bead it has or ends at.
        NodeId effect = 0;
        std::size_t from = 0;
        std::size_t to = 0;
        double gain = 0;
        bool muted = false;
        QPointF bead;
        QPolygonF line;
        QRectF bounds;

        bool operator==(const Wire&) const = default;
        [[nodiscard]] bool isInfluence() const { return id != effect; }
    };

    struct Caption {
        QString text;
        QPointF at;
    };

    Graph() = default;
    /// Nodes without a position go in columns by timescale.
    Graph(const Character& character, const CharacterColors& colors);

    /// `slack` is how near counts as on.
    [[nodiscard]] const Node* nodeAt(QPointF point, double slack = 0) const;
    [[nodiscard]] const Wire* beadAt(QPointF point, double slack) const;
    /// The nearest of those that `accept`.
    [[nodiscard]] const Wire* wireAt(QPointF point, double slack, const std::function<bool(const Wire&)>& accept) const;
    [[nodiscard]] const Node* nodeOf(NodeId id) const;
    [[nodiscard]] QRectF bounds() const;
    /// Where a new node of this role and kind belongs: in its column, clear of the others.
    [[nodiscard]] QPointF freePlace(Role role, Kind kind) const;
    /// The nearest place up or down at which a new node covers no other, and lies on no effect's wire.
    [[nodiscard]] QPointF clearPlaceNear(QPointF wanted) const;

    /// No node has a position of its own.
    bool isArranged = true;
    std::vector<Node> nodes;
    std::vector<Wire> wires;
    std::vector<Caption> captions;
};

/// The path of an effect's wire: it bends soon after it leaves, and then runs level.
QPolygonF effectLine(QPointF from, QPointF to);

} // namespace durative
