#include "core/face/animator.h"

#include "core/face/carriage.h"
#include "core/face/idle.h"
#include "core/face/muscle.h"
#include "core/model/fields.h"

#include <algorithm>

namespace durative {
namespace {

/// After this much effort, what a muscle did before shows by less than 1e-8.
constexpr double forgottenEffort = 27;
/// Bounds the cost of a frame under a flood of activations.
constexpr std::size_t mostCommands = 512;
/// A level may jump; the resting face takes this long to follow.
constexpr Micros tintLag = 600'000;
/// How much of the resting face gives way to a full expression. The rest mixes with it, as in an insincere smile.
constexpr double tintYield = 0.7;

/// It gives way to AU12, so that a smile which is asked for keeps its size.
void levelMouth(Pose& pose) {
    constexpr double levelling = 0.25;
    for (const Side side : {Side::Left, Side::Right}) {
        double& depressor = pose.units[channelOf(15, side)];
        depressor = combined(depressor, levelling * (1 - pose.units[channelOf(12, side)]));
    }
}

} // namespace

Animator::Animator(const Character& character, std::shared_ptr<const Script> script, LipsSource lips)
    : _displays(character.dimensions.size()), _script(std::move(script)), _lips(std::move(lips)) {
    for (std::size_t i = 0; i < _displays.size(); ++i) {
        const Dimension& dimension = character.dimensions[i];
        const Expression* expression = findExpression(character, dimension.expression);
        if (!expression)
            continue;
        Display display{.attack = expression->attack, .hold = expression->hold, .release = expression->release};
        forEachChannel(expression->units, [&display](std::size_t channel, const ExpressionUnit& unit) {
            display.full[channel] = unit.weight;
            display.resting[channel] = unit.resting;
        });
        if (const Expression* builtIn = findNamed(builtInExpressions(), expression->name)) {
            const std::size_t channel = firstEmotion + (builtIn - builtInExpressions().data());
            display.full[channel] = 1;
            display.resting[channel] = defaultRestingShare;
        }
        _displays[i] = display;
        if (dimension.kind != Kind::Activation && dimension.max > 0)
            _tinting.push_back(i);
    }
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
    const Expressed expression = expressed(trace, time);
    const Channels resting = tint(trace, time);
    Pose pose{.visemes = mouthAt(_turns, _lips, time)};
    for (std::size_t channel = 0; channel < resting.size(); ++channel)
        (channel < firstEmotion ? pose.units[channel] : pose.emotions[channel - firstEmotion]) =
            combined(expression.channels[channel], resting[channel] * (1 - tintYield * expression.engagement));
    const Bearing bearing = _script ? bearingAt(_bearings, _script->focus, time) : Bearing();
    const double signalling = _signalling.addTo(pose, trace, time, bearing.signalling);
    addBearing(pose, bearing);
    addHeldPoses(pose, time);
    if (!options.restingSmile)
        levelMouth(pose);
    if (options.idleMotion)
        addIdleMotion(pose, toSeconds(time), combined(combined(expression.engagement, signalling), bearing.averts),
                      options.idleSeed);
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
        const std::optional<Display>& display = _displays[activation->dimension];
        if (!display)
            continue;
        if (commands.empty() || commands.back().at != activation->at) {
            if (!commands.empty()) {
                const Command& last = commands.back();
                const Micros until = commands.size() > 1 ? commands[commands.size() - 2].at : time;
                const Efforts efforts = effortsOver(toSeconds(until - last.at), last.display.attack, last.display.hold,
                                                    last.display.release);
                effort += efforts.contracting + efforts.relaxing;
            }
            if (effort > forgottenEffort || commands.size() == mostCommands)
                break;
            commands.push_back({.at = activation->at});
        }
        Command& command = commands.back();
        const double max = trace.network().dimensions[activation->dimension].max;
        const double strength = max > 0 ? std::clamp(activation->strength / max, 0.0, 1.0) : 0;
        for (std::size_t channel = 0; channel < display->full.size(); ++channel)
            command.display.full[channel] = std::max(command.display.full[channel], strength * display->full[channel]);
        if (strength >= command.strength) { // the strongest sets the pace
            command.strength = strength;
            command.display.attack = display->attack;
            command.display.hold = display->hold;
            command.display.release = display->release;
        }
    }
    return commands;
}

Animator::Expressed Animator::expressed(const Trace& trace, Micros time) const {
    std::array<Muscle, std::tuple_size_v<Channels>> muscles{};
    Muscle engagement;
    const std::vector<Command> commands = recentCommands(trace, time);
    for (auto command = commands.rbegin(); command != commands.rend(); ++command) {
        const Micros until = command + 1 == commands.rend() ? time : (command + 1)->at;
        const Display& display = command->display;
        const Efforts efforts =
            effortsOver(toSeconds(until - command->at), display.attack, display.hold, display.release);
        const auto drive = [&](Muscle& muscle, double target, double agility) {
            muscle.follow(target, efforts.contracting * agility);
            muscle.follow(0, efforts.relaxing * agility);
        };
        for (std::size_t channel = 0; channel < muscles.size(); ++channel)
            drive(muscles[channel], display.full[channel],
                  channel < firstEmotion ? actionUnits[channel / 2].agility : 1);
        drive(engagement, command->strength, 1);
    }
    Expressed result{.engagement = engagement.contraction};
    std::ranges::transform(muscles, result.channels.begin(),
                           [](const Muscle& muscle) { return std::clamp(muscle.contraction, 0.0, 1.0); });
    return result;
}

Animator::Channels Animator::tint(const Trace& trace, Micros time) const {
    Channels weights{};
    if (_tinting.empty())
        return weights;
    Player player = trace.playerAt(std::max<Micros>(0, time - tintLag));
    std::vector<double> notYetShown(_tinting.size());
    const auto addLevels = [&](double factor) {
        for (std::size_t i = 0; i < _tinting.size(); ++i)
            notYetShown[i] += factor * player.state.level(_tinting[i]);
    };
    while (player.nextCueTime() <= time) {
        const Micros at = player.nextCueTime();
        const double hidden = 1 - eased(toSeconds(time - at) / toSeconds(tintLag));
        player.state.advanceTo(at);
        addLevels(-hidden);
        player.playTo(at);
        addLevels(hidden);
    }
    player.state.advanceTo(time);

    for (std::size_t i = 0; i < _tinting.size(); ++i) {
        const std::size_t dimension = _tinting[i];
        const double level =
            (player.state.level(dimension) - notYetShown[i]) / trace.network().dimensions[dimension].max;
        for (std::size_t channel = 0; channel < weights.size(); ++channel)
            weights[channel] =
                combined(weights[channel], std::clamp(level, 0.0, 1.0) * _displays[dimension]->resting[channel]);
    }
    return weights;
}

} // namespace durative
