#pragma once

#include "core/engine/sim/account.h"

// Why, for a character that lives on and keeps no past to replay.

namespace durative {

class ArchiveWriter;

/// Empty for a level that is not a group's. The names last until the state changes.
std::map<std::string_view, double> causesOfGroup(const State& state, LevelId level);

/// An account of each level of one character. It follows the character through a state of its own, so it serves beside
/// either engine. Its size does not grow with the character's age.
class CauseBook {
public:
    /// Causes are cut after so many letters.
    static constexpr std::ptrdiff_t causeLetters = 60;

    /// By the names of the dimension and of the target.
    using Accounts = std::map<std::pair<std::string, std::string>, Account>;

    /// `earlier` are those of when the character was in this state, perhaps as another version and on another clock.
    /// What they do not explain has no known cause.
    explicit CauseBook(State state, const Accounts& earlier = {});

    /// On the clock of the state that it began with.
    [[nodiscard]] Micros now() const { return _now; }
    void pass(Micros elapsed) { _now += elapsed; }
    /// In time order. The trigger's own time does not count.
    void note(Trigger trigger, std::string_view cause, Micros ago = 0);
    /// After a change that is no trigger: another version of the character, or another resting level.
    void continueOn(State state) { *this = CauseBook(std::move(state), accountsNow()); }

    void write(ArchiveWriter& writer) const;
    /// Throws `std::runtime_error` where the bytes are damaged.
    static Accounts read(ArchiveReader& reader);
    /// The same two, for bytes of its own.
    [[nodiscard]] std::string save() const;
    static Accounts open(std::string_view bytes);

    /// Null where nothing has moved it.
    [[nodiscard]] const Account* accountOf(std::size_t dimension, std::string_view target) const;
    /// An estimate.
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] Accounts accountsNow() const;
    [[nodiscard]] Accounts::key_type keyOf(LevelId level) const;

    State _state;
    Micros _now = _state.now();
    Accounts _accounts;
};

struct Reason {
    /// Empty for all that has no name: what came before the causes were kept, the least of very many, and what the
    /// level's limits cut off.
    std::string cause;
    double worth = 0;
};

/// `level` is `rest` plus the worth of the causes.
struct Reasons {
    double level = 0;
    double rest = 0;
    /// Greatest in size first.
    std::vector<Reason> causes;
};

/// Of a level of the state, which must be the present one. Without a book, only a group's causes are known.
Reasons reasonsFor(const State& state, LevelId level, const CauseBook* book);

} // namespace durative
