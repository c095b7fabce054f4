#include "core/face/animator.h"

#include "core/face/idle.h"
#include "core/face/muscle.h"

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
constexpr double leastPhase = 1e-3;

struct Efforts {
    double contracting = 0;
    double relaxing = 0;
};

Efforts effortsOver(double seconds, double attack, double hold, double release) {
    const double driven = std::min(seconds, attack + hold);
    return {Muscle::settling * driven / attack, Muscle::settling * (seconds - driven) / release};
}

} // namespace

Animator::Animator(const Character& character) : _displays(character.dimensions.size()) {
    for (std::size_t i = 0; i < _displays.size(); ++i) {
        const Dimension& dimension = character.dimensions[i];
        const Expression* expression = findExpression(character, dimension.expression);
        if (!expression)
            continue;
        Display display{.attack = std::max(expression->attack, leastPhase),
                        .hold = expression->hold,
                        .release = std::max(expression->release, leastPhase)};
        for (const ExpressionUnit& unit : expression->units) {
            for (const Side side : {Side::Left, Side::Right}) {
                if (unit.side != Side::Both && unit.side != side)
                    continue;
                display.full[channelOf(unit.actionUnit, side)] = unit.weight;
                display.resting[channelOf(unit.actionUnit, side)] = unit.resting;
            }
        }
        _displays[i] = display;
        if (dimension.kind != Kind::Activation && dimension.max > 0)
            _tinting.push_back(i);
    }
}

Pose Animator::poseAt(const Trace& trace, Micros time, bool idleMotion) const {
    const Expressed expression = expressed(trace, time);
    const UnitWeights resting = tint(trace, time);
    Pose pose;
    for (std::size_t channel = 0; channel < pose.units.size(); ++channel)
        pose.units[channel] =
            combined(expression.units[channel], resting[channel] * (1 - tintYield * expression.engagement));
    if (idleMotion)
        addIdleMotion(pose, toSeconds(time), expression.engagement);
    return pose;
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
    std::array<Muscle, std::tuple_size_v<UnitWeights>> muscles{};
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
            drive(muscles[channel], display.full[channel], actionUnits[channel / 2].agility);
        drive(engagement, command->strength, 1);
    }
    Expressed result{.engagement = engagement.contraction};
    std::ranges::transform(muscles, result.units.begin(),
                           [](const Muscle& muscle) { return std::clamp(muscle.contraction, 0.0, 1.0); });
    return result;
}

UnitWeights Animator::tint(const Trace& trace, Micros time) const {
    UnitWeights weights{};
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
