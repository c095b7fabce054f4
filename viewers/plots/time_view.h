#pragma once

#include "core/engine/sim/window.h"
#include "viewers/playback/folding.h"
#include "viewers/plots/time_words.h"

#include <QObject>

#include <optional>
#include <vector>

namespace durative {

/// Every lane keeps these margins, in pixels, so that their time axes line up and never shift.
inline constexpr int laneMarginLeft = 38;
inline constexpr int laneMarginRight = 14;

/// Where times lie across a lane.
struct TimeScale {
    Folding folding;
    /// On the folded axis.
    double from = 0;
    double span = 30;

    [[nodiscard]] double xOf(double time, int laneWidth) const;
    [[nodiscard]] double timeOf(double x, int laneWidth) const;
    /// How many seconds a pixel has there.
    [[nodiscard]] double paceAt(double x, int laneWidth) const;
    /// A round time about as long as so many pixels there, so that pointed times stay tidy.
    [[nodiscard]] double stepAt(double x, double pixels, int laneWidth) const;
};

/// The span of time that the lanes show, and the pointer's place in it. In seconds.
class TimeView : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] double from() const { return _scale.folding.unfolded(_scale.from); }
    [[nodiscard]] double to() const { return _scale.folding.unfolded(_scale.from + _scale.span); }
    /// On the folded axis.
    [[nodiscard]] double span() const { return _scale.span; }
    [[nodiscard]] const TimeScale& scale() const { return _scale; }
    [[nodiscard]] std::optional<double> hover() const { return _hover; }
    [[nodiscard]] Micros hoverOr(Micros otherwise) const { return _hover ? toMicros(*_hover) : otherwise; }

    [[nodiscard]] double xOf(double time, int laneWidth) const { return _scale.xOf(time, laneWidth); }
    [[nodiscard]] double timeOf(double x, int laneWidth) const { return _scale.timeOf(x, laneWidth); }
    /// The same, but within the span.
    [[nodiscard]] double shownTimeOf(double x, int laneWidth) const;
    [[nodiscard]] TimeWords words() const { return {_day, _duration}; }
    /// In seconds, as on a clock where the span ends after two minutes, and in units where the run is long.
    [[nodiscard]] QString textOf(double time) const;
    /// The same, to a tenth of a second.
    [[nodiscard]] QString roughTextOf(Micros time) const { return textOf(std::round(toSeconds(time) * 10) / 10); }
    /// Round times about 80 pixels apart, and the first moment after each fold.
    [[nodiscard]] std::vector<double> ticks(int laneWidth) const;
    /// The parts of folds that are in view.
    [[nodiscard]] std::vector<Fold> shownFolds() const;
    /// The span, cut at the ends of folds. They share the columns by their widths.
    [[nodiscard]] std::vector<Window> windows(int columns) const;

    /// How long the performance lasts, and what of it is folded. A live one may be viewed past that.
    void setExtent(double duration, bool live, std::vector<Fold> folds = {}, double day = usualDay);
    /// While an event is dragged the folds stay as they are, so that it stays under the pointer.
    void setFoldsFixed(bool fixed);
    /// Shows all of it, and follows the playhead again.
    void fit();
    /// The same, but of a live performance only the last half minute.
    void restart();
    void show(double from, double to);
    void zoom(double factor, double about);
    /// Along the folded axis. Stops following the playhead, until it is in view again.
    void pan(double seconds);
    /// Turns the page where the playhead leaves it.
    void follow(double playhead);
    void setHover(std::optional<double> time);

signals:
    /// `rangeChanged` comes too.
    void foldingChanged();
    void rangeChanged();
    void hoverChanged();
    /// In any lane.
    void clickedAt(double time);

private:
    [[nodiscard]] bool usesUnits() const;
    [[nodiscard]] double folded(double time) const { return _scale.folding.folded(time); }
    void refold();
    void place(double from, double span);

    TimeScale _scale;
    /// Those that it has, or will have once they are no longer fixed.
    std::vector<Fold> _folds;
    double _duration = 30;
    double _day = usualDay;
    double _playhead = 0;
    bool _live = false;
    bool _fitted = true;
    bool _following = true;
    bool _foldsFixed = false;
    std::optional<double> _hover;
};

} // namespace durative
