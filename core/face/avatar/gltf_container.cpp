#include "core/face/avatar/gltf_container.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text_parts.h"
#include "core/face/avatar/refusal.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>

namespace durative {
namespace {

std::uint32_t glbWord(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytesAt(bytes, offset, sizeof word, "a header").data(), sizeof word); // glTF is little-endian
    return word;
}

Fetched decodeDataUri(const std::string& uri) {
    const std::size_t payload = uri.find(";base64,");
    std::vector<unsigned char> bytes;
    std::string type;
    // tinygltf knows only some media types, and WebP is not among them.
    if (payload == std::string::npos ||
        !tinygltf::DecodeDataURI(&bytes, type, "data:application/octet-stream" + uri.substr(payload), 0, false))
        return {.problem = "its data URI is not base64"};
    return {{bytes.begin(), bytes.end()}};
}

} // namespace

GltfChunks splitGltf(std::string_view bytes) {
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    if (!bytes.starts_with("glTF"))
        return {.json = bytes};
    if (const std::uint32_t version = glbWord(bytes, 4); version != 2)
        refuseAvatar("it is glTF version {}, and only 2 is read", version);
    if (glbWord(bytes, 8) > bytes.size())
        refuseAvatar("it is cut short, at {} of {} bytes", bytes.size(), glbWord(bytes, 8));
    bytes = bytes.substr(0, glbWord(bytes, 8));

    GltfChunks chunks{bytesAt(bytes, fileHeader + chunkHeader, glbWord(bytes, fileHeader), "the JSON chunk")};
    const std::string_view rest = bytes.substr(fileHeader + chunkHeader + chunks.json.size());
    if (rest.size() >= chunkHeader && rest.substr(4).starts_with("BIN"))
        chunks.binary = bytesAt(rest, chunkHeader, glbWord(rest, 0), "the binary chunk");
    return chunks;
}

Fetched fetchGltfUri(const std::string& uri, const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    if (uri.starts_with("data:"))
        return decodeDataUri(uri);
    const std::string name = percentDecoded(uri);
    const auto failure = [&name](std::string_view cause) {
        return Fetched{.problem = fmt::format("\"{}\" {}", name.substr(0, 200), cause)};
    };
    if (folder.empty() || uri.find(':') != std::string::npos || name.find('\0') != std::string::npos)
        return failure("is not a file beside the avatar");

    std::error_code error;
    const fs::path home = fs::canonical(folder, error);
    const fs::path path =
        fs::weakly_canonical(home / pathFromUtf8(name), error); // links are followed, and must stay inside too
    if (home.empty() || error)
        return failure("cannot be reached");
    if (std::ranges::mismatch(home, path).in1 != home.end())
        return failure("is not a file beside the avatar");
    if (!fs::is_regular_file(path, error))
        return failure("is missing from the avatar's folder");
    limitAvatarBytes(fs::file_size(path));
    try {
        return {readFile(path)};
    } catch (const FileError& unread) {
        return {.problem = unread.what()};
    }
}

} // namespace durative
