#pragma once

#include "core/model/line.h"

#include <filesystem>

namespace durative {

/// The value of `aligned`: a digest of a line's words and of its file's size, which changes when either does.
std::string recordingMark(const Line& line, const std::filesystem::path& file);

} // namespace durative
