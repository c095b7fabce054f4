#pragma once

#include "core/engine/mind/gauge.h"
#include "core/engine/mind/happenings.h"

namespace durative {

struct Stance {
    std::string name;
    /// Whom or what it is towards; empty for nothing in particular.
    std::string object;

    /// "takes the stance 'flee' towards 'wolf'", for the verb "takes".
    [[nodiscard]] Note note(std::string_view verb, bool holds) const;
    bool operator==(const Stance&) const = default;
};

/// Each concern that is high enough takes its stance towards the objects that raised it, while they are present.
class Stances {
public:
    /// `memory` may be null, and must outlive it.
    Stances(const Memory* memory, const Network& network);

    /// One for each object at the most, in the order of the concerns.
    [[nodiscard]] std::vector<Stance> taken() const;

    /// What an impulse raises is about its target, or else about all that is present.
    void feel(std::span<const Reception> received, const std::string& target, const std::vector<std::string>& present);
    /// Drops the objects that are no longer present.
    void keepTo(const std::vector<std::string>& present);
    void update(const State& state, const std::vector<std::string>& present, std::vector<Note>& notes);
    void addTripwires(std::vector<Tripwire>& tripwires) const;

    /// Takes over what each concern is about, by its dimension.
    void continueFrom(const Stances& earlier, const FormerNames& names);

    template <class Archive>
    void serialize(Archive& archive) {
        for (Worry& worry : _worries) {
            archive(worry.isHigh);
            archive.list(worry.objects, [&archive](std::string& object) { archive(object); });
        }
        _announced = taken();
    }

private:
    struct Worry {
        const Concern* concern = nullptr;
        Gauge level;
        bool isHigh = false;
        std::vector<std::string> objects;

        void include(const std::vector<std::string>& others);
    };

    std::vector<Worry> _worries;
    std::vector<Stance> _announced;
};

} // namespace durative
