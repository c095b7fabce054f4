#pragma once

#include "core/model/character.h"
#include <QLineF>
#include <QRectF>
#include <QString>

namespace durative {

/// A plan as a graph that runs from left to right: facts lead to the steps that need them, steps to the facts that they
/// give or undo, and facts to the goals that want them.
struct PlanLayout {
    enum class Part { Fact, Step, Goal };

    struct Node {
        Part part = Part::Fact;
        /// Among the character's facts, steps or goals.
        std::size_t place = 0;
        NodeId id = 0;
        QString name;
        QRectF box;
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        bool undoes = false;
        /// Where it crosses the columns between its ends, from right to left.
        std::vector<QLineF> passes;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    QSizeF size;
};

/// The faculties may be invalid. Columns share `width` where they can stay readable.
PlanLayout layOutPlan(const Faculties& faculties, double width);

} // namespace durative
