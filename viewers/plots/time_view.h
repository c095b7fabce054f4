#pragma once

#include "core/base/time.h"

#include <QObject>

#include <optional>
#include <vector>

namespace durative {

/// Every lane keeps these margins, in pixels, so that their time axes line up and never shift.
inline constexpr int laneMarginLeft = 38;
inline constexpr int laneMarginRight = 14;

/// The span of time that the lanes show, and the pointer's place in it. In seconds.
class TimeView : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] double from() const { return _from; }
    [[nodiscard]] double to() const { return _from + _span; }
    [[nodiscard]] double span() const { return _span; }
    [[nodiscard]] std::optional<double> hover() const { return _hover; }

    [[nodiscard]] double xOf(double time, int laneWidth) const;
    [[nodiscard]] double timeOf(double x, int laneWidth) const;
    /// The same, but within the span.
    [[nodiscard]] double shownTimeOf(double x, int laneWidth) const;
    /// In seconds, or as on a clock where the span ends after two minutes.
    [[nodiscard]] QString textOf(double time) const;
    /// Round times about 80 pixels apart.
    [[nodiscard]] std::vector<double> ticks(int laneWidth) const;

    /// How long the performance lasts. A live one may be viewed past that.
    void setExtent(double duration, bool live);
    /// Shows all of it, and follows the playhead again.
    void fit();
    /// The same, but of a live performance only the last half minute.
    void restart();
    void show(double from, double to);
    void zoom(double factor, double about);
    /// Stops following the playhead, until it is in view again.
    void pan(double seconds);
    /// Turns the page where the playhead leaves it.
    void follow(double playhead);
    void setHover(std::optional<double> time);

signals:
    void rangeChanged();
    void hoverChanged();
    /// In any lane.
    void clickedAt(double time);

private:
    void place(double from, double span);

    double _from = 0;
    double _span = 30;
    double _duration = 30;
    double _playhead = 0;
    bool _live = false;
    bool _fitted = true;
    bool _following = true;
    std::optional<double> _hover;
};

} // namespace durative
