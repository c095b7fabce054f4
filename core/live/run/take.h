#pragma once

#include "core/engine/sim/ramp_queue.h"
#include "core/live/run/order.h"
#include <deque>

namespace durative {

/// What came from outside during a performance, in time order. Adding to its end costs the same however long it is.
class Take {
public:
    /// A script that was fired on top of the performance.
    struct FiredCue {
        std::string script;
        Micros from = 0;
        /// When the last thing in it is over.
        Micros until = 0;
    };

    [[nodiscard]] const std::deque<Event>& events() const { return _events; }
    [[nodiscard]] std::size_t size() const { return _events.size() + _lines.size() + _poses.size(); }
    [[nodiscard]] bool empty() const { return size() == 0 && _marks.empty(); }
    /// In the order in which they were made.
    [[nodiscard]] const std::vector<Mark>& marks() const { return _marks; }
    /// How many things in it start before this time.
    [[nodiscard]] std::size_t countBefore(Micros time) const;
    /// When the last thing in it starts or, for a cue, ends.
    [[nodiscard]] Micros end() const;
    /// The latest firing of each script.
    [[nodiscard]] const std::vector<FiredCue>& firedCues() const { return _fired; }

    /// The order must meet no objection. A calm leads back to `home`, or where that is null to rest; while a cue runs,
    /// it also drops all that is yet to come. Throws `std::length_error` where the take would pass the limit of events.
    void obey(const Order& order, const Character& character, const Preset* home, Micros at);
    void add(Event event);
    void mark(Micros at) { _marks.push_back({.at = at}); }
    /// A set that takes the place of one just before it, which thins what a slider sends.
    void slide(const std::string& dimension, double level, Micros at);

    /// Adds what starts in this span, its end left out, to a script. Left out too is what an edit of the character
    /// has made invalid: it comes back if that edit is undone.
    void addTo(Script& script, const Character& character, Micros from = 0, Micros to = never) const;
    void forgetBefore(Micros time);

    /// Calls `rename(event)`, which may change the event's name.
    template <class Rename>
    void renameEvents(Rename&& rename) {
        for (Event& event : _events)
            rename(event);
    }

private:
    void makeRoom(std::size_t count) const;
    void fire(const Script& script, Micros at);
    void stopCues(Micros at);
    void setLevels(const Order& order, const Character& character, const Preset* preset, Micros at);

    std::deque<Event> _events;
    std::deque<Line> _lines;
    std::deque<HeldPose> _poses;
    std::vector<Mark> _marks;
    std::vector<FiredCue> _fired;
};

} // namespace durative
