#pragma once

#include "core/face/rig/bindings.h"

#include <memory>
#include <set>

namespace durative {

/// An avatar with its bindings: turns poses into weights for `blend`. Immutable, and cheap to make again.
class Rig {
public:
    /// `own` are the character's bindings. Those with a `bindingProblem` do nothing.
    explicit Rig(std::shared_ptr<const Avatar> avatar, std::span<const Binding> own = {});

    [[nodiscard]] const std::shared_ptr<const Avatar>& avatar() const { return _avatar; }
    /// Those in force.
    [[nodiscard]] const std::vector<Binding>& bindings() const { return _bindings; }

    /// One for each of the mesh's targets.
    [[nodiscard]] std::vector<float> weights(const Pose& pose) const;
    /// The face at rest but for one shape, in full.
    [[nodiscard]] std::vector<float> previewWeights(std::string_view shape) const;

private:
    struct Link {
        const FaceControl* control = nullptr;
        const AvatarShape* shape = nullptr;
        double weight = 1;
    };

    /// The weight of a target at rest, and the furthest that all its pulls together may take it.
    struct Travel {
        float rest = 0;
        float least = -1;
        float most = 1;
        bool speaks = false;
    };

    [[nodiscard]] UnitWeights unitsOf(const Pose& pose) const;
    /// By `_links`.
    [[nodiscard]] std::vector<double> linkValues(const Pose& pose) const;
    void applyOverrides(std::vector<double>& values) const;

    std::shared_ptr<const Avatar> _avatar;
    std::vector<Binding> _bindings;
    std::vector<Link> _links;
    std::vector<Travel> _travels;
    std::set<std::size_t> _boundEmotions;
    bool _hasVisemes = false;
};

/// For a mesh that another program holds, with one target for each name.
Rig rigOfNames(const std::vector<std::string>& names, AvatarShape::Kind kind = {}, std::span<const Binding> own = {});

} // namespace durative
