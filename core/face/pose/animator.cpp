#include "core/face/pose/animator.h"

#include "core/face/pose/carriage.h"
#include "core/face/pose/idle.h"
#include "core/face/pose/phonemes.h"
#include "core/face/pose/posture.h"

#include <algorithm>

namespace durative {
namespace {

/// After this much effort, what a muscle did before shows by less than 1e-8.
constexpr double forgottenEffort = 27;
/// Bounds the cost of a frame under a flood of activations.
constexpr std::size_t mostCommands = 512;

/// The mouth of whoever has these turns. A line that states no lips has the source's, or else follows its spelling.
VisemeWeights mouthAt(std::span<const Turn> turns, const LipsSource& source, Micros time) {
    VisemeWeights mouth{};
    for (auto turn = std::ranges::lower_bound(turns, time - lipsReach, {}, &Turn::until);
         turn != turns.end() && turn->line->at < time + lipsReach; ++turn) {
        const Line& line = *turn->line;
        if (turn->until == line.at)
            continue;
        const VisemeWeights own = !line.lips.empty() ? visemesAt(line.lips, time - line.at)
                                  : source           ? visemesAt(*source(line), time - line.at)
                                                     : visemesAt(spelledLips(line), time - line.at);
        const double cutOff =
            turn->until < line.end() ? eased(toSeconds(time - turn->until) / toSeconds(lipsReach) + 0.5) : 0;
        for (std::size_t i = 0; i < mouth.size(); ++i)
            mouth[i] += (1 - cutOff) * own[i];
    }
    limitToOne(mouth);
    return mouth;
}

} // namespace

Animator::Animator(const Character& character, std::shared_ptr<const Script> script, LipsSource lips)
    : _displays(displaysOf(character)), _script(std::move(script)), _lips(std::move(lips)),
      _posture(character.appearance.posture), _gesturing(character.appearance) {
    for (std::size_t i = 0; i < _displays.size(); ++i)
        if (const auto& display = _displays[i]; display && display->tints)
            _tinting.push_back(i);
    if (!_script)
        return;
    if (character.mind.focus)
        _bearings = character.mind.focus->bearings;
    _turns = turnsOf(*_script);
    _signalling = Signalling(character, *_script);
    std::vector<Agenda<const HeldPose*>::Entry> held;
    for (const HeldPose& pose : _script->poses)
        if (_script->reaches(pose.at))
            held.push_back({pose.at, pose.end(), &pose});
    _heldPoses = Agenda<const HeldPose*>(std::move(held));
}

Pose Animator::poseAt(const Trace& trace, Micros time, const ActingOptions& options) const {
    const FaceMuscles muscles = expressed(trace, time);
    Pose pose{.visemes = mouthAt(_turns, _lips, time)};
    const FaceChannels resting = tint(trace, time);
    muscles.show(resting, pose);
    const bool hasFocus = _script && !_script->focus.empty();
    const ModeShares modes = modeSharesAt(hasFocus ? std::span(_script->focus) : std::span<const FocusChange>(), time);
    const Bearing bearing = hasFocus ? mixedBearing(_bearings, modes) : Bearing();
    const double signalling = _signalling.addTo(pose, trace, time, bearing.signalling);
    addBearing(pose, bearing);
    const Emotions feelings = muscles.feelings(resting);
    if (options.idleMotion)
        addAttitude(pose, feelings, _posture * (1 - 0.4 * bearing.bows), options.idleSeed);
    addHeldPoses(pose, time);
    if (!options.idleMotion)
        return pose;
    const double engagement = combined(combined(muscles.engagement.contraction, signalling), bearing.averts);
    addIdleMotion(pose, toSeconds(time), {options.idleSeed, engagement, feelings, options.blinks});
    pose.body.posture.hunch += 0.12 * _posture * bearing.bows;
    pose.body.posture.narrowing += 0.15 * _posture * bearing.bows;
    pose.body.hands = _gesturing.handsAt({time, feelings, modes, _turns, options.idleSeed});
    return pose;
}

/// A pose takes the units that it names to exactly its weights, whatever the state. A later one overrides an earlier.
void Animator::addHeldPoses(Pose& pose, Micros time) const {
    _heldPoses.forEach(time, time, [&](const HeldPose* held) {
        const double age = toSeconds(time - held->at);
        const double share = eased(age / held->attack) * (1 - eased((age - toSeconds(held->duration)) / held->release));
        forEachChannel(held->units, [&](std::size_t channel, const ExpressionUnit& unit) {
            pose.units[channel] = std::lerp(pose.units[channel], unit.weight, share);
        });
    });
}

/// Newest first, as far back as the muscles remember.
std::vector<Animator::Command> Animator::recentCommands(const Trace& trace, Micros time) const {
    const auto past = between(trace.activations(), 0, time);
    std::vector<Command> commands;
    double effort = 0;
    for (auto activation = past.rbegin(); activation != past.rend(); ++activation) {
        const std::optional<FaceDisplay>& display = _displays[activation->dimension];
        if (!display)
            continue;
        if (commands.empty() || commands.back().at != activation->at) {
            if (!commands.empty()) {
                const Command& last = commands.back();
                const Micros until = commands.size() > 1 ? commands[commands.size() - 2].at : time;
                const Efforts efforts = last.mixed.effortsAfter(toSeconds(until - last.at));
                effort += efforts.contracting + efforts.relaxing;
            }
            if (effort > forgottenEffort || commands.size() == mostCommands)
                break;
            commands.push_back({.at = activation->at});
        }
        display->mixInto(commands.back().mixed, activation->strength, true);
    }
    return commands;
}

FaceMuscles Animator::expressed(const Trace& trace, Micros time) const {
    FaceMuscles muscles;
    const std::vector<Command> commands = recentCommands(trace, time);
    for (auto command = commands.rbegin(); command != commands.rend(); ++command) {
        const Micros until = command + 1 == commands.rend() ? time : (command + 1)->at;
        muscles.obey(command->mixed, toSeconds(until - command->at));
    }
    return muscles;
}

FaceChannels Animator::tint(const Trace& trace, Micros time) const {
    FaceChannels weights{};
    if (_tinting.empty())
        return weights;
    Player player = trace.playerAt(std::max<Micros>(0, time - restingFaceLag));
    std::vector<double> notYetShown(_tinting.size());
    const auto addLevels = [&](double factor) {
        for (std::size_t i = 0; i < _tinting.size(); ++i)
            notYetShown[i] += factor * player.state.level(_tinting[i]);
    };
    while (player.nextTriggerTime() <= time) {
        const Micros at = player.nextTriggerTime();
        const double hidden = hiddenShareOfJump(time - at);
        player.state.advanceTo(at);
        addLevels(-hidden);
        player.playTo(at);
        addLevels(hidden);
    }
    player.state.advanceTo(time);

    for (std::size_t i = 0; i < _tinting.size(); ++i)
        _displays[_tinting[i]]->addTint(weights, player.state.level(_tinting[i]) - notYetShown[i]);
    return weights;
}

} // namespace durative
