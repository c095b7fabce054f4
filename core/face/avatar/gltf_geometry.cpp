#include "core/face/avatar/gltf_geometry.h"

#include "core/face/avatar/gltf_accessors.h"
#include "core/face/avatar/gltf_materials.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace durative {
namespace {

using Attributes = std::map<std::string, int>;

int accessorOf(const Attributes& attributes, const std::string& name) {
    const auto found = attributes.find(name);
    return found == attributes.end() ? -1 : found->second;
}

glm::vec3 inRange(glm::vec3 vector) {
    if (!glm::all(glm::lessThanEqual(glm::abs(vector), glm::vec3(avatarLimits::magnitude))))
        refuseAvatar("a vertex is out of range");
    return vector;
}

/// The inverse transpose but for a positive factor, and defined for a flattening transform too.
glm::mat3 normalTransform(const glm::mat3& m) {
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

std::vector<std::uint32_t> asTriangleList(std::vector<std::uint32_t> corners, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + 2 < corners.size(); ++i)
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN)
            list.insert(list.end(), {corners[i + 1], corners[i + 2], corners[0]});
        else
            list.insert(list.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
    return list;
}

/// One primitive on its way into the avatar.
struct Piece {
    /// How many elements its accessors have, and which of them its triangles use: many primitives may share one set.
    std::size_t stored = 0;
    std::vector<std::uint32_t> used;
    /// These count by `used`.
    std::vector<std::uint32_t> triangles;
    std::vector<glm::mat4> transforms;
    std::vector<Vertex> vertices;
    /// The normals that its triangles give at rest, whatever the file's are.
    std::vector<glm::vec3> smoothAtRest;
    /// What takes a change of the file's normal to a change of ours. Empty where the file has no normals.
    std::vector<glm::mat3> normalTransforms;
    /// Its first vertex in the avatar.
    std::uint32_t first = 0;
};

/// Once each vertex has made its move. A triangle counts by its area.
std::vector<glm::vec3> smoothNormals(const Piece& piece, std::span<const glm::vec3> moves) {
    const std::span triangles(piece.triangles);
    std::vector normals(piece.vertices.size(), glm::vec3(0));
    const auto corner = [&](std::size_t i) { return piece.vertices[triangles[i]].position + moves[triangles[i]]; };
    for (std::size_t i = 0; i < triangles.size(); i += 3) {
        const glm::vec3 area = glm::cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i));
        for (const std::uint32_t vertex : triangles.subspan(i, 3))
            normals[vertex] += area;
    }
    for (glm::vec3& normal : normals) {
        const float length = glm::length(normal);
        normal = std::isnormal(length) ? normal / length : glm::vec3(0, 0, 1);
    }
    return normals;
}

class GeometryReader {
public:
    GeometryReader(const GltfFile& file, const NodeTree& tree, const Progress& progress)
        : _model(file.model), _tree(tree), _progress(progress), _accessors(file),
          _finishes(readFinishes(file, _avatar)) {}

    Geometry read() {
        std::vector<TargetRange> targetsOfNodes(_model.nodes.size());
        std::vector<int> nodes = _tree.shown;
        std::erase_if(nodes, [this](int node) { return _model.nodes[node].mesh == -1; });
        for (const int node : nodes)
            _primitives += itemAt(_model.meshes, _model.nodes[node].mesh, "mesh").primitives.size();
        limitAvatar(_primitives, avatarLimits::listItems, "primitives");
        for (const int node : nodes)
            targetsOfNodes[node] = addNode(node);
        if (_parts.empty())
            refuseAvatar("it has no triangles to show");
        if (_skipped)
            _avatar.warnings.emplace_back("Its points and lines are left out.");

        std::ranges::stable_sort(_parts, {}, [](const Batch& batch) { return batch.material.layer; });
        for (const Batch& batch : _parts) {
            _avatar.parts.push_back({batch.material, _avatar.mesh.indices.size(), batch.indices.size()});
            std::ranges::copy(batch.indices, std::back_inserter(_avatar.mesh.indices));
        }
        _avatar.mesh.skeleton = _tree.skeleton();
        return {std::move(_avatar), std::move(targetsOfNodes), std::move(_eyes)};
    }

private:
    struct Batch {
        Material material;
        std::vector<std::uint32_t> indices;
    };

    void report() const {
        if (_progress)
            _progress(static_cast<double>(_primitivesDone) / _primitives);
    }

    TargetRange addNode(int index) {
        const tinygltf::Node& node = _model.nodes[index];
        const TargetRange targets = addTargets(node);
        const std::vector<NodeTree::Node> joints = jointsOf(node);
        for (const tinygltf::Primitive& primitive : _model.meshes[node.mesh].primitives) {
            report();
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
                _skipped = true;
            else if (accessorOf(primitive.attributes, "POSITION") != -1)
                addPrimitive(primitive, _tree.nodes[index], joints, targets);
            ++_primitivesDone;
        }
        return targets;
    }

    TargetRange addTargets(const tinygltf::Node& node) {
        const tinygltf::Mesh& mesh = _model.meshes[node.mesh];
        TargetRange range{_avatar.mesh.targets.size()};
        for (const tinygltf::Primitive& primitive : mesh.primitives)
            range.count = std::max(range.count, primitive.targets.size());
        limitAvatar(range.first + range.count, avatarLimits::targets, "morph targets");
        _avatar.mesh.targets.resize(range.first + range.count);
        const std::span targets = std::span(_avatar.mesh.targets).last(range.count);

        const auto offerName = [&targets](std::size_t place, const std::string& name) {
            if (place < targets.size() && targets[place].name.empty())
                targets[place].name = name.substr(0, 200);
        };
        const auto offerNames = [&](const tinygltf::Value& extras) {
            const std::vector<GltfValue> names = GltfValue(&extras)["targetNames"].items();
            _accessors.spend(names.size());
            for (std::size_t i = 0; i < names.size(); ++i)
                offerName(i, names[i].text());
        };
        offerNames(mesh.extras);
        for (const tinygltf::Primitive& primitive : mesh.primitives)
            offerNames(primitive.extras);
        for (const tinygltf::Primitive& primitive : mesh.primitives)
            for (std::size_t i = 0; i < primitive.targets.size(); ++i)
                if (const int moves = accessorOf(primitive.targets[i], "POSITION"); moves != -1)
                    offerName(i, itemAt(_model.accessors, moves, "accessor").name);

        const std::vector<double>& weights = node.weights.empty() ? mesh.weights : node.weights;
        for (std::size_t i = 0; i < range.count; ++i) {
            offerName(i, mesh.name.empty() ? fmt::format("mesh {} target {}", node.mesh, i)
                                           : fmt::format("{:.150} target {}", mesh.name, i));
            _avatar.restWeights.push_back(i < weights.size() ? boundedFloat(weights[i]) : 0);
        }
        return range;
    }

    /// Their transforms take a vertex of the mesh to the rest pose.
    std::vector<NodeTree::Node> jointsOf(const tinygltf::Node& node) {
        if (node.skin == -1)
            return {};
        const tinygltf::Skin& skin = itemAt(_model.skins, node.skin, "skin");
        _accessors.spend(16 * skin.joints.size());
        std::vector<NodeTree::Node> joints;
        joints.reserve(skin.joints.size());
        for (const int joint : skin.joints)
            joints.push_back(itemAt(_tree.nodes, joint, "node"));
        if (skin.inverseBindMatrices != -1) {
            const std::vector<glm::mat4> inverses = _accessors.matrices(skin.inverseBindMatrices);
            for (std::size_t i = 0; i < joints.size(); ++i)
                joints[i].world *= itemAt(inverses, static_cast<int>(i), "inverse bind matrix");
        }
        return joints;
    }

    void addPrimitive(const tinygltf::Primitive& primitive, const NodeTree::Node& node,
                      const std::vector<NodeTree::Node>& joints, TargetRange targets) {
        Piece piece = cutPiece(primitive);
        if (piece.triangles.empty())
            return;
        const Finish finish = primitive.material == -1 ? Finish() : itemAt(_finishes, primitive.material, "material");
        addSurfaces(piece, primitive.attributes, finish);
        if (joints.empty() || accessorOf(primitive.attributes, "JOINTS_0") == -1)
            attachToNode(piece, node);
        else
            attachToJoints(piece, primitive.attributes, joints);
        if (glm::determinant(glm::mat3(piece.transforms.front())) < 0) // a mirror turns triangles inside out
            for (std::size_t i = 0; i < piece.triangles.size(); i += 3)
                std::swap(piece.triangles[i], piece.triangles[i + 1]);
        addVertices(piece, primitive.attributes);

        for (std::size_t i = 0; i < primitive.targets.size(); ++i) {
            report();
            addDeltas(piece, primitive.targets[i], _avatar.mesh.targets[targets.first + i]);
        }

        auto batch = std::ranges::find(_parts, finish.material, &Batch::material);
        if (batch == _parts.end())
            batch = _parts.insert(batch, {finish.material});
        for (const std::uint32_t corner : piece.triangles)
            batch->indices.push_back(piece.first + corner);
    }

    Piece cutPiece(const tinygltf::Primitive& primitive) {
        Piece piece{.stored = _accessors.count(accessorOf(primitive.attributes, "POSITION")),
                    .first = static_cast<std::uint32_t>(_avatar.mesh.vertices.size())};
        limitAvatar(piece.stored, avatarLimits::vertices, "vertices");
        _accessors.spend(piece.stored);
        std::vector<std::uint32_t> corners(piece.stored);
        if (primitive.indices == -1)
            std::iota(corners.begin(), corners.end(), 0);
        else
            corners = _accessors.indices(primitive.indices);
        piece.triangles = asTriangleList(std::move(corners), primitive.mode);
        limitAvatar(_triangles += piece.triangles.size() / 3, avatarLimits::triangles, "triangles");

        std::vector<std::uint32_t> places(piece.stored);
        for (const std::uint32_t corner : piece.triangles) {
            if (corner >= piece.stored)
                refuseAvatar("a triangle uses vertex {} of only {}", corner, piece.stored);
            places[corner] = 1;
        }
        for (std::uint32_t vertex = 0; vertex < piece.stored; ++vertex)
            if (std::exchange(places[vertex], static_cast<std::uint32_t>(piece.used.size())))
                piece.used.push_back(vertex);
        for (std::uint32_t& corner : piece.triangles)
            corner = places[corner];
        limitAvatar(piece.first + piece.used.size(), avatarLimits::vertices, "vertices");
        return piece;
    }

    /// For the vertices in use; empty where the attribute is absent.
    std::vector<glm::vec4> attribute(const Piece& piece, const Attributes& attributes, const std::string& name,
                                     int least) {
        const int accessor = accessorOf(attributes, name);
        if (accessor == -1)
            return {};
        std::vector<glm::vec4> values = _accessors.vectors(accessor, piece.stored, least);
        for (std::size_t i = 0; i < piece.used.size(); ++i)
            values[i] = values[piece.used[i]];
        values.resize(piece.used.size());
        return values;
    }

    void addSurfaces(const Piece& piece, const Attributes& attributes, const Finish& finish) {
        const auto colors = attribute(piece, attributes, "COLOR_0", 3);
        const auto uvs = attribute(piece, attributes, fmt::format("TEXCOORD_{}", finish.uvSet), 2);
        for (std::size_t i = 0; i < piece.used.size(); ++i) {
            const glm::vec4 color = colors.empty() || !finish.usesVertexColors ? glm::vec4(1) : colors[i];
            _avatar.mesh.surfaces.push_back(finish.surface);
            _avatar.mesh.surfaces.back().color *= glm::vec3(color);
            _avatar.extras.push_back({uvs.empty() ? glm::vec2(0) : finish.uvTransform * glm::vec3(glm::vec2(uvs[i]), 1),
                                      finish.opacity * color.a});
        }
    }

    /// A node, and its share in a vertex.
    using Carrier = std::pair<const NodeTree::Node*, float>;

    void attachNext(std::span<const Carrier> carriers) {
        std::array<float, boneCount> shares{};
        for (const auto& [node, share] : carriers) {
            shares.at(node->bone) += share;
            if (node->eye)
                _eyes.push_back({static_cast<std::uint32_t>(_avatar.mesh.attachments.size()), *node->eye, share});
        }
        _avatar.mesh.attachments.push_back(attachmentOf(shares));
    }

    void attachToNode(Piece& piece, const NodeTree::Node& node) {
        piece.transforms.assign(piece.used.size(), node.world);
        for (std::size_t i = 0; i < piece.used.size(); ++i)
            attachNext(std::array{Carrier{&node, 1}});
    }

    void attachToJoints(Piece& piece, const Attributes& attributes, const std::vector<NodeTree::Node>& joints) {
        std::vector<std::array<std::vector<glm::vec4>, 2>> sets;
        std::vector<float> totals(piece.used.size());
        for (const std::string set : {"0", "1"}) {
            auto places = attribute(piece, attributes, "JOINTS_" + set, 4);
            auto weights = attribute(piece, attributes, "WEIGHTS_" + set, 4);
            if (places.size() != weights.size())
                refuseAvatar("a skinned mesh lacks its joints or their weights");
            for (std::size_t i = 0; i < weights.size(); ++i)
                totals[i] += glm::dot(glm::max(weights[i], 0.0F), glm::vec4(1));
            sets.push_back({std::move(places), std::move(weights)});
        }
        std::vector<Carrier> carriers;
        for (std::size_t i = 0; i < totals.size(); ++i) {
            carriers.clear();
            for (const auto& [places, weights] : sets)
                for (int slot = 0; slot < 4 && !weights.empty(); ++slot)
                    if (weights[i][slot] > 0)
                        carriers.emplace_back(&itemAt(joints, static_cast<int>(boundedFloat(places[i][slot])), "joint"),
                                              weights[i][slot] / totals[i]);
            if (carriers.empty())
                carriers.emplace_back(joints.data(), 1);
            glm::mat4& transform = piece.transforms.emplace_back(0);
            for (const auto& [joint, share] : carriers)
                transform += share * joint->world;
            attachNext(carriers);
        }
    }

    void addVertices(Piece& piece, const Attributes& attributes) {
        const auto positions = attribute(piece, attributes, "POSITION", 3);
        const auto normals = attribute(piece, attributes, "NORMAL", 3);
        for (std::size_t i = 0; i < positions.size(); ++i)
            piece.vertices.push_back({inRange(piece.transforms[i] * glm::vec4(glm::vec3(positions[i]), 1)), {}});
        piece.smoothAtRest = smoothNormals(piece, std::vector(positions.size(), glm::vec3(0)));
        if (normals.empty())
            for (std::size_t i = 0; i < positions.size(); ++i)
                piece.vertices[i].normal = piece.smoothAtRest[i];
        for (std::size_t i = 0; i < normals.size(); ++i) {
            const glm::mat3 turn = normalTransform(piece.transforms[i]);
            const float length = glm::length(turn * glm::vec3(normals[i]));
            const bool usable = std::isnormal(length);
            piece.normalTransforms.push_back(usable ? turn / length : glm::mat3(0));
            piece.vertices[i].normal = usable ? turn * glm::vec3(normals[i]) / length : glm::vec3(0, 0, 1);
        }
        std::ranges::copy(piece.vertices, std::back_inserter(_avatar.mesh.vertices));
    }

    void addDeltas(const Piece& piece, const Attributes& source, MorphTarget& target) {
        const auto storedMoves = attribute(piece, source, "POSITION", 3);
        const auto storedTurns = attribute(piece, source, "NORMAL", 3);
        _accessors.spend(piece.used.size());
        std::vector<glm::vec3> moves(piece.used.size(), glm::vec3(0));
        std::vector<glm::vec3> turns = moves;
        for (std::size_t i = 0; i < storedMoves.size(); ++i)
            moves[i] = inRange(glm::mat3(piece.transforms[i]) * glm::vec3(storedMoves[i]));
        for (std::size_t i = 0; i < std::min(storedTurns.size(), piece.normalTransforms.size()); ++i)
            turns[i] = inRange(piece.normalTransforms[i] * glm::vec3(storedTurns[i]));
        if ((storedTurns.empty() || piece.normalTransforms.empty()) && moves != turns) {
            _accessors.spend(piece.triangles.size() / 3);
            std::ranges::transform(smoothNormals(piece, moves), piece.smoothAtRest, turns.begin(), std::minus());
        }

        // Exporters leave rounding noise in the normals of vertices that stay still.
        constexpr float unseenTurn = 0.002F;
        const std::size_t before = target.deltas.size();
        for (std::uint32_t i = 0; i < moves.size(); ++i)
            if (moves[i] != glm::vec3(0) || glm::length(turns[i]) > unseenTurn)
                target.deltas.push_back({piece.first + i, {moves[i], turns[i]}});
        limitAvatar(_deltas += target.deltas.size() - before, avatarLimits::deltas, "moved vertices in its targets");
    }

    const tinygltf::Model& _model;
    const NodeTree& _tree;
    const Progress& _progress;
    Accessors _accessors;
    Avatar _avatar;
    std::vector<Finish> _finishes;
    std::vector<Batch> _parts;
    std::vector<EyeVertex> _eyes;
    std::size_t _primitives = 0;
    std::size_t _primitivesDone = 0;
    std::size_t _triangles = 0;
    std::size_t _deltas = 0;
    bool _skipped = false;
};

} // namespace

Geometry readGeometry(const GltfFile& file, const NodeTree& tree, const Progress& progress) {
    return GeometryReader(file, tree, progress).read();
}

} // namespace durative
