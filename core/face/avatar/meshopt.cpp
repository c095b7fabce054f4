#include "core/face/avatar/meshopt.h"

#include "core/face/avatar/meshopt_khr.h"
#include "core/face/avatar/refusal.h"

#include <meshoptimizer.h>

namespace durative {
namespace {

/// The extension's rules, which the decoders assert.
bool isMeshoptLayout(const std::string& mode, const std::string& filter, int count, int stride) {
    const bool plain = filter.empty() || filter == "NONE";
    if (count <= 0 || stride <= 0)
        return false;
    if (mode == "ATTRIBUTES")
        return stride % 4 == 0 && stride <= 256 &&
               (plain || filter == "EXPONENTIAL" || ((filter == "OCTAHEDRAL" || filter == "COLOR") && stride <= 8) ||
                (filter == "QUATERNION" && stride == 8));
    return plain && (stride == 2 || stride == 4) && (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
}

} // namespace

std::string unpackMeshopt(GltfValue packing, const std::vector<std::string_view>& buffers, std::size_t unpackedSoFar) {
    const std::string mode = packing["mode"].text();
    const std::string filter = packing["filter"].text();
    const int count = packing["count"].index();
    const int stride = packing["byteStride"].index();
    if (!isMeshoptLayout(mode, filter, count, stride))
        refuseAvatar("its meshopt data has an impossible layout");
    const std::size_t size = static_cast<std::size_t>(count) * stride;
    limitUnpackedBytes(unpackedSoFar + size);
    const std::string_view packed =
        bytesAt(itemAt(buffers, packing["buffer"].index(), "buffer"), std::max(packing["byteOffset"].index(), 0),
                packing["byteLength"].index(), "a meshopt buffer view");

    std::string bytes(size, '\0');
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decoder decode = mode == "ATTRIBUTES"  ? meshopt_decodeVertexBuffer
                           : mode == "TRIANGLES" ? Decoder(meshopt_decodeIndexBuffer)
                                                 : Decoder(meshopt_decodeIndexSequence);
    if (mode == "ATTRIBUTES" && isNewerMeshopt(packed))
        decodeNewerMeshopt(packed, stride, bytes);
    else if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()),
                    packed.size()) != 0)
        refuseAvatar("its meshopt data is damaged");
    if (filter == "OCTAHEDRAL")
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION")
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter == "COLOR")
        decodeMeshoptColors(stride, bytes);
    return bytes;
}

} // namespace durative
