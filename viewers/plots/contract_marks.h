#pragma once

#include "viewers/plots/lane.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/colors.h"

namespace durative {

/// The bounds and expectations of one lane: where they are on the screen, and how they are drawn.
class ContractMarks {
public:
    /// One side of a bound.
    struct Line {
        const Bound* bound = nullptr;
        std::size_t dimension = 0;
        Direction direction = Direction::Up;
        double y = 0;
    };

    struct Pin {
        const Expectation* expectation = nullptr;
        const ExpectationResult* finding = nullptr;
        QPointF at;
    };

    /// It points into all three.
    ContractMarks(const Lane& lane, const LanePlan& plan, const Samples& samples);

    /// The nearest within a few pixels, or null.
    [[nodiscard]] const Line* lineAt(QPointF pixel) const;
    [[nodiscard]] const Pin* pinAt(QPointF pixel) const;

    void paint(QPainter& painter, const CharacterColors& colors) const;

private:
    void paintViolations(QPainter& painter) const;
    void paintLine(QPainter& painter, const Line& line, const QColor& color) const;
    void paintTag(QPainter& painter, const Line& line, const QColor& color) const;
    void paintPin(QPainter& painter, const Pin& pin, const QColor& color) const;
    [[nodiscard]] double yOf(double level) const;

    const Lane& _lane;
    const LanePlan& _plan;
    const Samples& _samples;
    std::vector<Line> _lines;
    std::vector<Pin> _pins;
};

} // namespace durative
