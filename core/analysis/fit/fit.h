#pragma once

#include "core/analysis/fit/curves.h"
#include "core/analysis/fit/samples.h"
#include "core/base/progress.h"

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace durative {

/// The samples cannot be fitted. Its message says why, and how to mend it.
struct FitError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr double fitConfidence = 0.95;

struct FitOptions {
    FitModel model = FitModel::Exponential;
    /// How an envelope decays. Not `Steady`.
    Shape shape = Shape::Exponential;
    /// Of the bootstrap. With 0 there are no intervals, and only the plainest doubts are found.
    std::size_t replicates = 999;
    std::uint64_t seed = 1;
};

struct FitInterval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    std::string_view name;
    /// With a doubt, only one of many values that fit.
    double value = 0;
    /// At `fitConfidence`. Absent with a doubt.
    std::optional<FitInterval> interval;
    /// Why the data do not determine it. Empty where they do.
    std::string doubt;
};

struct Fit {
    FittedCurve curve;
    /// In the order of `parametersOf`.
    std::vector<Estimate> parameters;
    /// Each sample less the curve.
    std::vector<double> residuals;
    double rss = 0;
    /// For independent normal errors, with their variance as a parameter.
    double aic = 0;
    /// For errors that may be autocorrelated. Lower is better.
    double bic = 0;
    /// Of the residuals, from one sample to the next.
    double autocorrelation = 0;

    /// Null for a name that the model lacks.
    [[nodiscard]] const Estimate* find(std::string_view name) const { return findNamed(parameters, name); }
    /// The model's name, as "linear envelope" where an envelope's decay is not exponential.
    [[nodiscard]] std::string title() const;
    /// Whether the data determine how fast it falls, or for a sigmoid where and how steeply it steps.
    [[nodiscard]] bool hasDeterminedPace() const;
    /// Whether it fits about as well as the one that was chosen.
    [[nodiscard]] bool rivals(const Fit& chosen) const { return bic < chosen.bic + 2; }
};

/// Least squares, without starting values. The same seed gives the same intervals on any number of cores.
/// Throws `FitError`.
Fit fitCurve(const FitSamples& samples, const FitOptions& options, const Progress& progress = {});

/// An exponential decay, or an envelope that ends in one where the series rises first. `options.model` and
/// `options.shape` are not used. Throws `FitError`.
Fit fitDecay(const FitSamples& samples, const FitOptions& options, const Progress& progress = {});

/// The decays, from exponential to two-timescale, that there are enough samples for, and the best envelope where the
/// series may rise first: the lowest BIC first, but a model with more parameters than a plain decay passes one only by
/// a lead of 6. The others' intervals rest on fewer replicates than the first's. `options.model` and `options.shape`
/// are not used. Throws `FitError`.
std::vector<Fit> rankDecays(const FitSamples& samples, const FitOptions& options, const Progress& progress = {});

} // namespace durative
