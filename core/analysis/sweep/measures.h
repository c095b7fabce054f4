#pragma once

#include "core/analysis/contract/extremes.h"
#include "core/engine/sim/window.h"

#include <optional>

namespace durative {

/// What to measure a curve over.
struct MeasuredSpan {
    /// Both are included.
    Micros from = 0;
    Micros to = 0;
    /// For `timeAbove`.
    double level = 0.5;
    /// With `Down` the peak is the lowest level, as suits a drive or a sinking mood.
    Direction direction = Direction::Up;

    bool operator==(const MeasuredSpan&) const = default;
};

/// Times are in seconds.
struct Measures {
    double peak = 0;
    /// From the start of the span until the peak is first reached.
    double timeToPeak = 0;
    /// From leaving the peak until the level is first half way back to rest. Absent where the span ends before that,
    /// unless the run goes on.
    std::optional<double> halfLife;
    /// The integral of the level less its rest.
    double area = 0;
    double timeAbove = 0;

    bool operator==(const Measures&) const = default;
};

/// Of samples joined by straight lines, such as a recorded series. Absent where they do not reach into the span.
std::optional<Measures> measureCurve(const Curve& curve, double rest, const MeasuredSpan& span);

/// Gives the triggers that follow those given so far, up to and including a time. They last until the next call.
using Sequel = std::function<std::span<const Trigger>(Micros until)>;

/// How a run that ends with the span goes on, while its half-life is still to come.
struct RunOn {
    Micros until = 0;
    /// Empty where nothing more happens.
    Sequel sequel;
};

/// Of one dimension of a run, whose player has not passed the start of the span. Events and corners are exact, and
/// between them the curve is followed to about a millionth of its height.
Measures measureRun(Player player, std::size_t dimension, const MeasuredSpan& span, const Progress& progress = {},
                    const RunOn& runOn = {});

/// On the straight line between two points at different times.
double levelBetween(const CurvePoint& first, const CurvePoint& last, Micros time);

} // namespace durative
