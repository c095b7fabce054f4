#include "core/face/rig/shape_weights.h"

#include "core/face/rig/live_link.h"
#include "core/face/rig/rig.h"

namespace durative {
namespace {

Rig rigOfPresets(const std::vector<std::string>& presets) {
    return rigOfNames(presets, AvatarShape::Kind::Expression);
}

const Rig& vrmRig(FaceNames names) {
    static const Rig vrm0 = rigOfPresets({"Joy", "Angry", "Sorrow", "Fun", "A", "I", "U", "E", "O", "Blink_L",
                                          "Blink_R", "LookUp", "LookDown", "LookLeft", "LookRight"});
    static const Rig vrm1 = rigOfPresets({"happy", "angry", "sad", "relaxed", "surprised", "aa", "ih", "ou", "ee", "oh",
                                          "blinkLeft", "blinkRight", "lookUp", "lookDown", "lookLeft", "lookRight"});
    return names == FaceNames::Vrm0 ? vrm0 : vrm1;
}

} // namespace

std::vector<ShapeWeight> shapeWeights(const Pose& pose, FaceNames names) {
    std::vector<ShapeWeight> shapes;
    if (names == FaceNames::Arkit) {
        const std::array<float, liveLinkCount> values = liveLinkValues(pose);
        for (std::size_t i = 0; i < arkitShapeCount; ++i)
            shapes.push_back({liveLinkNames()[i], values[i]});
        return shapes;
    }
    const Rig& rig = vrmRig(names);
    const std::vector<float> weights = rig.weights(pose);
    for (std::size_t i = 0; i < weights.size(); ++i)
        shapes.push_back({rig.avatar()->mesh.targets[i].name, weights[i]});
    return shapes;
}

} // namespace durative
