#include "core/face/avatar/gltf_nodes.h"

#include "core/face/avatar/vrm.h"
#include "core/face/rig/shape_names.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace durative {
namespace {

glm::vec3 nodeVector(const std::vector<double>& numbers, float fallback) {
    if (numbers.size() != 3)
        return glm::vec3(fallback);
    return {boundedFloat(numbers[0]), boundedFloat(numbers[1]), boundedFloat(numbers[2])};
}

glm::mat4 localTransform(const tinygltf::Node& node) {
    glm::mat4 local(1);
    if (node.matrix.size() == 16) {
        for (int i = 0; i < 16; ++i)
            local[i / 4][i % 4] = boundedFloat(node.matrix[i]);
        return local;
    }
    local = glm::translate(local, nodeVector(node.translation, 0));
    if (const std::vector<double>& xyzw = node.rotation; xyzw.size() == 4)
        local *= glm::mat4_cast(glm::normalize(
            glm::quat(boundedFloat(xyzw[3]), boundedFloat(xyzw[0]), boundedFloat(xyzw[1]), boundedFloat(xyzw[2]))));
    return glm::scale(local, nodeVector(node.scale, 1));
}

/// As VRM declares it, else the first joint with one of the names, after a prefix such as `mixamorig:` or `Bip01 `.
int findBone(const tinygltf::Model& model, const std::string& vrmName, std::initializer_list<std::string_view> names) {
    if (const int declared = vrmBone(model, vrmName); declared != -1) {
        itemAt(model.nodes, declared, "node");
        return declared;
    }
    for (const tinygltf::Skin& skin : model.skins)
        for (const int joint : skin.joints) {
            const std::string key = nameKey(std::string_view(itemAt(model.nodes, joint, "node").name).substr(0, 100));
            if (!key.ends_with("forehead") &&
                std::ranges::any_of(names, [&key](std::string_view name) { return key.ends_with(name); }))
                return joint;
        }
    return -1;
}

/// -1 for a root.
std::vector<int> parentsOfNodes(const tinygltf::Model& model) {
    std::vector<int> parents(model.nodes.size(), -1);
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        for (const int child : model.nodes[node].children) {
            if (itemAt(parents, child, "node") != -1)
                refuseAvatar("node {} has two parents", child);
            parents[child] = static_cast<int>(node);
        }
    return parents;
}

} // namespace

Skeleton readSkeleton(const tinygltf::Model& model) {
    const std::vector<int> parents = parentsOfNodes(model);
    std::vector<int> parentsFirst;
    for (std::size_t node = 0; node < parents.size(); ++node)
        if (parents[node] == -1)
            parentsFirst.push_back(static_cast<int>(node));
    for (std::size_t next = 0; next < parentsFirst.size(); ++next)
        std::ranges::copy(model.nodes[parentsFirst[next]].children, std::back_inserter(parentsFirst));
    if (parentsFirst.size() != parents.size())
        refuseAvatar("its nodes form a loop");

    std::vector<char> inScene(parents.size(), static_cast<char>(model.scenes.empty()));
    if (!model.scenes.empty())
        for (const int root : itemAt(model.scenes, std::max(model.defaultScene, 0), "scene").nodes) {
            itemAt(inScene, root, "node");
            inScene[root] = 1;
        }

    const int head = findBone(model, "head", {"head"});
    const int leftEye = findBone(model, "leftEye", {"lefteye", "eyeleft", "leye", "eyel"});
    const int rightEye = findBone(model, "rightEye", {"righteye", "eyeright", "reye", "eyer"});
    const Skeleton::Node stage{glm::scale(glm::mat4(1), isVrm0(model) ? glm::vec3(-1, 1, -1) : glm::vec3(1))};
    Skeleton skeleton{.nodes = std::vector<Skeleton::Node>(parents.size()),
                      .gazeRadians = glm::radians(vrmGazeDegrees(model).value_or(28))};
    for (const int index : parentsFirst) {
        const int parent = parents[index];
        Skeleton::Node& node = skeleton.nodes[index] = parent == -1 ? stage : skeleton.nodes[parent];
        node.world *= localTransform(model.nodes[index]);
        if (index == head) {
            node.inHead = true;
            skeleton.headPivot = node.world[3];
        }
        if (index == leftEye || index == rightEye)
            node.eye = node.world[3];
        if (parent != -1 && inScene[parent])
            inScene[index] = 1;
        if (inScene[index])
            skeleton.shown.push_back(index);
        if (!(glm::length(glm::vec3(node.world[3])) <= 2 * avatarLimits::magnitude))
            refuseAvatar("node {} is out of range", index);
    }
    return skeleton;
}

} // namespace durative
