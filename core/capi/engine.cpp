#include "core/capi/engine.h"

#include "core/base/limits.h"
#include "core/capi/mind_engine.h"

namespace durative {
namespace {

std::string_view withoutMinds(std::string_view bytes) {
    if (MindEngine::isOwn(bytes))
        throw std::runtime_error("the state was saved from a character with a mind, and this one has none; restore it "
                                 "with that character, and then reload");
    return bytes;
}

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
    bool isBroken(Slot slot, std::size_t bound) const override { return _crowd.isBroken(slot, bound); }
    std::string save() const override { return _crowd.save(); }
    std::string save(Slot slot) const override { return _crowd.save(slot); }
    const Mind* mind(Slot) const override { return nullptr; }
    Micros longestStep() const override { return toMicros(limits::magnitude); }
    const OwnEvents& ownEvents() const override { return _none; }

    void reserve(std::size_t slots) override { _crowd.reserve(slots); }
    void setThreads(std::size_t count) override { _crowd.setThreads(count); }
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
    void restore(std::string_view bytes) override { _crowd.restore(withoutMinds(bytes)); }
    void restore(Slot slot, std::string_view bytes) override { _crowd.restore(slot, withoutMinds(bytes)); }
    void reload(const LoadedCharacter& character, std::span<const Bound> watched) override {
        _crowd.reload(character.network, watched);
    }

private:
    Crowd _crowd;
    OwnEvents _none;
};

} // namespace

std::unique_ptr<Engine> makeEngine(const LoadedCharacter& character) {
    if (character.hasMind)
        return std::make_unique<MindEngine>(character);
    return std::make_unique<CrowdEngine>(character);
}

std::unique_ptr<Engine> transplanted(const Engine& engine, const LoadedCharacter& from, const LoadedCharacter& to) {
    std::unique_ptr<Engine> next = makeEngine(to);
    next->advance(engine.now());
    next->reserve(engine.slotCount());
    while (next->slotCount() < engine.slotCount())
        next->spawn();
    for (Slot slot = 0; slot < engine.slotCount(); ++slot) {
        if (!engine.isAlive(slot)) {
            next->remove(slot);
            continue;
        }
        for (std::uint32_t dimension = 0; dimension < to.network->dimensions.size(); ++dimension) {
            const Network::Node& node = to.network->dimensions[dimension];
            const auto found = from.network->dimensionByName.find(node.name);
            if (found == from.network->dimensionByName.end())
                continue;
            const std::size_t was = found->second;
            if (const double rest = engine.rest(slot, was); rest != from.network->dimensions[was].rest)
                next->setRest(slot, dimension, std::clamp(rest, node.min, node.max));
            const double level = std::clamp<double>(engine.levels(was)[slot], node.min, node.max);
            next->apply(slot, {.value = level, .kind = EventKind::Set, .index = dimension});
        }
    }
    return next;
}

} // namespace durative
