#include "core/document/xml/recording_mark.h"

#include "core/base/hashes.h"

#include <fmt/format.h>

namespace durative {

std::string recordingMark(const Line& line, const std::filesystem::path& file) {
    std::error_code absent;
    std::string both = std::to_string(std::filesystem::file_size(file, absent));
    for (const Word& word : line.words)
        if (word.end > word.begin)
            both += ' ' + asciiLower(line.text.substr(word.begin, word.end - word.begin));
    return fmt::format("{:08x}", hashOfBytes(both) >> 32U);
}

} // namespace durative
