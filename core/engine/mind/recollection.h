#pragma once

#include "core/engine/mind/happenings.h"
#include "core/engine/mind/lessons.h"

namespace durative {

/// Emotional memory: who and what is present, what is learnt of them, and what meeting them brings back.
class Recollection {
public:
    /// `memory` may be null, for a character that learns and recalls nothing, and must outlive it.
    Recollection(const Memory* memory, const Network& network);

    [[nodiscard]] const Lessons& cases() const { return _cases; }
    [[nodiscard]] const Lessons& preferences() const { return _preferences; }
    [[nodiscard]] Memories memories() const { return {_cases.all(), _preferences.all()}; }
    /// Sorted.
    [[nodiscard]] const std::vector<std::string>& present() const { return _present; }

    /// Adds what an impulse did to the experience that `learn` ends.
    void feel(std::span<const Reception> received, const Network& network);
    /// After a large change, stores a case, and credits the event's target or else all that is present.
    void learn(const Event& event, std::vector<Note>& notes);
    /// Replaces what is present, and gives the impulses that this brings back.
    std::vector<LivedEvent> meet(std::vector<std::string> objects, std::vector<Note>& notes);
    void forget(const std::string& object, std::vector<Note>& notes);

    void remember(Memories memories) {
        _cases = Lessons(std::move(memories.cases));
        _preferences = Lessons(std::move(memories.preferences));
    }
    void continueFrom(const Recollection& earlier, const FormerNames& names) {
        _present = earlier._present;
        for (std::string& object : _present)
            object = names.present("person", object);
        std::ranges::sort(_present);
        Memories renamed = earlier.memories();
        renamed.rename(names);
        remember(std::move(renamed));
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive.list(_present, [&archive](std::string& object) { archive(object); });
        Memories all = memories();
        all.serialize(archive);
        remember(std::move(all));
    }
    [[nodiscard]] bool isConsistent() const { return std::ranges::is_sorted(_present) && memories().isConsistent(); }

private:
    void teach(Lessons& lessons, const std::vector<std::string>& objects, std::string_view cause) const;

    const Memory* _memory;
    /// By concern: its dimension, and its rise in this experience, which is 0 between events.
    std::vector<std::size_t> _dimensions;
    std::vector<double> _rises;
    std::vector<std::string> _present;
    Lessons _cases;
    Lessons _preferences;
};

} // namespace durative
