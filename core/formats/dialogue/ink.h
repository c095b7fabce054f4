#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"
#include "core/formats/dialogue/dialogue.h"

#include <filesystem>

namespace durative {

/// Has inkjs play the story, or what it was compiled to, along all its paths. `encoding` is as `encodingOf` gives it.
/// It starts at the knot if one is named. Without node or inkjs, the error says how to get them.
Dialogue readInk(const std::filesystem::path& file, const std::string& encoding, const std::string& knot,
                 Diagnostics& diagnostics, const Progress& progress = {});

} // namespace durative
