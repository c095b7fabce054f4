#pragma once

#include "core/model/character.h"

// What happened to some people, and how they said that they felt.

namespace durative {

/// The recorded values that stand for the least and the greatest level of a dimension.
struct RatingScale {
    double from = 0;
    double to = 1;

    /// How much of the scale a level of 1 is, and where a level of 0 lies on it.
    [[nodiscard]] double unit(double min, double max) const { return (to - from) / (max - min); }
    [[nodiscard]] double zero(double min, double max) const { return from - min * unit(min, max); }
};

/// A level of the character, and the column that rates it.
struct RatedLevel {
    /// Such as "joy" or "trust[Bren]".
    std::string level;
    std::string column;
    /// Its ends are a floor and a ceiling: a rating there stands for that much or more.
    RatingScale scale;
    /// Between two possible ratings; 0 where there are no steps.
    double step = 0;
};

/// In time order, and on the column's own scale.
struct Ratings {
    std::vector<Micros> times;
    std::vector<double> values;
};

struct Participant {
    std::string name;
    /// Never null. People with the same events share it.
    std::shared_ptr<const Script> events;
    /// One for each rated level.
    std::vector<Ratings> ratings;
};

/// What the data count time in.
struct DataUnit {
    std::string name = "s";
    /// A trial lasts one.
    double seconds = 1;
};

struct RatingStudy {
    std::vector<RatedLevel> rated;
    std::vector<Participant> people;
    DataUnit unit;

    [[nodiscard]] bool hasEvents() const {
        return std::ranges::any_of(people, [](const Participant& one) { return !one.events->events.empty(); });
    }
};

} // namespace durative
