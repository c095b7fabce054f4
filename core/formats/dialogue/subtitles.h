#pragma once

#include "core/base/diagnostic.h"
#include "core/formats/dialogue/dialogue.h"

namespace durative {

/// Whether it begins as WebVTT or SRT does.
bool beginsAsSubtitles(std::string_view text);

/// SRT or WebVTT, as UTF-8. The lines are in time order, and each has a speaker.
Dialogue readSubtitles(std::string_view text, Diagnostics& diagnostics);

} // namespace durative
