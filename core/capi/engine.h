#pragma once

#include "core/capi/loaded_character.h"
#include "core/engine/crowd/crowd.h"
#include "core/engine/mind/happenings.h"

namespace durative {

class Mind;

struct LevelJump {
    Micros at = 0;
    Slot slot = 0;
    std::size_t dimension = 0;
    double change = 0;
};

/// What instances did by themselves.
struct OwnEvents {
    /// In time order.
    std::vector<CrowdActivation> fired;
    /// Those that a face does not yet show in full, in time order for each slot.
    std::vector<LevelJump> jumps;
    /// On each mind's own clock, and in time order for each slot.
    std::vector<std::pair<Slot, LivedEvent>> lived;

    void clear() {
        fired.clear();
        jumps.clear();
        lived.clear();
    }
};

struct Perceived {
    std::span<const CrowdActivation> fired;
    /// False where focus kept an impulse out.
    bool isNoticed = true;
};

/// What steps a world's instances. A function that has a namesake in `Crowd` keeps its contract.
class Engine {
public:
    virtual ~Engine() = default;

    [[nodiscard]] virtual Micros now() const = 0;
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual std::size_t slotCount() const = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;
    [[nodiscard]] virtual bool isAlive(Slot slot) const = 0;
    [[nodiscard]] virtual double rest(Slot slot, std::size_t dimension) const = 0;
    [[nodiscard]] virtual std::span<const float> levels(std::size_t dimension) const = 0;
    /// Also of a group.
    [[nodiscard]] virtual float level(Slot slot, std::size_t dimension) const = 0;
    virtual void levelsOf(Slot slot, std::span<float> levels) const = 0;
    virtual void expect(Slot soon, Slot later) const = 0;
    [[nodiscard]] virtual float levelTowards(Slot slot, std::size_t dimension, NameKey target) const = 0;
    [[nodiscard]] virtual std::optional<std::size_t> stateTowards(Slot slot, NameKey target) const = 0;
    [[nodiscard]] virtual const Company& company(Slot slot) const = 0;
    [[nodiscard]] virtual std::optional<float> brokenLevel(Slot slot, std::size_t bound) const = 0;
    [[nodiscard]] virtual State stateOf(Slot slot) const = 0;
    [[nodiscard]] virtual std::string save() const = 0;
    [[nodiscard]] virtual std::string save(Slot slot) const = 0;
    /// Null for a character without one.
    [[nodiscard]] virtual const Mind* mind(Slot slot) const = 0;
    /// Bounds how much can happen in one step.
    [[nodiscard]] virtual Micros longestStep() const = 0;
    /// In the latest spawn or step.
    [[nodiscard]] virtual const OwnEvents& ownEvents() const = 0;
    /// What a mind made of its latest trigger or event, on its own clock.
    [[nodiscard]] virtual std::span<const LivedEvent> lived() const = 0;

    virtual void reserve(std::size_t slots) = 0;
    virtual void setWorkers(std::shared_ptr<Workers> workers) = 0;
    virtual void watch(std::span<const Bound> bounds) = 0;
    virtual Slot spawn() = 0;
    virtual void remove(Slot slot) = 0;
    virtual void setRest(Slot slot, std::size_t dimension, double rest) = 0;
    virtual std::span<const CrowdActivation> apply(Slot slot, const Trigger& trigger) = 0;
    /// The event must be valid, at time 0, which stands for now, and no line of text.
    virtual Perceived perceive(Slot slot, const Event& event) = 0;
    virtual void advance(Micros elapsed) = 0;
    virtual void restore(std::string_view bytes) = 0;
    virtual void restore(Slot slot, std::string_view bytes) = 0;
    virtual void adopt(Slot slot, const State& state) = 0;
    virtual void reload(const LoadedCharacter& character, std::span<const Bound> watched) = 0;
};

/// An empty one, of the kind that this character needs.
std::unique_ptr<Engine> makeEngine(const LoadedCharacter& character);

// Between a character with a mind and one without, each level carries over, with people, habits and held stimuli.

/// One for `to` that goes on from `engine`, whose character differs from it in that.
std::unique_ptr<Engine> transplanted(const Engine& engine, const LoadedCharacter& to, std::span<const Bound> watched);
/// Both take what an engine of either kind saved.
std::unique_ptr<Engine> restoredEngine(std::string_view bytes, const LoadedCharacter& to,
                                       std::span<const Bound> watched);
void restoreInstance(Engine& engine, Slot slot, std::string_view bytes, const LoadedCharacter& to);

} // namespace durative
