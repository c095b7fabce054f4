#include "core/capi/engine.h"

#include "core/base/limits.h"
#include "core/capi/mind_engine.h"

namespace durative {
namespace {

class CrowdEngine final : public Engine {
public:
    explicit CrowdEngine(const LoadedCharacter& character) : _crowd(character.network) {}

    Micros now() const override { return _crowd.now(); }
    std::size_t size() const override { return _crowd.size(); }
    std::size_t slotCount() const override { return _crowd.slotCount(); }
    std::size_t bytes() const override { return _crowd.bytes(); }
    bool isAlive(Slot slot) const override { return _crowd.isAlive(slot); }
    double rest(Slot slot, std::size_t dimension) const override { return _crowd.rest(slot, dimension); }
    std::span<const float> levels(std::size_t dimension) const override { return _crowd.levels(dimension); }
    float level(Slot slot, std::size_t dimension) const override { return _crowd.level(slot, dimension); }
    void levelsOf(Slot slot, std::span<float> levels) const override { _crowd.levelsOf(slot, levels); }
    void expect(Slot soon, Slot later) const override { _crowd.expect(soon, later); }
    float levelTowards(Slot slot, std::size_t dimension, NameKey target) const override {
        return _crowd.levelTowards(slot, dimension, target);
    }
    std::optional<std::size_t> stateTowards(Slot slot, NameKey target) const override {
        return _crowd.stateTowards(slot, target);
    }
    const Company& company(Slot slot) const override { return _crowd.company(slot); }
    std::optional<float> brokenLevel(Slot slot, std::size_t bound) const override {
        return _crowd.brokenLevel(slot, bound);
    }
    State stateOf(Slot slot) const override { return _crowd.stateOf(slot); }
    std::string save() const override { return _crowd.save(); }
    std::string save(Slot slot) const override { return _crowd.save(slot); }
    const Mind* mind(Slot) const override { return nullptr; }
    Micros longestStep() const override { return toMicros(limits::magnitude); }
    const OwnEvents& ownEvents() const override { return _none; }
    std::span<const LivedEvent> lived() const override { return {}; }

    void reserve(std::size_t slots) override { _crowd.reserve(slots); }
    void setWorkers(std::shared_ptr<Workers> workers) override { _crowd.setWorkers(std::move(workers)); }
    void watch(std::span<const Bound> bounds) override { _crowd.watch(bounds); }
    Slot spawn() override { return _crowd.spawn(); }
    void remove(Slot slot) override { _crowd.remove(slot); }
    void setRest(Slot slot, std::size_t dimension, double rest) override { _crowd.setRest(slot, dimension, rest); }
    std::span<const CrowdActivation> apply(Slot slot, const Trigger& trigger) override {
        return _crowd.apply(slot, trigger);
    }
    Perceived perceive(Slot slot, const Event& event) override {
        return isOrdinary(event.kind) ? Perceived{apply(slot, toTrigger(_crowd.network(), event))} : Perceived();
    }
    void advance(Micros elapsed) override { _crowd.advance(elapsed); }
    void restore(std::string_view bytes) override { _crowd.restore(bytes); }
    void restore(Slot slot, std::string_view bytes) override { _crowd.restore(slot, bytes); }
    void adopt(Slot slot, const State& state) override { _crowd.adopt(slot, state); }
    void reload(const LoadedCharacter& character, std::span<const Bound> watched) override {
        _crowd.reload(character.network, watched);
    }

private:
    Crowd _crowd;
    OwnEvents _none;
};

std::unique_ptr<Engine> engineWith(const StatesBySlot& all, const LoadedCharacter& to, std::span<const Bound> watched) {
    std::unique_ptr<Engine> engine = makeEngine(to);
    engine->advance(all.now);
    engine->reserve(all.states.size());
    for (const std::optional<State>& state : all.states)
        if (const Slot slot = engine->spawn(); state)
            engine->adopt(slot, *state);
    for (Slot slot = 0; slot < all.states.size(); ++slot)
        if (!all.states[slot])
            engine->remove(slot);
    engine->watch(watched);
    return engine;
}

} // namespace

std::unique_ptr<Engine> makeEngine(const LoadedCharacter& character) {
    if (character.hasMind)
        return std::make_unique<MindEngine>(character);
    return std::make_unique<CrowdEngine>(character);
}

std::unique_ptr<Engine> transplanted(const Engine& engine, const LoadedCharacter& to, std::span<const Bound> watched) {
    StatesBySlot all{engine.now()};
    for (Slot slot = 0; slot < engine.slotCount(); ++slot)
        all.states.push_back(engine.isAlive(slot) ? std::optional(engine.stateOf(slot)) : std::nullopt);
    return engineWith(all, to, watched);
}

std::unique_ptr<Engine> restoredEngine(std::string_view bytes, const LoadedCharacter& to,
                                       std::span<const Bound> watched) {
    if (MindEngine::isOwn(bytes) != to.hasMind)
        return engineWith((to.hasMind ? Crowd::statesIn : MindEngine::statesIn)(bytes, *to.network), to, watched);
    std::unique_ptr<Engine> engine = makeEngine(to);
    engine->watch(watched);
    engine->restore(bytes);
    return engine;
}

void restoreInstance(Engine& engine, Slot slot, std::string_view bytes, const LoadedCharacter& to) {
    if (MindEngine::isOwn(bytes) != to.hasMind)
        engine.adopt(slot, (to.hasMind ? Crowd::stateIn : MindEngine::stateIn)(bytes, *to.network));
    else
        engine.restore(slot, bytes);
}

} // namespace durative
