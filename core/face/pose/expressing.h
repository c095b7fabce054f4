#pragma once

#include "core/face/pose/muscle.h"
#include "core/face/pose/pose.h"
#include "core/model/fields.h"

// How activations and levels move a face, whether they come from a trace or from a game.

namespace durative {

/// `Pose::units` and then `Pose::emotions`, which move as muscles do.
inline constexpr std::size_t firstEmotionChannel = std::tuple_size_v<UnitWeights>;
using FaceChannels = std::array<double, firstEmotionChannel + std::tuple_size_v<decltype(Pose::emotions)>>;

/// An expression at some strength, and its time course in seconds.
struct FaceCommand {
    FaceChannels targets{};
    double strength = 0;
    double attack = 0;
    double hold = 0;
    double release = 0;

    [[nodiscard]] Efforts effortsAfter(double seconds) const { return effortsOver(seconds, attack, hold, release); }
};

/// What one dimension shows.
struct FaceDisplay {
    FaceCommand full;
    FaceChannels resting{};
    /// The dimension's.
    double max = 0;
    /// Whether its level shows in the resting face.
    bool tints = false;

    /// Adds an activation to the others of its time. The strongest sets the pace, and the earliest among equals.
    void mixInto(FaceCommand& command, double activation, bool isEarliestSoFar) const {
        const double strength = max > 0 ? std::clamp(activation / max, 0.0, 1.0) : 0;
        for (std::size_t channel = 0; channel < command.targets.size(); ++channel)
            command.targets[channel] = std::max(command.targets[channel], strength * full.targets[channel]);
        if (strength > command.strength || (strength == command.strength && isEarliestSoFar))
            command = {command.targets, strength, full.attack, full.hold, full.release};
    }

    void addTint(FaceChannels& tint, double level) const {
        for (std::size_t channel = 0; channel < tint.size(); ++channel)
            tint[channel] = combined(tint[channel], std::clamp(level / max, 0.0, 1.0) * resting[channel]);
    }
};

/// By dimension, and then by group; absent for one without an expression.
using FaceDisplays = std::vector<std::optional<FaceDisplay>>;

inline FaceDisplays displaysOf(const Character& character) {
    const std::vector<Dimension>& dimensions = character.dimensions;
    FaceDisplays displays(dimensions.size() + character.mind.groups.size());
    for (std::size_t i = 0; i < displays.size(); ++i) {
        const Dimension ofGroup{
            .expression = i < dimensions.size() ? "" : character.mind.groups[i - dimensions.size()].expression};
        const Dimension& dimension = i < dimensions.size() ? dimensions[i] : ofGroup;
        const Expression* expression = findExpression(character, dimension.expression);
        if (!expression)
            continue;
        FaceDisplay display{.full = {.strength = 1,
                                     .attack = expression->attack,
                                     .hold = expression->hold,
                                     .release = expression->release},
                            .max = dimension.max,
                            .tints = dimension.kind != Kind::Activation && dimension.max > 0};
        forEachChannel(expression->units, [&display](std::size_t channel, const ExpressionUnit& unit) {
            display.full.targets[channel] = unit.weight;
            display.resting[channel] = unit.resting;
        });
        if (const Expression* builtIn = findNamed(builtInExpressions(), expression->name)) {
            const std::size_t channel = firstEmotionChannel + (builtIn - builtInExpressions().data());
            display.full.targets[channel] = 1;
            display.resting[channel] = defaultRestingShare;
        }
        displays[i] = display;
    }
    return displays;
}

/// A level may jump; the resting face takes this long to follow.
inline constexpr Micros restingFaceLag = 600'000;

/// How much of a jump in a level the resting face does not show yet.
constexpr double hiddenShareOfJump(Micros age) {
    return 1 - eased(toSeconds(age) / toSeconds(restingFaceLag));
}

struct FaceMuscles {
    std::array<Muscle, std::tuple_size_v<FaceChannels>> channels{};
    /// How far any expression shows.
    Muscle engagement;

    /// Through the first `seconds` of a command.
    void obey(const FaceCommand& command, double seconds) {
        const Efforts efforts = command.effortsAfter(seconds);
        const auto drive = [&](Muscle& muscle, double target, double agility) {
            muscle.follow(target, efforts.contracting * agility);
            muscle.follow(0, efforts.relaxing * agility);
        };
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            drive(channels[channel], command.targets[channel],
                  channel < firstEmotionChannel ? actionUnits[channel / 2].agility : 1);
        drive(engagement, command.strength, 1);
    }

    /// What the body shows: the levels in full, and a part of the expression.
    [[nodiscard]] Emotions feelings(const FaceChannels& tint) const {
        Emotions felt{};
        for (std::size_t i = 0; i < felt.size(); ++i)
            felt[i] = combined(std::min(tint[firstEmotionChannel + i] / defaultRestingShare, 1.0),
                               0.55 * std::clamp(channels[firstEmotionChannel + i].contraction, 0.0, 1.0));
        return felt;
    }

    /// Writes the pose's units and emotions: the expression, over the resting face.
    void show(const FaceChannels& tint, Pose& pose) const {
        /// How much of the resting face gives way to a full expression. The rest mixes, as in an insincere smile.
        constexpr double yield = 0.7;
        for (std::size_t channel = 0; channel < tint.size(); ++channel)
            (channel < firstEmotionChannel ? pose.units[channel] : pose.emotions[channel - firstEmotionChannel]) =
                combined(std::clamp(channels[channel].contraction, 0.0, 1.0),
                         tint[channel] * (1 - yield * engagement.contraction));
    }
};

} // namespace durative
