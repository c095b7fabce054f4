#pragma once

#include "core/arena/behaviour/bound_watch.h"
#include "core/arena/behaviour/interpreter.h"
#include "core/arena/behaviour/operators.h"

#include <functional>

namespace durative {

/// Plays a copy of the world as it is now, with the character on this library, and shows the character's state to
/// `goesOn` after each step until that says no. Each `take` has chances of its own, and none has the real future's.
using Rehearse = std::function<void(const std::shared_ptr<const BehaviourLibrary>& library, int take,
                                    const std::function<bool(const State&)>& goesOn)>;

/// One stage of a repair, for the log.
struct RepairNote {
    enum class Type { Violation, Blame, Pattern, Rejected, Passed, Reloaded, Abandoned };

    Type type = Type::Violation;
    std::string words;
    /// Of a reload.
    std::string diff;
};

/// Keeps a character within its bounds by changing its behaviours. A copy is a checkpoint.
class Repairer {
public:
    /// `file` is what diffs call the library.
    Repairer(std::shared_ptr<const Character> character, const Network& network, std::string file);

    /// It must be told of each event that reaches the character's network, from the start of its life.
    void remember(const Event& event) { _lived.events.push_back(event); }
    /// To be called after each step of the world. It may reload the interpreter.
    void review(const State& state, Interpreter& interpreter, const Rehearse& rehearse, std::vector<RepairNote>& notes);

private:
    /// How a revision did in its rehearsals.
    struct Trial {
        /// Of the level that is being repaired.
        double mean = 0;
        /// The limits that it broke.
        std::vector<std::size_t> broken;
    };

    void diagnose(const State& state, const Interpreter& interpreter, std::vector<RepairNote>& notes);
    [[nodiscard]] std::optional<Violation> violationAt(Micros now);
    void tryNext(const State& state, const Rehearse& rehearse, std::vector<RepairNote>& notes);
    [[nodiscard]] Trial rehearsed(const Revision& revision, const State& state, const Rehearse& rehearse) const;
    void conclude(Micros now, Interpreter& interpreter, std::vector<RepairNote>& notes);
    void abandon(Micros now, std::string_view why, std::vector<RepairNote>& notes);
    void rest(Micros now);
    [[nodiscard]] std::string wordsFor(std::size_t limit) const;

    std::shared_ptr<const Character> _character;
    std::string _file;
    BoundWatch _watch;
    Script _lived;
    /// Nothing is done before this time.
    Micros _nextAt = 0;
    /// Doubles with each repair, so that a contract which nothing can keep costs little.
    Micros _pause;

    // The repair that is under way, if there are revisions.
    std::size_t _limit = 0;
    std::vector<Revision> _revisions;
    std::size_t _tried = 0;
    std::optional<std::size_t> _best;
    double _bestMean = 0;
};

} // namespace durative
