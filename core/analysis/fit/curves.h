#pragma once

#include "core/model/character.h"

#include <span>
#include <string_view>
#include <vector>

// The curves that can be fitted. Each is a constant plus one or two terms, each term times a peak of its own.

namespace durative {

enum class FitModel { Exponential, Linear, Gaussian, PowerLaw, TwoTimescale, Envelope, Sigmoid };

/// In the order of `FitModel`.
const std::vector<std::string_view>& fitModelNames();
std::string_view nameOf(FitModel model);
/// The model of a plain decay, which has the name of its shape. Not for `Steady`.
FitModel modelOf(Shape shape);

enum class ParameterKind { Level, Peak, HalfLife, Exponent, Duration, Midpoint, Slope };

struct CurveParameter {
    std::string_view name;
    ParameterKind kind;
};

/// The constant, the peaks, and then what forms the terms. A sigmoid has `low` and `high` for the first two.
const std::vector<CurveParameter>& parametersOf(FitModel model);
std::size_t termCount(FitModel model);

struct FittedCurve {
    FitModel model = FitModel::Exponential;
    /// How an envelope decays. Not `Steady`.
    Shape shape = Shape::Exponential;
    /// Where time counts from. A sigmoid's midpoint does not.
    double origin = 0;
    /// In the order of `parametersOf`.
    std::vector<double> values;

    /// At the recording's own time, or x.
    double operator()(double x) const { return at({&x, 1})[0]; }
    [[nodiscard]] std::vector<double> at(std::span<const double> xs) const;
    /// One term without its peak, from 0 to 1.
    [[nodiscard]] std::vector<double> term(std::size_t index, std::span<const double> xs) const;
};

} // namespace durative
