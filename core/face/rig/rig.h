#pragma once

#include "core/face/rig/bindings.h"

#include <memory>
#include <set>

namespace durative {

/// An avatar with its bindings: turns poses into weights, or into vertices. Immutable.
class Rig {
public:
    /// `own` are the character's bindings. Those with a `bindingProblem` do nothing.
    explicit Rig(std::shared_ptr<const Avatar> avatar, std::span<const Binding> own = {});

    [[nodiscard]] const std::shared_ptr<const Avatar>& avatar() const { return _avatar; }
    /// Those in force.
    [[nodiscard]] const std::vector<Binding>& bindings() const { return _bindings; }

    /// One for each of the mesh's targets. An emotion's shape that opens the mouth fades while the face speaks.
    [[nodiscard]] std::vector<float> weights(const Pose& pose) const;
    /// The face at rest but for one shape, in full.
    [[nodiscard]] std::vector<float> previewWeights(std::string_view shape) const;
    /// Writes the morphed vertices, as `blend` does. Here such a shape fades round the mouth only.
    void morph(const Pose& pose, std::span<Vertex> out) const;

private:
    struct Link {
        const FaceControl* control = nullptr;
        const AvatarShape* shape = nullptr;
        double weight = 1;
        /// Of an emotion's shape: how much of a blink it holds, and how much of an "ah".
        double shuts = 0;
        double opens = 0;
        bool isWholeFace = false;

        [[nodiscard]] bool isEmotion() const { return control->kind == FaceControl::Kind::Emotion; }
    };

    /// The weight of a target at rest, and the furthest that all its pulls together may take it.
    struct Travel {
        float rest = 0;
        float least = -1;
        float most = 1;
    };

    /// By `_links`.
    using Values = std::vector<double>;

    void measureEmotions();
    [[nodiscard]] UnitWeights unitsOf(const Pose& pose) const;
    [[nodiscard]] Values linkValues(const Pose& pose) const;
    [[nodiscard]] Values yieldingToSpeech(Values values, const Pose& pose) const;
    /// Blinks, gaze and speech take what the emotions leave. `atEyes` has the emotions as they are there.
    [[nodiscard]] Values shared(Values values, const Values& atEyes) const;
    [[nodiscard]] std::vector<float> targetWeights(const Values& values) const;

    std::shared_ptr<const Avatar> _avatar;
    std::vector<Binding> _bindings;
    std::vector<Link> _links;
    std::vector<Travel> _travels;
    std::set<std::size_t> _boundEmotions;
    bool _hasVisemes = false;
    /// The heights between which the mouth's part of the face ends and that of the eyes begins.
    glm::vec2 _cheeks{0, 1};
};

/// For a mesh that another program holds, with one target for each name. Any of its emotions may shut its eyes and open
/// its mouth, so those never sum to more than 1 with a blink or with speech.
Rig rigOfNames(const std::vector<std::string>& names, AvatarShape::Kind kind = {}, std::span<const Binding> own = {});

} // namespace durative
