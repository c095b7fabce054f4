#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// A row of a subtitle, or the part of a row that one voice says.
struct CueRow {
    /// From WebVTT's `<v>`; empty without one.
    std::string voice;
    std::string words;
};

/// Without tags, ruby readings and codes such as {\an8}, and with character references resolved. None is empty.
std::vector<CueRow> rowsOfCue(std::string_view markup);

/// Without what captions add for those who cannot hear: [door slams], (sighs) at the start, and notes of music.
std::string withoutSounds(std::string_view words);

} // namespace durative
