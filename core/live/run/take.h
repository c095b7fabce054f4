#pragma once

#include "core/live/run/order.h"
#include <deque>
#include <set>
#include <utility>

namespace durative {

/// What came from outside during a live run, in time order. Adding to its end costs the same however long it is.
class Take {
public:
    /// A script that was fired on top of the run.
    struct FiredCue {
        std::string script;
        Micros from = 0;
        /// When the last thing in it is over.
        Micros until = 0;
    };

    /// A place in a take: how many things of each sort come before it, those that are forgotten included.
    struct Place {
        std::size_t events = 0;
        std::size_t lines = 0;
        std::size_t poses = 0;

        [[nodiscard]] std::size_t count() const { return events + lines + poses; }
    };

    /// Impulses and their targets.
    using Holds = std::set<std::pair<std::string, std::string>>;

    Take() = default;
    /// For a run that begins with these held.
    explicit Take(Holds held) : _held(std::move(held)) {}

    /// Those that may still be held.
    [[nodiscard]] const Holds& held() const { return _held; }
    /// Those that are not forgotten.
    [[nodiscard]] const std::deque<Event>& events() const { return _events; }
    [[nodiscard]] std::size_t size() const { return _events.size() + _lines.size() + _poses.size(); }
    [[nodiscard]] bool empty() const { return size() == 0 && _marks.empty(); }
    /// In the order in which they were made.
    [[nodiscard]] const std::vector<Mark>& marks() const { return _marks; }
    [[nodiscard]] Place first() const { return _forgotten; }
    /// Just after all that starts at this time or earlier.
    [[nodiscard]] Place placeAfter(Micros time) const;
    /// Just before the first line or pose that is not over by this time. Its `events` mean nothing.
    [[nodiscard]] Place placeOfActing(Micros time) const;
    /// By the `events` of its place. Null past the last.
    [[nodiscard]] const Event* event(std::size_t number) const;
    /// It rises whenever lines or poses come or go.
    [[nodiscard]] std::size_t cueChanges() const { return _cueChanges; }
    /// When the last thing in it starts or, for a cue, ends.
    [[nodiscard]] Micros end() const;
    /// The latest firing of each script.
    [[nodiscard]] const std::vector<FiredCue>& firedCues() const { return _fired; }

    /// The order must meet no objection. A calm ends all holds and leads back to `home`, or where that is null to rest;
    /// while a cue runs, it also drops all that is yet to come. Throws `std::length_error` where the take would pass
    /// the limit of events.
    void obey(const Order& order, const Character& character, const Preset* home, Micros at);
    void add(Event event);
    /// All that a recorded take holds, at its own times.
    void adopt(const Script& recorded);
    void mark(Micros at) { _marks.push_back({.at = at}); }
    /// A set that takes the place of one just before it, which thins what a slider sends.
    void slide(Event set, Micros at);

    /// Adds what lies between two places to a script, but for what an edit of the character has made invalid: that
    /// comes back if the edit is undone.
    void addTo(Script& script, const Character& character, Place from, Place to) const;
    /// All of it, with its marks.
    [[nodiscard]] Script script(const Character& character) const;
    void forgetBefore(Place place);
    /// Calls `rename(event)`, which may change the event's name and target.
    template <class Rename>
    void renameEvents(Rename&& rename) {
        for (Event& event : _events)
            rename(event);
        for (const auto& [impulse, target] : std::exchange(_held, {})) {
            Event held{.name = impulse, .target = target};
            rename(held);
            _held.emplace(held.name, held.target);
        }
    }

private:
    void makeRoom(std::size_t count) const;
    /// Adds what it holds from `first` on, `at` later than it says. Gives the time at which that is over.
    Micros insert(const Script& script, Micros at, Micros first);
    void fire(const Script& script, Micros at, Micros played);
    void stopCues(Micros at);
    void stopSpeaking(Micros at, bool evenCaring);
    void calm(const CalmOrder& order, const Character& character, const Preset* home, Micros at);
    void say(const SayOrder& order, const Character& character, const Preset* home, Micros at);
    /// A look and a nod.
    void acknowledge(const Event& heard, const Character& character);
    /// `calming` is null for a preset.
    void setLevels(const Character& character, const Preset* preset, const CalmOrder* calming, double over, Micros at);

    std::deque<Event> _events;
    std::deque<Line> _lines;
    std::deque<HeldPose> _poses;
    Place _forgotten;
    std::size_t _cueChanges = 0;
    std::vector<Mark> _marks;
    std::vector<FiredCue> _fired;
    Holds _held;
};

} // namespace durative
