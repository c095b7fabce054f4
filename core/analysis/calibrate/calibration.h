#pragma once

#include "core/analysis/calibrate/serial_noise.h"
#include "core/analysis/calibrate/variants.h"

namespace durative {

namespace limits {
inline constexpr std::size_t freeParameters = 40;
inline constexpr std::size_t participants = 10'000;
} // namespace limits

struct CalibrationPlan {
    /// Without any, `usuallyFree`.
    std::vector<std::string> free;
    /// Everybody starts from it; empty for none.
    std::string preset;
    /// The share of each person's ratings, at their end, that the fit does not see.
    double holdOut = 0;
    /// Whether each person is drawn towards the group.
    bool pools = true;
};

/// In the character's own units.
struct Calibrated {
    double value = 0;
    /// Of 95%. Absent where the data do not determine it.
    std::optional<std::pair<double, double>> interval;
    /// What a reader should know before relying on it; empty for nothing.
    std::string doubt;
};

/// Root mean squared errors on the ratings that were held out, on their own scale.
struct HeldOutErrors {
    std::size_t ratings = 0;
    double character = 0;
    double mean = 0;
    double ar1 = 0;
};

struct CalibratedPerson {
    std::string name;
    /// By free parameter.
    std::vector<Calibrated> estimates;
    /// By rated level: how many of its ratings the fit saw, and what it makes of each rating, on their scale.
    std::vector<std::size_t> seen;
    std::vector<std::vector<double>> fitted;
    HeldOutErrors heldOut;

    [[nodiscard]] std::vector<double> values() const;
};

struct Calibration {
    RunSpec setting;
    std::shared_ptr<const RatingStudy> study;
    std::vector<FreeParameter> free;
    /// In the study's order.
    std::vector<CalibratedPerson> people;
    /// The usual person. Its errors are the means of those of the people.
    CalibratedPerson group;
    /// By free parameter: the standard deviation between people, or for a time the factor that stands for one.
    std::vector<double> spreads;
    /// By rated level: a usual person's, on the ratings' scale and in seconds. Empty without events.
    std::vector<NoiseMix> noise;
    std::vector<std::string> warnings;

    /// In the data's unit, where it is a time.
    [[nodiscard]] double shown(std::size_t parameter, double value) const {
        return free[parameter].isTime ? value / study->unit.seconds : value;
    }
    /// The mean of the ratings of a level that is at this share of its range, with the noise that a floor and a ceiling
    /// cut off.
    [[nodiscard]] double expectedRating(std::size_t level, double share) const;
    /// One of the people with their events, or with none the group with those of the first.
    [[nodiscard]] RunSpec runOf(std::optional<std::size_t> person) const;
};

/// The character must be valid, and the study's events for it. Throws `std::runtime_error` with what cannot be done.
Calibration calibrate(std::shared_ptr<const Character> character, std::shared_ptr<const RatingStudy> study,
                      const CalibrationPlan& plan, const Progress& progress = {});

/// A person's events, until their last rating.
RunSpec runFor(const Participant& person, RunSpec setting);

} // namespace durative
