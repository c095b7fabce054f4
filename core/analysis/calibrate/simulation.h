#pragma once

#include "core/analysis/calibrate/calibration.h"

// Made-up people, for trying a design before a study.

namespace durative {

struct Variation {
    std::string parameter;
    /// The standard deviation between people, or for a time the factor that stands for one.
    double spread = 0;
};

struct StudyDesign {
    std::vector<RatedLevel> rated;
    std::size_t people = 40;
    /// What happens to everybody. Without it, each person gets `events` impulses of their own at random, `gap` apart.
    std::shared_ptr<const Script> script;
    std::size_t events = 100;
    Micros gap = microsPerSecond;
    /// Of each person, at random times. Without a script, those are times of events.
    std::size_t ratings = 40;
    std::vector<Variation> variations;
    /// Its deviation is a share of the scale, and its half-life in seconds.
    NoiseMix noise{.deviation = 0.1};
    std::string preset;
    std::uint64_t seed = 1;

    [[nodiscard]] std::vector<std::string> variedNames() const;
};

struct SimulatedStudy {
    RatingStudy study;
    /// By person, and then by variation.
    std::vector<std::vector<double>> truths;
};

/// People are spread around the character. Throws `std::runtime_error` with what cannot be done.
SimulatedStudy simulate(const std::shared_ptr<const Character>& character, const StudyDesign& design,
                        const Progress& progress = {});

/// How well many simulated studies found one parameter.
struct Recovery {
    std::string parameter;
    double truth = 0;
    /// The median of the group's estimates.
    double estimate = 0;
    // Shares of the studies. An interval that is missing covers nothing.
    double determined = 0;
    double groupCoverage = 0;
    /// Those whose interval for the group leaves out 0.
    double power = 0;
    /// The share of all people whose interval holds their own value.
    double peopleCoverage = 0;
    /// Between people's values and their estimates. Absent where they do not differ.
    std::optional<double> correlation;
};

/// Simulates and calibrates so many studies. Without free parameters in the plan, it frees those that vary.
std::vector<Recovery> recover(const std::shared_ptr<const Character>& character, StudyDesign design,
                              CalibrationPlan plan, std::size_t studies, const Progress& progress = {});

} // namespace durative
