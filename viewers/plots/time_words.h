#pragma once

#include "core/base/time.h"

#include <QString>

#include <optional>

namespace durative {

/// How the times of one run are written. It counts days only where it outlasts one.
class TimeWords {
public:
    TimeWords() = default;
    /// Both in seconds.
    TimeWords(double day, double duration)
        : _day(duration > day ? day : endless), _isLong(duration > day || duration >= 3600) {}

    /// `endless` where it counts none.
    [[nodiscard]] double day() const { return _day; }
    /// Whether plain seconds would be hard to read.
    [[nodiscard]] bool isLong() const { return _isLong; }

    /// "2 d 3 h 10.5 s", to a hundredth of a second.
    [[nodiscard]] QString inUnits(double seconds) const;
    /// In its largest unit: "2.5 d".
    [[nodiscard]] QString roughly(double seconds) const;
    /// "2 d 3:00:10.5"
    [[nodiscard]] QString onClock(Micros time) const;
    /// Puts the larger times of a sentence from the core, which counts in seconds, in units.
    [[nodiscard]] QString reworded(const QString& sentence) const;

private:
    double _day = endless;
    bool _isLong = false;
};

/// The seconds of a time in several units, as `TimeWords::inUnits` writes it. Nothing for any other text.
std::optional<double> sumOfUnits(const QString& text, double day);

} // namespace durative
