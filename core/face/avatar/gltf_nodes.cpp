#include "core/face/avatar/gltf_nodes.h"

#include "core/face/avatar/humanoid.h"
#include "core/face/avatar/vrm.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace durative {
namespace {

glm::vec3 nodeVector(const std::vector<double>& numbers, float fallback) {
    if (numbers.size() != 3)
        return glm::vec3(fallback);
    return {boundedFloat(numbers[0]), boundedFloat(numbers[1]), boundedFloat(numbers[2])};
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

/// Gives a node the bone that it was found to be, if that belongs below the bone that it is under.
void claimBone(NodeTree& tree, const Humanoid& humanoid, int index) {
    const std::size_t bone = std::ranges::find(humanoid.bones, index) - humanoid.bones.begin();
    if (bone == boneCount)
        return;
    std::size_t above = parentBone(bone);
    while (above != HipsBone && tree.boneNodes[above] == -1)
        above = parentBone(above);
    if (above == tree.nodes[index].bone) {
        tree.nodes[index].bone = bone;
        tree.boneNodes[bone] = index;
    }
}

} // namespace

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

Skeleton NodeTree::skeleton() const {
    Skeleton made;
    for (std::size_t bone = 0; bone < boneCount; ++bone)
        if (boneNodes[bone] != -1)
            made.joints[bone] = nodes[boneNodes[bone]].world[3];
    return made;
}

NodeTree readNodeTree(const tinygltf::Model& model) {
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

    const Humanoid humanoid = findHumanoid(model);
    const NodeTree::Node stage{glm::scale(glm::mat4(1), isVrm0(model) ? glm::vec3(-1, 1, -1) : glm::vec3(1))};
    NodeTree tree{.nodes = std::vector<NodeTree::Node>(parents.size()), .eyeNodes = humanoid.eyes};
    tree.boneNodes.fill(-1);
    for (const int index : parentsFirst) {
        const int parent = parents[index];
        NodeTree::Node& node = tree.nodes[index] = parent == -1 ? stage : tree.nodes[parent];
        node.world *= localTransform(model.nodes[index]);
        claimBone(tree, humanoid, index);
        if (index == humanoid.eyes[0] || index == humanoid.eyes[1])
            node.eye = index == humanoid.eyes[0] ? 0 : 1;
        if (parent != -1 && inScene[parent])
            inScene[index] = 1;
        if (const GltfValue visible = GltfValue(model.nodes[index].extensions, "KHR_node_visibility")["visible"];
            visible && !visible.isTrue())
            inScene[index] = 0;
        if (inScene[index])
            tree.shown.push_back(index);
        if (!(glm::length(glm::vec3(node.world[3])) <= 2 * avatarLimits::magnitude))
            refuseAvatar("node {} is out of range", index);
    }
    return tree;
}

} // namespace durative
