#include "core/face/avatar/draco.h"

#include <draco/compression/decode.h>

namespace durative {
namespace {

class DracoUnpacker {
public:
    explicit DracoUnpacker(GltfFile& file) : _file(file) {}

    void unpack(tinygltf::Primitive& primitive, GltfValue packing) {
        const std::string_view packed = itemAt(_file.views, packing["bufferView"].index(), "buffer view");
        draco::DecoderBuffer buffer;
        buffer.Init(packed.data(), packed.size());
        const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok())
            refuseAvatar("its Draco data is damaged: {}", decoded.status().error_msg_string());
        const draco::Mesh& mesh = *decoded.value();
        limitAvatar(_vertices += mesh.num_points(), avatarLimits::vertices, "vertices");
        limitAvatar(_triangles += mesh.num_faces(), avatarLimits::triangles, "triangles");

        std::vector<std::uint32_t> corners;
        for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
            for (const draco::PointIndex& point : mesh.face(face))
                corners.push_back(point.value());
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.indices =
            addAccessor(corners, corners.size(), TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
        for (auto& [name, accessor] : primitive.attributes)
            if (const GltfValue id = packing["attributes"][name]; id)
                accessor = addAttribute(mesh, id.index(), itemAt(_file.model.accessors, accessor, "accessor"));
    }

private:
    /// As floats, whatever the file declares.
    int addAttribute(const draco::Mesh& mesh, int id, const tinygltf::Accessor& declared) {
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
        const int width = tinygltf::GetNumComponentsInType(declared.type);
        if (!attribute || width < 1 || width > 4)
            refuseAvatar("its Draco data lacks attribute {}", id);
        draco::GeometryAttribute values = *attribute; // NOLINT(cppcoreguidelines-slicing): only to say how it is scaled
        values.set_normalized(declared.normalized);
        std::vector<float> numbers(std::size_t{mesh.num_points()} * width);
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point)
            if (!values.ConvertValue(attribute->mapped_index(point), static_cast<std::int8_t>(width),
                                     &numbers[std::size_t{point.value()} * width]))
                refuseAvatar("attribute {} of its Draco data is damaged", id);
        return addAccessor(numbers, mesh.num_points(), declared.type, TINYGLTF_COMPONENT_TYPE_FLOAT);
    }

    template <class Number>
    int addAccessor(const std::vector<Number>& numbers, std::size_t count, int type, int componentType) {
        limitUnpackedBytes(_bytes += numbers.size() * sizeof(Number));
        tinygltf::Accessor& accessor = _file.model.accessors.emplace_back();
        accessor.bufferView = static_cast<int>(_file.views.size());
        accessor.count = count;
        accessor.type = type;
        accessor.componentType = componentType;
        _file.model.bufferViews.emplace_back();
        _file.views.emplace_back(_file.storage->emplace_back(reinterpret_cast<const char*>(numbers.data()),
                                                             numbers.size() * sizeof(Number)));
        return static_cast<int>(_file.model.accessors.size() - 1);
    }

    GltfFile& _file;
    std::size_t _vertices = 0;
    std::size_t _triangles = 0;
    std::size_t _bytes = 0;
};

} // namespace

void unpackDraco(GltfFile& file, const Progress& progress) {
    DracoUnpacker unpacker(file);
    for (double done = 0; tinygltf::Mesh & mesh : file.model.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives)
            if (const GltfValue packing(primitive.extensions, dracoExtension); packing) {
                if (progress)
                    progress(done / static_cast<double>(file.model.meshes.size()));
                unpacker.unpack(primitive, packing);
            }
        ++done;
    }
}

} // namespace durative
