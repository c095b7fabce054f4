#pragma once

#include "core/engine/sim/causes.h"
#include "core/face/acting/acted_run.h"
#include "core/live/run/take.h"

namespace durative {

/// The one live run, under `serve`, the desk and the kiosk. It steps forward through a take as that grows, and nothing
/// rewrites what has happened. So an order costs the same at any hour.
///
/// It keeps the recent past, which a face and a strip of plots need. Questions about the rest replay the take.
class LiveRun {
public:
    /// Only the character, the preset and the memories of `start` count. It begins at time 0, before what the take
    /// holds already. Other live runs may follow the same take, to which nothing may be added before their present.
    explicit LiveRun(RunSpec start, std::shared_ptr<Take> take = std::make_shared<Take>(), LipsSource lips = {});
    LiveRun(LiveRun&& other) noexcept;
    LiveRun& operator=(LiveRun&& other) noexcept;
    ~LiveRun();

    /// As they are now. A calm leads back to that preset.
    [[nodiscard]] const RunSpec& setting() const { return _setting; }
    [[nodiscard]] const Character& character() const { return *_setting.character; }
    [[nodiscard]] const Take& take() const { return *_take; }
    [[nodiscard]] Micros now() const;
    /// It rises whenever something happens.
    [[nodiscard]] std::size_t changes() const { return _changes; }

    /// Takes in what the take holds up to then. A time in the past stands for the present. What fires is appended to
    /// `fired`, unless that is null.
    void advanceTo(Micros time, std::vector<Activation>* fired = nullptr);
    /// Adds it to the take, and takes it in. It must meet no objection. Throws as `Take::obey` does.
    void obey(const Order& order, std::vector<Activation>* fired = nullptr);
    /// Goes on with another character, preset or kept memories. Levels carry over by name; a preset's sets are an
    /// order.
    void changeTo(RunSpec setting);
    /// Takes a version of the character that feels just as this one does, so that its past is shown as one.
    void adoptAlike(const std::shared_ptr<const Character>& character);
    /// How often `changeTo` has given it another character.
    [[nodiscard]] std::size_t characterChanges() const { return _characterChanges; }

    [[nodiscard]] const State& state() const;
    [[nodiscard]] Memories memories() const;
    [[nodiscard]] Pose pose(const ActingOptions& options = {}) const;

    /// From now on it keeps the causes of its levels, and the lines that it says until they are taken.
    void keepAccount();
    /// Null before that.
    [[nodiscard]] const CauseBook* causes() const { return _causes ? &*_causes : nullptr; }
    /// Those that it has begun to say since the last call, of which it keeps the latest thousand.
    std::deque<Line> takeSaid() { return std::exchange(_said, {}); }

    /// Versioned bytes of its mind, with its clock, and of its causes. A cue that is running is not among them.
    [[nodiscard]] std::string save() const;
    /// Goes on from those, which may be of an earlier version of the character, with an empty take. Throws
    /// `std::runtime_error`, and changes nothing, where they are damaged or newer.
    void restore(std::string_view bytes);

    /// From now on the recent past reaches this far back, besides what the face needs.
    void keepFrom(Micros time) { _keptFrom = time; }
    /// Whether `recent` shows all that the present character has done from this time on.
    [[nodiscard]] bool keeps(Micros time) const;
    /// A copy, which holds until something else happens.
    [[nodiscard]] ActedRun recent(Micros duration) const;
    /// What to play to see this time again: all that the character of that time did. The last one lasts until `end`.
    [[nodiscard]] RunSpec past(Micros time, Micros end) const;

    /// Gives up all replays before the present, and lets the take forget what lies before both that and `wanted`.
    void forgetPast(Take::Place wanted);

private:
    /// A stretch of the run under one character, from this event of the take on.
    struct Era {
        RunSpec start;
        std::size_t firstEvent = 0;
    };
    struct Recent;

    /// Of what the recent past holds from these places on.
    void account(std::size_t firstTrigger, std::size_t firstLine);
    void refreshActing();
    void trim();

    RunSpec _setting;
    std::shared_ptr<Take> _take;
    LipsSource _lips;
    std::vector<Era> _eras;
    std::unique_ptr<Recent> _recent;
    std::size_t _nextEvent = 0;
    std::size_t _changes = 0;
    std::size_t _characterChanges = 0;
    Micros _keptFrom = never;
    /// The recent past is trimmed once it holds this much.
    std::size_t _trimSize = 0;
    /// The lines, replies, poses and focus of the recent past, as they were at this count of their changes.
    std::shared_ptr<const Script> _acting;
    std::size_t _actingChanges = 0;
    /// When the next line that depends on a state falls due.
    Micros _nextCondition = never;
    Animator _animator;
    std::optional<CauseBook> _causes;
    std::deque<Line> _said;
    /// The first of the take's lines that has not begun.
    std::size_t _nextLine = 0;
};

} // namespace durative
