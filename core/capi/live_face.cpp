#include "core/capi/live_face.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {
namespace {

/// Calls `visit` for each value that is a share from 0 to 1, in the order in which they are saved.
template <class Command, class Muscles, class Visit>
void forEachShare(Command& command, Muscles& muscles, Visit visit) {
    for (std::size_t channel = 0; channel < command.targets.size(); ++channel) {
        visit(command.targets[channel]);
        visit(muscles.channels[channel].excitation);
        visit(muscles.channels[channel].contraction);
    }
    visit(command.strength);
    visit(muscles.engagement.excitation);
    visit(muscles.engagement.contraction);
}

/// Anything older has long been forgotten, and ages that add up over many restores cannot overflow.
constexpr Micros oldestSavedAge = Micros{1} << 60;

Micros readTimeFromAge(ArchiveReader& reader, Micros now) {
    Micros age = 0;
    reader(age);
    requireIntact(age >= 0 && age <= oldestSavedAge);
    return now - age;
}

} // namespace

LiveFace::LiveFace(Micros now) : _watchedSince(now), _commandedAt(now) {
    constexpr std::size_t usualJumps = 8;
    _jumps.reserve(usualJumps);
}

void LiveFace::express(const FaceDisplay& display, double strength, Micros now) {
    const bool startsCommand = now != _commandedAt;
    if (startsCommand) {
        _muscles.obey(_command, toSeconds(now - _commandedAt));
        _command = {};
        _commandedAt = now;
    }
    display.mixInto(_command, strength, startsCommand);
}

void LiveFace::noteJump(std::size_t dimension, double change, Micros now) {
    if (change == 0 || now == _watchedSince)
        return;
    std::erase_if(_jumps, [now](const Jump& jump) { return now - jump.at >= restingFaceLag; });
    const auto same =
        std::ranges::find_if(_jumps, [&](const Jump& jump) { return jump.at == now && jump.dimension == dimension; });
    if (same == _jumps.end())
        _jumps.push_back({now, dimension, change});
    else
        same->change += change;
}

void LiveFace::say(Lips lips, Micros now) {
    _lips = std::move(lips);
    _saidAt = now;
}

void LiveFace::renumber(const Network& from, const Network& to) {
    for (Jump& jump : _jumps)
        jump.dimension = numberNow(from.nodeOf(jump.dimension).name, to).value_or(to.nodeCount());
    std::erase_if(_jumps, [&to](const Jump& jump) { return jump.dimension == to.nodeCount(); });
}

double LiveFace::notYetShown(std::size_t dimension, Micros now) const {
    double sum = 0;
    for (const Jump& jump : _jumps)
        if (jump.dimension == dimension)
            sum += jump.change * hiddenShareOfJump(now - jump.at);
    return sum;
}

void LiveFace::write(ArchiveWriter& writer, const Network& network, Micros now) const {
    const auto ageOf = [now](Micros time) { return std::min(now - time, oldestSavedAge); };
    writer(ageOf(_watchedSince), ageOf(_commandedAt), _command.attack, _command.hold, _command.release);
    forEachShare(_command, _muscles, [&](double share) { writer(share); });
    writer(_jumps.size());
    for (const Jump& jump : _jumps)
        writer(ageOf(jump.at), network.nodeOf(jump.dimension).name, jump.change);
}

LiveFace LiveFace::read(ArchiveReader& reader, const Network& network, Micros now) {
    LiveFace face(readTimeFromAge(reader, now));
    face._commandedAt = readTimeFromAge(reader, now);
    for (double* seconds : {&face._command.attack, &face._command.hold, &face._command.release}) {
        reader(*seconds);
        requireIntact(*seconds >= 0 && *seconds <= limits::magnitude);
    }
    forEachShare(face._command, face._muscles, [&](double& share) {
        reader(share);
        requireIntact(share >= -tolerance && share <= 1 + tolerance);
    });
    reader.list(face._jumps, [&](Jump& jump) {
        jump.at = readTimeFromAge(reader, now);
        std::string name;
        reader(name, jump.change);
        jump.dimension = numberNow(name, network).value_or(network.nodeCount());
    });
    std::erase_if(face._jumps, [&network](const Jump& jump) { return jump.dimension == network.nodeCount(); });
    return face;
}

std::optional<std::size_t> numberNow(std::string_view name, const Network& network) {
    return network.findNode(network.formerNames.present("group", network.formerNames.present("dimension", name)));
}

} // namespace durative
