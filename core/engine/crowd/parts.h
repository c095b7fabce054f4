#pragma once

#include "core/base/workers.h"
#include "core/engine/crowd/images.h"
#include "core/engine/crowd/route.h"

#include <mutex>

namespace durative {

/// What an instance has that no column holds.
struct Relations {
    Company company;
    Habits habits;
    /// By target: its slot in the sheet of people.
    std::vector<Slot> slots;
};

struct Crowd::Parts {
    static constexpr Slot noSlot = std::numeric_limits<Slot>::max();

    Parts(std::shared_ptr<const Network> compiled, Micros time);

    void reserve(std::size_t slots);
    /// Of an instance that was given a slot at rest: it comes to know the declared people.
    void settleIn(Slot slot);
    /// Ends all that it has with people and impulses.
    void clearRelations(Slot slot);
    [[nodiscard]] Relations& relationsOf(Slot slot);
    [[nodiscard]] const Relations& relationsOf(Slot slot) const;

    [[nodiscard]] Route& routeOf(const Trigger& impulse);
    /// An impulse that depends on nobody and is not held, as fast as it can be.
    void receive(Slot slot, const Trigger& trigger);
    /// Any trigger.
    void apply(Slot slot, const Trigger& trigger);
    void feel(Slot slot, const Trigger& trigger, Target target);
    void release(Slot slot, HoldId hold);
    /// Gives a target a slot, or the one that it has anew, at rest.
    void seat(Slot slot, Target target);
    /// Makes the instance's own columns of directed dimensions show whoever it faces.
    void mirror(Slot slot);
    /// What its own column of a directed dimension shows, once that of the people is shown.
    [[nodiscard]] float facedLevel(Slot slot, std::size_t dimension) const;
    /// Brings the array of a dimension's levels up to date.
    void show(std::size_t dimension);
    [[nodiscard]] double levelTowards(Slot slot, std::size_t dimension, Target target) const;

    [[nodiscard]] InstanceImage imageOf(Slot slot) const;
    [[nodiscard]] Layout layout() const;
    /// `succession` leads from the layout's network to this one.
    void adopt(Slot slot, const InstanceImage& image, const Layout& layout, const Succession& succession);
    /// For new parts: gives them so many slots, with room for more, each with the image that it gets in turn.
    void refill(std::size_t slots, std::size_t room, const Layout& from,
                const std::function<std::optional<InstanceImage>(Slot)>& imageAt);

    std::shared_ptr<const Network> network;
    Micros now = 0;
    /// Ticks go through the columns back and forth, to begin with those that are still in the cache.
    bool isBackwards = false;

    Sheet own;
    Sheet people;
    /// By impulse, then by valence. Each is made when it is first taken.
    std::vector<std::unique_ptr<Route>> routes;
    /// By slot. Empty until an instance needs them.
    std::vector<Relations> relations;
    /// By slot, where there are directed dimensions: the slot of the person that it faces, or `noSlot`.
    std::vector<Slot> faced;

    /// By the latest trigger.
    std::vector<CrowdActivation> fired;
    /// Scratch space for one impulse.
    std::vector<Arrival> arrivals;
    /// Null with one thread.
    std::shared_ptr<Workers> workers;

    /// Readers on several threads may each ask for an array that is not up to date.
    std::mutex showing;
    /// By dimension: its array was read since the last tick, and so the next tick makes it anew.
    std::vector<std::uint8_t> isRead;
};

} // namespace durative
