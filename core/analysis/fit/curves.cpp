#include "core/analysis/fit/curves.h"

#include "core/engine/sim/envelope.h"

#include <array>

namespace durative {

const std::vector<std::string_view>& fitModelNames() {
    static const std::vector<std::string_view> names{"exponential",   "linear",   "gaussian", "power-law",
                                                     "two-timescale", "envelope", "sigmoid"};
    return names;
}

std::string_view nameOf(FitModel model) {
    return fitModelNames()[static_cast<std::size_t>(model)];
}

FitModel modelOf(Shape shape) {
    return shape == Shape::Linear     ? FitModel::Linear
           : shape == Shape::Gaussian ? FitModel::Gaussian
                                      : FitModel::Exponential;
}

const std::vector<CurveParameter>& parametersOf(FitModel model) {
    using enum ParameterKind;
    constexpr CurveParameter rest{"rest", Level};
    constexpr CurveParameter peak{"peak", Peak};
    constexpr CurveParameter halfLife{"half_life", HalfLife};
    static const std::array<std::vector<CurveParameter>, 7> all{{
        {rest, peak, halfLife},
        {rest, peak, halfLife},
        {rest, peak, halfLife},
        {rest, peak, halfLife, {"exponent", Exponent}},
        {rest, {"fast_peak", Peak}, {"slow_peak", Peak}, {"fast_half_life", HalfLife}, {"slow_half_life", HalfLife}},
        {rest, peak, {"delay", Duration}, {"onset", Duration}, {"sustain", Duration}, halfLife},
        {{"low", Level}, {"high", Level}, {"midpoint", Midpoint}, {"slope", Slope}},
    }};
    return all[static_cast<std::size_t>(model)];
}

std::size_t termCount(FitModel model) {
    return model == FitModel::TwoTimescale ? 2 : 1;
}

std::vector<double> FittedCurve::term(std::size_t index, std::span<const double> xs) const {
    const auto form = std::span(values).subspan(1 + termCount(model));
    std::vector<double> shares(xs.size());
    const auto fill = [&](auto shareAt) { std::ranges::transform(xs, shares.begin(), shareAt); };
    const auto decay = [&](Shape decayShape) {
        const Envelope envelope{.decay = form[index], .shape = decayShape};
        fill([&](double x) { return dueShare(envelope, x - origin); });
    };
    switch (model) {
    case FitModel::Exponential:
    case FitModel::TwoTimescale:
        decay(Shape::Exponential);
        break;
    case FitModel::Linear:
        decay(Shape::Linear);
        break;
    case FitModel::Gaussian:
        decay(Shape::Gaussian);
        break;
    case FitModel::PowerLaw: {
        const double rate = (std::exp2(1 / form[1]) - 1) / form[0];
        fill([&](double x) { return std::pow(1 + rate * std::max(0.0, x - origin), -form[1]); });
        break;
    }
    case FitModel::Envelope: {
        const Envelope envelope{form[1], form[2], form[3], shape};
        fill([&](double x) {
            const double age = x - origin - form[0];
            return age < 0 ? 0 : share(envelope, age);
        });
        break;
    }
    case FitModel::Sigmoid:
        fill(Sigmoid{.midpoint = form[0], .slope = form[1]});
        break;
    }
    return shares;
}

std::vector<double> FittedCurve::at(std::span<const double> xs) const {
    std::vector<double> levels(xs.size(), values[0]);
    for (std::size_t index = 0; index < termCount(model); ++index) {
        const double peak = model == FitModel::Sigmoid ? values[1] - values[0] : values[1 + index];
        const std::vector<double> shares = term(index, xs);
        for (std::size_t i = 0; i < xs.size(); ++i)
            levels[i] += peak * shares[i];
    }
    return levels;
}

} // namespace durative
