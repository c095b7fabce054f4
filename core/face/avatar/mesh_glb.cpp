#include "core/face/avatar/mesh_glb.h"

#include "core/face/avatar/glb_builder.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <map>

namespace durative {
namespace {

using nlohmann::json;

json triple(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// A target moves few vertices, so it lists only those.
std::size_t addVectors(GlbBuilder& glb, const std::vector<glm::vec3>& vectors) {
    glm::vec3 low = vectors[0];
    glm::vec3 high = low;
    std::vector<std::uint32_t> places;
    std::vector<glm::vec3> values;
    for (std::uint32_t i = 0; i < vectors.size(); ++i) {
        low = glm::min(low, vectors[i]);
        high = glm::max(high, vectors[i]);
        if (vectors[i] != glm::vec3(0) || i == 0) { // some readers want data in every accessor
            places.push_back(i);
            values.push_back(vectors[i]);
        }
    }
    json accessor{{"count", vectors.size()},
                  {"type", "VEC3"},
                  {"componentType", GlbBuilder::Float},
                  {"min", triple(low)},
                  {"max", triple(high)}};
    if (4 * places.size() > 3 * vectors.size())
        accessor["bufferView"] = glb.addView(vectors, GlbBuilder::Vertices);
    else
        accessor["sparse"] = {
            {"count", places.size()},
            {"indices", {{"bufferView", glb.addView(places)}, {"componentType", GlbBuilder::UnsignedInt}}},
            {"values", {{"bufferView", glb.addView(values)}}}};
    return glb.add("accessors", std::move(accessor));
}

std::size_t addMaterial(GlbBuilder& glb, const Surface& surface) {
    return glb.add("materials",
                   {{"name", surface.skin > 0 ? "skin" : ""},
                    {"pbrMetallicRoughness", {{"metallicFactor", 0}, {"roughnessFactor", surface.roughness}}},
                    {"emissiveFactor", triple(glm::vec3(surface.emission))}});
}

/// `corners` are those of triangles with one material. The primitive has only the vertices that they use.
json addPrimitive(GlbBuilder& glb, const Mesh& mesh, std::vector<std::uint32_t> corners) {
    json primitive{{"material", addMaterial(glb, mesh.surfaces[corners[0]])}};
    std::vector<std::optional<std::uint32_t>> places(mesh.vertices.size());
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec3> colors;
    std::vector<decltype(Attachment::bones)> bones;
    std::vector<decltype(Attachment::shares)> shares;
    for (std::uint32_t& corner : corners) {
        if (!places[corner]) {
            const Vertex& vertex = mesh.vertices[corner];
            places[corner] = static_cast<std::uint32_t>(positions.size());
            positions.push_back(vertex.position);
            normals.push_back(glm::length(vertex.normal) > 0 ? glm::normalize(vertex.normal) : glm::vec3(0, 0, 1));
            colors.push_back(glm::clamp(mesh.surfaces[corner].color, 0.0F, 1.0F));
            bones.push_back(mesh.attachments[corner].bones);
            shares.push_back(mesh.attachments[corner].shares);
        }
        corner = *places[corner];
    }
    primitive["attributes"] = {
        {"POSITION", addVectors(glb, positions)},
        {"NORMAL", addVectors(glb, normals)},
        {"COLOR_0", addVectors(glb, colors)},
        {"JOINTS_0", glb.addAccessor(bones, "VEC4", GlbBuilder::UnsignedByte, GlbBuilder::Vertices)},
        {"WEIGHTS_0", glb.addAccessor(shares, "VEC4", GlbBuilder::Float, GlbBuilder::Vertices)}};
    primitive["indices"] = glb.addAccessor(corners, "SCALAR", GlbBuilder::UnsignedInt, GlbBuilder::Indices);

    for (const MorphTarget& target : mesh.targets) {
        std::vector<glm::vec3> moves(positions.size(), glm::vec3(0));
        std::vector<glm::vec3> tilts = moves;
        for (const MorphTarget::Delta& delta : target.deltas)
            if (const auto place = places[delta.vertex]) {
                moves[*place] += delta.change.position;
                tilts[*place] += delta.change.normal;
            }
        primitive["targets"].push_back({{"POSITION", addVectors(glb, moves)}, {"NORMAL", addVectors(glb, tilts)}});
    }
    return primitive;
}

std::size_t addMesh(GlbBuilder& glb, const Mesh& mesh) {
    std::map<std::tuple<float, float, float>, std::vector<std::uint32_t>> byMaterial;
    for (auto triangle = mesh.indices.begin(); mesh.indices.end() - triangle >= 3; triangle += 3) {
        const Surface& surface = mesh.surfaces[*triangle];
        std::vector<std::uint32_t>& corners = byMaterial[{surface.roughness, surface.emission, surface.skin}];
        corners.insert(corners.end(), triangle, triangle + 3);
    }
    json written;
    for (auto& [material, corners] : byMaterial)
        written["primitives"].push_back(addPrimitive(glb, mesh, std::move(corners)));
    for (const MorphTarget& target : mesh.targets) {
        written["extras"]["targetNames"].push_back(target.name);
        written["weights"].push_back(0);
    }
    return glb.add("meshes", std::move(written));
}

} // namespace

void addBoneNodes(GlbBuilder& glb, const Skeleton& skeleton) {
    for (std::size_t bone = 0; bone < boneCount; ++bone) {
        const glm::vec3 from = bone == HipsBone ? glm::vec3(0) : skeleton.joints[parentBone(bone)].value();
        glb.add("nodes",
                {{"name", unityBoneName(bone)}, {"translation", triple(skeleton.joints[bone].value() - from)}});
        if (bone != HipsBone)
            glb.root["nodes"][parentBone(bone)]["children"].push_back(bone);
    }
    glb.root["scene"] = glb.add("scenes", {{"nodes", {0}}});
}

std::string writeGlb(const Mesh& mesh) {
    GlbBuilder glb;
    addBoneNodes(glb, mesh.skeleton);
    json skin;
    std::vector<glm::mat4> inverses;
    for (const std::optional<glm::vec3>& joint : mesh.skeleton.joints) {
        skin["joints"].push_back(inverses.size());
        inverses.push_back(glm::translate(glm::mat4(1), -joint.value()));
    }
    skin["inverseBindMatrices"] = glb.addAccessor(inverses, "MAT4");
    const std::size_t figure =
        glb.add("nodes", {{"name", "figure"}, {"mesh", addMesh(glb, mesh)}, {"skin", glb.add("skins", skin)}});
    glb.root["scenes"][0]["nodes"].push_back(figure);
    return glb.bytes();
}

} // namespace durative
