#pragma once

#include "core/engine/mind/attention.h"
#include "core/engine/mind/goal_appraisal.h"
#include "core/engine/mind/planner.h"
#include "core/engine/mind/pursuit.h"
#include "core/engine/mind/recollection.h"
#include "core/engine/mind/stances.h"
#include "core/engine/text/replies.h"

namespace durative {

/// One character's state with the faculties in front of it, at one moment. It only steps forward, and steps of any
/// size give the same life. A copy is a checkpoint, and shares all that does not change. Goals, groups and drives are
/// numbered in file order.
class Mind {
public:
    /// The character must be valid, the network compiled from it, and the preset null or its own. Nothing refers to
    /// the character afterwards. What it feels at the start comes with the first step, even one to time 0.
    Mind(const Character& character, std::shared_ptr<const Network> network, const Preset* preset = nullptr,
         Memories memories = {});

    /// Lives through all that happens by itself up to and including `time`.
    void advanceTo(Micros time, Happenings& out);
    /// The same, but stops at the first time at which something may happen. False once it is at `time`.
    bool stepTowards(Micros time, Happenings& out);
    /// Advances to a time from now on if nothing at all happens by then, and says whether it did. It looks some seconds
    /// ahead, so that many short steps cost almost nothing.
    bool coastTo(Micros time) {
        if (time >= _quietUntil && !lookAhead(time))
            return false;
        _state.coastTo(time);
        return true;
    }
    /// Advances to the event's time, and takes it in; one from the past happens now. `source` is passed on to what
    /// follows from it. Throws `std::invalid_argument`, and changes nothing, where it does not suit the character.
    void perceive(const Event& event, Happenings& out, std::int32_t source = Derivation::noSource);
    /// One of a preset's sets, now.
    void applyPreset(const Trigger& set, Happenings& out);
    /// Gives it a resting level of its own, within the dimension's range.
    void setRest(std::size_t dimension, double rest, Happenings& out);
    /// Makes a new mind go on from one of another character that has begun. Levels carry over as a `State`'s do,
    /// memories and presence whole, and the rest by name. Nothing is felt about what has changed.
    void continueFrom(const Mind& earlier);
    /// The same from a character that had no mind.
    void continueFrom(const State& earlier);

    /// Whether it has taken its first step.
    [[nodiscard]] bool hasBegun() const { return _hasBegun; }
    /// When it next sends itself an impulse, if nothing changes before; or `never`.
    [[nodiscard]] Micros nextImpulseTime() const { return _pursuit.nextImpulseTime(); }
    [[nodiscard]] const State& state() const { return _state; }
    [[nodiscard]] Micros now() const { return _state.now(); }
    [[nodiscard]] const Faculties& faculties() const { return _makeup->character.mind; }

    /// How many stimuli and memories it holds: what the cost of a copy follows.
    [[nodiscard]] std::size_t size() const;

    /// With a target, of the stimuli about that alone: "how angry at Bob?".
    [[nodiscard]] double groupLevel(std::size_t group, std::string_view target = {}) const;
    [[nodiscard]] double likelihood(std::size_t goal) const { return _likelihoods[goal]; }
    [[nodiscard]] PlanState plan() const { return _planner.state(); }
    [[nodiscard]] FocusMode focus() const { return _attention.mode(); }
    [[nodiscard]] double outwardness() const { return _attention.outwardness(_state); }
    /// One of `faculties()`, or null.
    [[nodiscard]] const Drive* pursued() const { return _pursuit.pursued(); }
    [[nodiscard]] const std::vector<std::string>& present() const { return _recollection.present(); }
    [[nodiscard]] std::vector<Stance> stances() const { return _stances.taken(); }
    /// Empty for none.
    [[nodiscard]] std::string stanceTowards(std::string_view object) const;
    /// To forget, perceive an `EventKind::Forget`.
    [[nodiscard]] const Recollection& recollection() const { return _recollection; }
    [[nodiscard]] Memories memories() const { return _recollection.memories(); }

    /// In place of those that it has.
    void remember(Memories memories) {
        memories.rename(_state.network().formerNames);
        _recollection.remember(std::move(memories));
    }

    /// Versioned bytes, from which `restore` gives a mind with exactly the same future.
    [[nodiscard]] std::string save() const;
    /// Takes the place of this mind, as `continueFrom` goes on from the saved one. Throws
    /// `std::runtime_error`, and changes nothing, where the bytes are damaged or newer.
    void restore(std::string_view bytes);
    /// The state in a saved mind: see `State::open`.
    static State stateIn(std::string_view bytes, const Network& later);

private:
    /// All that does not change.
    struct Makeup {
        std::shared_ptr<const Network> network;
        /// Only its impulses, its faculties, its replies and the names of its dimensions. These have no range, since
        /// the state takes a level beyond it for its end.
        Character character;
        /// By `GoalEmotion`, with the defaults filled in.
        std::vector<GoalReaction> reactions;
    };

    static std::shared_ptr<const Makeup> makeupOf(const Character& character, std::shared_ptr<const Network> network);

    explicit Mind(std::shared_ptr<const Makeup> makeup);

    void begin(Happenings& out);
    [[nodiscard]] std::span<const Tripwire> tripwires();
    /// Finds how long it stays quiet, and says whether that is past `time`.
    bool lookAhead(Micros time);
    /// Lets focus, latches and stances follow the levels.
    void settle(Happenings& out);
    void takeIn(Event& event, Happenings& out);
    void hear(const Event& event, Happenings& out);
    /// Applies an event from outside, unless focus keeps it out.
    void admit(LivedEvent lived, Happenings& out);
    void apply(LivedEvent lived, Happenings& out);
    /// A reply to it falls due in a moment, in place of one that was waiting.
    void prompt(Prompt heard, const std::string& target);
    void reply(Happenings& out);
    /// The faculties' part of `continueFrom`.
    void takeOver(const Mind& earlier);
    /// Of a character that is like the saved one in all that the bytes need.
    [[nodiscard]] Mind outlineOf(std::string_view names, const State& saved) const;
    /// Fills in `target` with who is responsible.
    void reviewPlan(Event& event, Happenings& out);
    void takeNews(std::size_t goal, const GoalNews& news, const Event& event, Happenings& out);
    void feel(const Goal& goal, const GoalFeeling& feeling, const Event& event, Happenings& out);

    [[nodiscard]] std::string outline() const;
    template <class Archive>
    void serialize(Archive& archive);

    std::shared_ptr<const Makeup> _makeup;
    /// Nothing happens before this. It is 0 where that is not known.
    Micros _quietUntil = 0;
    State _state;
    bool _hasBegun = false;
    std::vector<double> _likelihoods;
    Planner _planner;
    Attention _attention;
    Pursuit _pursuit;
    Recollection _recollection;
    Stances _stances;

    Replier _replier;
    /// What it is about to answer, to whom, and when.
    Prompt _prompt;
    std::string _prompter;
    Micros _replyTime = never;

    /// Scratch space, kept so that a step allocates nothing.
    std::vector<Tripwire> _tripwires;
};

} // namespace durative
