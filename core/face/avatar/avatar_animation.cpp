#include "core/face/avatar/avatar_animation.h"

#include "core/face/avatar/avatar_source.h"
#include "core/face/avatar/glb_builder.h"
#include "core/face/avatar/gltf_json.h"
#include "core/face/avatar/meshopt.h"
#include "core/face/rig/rig.h"

namespace durative {
namespace {

using nlohmann::json;

void dropMeshopt(json& root) {
    const auto isMeshopt = [](const json& name) {
        return name == meshoptExtensions[0] || name == meshoptExtensions[1];
    };
    for (const char* list : {"extensionsUsed", "extensionsRequired"}) {
        json kept = json::array();
        std::ranges::remove_copy_if(jsonMember(root, list), std::back_inserter(kept), isMeshopt);
        root[list] = kept;
        if (kept.empty())
            root.erase(list);
    }
}

const char* mediaTypeOf(std::string_view image) {
    return image.starts_with("\xFF\xD8")  ? "image/jpeg"
           : image.starts_with("RIFF")    ? "image/webp"
           : image.starts_with("\xABKTX") ? "image/ktx2"
                                          : "image/png";
}

/// The file's own JSON, with its buffers and images moved into the one buffer of a GLB.
GlbBuilder gathered(const GltfFile& file, std::string_view bytes) {
    GlbBuilder glb;
    glb.root = parseGltfJson(splitGltf(bytes).json);
    dropMeshopt(glb.root);
    std::size_t size = 0;
    for (std::size_t i = 0; i < jsonMember(glb.root, "bufferViews").size(); ++i) {
        json& view = glb.root["bufferViews"][i];
        view.erase("extensions");
        limitUnpackedBytes(size += file.views.at(i).size());
        glb.place(view, file.views[i]);
    }
    for (std::size_t i = 0; i < file.images.size(); ++i) {
        if (file.images[i].view != -1)
            continue;
        const Fetched image = fetchGltfUri(file.images[i].uri, file.folder);
        if (!image.problem.empty())
            refuseAvatar("its texture {}", image.problem);
        limitUnpackedBytes(size += image.bytes.size());
        glb.root["images"][i] = {{"name", file.images[i].name},
                                 {"bufferView", glb.addView(image.bytes)},
                                 {"mimeType", mediaTypeOf(image.bytes)}};
    }
    return glb;
}

/// A node that turns.
class TurnTrack {
public:
    TurnTrack(const GltfFile& file, const NodeTree& tree, int node)
        : _node(node), _local(localTransform(file.model.nodes[node])),
          _parent(glm::mat3(tree.nodes[node].world) * glm::inverse(glm::mat3(_local))),
          _scale(glm::length(_local[0]), glm::length(_local[1]), glm::length(_local[2])) {
        if (const std::vector<double>& given = file.model.nodes[node].scale; given.size() == 3)
            _scale = {given[0], given[1], given[2]};
        else if (glm::determinant(_local) < 0)
            _scale.x = -_scale.x;
        _rest = glm::quat_cast(glm::mat3(glm::scale(_local, 1.0F / _scale)));
    }

    /// `turn` is in the space of the figure at rest.
    void add(glm::quat turn) {
        _turns.push_back(glm::quat_cast(glm::inverse(_parent) * glm::mat3_cast(turn) * _parent) * _rest);
    }

    void write(GlbBuilder& glb, GlbAnimation& animation) const {
        if (!std::isnormal(glm::determinant(_parent))) // it is scaled to nothing
            return;
        json& node = glb.root["nodes"][_node];
        if (node.erase("matrix") > 0) // an animated node may not have one
            node.update({{"translation", {_local[3].x, _local[3].y, _local[3].z}},
                         {"rotation", {_rest.x, _rest.y, _rest.z, _rest.w}},
                         {"scale", {_scale.x, _scale.y, _scale.z}}});
        animation.addTurns(_node, _turns);
    }

private:
    std::size_t _node;
    glm::mat4 _local;
    glm::mat3 _parent;
    glm::vec3 _scale;
    glm::quat _rest{};
    std::vector<glm::quat> _turns;
};

/// All that moves in an avatar's file.
class Tracks {
public:
    Tracks(const GltfFile& file, const AvatarSource& source) : _source(source) {
        const NodeTree& tree = source.tree;
        for (std::size_t bone = SpineBone; bone < boneCount; ++bone)
            if (tree.boneNodes[bone] != -1)
                _bones.try_emplace(bone, file, tree, tree.boneNodes[bone]);
        for (std::size_t eye = 0; eye < tree.eyeNodes.size(); ++eye)
            if (tree.eyeNodes[eye] != -1 && !source.eyeTurns.empty() &&
                std::ranges::count(tree.boneNodes, tree.eyeNodes[eye]) == 0)
                _eyes.try_emplace(eye, file, tree, tree.eyeNodes[eye]);
        for (std::size_t node = 0; node < source.targetsOfNodes.size(); ++node)
            if (source.targetsOfNodes[node].count > 0)
                _weights[node] = {};
    }

    [[nodiscard]] bool empty() const { return _bones.empty() && _eyes.empty() && _weights.empty(); }

    void add(const std::vector<float>& weights, const PosedBones& bones) {
        for (auto& [node, track] : _weights)
            std::ranges::copy(
                std::span(weights).subspan(_source.targetsOfNodes[node].first, _source.targetsOfNodes[node].count),
                std::back_inserter(track));
        for (auto& [bone, track] : _bones)
            track.add(bones.ownTurn(bone));
        for (auto& [eye, track] : _eyes) {
            glm::vec3 angles(0);
            for (const EyeTurn& look : _source.eyeTurns)
                angles += weights[look.target] * look.angles.at(eye);
            track.add(glm::quat(angles));
        }
    }

    void write(GlbBuilder& glb, const PoseFrames& frames) const {
        GlbAnimation animation(glb, frames.count, frames.rate);
        for (const auto& [node, track] : _weights)
            animation.addWeights(node, track);
        for (const auto* tracks : {&_bones, &_eyes})
            for (const auto& [part, track] : *tracks)
                track.write(glb, animation);
        animation.finish();
    }

private:
    const AvatarSource& _source;
    /// By bone, by eye, and by node.
    std::map<std::size_t, TurnTrack> _bones;
    std::map<std::size_t, TurnTrack> _eyes;
    std::map<std::size_t, std::vector<float>> _weights;
};

} // namespace

std::string animatedAvatar(std::string_view bytes, const std::filesystem::path& folder,
                           std::span<const Binding> bindings, const PoseFrames& frames) {
    constexpr std::size_t mostValues = 100'000'000;
    const GltfFile file = openGltf(bytes, folder, {});
    const auto source = std::make_shared<const AvatarSource>(readAvatarSource(file, {}));
    const Mesh& mesh = source->avatar.mesh;
    if (const std::size_t most = mostValues / (mesh.targets.size() + 4 * boneCount); frames.count > most)
        throw std::runtime_error(fmt::format(
            "an animation of it may have {} frames at the most; lower the rate or shorten the script", most));
    Tracks tracks(file, *source);
    if (tracks.empty())
        refuseAvatar("it has neither morph targets nor bones, so nothing in it can move");
    GlbBuilder glb = gathered(file, bytes);
    const Rig rig({source, &source->avatar}, bindings);
    for (std::size_t frame = 0; frame < frames.count; ++frame) {
        const Pose pose = frames.poseOf(frame);
        tracks.add(rig.weights(pose), poseBones(mesh.skeleton, pose));
    }
    tracks.write(glb, frames);
    return glb.bytes();
}

} // namespace durative
