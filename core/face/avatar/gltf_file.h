#pragma once

#include "core/base/progress.h"
#include "core/face/avatar/gltf_container.h"
#include "core/face/avatar/gltf_value.h"
#include "core/face/avatar/refusal.h"

#include <deque>
#include <memory>

namespace durative {

/// A glTF as parsed, with its data at hand. The indices in `model` are still unchecked.
struct GltfFile {
    struct Image {
        std::string name;
        /// It is in a buffer view, or else at `uri`.
        int view = -1;
        std::string uri;
    };

    /// Without buffers, images and animations.
    tinygltf::Model model;
    /// The bytes of each buffer view, unpacked. They lie in `storage`, or in the bytes that were opened.
    std::vector<std::string_view> views;
    std::vector<Image> images;
    std::filesystem::path folder;
    /// Of the file and the buffers beside it.
    std::size_t bytesRead = 0;
    std::unique_ptr<std::deque<std::string>> storage = std::make_unique<std::deque<std::string>>();
};

/// `bytes` must outlive the result.
GltfFile openGltf(std::string_view bytes, const std::filesystem::path& folder, const Progress& progress);

} // namespace durative
