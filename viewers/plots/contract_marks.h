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
        /// The number of its dimension or group.
        std::size_t node = 0;
        Direction direction = Direction::Up;
        double y = 0;
    };

    /// An expectation of a level, an activation or a state, as one run met it.
    struct Pin {
        /// One of the two is null.
        const Expectation* expectation = nullptr;
        const MindExpectation* ofGroup = nullptr;
        std::size_t node = 0;
        std::string person;
        Micros time = 0;
        bool holds = false;
        /// The levels that would do; absent for an activation or a state.
        std::optional<Interval> range;
        QPointF at;

        [[nodiscard]] NodeId element() const { return (expectation ? expectation->origin : ofGroup->origin).node; }
        [[nodiscard]] std::string words() const;
        /// What the pointer shows on it.
        [[nodiscard]] QString verdict(const TimeWords& times) const;
        void paintHead(QPainter& painter, const QColor& color) const;
    };

    static constexpr std::size_t mostPins = 500;
    static constexpr double pinRadius = 5;

    /// It points into all three.
    ContractMarks(const Lane& lane, const LanePlan& plan, const Samples& samples);

    /// The nearest within a few pixels, or null.
    [[nodiscard]] const Line* lineAt(QPointF pixel) const { return Lane::lineAt(_lines, pixel); }
    [[nodiscard]] const Pin* pinAt(QPointF pixel) const { return pinAmong(_pins, pixel); }
    static const Pin* pinAmong(const std::vector<Pin>& pins, QPointF pixel);

    /// Gives the places of its tags and pins.
    std::vector<QRectF> paint(QPainter& painter, const CharacterColors& colors) const;

private:
    [[nodiscard]] bool isShown(std::size_t node, std::string_view person) const;
    [[nodiscard]] std::string personOf(const std::string& level) const;
    /// `level` is what the run came to.
    void addPin(Pin pin, double level);
    void paintViolations(QPainter& painter) const;
    void paintLine(QPainter& painter, const Line& line, const QColor& color) const;
    QRectF paintTag(QPainter& painter, const Line& line, const QColor& color) const;

    const Lane& _lane;
    const LanePlan& _plan;
    const Samples& _samples;
    std::vector<Line> _lines;
    std::vector<Pin> _pins;
};

} // namespace durative
