#pragma once

#include "core/engine/sim/network.h"

#include <span>

namespace durative {

/// The people that one character knows, by `Target`, and whom it last dealt with.
class Company {
public:
    struct Member {
        std::string name;
        NameKey key = 0;
        /// The count of all meetings, at the latest with this one.
        std::uint64_t lastMet = 0;
    };

    Company() = default;
    /// With the declared people.
    explicit Company(const Network& network);

    [[nodiscard]] std::span<const Member> members() const { return _members; }
    [[nodiscard]] std::size_t size() const { return _members.size(); }
    [[nodiscard]] Target facing() const { return _facing; }
    /// `nobody` for a stranger.
    [[nodiscard]] Target find(NameKey key) const;
    [[nodiscard]] std::size_t bytes() const { return _members.capacity() * sizeof(Member); }

    struct Meeting {
        Target target = nobody;
        /// Its levels must be put at rest, since the place may have been another's.
        bool isNew = false;
    };
    /// Makes a trigger's target known. An impulse also turns the character to it.
    Meeting meet(const Trigger& trigger, const Network& network);

    /// Takes over, by name, the members of a company from another network. Gives each member's earlier place.
    std::vector<Target> continueFrom(const Company& earlier, const Network& network);

    template <class Archive>
    void serialize(Archive& archive) {
        archive(_facing, _meetings);
        archive.list(_members, [&archive](Member& member) {
            archive(member.name, member.lastMet);
            member.key = nameKey(member.name);
        });
    }
    [[nodiscard]] bool isConsistent() const;

private:
    Meeting admit(const std::string& name, NameKey key, const Network& network);

    std::vector<Member> _members;
    Target _facing = nobody;
    std::uint64_t _meetings = 0;
};

} // namespace durative
