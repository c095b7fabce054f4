#include "core/face/head/glb_writer.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>
#include <stdexcept>
#include <tuple>

namespace durative {
namespace {

/// Metres. The vertex shader turns the head about the same point.
constexpr glm::dvec3 neckPivot{0, -0.07, -0.01};

template <class Item>
int appended(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size() - 1);
}

template <class Item>
int addView(tinygltf::Model& model, const std::vector<Item>& items, int target = 0) {
    std::vector<unsigned char>& data = model.buffers[0].data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = items.size() * sizeof(Item);
    view.target = target;
    const auto* bytes = reinterpret_cast<const unsigned char*>(items.data());
    data.insert(data.end(), bytes, bytes + view.byteLength);
    return appended(model.bufferViews, view);
}

tinygltf::Accessor accessorOf(int view, std::size_t count, int type, int component = TINYGLTF_COMPONENT_TYPE_FLOAT) {
    tinygltf::Accessor accessor;
    accessor.bufferView = view;
    accessor.count = count;
    accessor.type = type;
    accessor.componentType = component;
    return accessor;
}

/// A target moves few vertices, so it lists only those.
int addVectors(tinygltf::Model& model, const std::vector<glm::vec3>& vectors) {
    glm::vec3 low = vectors[0];
    glm::vec3 high = low;
    std::vector<std::uint32_t> places;
    std::vector<glm::vec3> values;
    for (std::uint32_t i = 0; i < vectors.size(); ++i) {
        low = glm::min(low, vectors[i]);
        high = glm::max(high, vectors[i]);
        if (vectors[i] != glm::vec3(0) || i == 0) { // tinygltf cannot write an accessor without any data
            places.push_back(i);
            values.push_back(vectors[i]);
        }
    }
    tinygltf::Accessor accessor = accessorOf(-1, vectors.size(), TINYGLTF_TYPE_VEC3);
    accessor.minValues = {low.x, low.y, low.z};
    accessor.maxValues = {high.x, high.y, high.z};
    if (4 * places.size() > 3 * vectors.size()) {
        accessor.bufferView = addView(model, vectors, TINYGLTF_TARGET_ARRAY_BUFFER);
    } else {
        accessor.sparse.isSparse = true;
        accessor.sparse.count = static_cast<int>(places.size());
        accessor.sparse.indices.bufferView = addView(model, places);
        accessor.sparse.indices.byteOffset = 0;
        accessor.sparse.indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        accessor.sparse.values.bufferView = addView(model, values);
        accessor.sparse.values.byteOffset = 0;
    }
    return appended(model.accessors, accessor);
}

int addMaterial(tinygltf::Model& model, const Surface& surface) {
    tinygltf::Material material;
    material.name = surface.skin > 0 ? "skin" : "";
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.pbrMetallicRoughness.roughnessFactor = std::clamp(surface.roughness, 0.0F, 1.0F);
    material.emissiveFactor.assign(3, std::clamp(surface.emission, 0.0F, 1.0F));
    return appended(model.materials, material);
}

/// `corners` are those of triangles with one material. The primitive has only the vertices that they use.
tinygltf::Primitive addPrimitive(tinygltf::Model& model, const Mesh& mesh, std::vector<std::uint32_t> corners) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = addMaterial(model, mesh.surfaces[corners[0]]);

    std::vector<std::optional<std::uint32_t>> places(mesh.vertices.size());
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec3> colors;
    for (std::uint32_t& corner : corners) {
        if (!places[corner]) {
            const Vertex& vertex = mesh.vertices[corner];
            places[corner] = static_cast<std::uint32_t>(positions.size());
            positions.push_back(vertex.position);
            normals.push_back(glm::length(vertex.normal) > 0 ? glm::normalize(vertex.normal) : glm::vec3(0, 0, 1));
            colors.push_back(glm::clamp(mesh.surfaces[corner].color, 0.0F, 1.0F));
        }
        corner = *places[corner];
    }
    primitive.attributes = {{"POSITION", addVectors(model, positions)},
                            {"NORMAL", addVectors(model, normals)},
                            {"COLOR_0", addVectors(model, colors)}};
    primitive.indices = appended(
        model.accessors, accessorOf(addView(model, corners, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER), corners.size(),
                                    TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT));

    for (const MorphTarget& target : mesh.targets) {
        std::vector<glm::vec3> moves(positions.size(), glm::vec3(0));
        std::vector<glm::vec3> tilts = moves;
        for (const MorphTarget::Delta& delta : target.deltas)
            if (const auto place = places[delta.vertex]) {
                moves[*place] += delta.change.position;
                tilts[*place] += delta.change.normal;
            }
        primitive.targets.push_back({{"POSITION", addVectors(model, moves)}, {"NORMAL", addVectors(model, tilts)}});
    }
    return primitive;
}

void addMesh(tinygltf::Model& model, const Mesh& mesh) {
    std::map<std::tuple<float, float, float>, std::vector<std::uint32_t>> byMaterial;
    for (auto triangle = mesh.indices.begin(); mesh.indices.end() - triangle >= 3; triangle += 3) {
        const Surface& surface = mesh.surfaces[*triangle];
        std::vector<std::uint32_t>& corners = byMaterial[{surface.roughness, surface.emission, surface.skin}];
        corners.insert(corners.end(), triangle, triangle + 3);
    }
    tinygltf::Mesh& written = model.meshes.emplace_back();
    for (auto& [material, corners] : byMaterial)
        written.primitives.push_back(addPrimitive(model, mesh, std::move(corners)));

    tinygltf::Value::Array names;
    for (const MorphTarget& target : mesh.targets)
        names.emplace_back(target.name);
    written.weights.assign(names.size(), 0);
    if (!names.empty())
        written.extras = tinygltf::Value(tinygltf::Value::Object{{"targetNames", tinygltf::Value(names)}});
}

/// The mesh hangs from a second node, so that it turns about the neck and keeps its coordinates.
constexpr int headNode = 0;
constexpr int neckNode = 1;

void addScene(tinygltf::Model& model) {
    model.nodes.resize(2);
    model.nodes[headNode].name = "head";
    model.nodes[headNode].mesh = 0;
    model.nodes[headNode].translation = {-neckPivot.x, -neckPivot.y, -neckPivot.z};
    model.nodes[neckNode].name = "neck";
    model.nodes[neckNode].children = {headNode};
    model.nodes[neckNode].translation = {neckPivot.x, neckPivot.y, neckPivot.z};
    model.scenes.emplace_back().nodes = {neckNode};
    model.defaultScene = 0;
}

void addAnimation(tinygltf::Model& model, const MeshAnimation& animation) {
    std::vector<float> times;
    std::vector<float> weights;
    for (const std::vector<float>& frame : animation.weights) {
        times.push_back(static_cast<float>(static_cast<double>(times.size()) / animation.rate));
        weights.insert(weights.end(), frame.begin(), frame.end());
    }
    std::vector<glm::vec4> turns;
    for (const glm::quat& turn : animation.turns) {
        const glm::quat unit = glm::normalize(turn);
        turns.emplace_back(unit.x, unit.y, unit.z, unit.w);
    }
    if (weights.empty() && turns.empty())
        return;

    tinygltf::Accessor clock = accessorOf(addView(model, times), times.size(), TINYGLTF_TYPE_SCALAR);
    clock.minValues = {times.front()};
    clock.maxValues = {times.back()};
    const int input = appended(model.accessors, clock);
    tinygltf::Animation& written = model.animations.emplace_back();
    written.name = "performance";
    const auto addChannel = [&](int node, const char* path, const auto& values, int type) {
        if (values.empty())
            return;
        tinygltf::AnimationSampler sampler;
        sampler.input = input;
        sampler.output = appended(model.accessors, accessorOf(addView(model, values), values.size(), type));
        tinygltf::AnimationChannel& channel = written.channels.emplace_back();
        channel.sampler = appended(written.samplers, sampler);
        channel.target_node = node;
        channel.target_path = path;
    };
    addChannel(headNode, "weights", weights, TINYGLTF_TYPE_SCALAR);
    addChannel(neckNode, "rotation", turns, TINYGLTF_TYPE_VEC4);
}

void requireFit(const Mesh& mesh, const MeshAnimation& animation) {
    if (!std::isfinite(animation.rate) || animation.rate <= 0)
        throw std::invalid_argument("an animation needs a rate above 0");
    if (!animation.turns.empty() && animation.turns.size() != animation.weights.size())
        throw std::invalid_argument("an animation needs a turn for every frame, or none");
    for (const std::vector<float>& frame : animation.weights)
        if (frame.size() != mesh.targets.size())
            throw std::invalid_argument("a frame needs a weight for every target");
}

} // namespace

std::string writeGlb(const Mesh& mesh, const MeshAnimation* animation) {
    if (mesh.indices.size() < 3)
        throw std::invalid_argument("a mesh needs triangles");
    tinygltf::Model model;
    model.asset.generator = "Durative";
    model.buffers.emplace_back();
    addMesh(model, mesh);
    addScene(model);
    if (animation) {
        requireFit(mesh, *animation);
        addAnimation(model, *animation);
    }
    std::ostringstream bytes;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, bytes, false, true);
    return std::move(bytes).str();
}

} // namespace durative
