// A saved state: the magic, then 64-bit little-endian words. docs/format.md lists them.

#include "core/sim/state.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <stdexcept>

namespace durative {
namespace {

constexpr std::string_view stateMagic = "DERSTATE";
constexpr std::uint64_t stateVersion = 1;
constexpr std::size_t wordBytes = 8;
/// Far beyond any run, and far enough below the end of `Micros` that adding a phase cannot overflow.
constexpr Micros latestSavedTime = never / 2;

/// FNV-1a.
std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

void requireIntact(bool condition) {
    if (!condition)
        throw std::runtime_error("the saved state is damaged");
}

class StateWriter {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }

    template <class Item, class Each>
    void list(std::vector<Item>& items, Each each) {
        write(items.size());
        for (Item& item : items)
            each(item);
    }

    std::string finish() {
        write(checksum(_bytes));
        return std::move(_bytes);
    }

private:
    template <std::integral Integer>
    void write(Integer value) {
        for (std::size_t i = 0; i < wordBytes; ++i)
            _bytes.push_back(static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * i)));
    }
    void write(double value) { write(std::bit_cast<std::uint64_t>(value)); }
    void write(const std::string& text) {
        write(text.size());
        _bytes += text;
    }

    std::string _bytes{stateMagic};
};

class StateReader {
public:
    explicit StateReader(std::string_view bytes) : _left(bytes) {}

    template <class... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }

    template <class Item, class Each>
    void list(std::vector<Item>& items, Each each) {
        const std::uint64_t count = word();
        requireIntact(count <= _left.size() / wordBytes);
        items.resize(count);
        for (Item& item : items)
            each(item);
    }

    std::uint64_t word() {
        const std::string_view bytes = take(wordBytes);
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < wordBytes; ++i)
            value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
        return value;
    }

    [[nodiscard]] std::size_t bytesLeft() const { return _left.size(); }

private:
    std::string_view take(std::uint64_t count) {
        requireIntact(count <= _left.size());
        const std::string_view taken = _left.substr(0, count);
        _left.remove_prefix(count);
        return taken;
    }

    template <std::integral Integer>
    void read(Integer& value) {
        value = static_cast<Integer>(word());
    }
    void read(double& value) {
        value = std::bit_cast<double>(word());
        requireIntact(std::isfinite(value));
    }
    void read(std::string& text) { text = take(word()); }

    std::string_view _left;
};

} // namespace

std::string State::save() const {
    StateWriter writer;
    writer(stateVersion, _now, _dimensions.size());
    for (std::size_t i = 0; i < _dimensions.size(); ++i) {
        const Network::Node& node = _network->dimensions[i];
        writer(node.name, node.envelope.onset, node.envelope.sustain, node.envelope.decay,
               static_cast<int>(node.envelope.shape));
        DimensionState(_dimensions[i]).serialize(writer);
    }
    return writer.finish();
}

State State::restore(std::shared_ptr<const Network> network, std::string_view bytes) {
    if (!bytes.starts_with(stateMagic))
        throw std::runtime_error("this is not a saved Durative state");
    StateReader reader(bytes.substr(stateMagic.size()));
    if (const std::uint64_t version = reader.word(); version > stateVersion)
        throw std::runtime_error(
            fmt::format("the saved state has version {}, newer than {}; update Durative", version, stateVersion));
    const std::size_t checked = bytes.size() - wordBytes;
    requireIntact(StateReader(bytes.substr(checked)).word() == checksum(bytes.substr(0, checked)));

    State state(std::move(network));
    std::size_t count = 0;
    reader(state._now, count);
    requireIntact(state._now >= 0 && state._now <= latestSavedTime);
    if (count != state._dimensions.size())
        throw std::runtime_error(fmt::format("the state was saved with {} dimensions, and this character has {}", count,
                                             state._dimensions.size()));

    std::vector<bool> seen(count);
    for (std::size_t i = 0; i < count; ++i) {
        std::string name;
        Envelope envelope;
        int shape = 0;
        reader(name, envelope.onset, envelope.sustain, envelope.decay, shape);
        envelope.shape = static_cast<Shape>(shape);
        const auto found = state._network->dimensionByName.find(name);
        if (found == state._network->dimensionByName.end() ||
            state._network->dimensions[found->second].envelope != envelope)
            throw std::runtime_error(fmt::format(
                "the saved dimension {} is missing from this character, or has another envelope", inQuotes(name)));
        requireIntact(!seen[found->second]);
        seen[found->second] = true;
        DimensionState& dimension = state._dimensions[found->second];
        dimension.serialize(reader);
        requireIntact(dimension.lastFired >= neverFired && dimension.stimuli.isConsistent(state._now));
    }
    requireIntact(reader.bytesLeft() == wordBytes);
    return state;
}

} // namespace durative
