#pragma once

#include "core/base/archive.h"
#include "core/engine/sim/network.h"
#include "core/face/pose/expressing.h"
#include "core/face/pose/idle.h"
#include "core/face/pose/lips.h"
#include "core/face/pose/posture.h"

namespace durative {

/// One face that is told of activations and jumps as they happen, and shows what `Animator` would for their trace.
class LiveFace {
public:
    /// Jumps at `now` show at once, as a preset's do at the start of a run.
    explicit LiveFace(Micros now);

    void express(const FaceDisplay& display, double strength, Micros now);
    void noteJump(std::size_t dimension, double change, Micros now);
    /// In place of the line that it was saying.
    void say(Lips lips, Micros now);
    /// Follows its dimensions, by name, to another network.
    void renumber(const Network& from, const Network& to);

    /// Takes a function from a dimension's number to its level. With a seed, it has idle motion.
    template <class LevelOf>
    [[nodiscard]] Pose poseAt(Micros now, const FaceDisplays& displays, LevelOf&& levelOf,
                              std::optional<std::uint32_t> idleSeed, double posture) const {
        FaceChannels tint{};
        for (std::size_t dimension = 0; dimension < displays.size(); ++dimension)
            if (const auto& display = displays[dimension]; display && display->tints)
                display->addTint(tint, levelOf(dimension) - notYetShown(dimension, now));
        FaceMuscles muscles = _muscles;
        muscles.obey(_command, toSeconds(now - _commandedAt));
        Pose pose{.visemes = visemesAt(_lips, now - _saidAt)};
        muscles.show(tint, pose);
        if (idleSeed) {
            const Emotions feelings = muscles.feelings(tint);
            addAttitude(pose, feelings, posture, *idleSeed);
            addIdleMotion(pose, toSeconds(now), {*idleSeed, muscles.engagement.contraction, feelings});
        }
        return pose;
    }

    [[nodiscard]] std::size_t bytes() const {
        return sizeof(*this) + _jumps.capacity() * sizeof(Jump) + _lips.capacity() * sizeof(TimedViseme);
    }

    /// Times are written as ages, so that it can be read at another time.
    void write(ArchiveWriter& writer, const Network& network, Micros now) const;
    static LiveFace read(ArchiveReader& reader, const Network& network, Micros now);

private:
    struct Jump {
        Micros at = 0;
        std::size_t dimension = 0;
        double change = 0;
    };

    [[nodiscard]] double notYetShown(std::size_t dimension, Micros now) const;

    Micros _watchedSince;
    Micros _commandedAt;
    FaceCommand _command;
    /// As they were when the command came.
    FaceMuscles _muscles;
    /// Oldest first.
    std::vector<Jump> _jumps;
    Lips _lips;
    Micros _saidAt = 0;
};

/// The number in this network of the dimension or group that had this name, if it is still there.
std::optional<std::size_t> numberNow(std::string_view name, const Network& network);

} // namespace durative
