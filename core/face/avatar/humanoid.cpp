#include "core/face/avatar/humanoid.h"

#include "core/face/avatar/vrm.h"
#include "core/face/rig/shape_names.h"

#include <algorithm>

namespace durative {
namespace {

using Spellings = std::vector<std::string>;

/// The ends of the keys of a left bone's names, without the side. The first that a file has wins.
Spellings spellingsOf(std::size_t bone) {
    static const std::array<Spellings, FirstFingerBone> named{{{"hips", "pelvis"},
                                                               {"spine", "spine01", "waist"},
                                                               {"chest", "spine2", "spine02", "spine1"},
                                                               {"neck", "neck01", "necktwist01"},
                                                               {"head"},
                                                               {"shoulder", "clavicle"},
                                                               {"upperarm", "arm"},
                                                               {"lowerarm", "forearm"},
                                                               {"hand"},
                                                               {"thumbproximal", "handthumb2", "thumb02", "thumb2"}}};
    if (bone < FirstFingerBone)
        return named.at(bone);
    const std::size_t place = bone - FirstFingerBone;
    Spellings spellings;
    static const std::array<Spellings, 4> fingers{{{"index"}, {"middle", "mid"}, {"ring"}, {"pinky", "little"}}};
    for (const std::string& finger : fingers.at(place / 2))
        for (const char* joint :
             place % 2 == 0 ? std::array{"proximal", "1", "01"} : std::array{"intermediate", "2", "02"})
            spellings.insert(spellings.end(), {finger + joint, "hand" + finger + joint, 'f' + finger + joint});
    return spellings;
}

Spellings sided(const Spellings& parts, const std::string& side) {
    Spellings all;
    for (const std::string& part : parts) {
        all.push_back(side + part);
        if (part != "arm") // "upperarm" ends as the right one would, and "forearm.L" as the left
            all.insert(all.end(), {part + side, side.front() + part});
    }
    return all;
}

} // namespace

Humanoid findHumanoid(const tinygltf::Model& model) {
    std::map<int, std::string> keys;
    for (const tinygltf::Skin& skin : model.skins)
        for (const int joint : skin.joints)
            if (!keys.contains(joint))
                keys[joint] = nameKey(std::string_view(itemAt(model.nodes, joint, "node").name).substr(0, 100));
    // A name may have a prefix, such as `mixamorig:` or `Bip01 `.
    const auto findJoint = [&](const std::string& vrmName, const Spellings& spellings) {
        if (const int declared = vrmBone(model, vrmName); declared != -1) {
            itemAt(model.nodes, declared, "node");
            return declared;
        }
        for (const std::string& spelling : spellings)
            for (const auto& [joint, key] : keys)
                if (key.ends_with(spelling) && !key.ends_with("forehead") && !key.starts_with("ik"))
                    return joint;
        return -1;
    };

    Humanoid found{.eyes = {findJoint("leftEye", {"lefteye", "eyeleft", "leye", "eyel"}),
                            findJoint("rightEye", {"righteye", "eyeright", "reye", "eyer"})}};
    for (std::size_t bone = 0; bone < ShoulderBone + armBones; ++bone) {
        const Spellings parts = spellingsOf(bone);
        found.bones[bone] = findJoint(boneName(bone), bone < ShoulderBone ? parts : sided(parts, "left"));
        if (bone >= ShoulderBone)
            found.bones[rightBone(bone)] = findJoint(boneName(rightBone(bone)), sided(parts, "right"));
    }
    return found;
}

} // namespace durative
