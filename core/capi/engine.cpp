#include "core/capi/engine.h"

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
    bool isBroken(Slot slot, std::size_t bound) const override { return _crowd.isBroken(slot, bound); }
    std::string save() const override { return _crowd.save(); }
    std::string save(Slot slot) const override { return _crowd.save(slot); }

    void reserve(std::size_t slots) override { _crowd.reserve(slots); }
    void setThreads(std::size_t count) override { _crowd.setThreads(count); }
    void watch(std::span<const Bound> bounds) override { _crowd.watch(bounds); }
    Slot spawn() override { return _crowd.spawn(); }
    void remove(Slot slot) override { _crowd.remove(slot); }
    void setRest(Slot slot, std::size_t dimension, double rest) override { _crowd.setRest(slot, dimension, rest); }
    std::span<const CrowdActivation> apply(Slot slot, const Cue& cue) override { return _crowd.apply(slot, cue); }
    void advance(Micros elapsed) override { _crowd.advance(elapsed); }
    void restore(std::string_view bytes) override { _crowd.restore(bytes); }
    void restore(Slot slot, std::string_view bytes) override { _crowd.restore(slot, bytes); }
    void reload(const LoadedCharacter& character, std::span<const Bound> watched) override {
        _crowd.reload(character.network, watched);
    }

private:
    Crowd _crowd;
};

} // namespace

std::unique_ptr<Engine> makeEngine(const LoadedCharacter& character) {
    return std::make_unique<CrowdEngine>(character);
}

} // namespace durative
