#pragma once

#include "core/capi/loaded_character.h"
#include "core/crowd/crowd.h"

namespace durative {

/// What steps a world's instances. Each function keeps the contract of its namesake in `Crowd`.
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
    [[nodiscard]] virtual bool isBroken(Slot slot, std::size_t bound) const = 0;
    [[nodiscard]] virtual std::string save() const = 0;
    [[nodiscard]] virtual std::string save(Slot slot) const = 0;

    virtual void reserve(std::size_t slots) = 0;
    virtual void setThreads(std::size_t count) = 0;
    virtual void watch(std::span<const Bound> bounds) = 0;
    virtual Slot spawn() = 0;
    virtual void remove(Slot slot) = 0;
    virtual void setRest(Slot slot, std::size_t dimension, double rest) = 0;
    virtual std::span<const CrowdActivation> apply(Slot slot, const Cue& cue) = 0;
    virtual void advance(Micros elapsed) = 0;
    virtual void restore(std::string_view bytes) = 0;
    virtual void restore(Slot slot, std::string_view bytes) = 0;
    virtual void reload(const LoadedCharacter& character, std::span<const Bound> watched) = 0;
};

/// An empty one, of the kind that this character needs.
std::unique_ptr<Engine> makeEngine(const LoadedCharacter& character);

} // namespace durative
