#include "core/capi/boundary.h"

#include "core/base/letters.h"
#include "core/base/numbers.h"

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <sstream>

namespace durative {

durative_status reportFailure(durative_error* error, durative_status status, std::string_view message) noexcept {
    if (!error)
        return status;
    constexpr std::string_view ellipsis = "...";
    if (message.ends_with('\n'))
        message.remove_suffix(1);
    const bool fits = message.size() < sizeof error->message;
    const std::string_view kept = fits ? message : wholeLetters(message, sizeof error->message - 1 - ellipsis.size());
    std::size_t length = kept.copy(error->message, kept.size());
    if (!fits)
        length += ellipsis.copy(error->message + length, ellipsis.size());
    error->message[length] = '\0';
    return error->status = status;
}

std::vector<std::string> linesIn(const char* text) {
    std::vector<std::string> lines;
    std::istringstream stream(text ? text : "");
    for (std::string line; std::getline(stream, line);)
        lines.emplace_back(trimmed(line));
    return lines;
}

char* copyToFree(std::string_view bytes) {
    auto* copy = static_cast<char*>(std::malloc(bytes.size() + 1));
    if (!copy)
        throw std::bad_alloc();
    copy[bytes.copy(copy, bytes.size())] = '\0';
    return copy;
}

void refuseNull(const char* what) {
    throw ApiError(DURATIVE_BAD_ARGUMENT, fmt::format("{} is NULL", what));
}

void refuseIndex(const char* what, std::size_t index, std::size_t count) {
    throw ApiError(DURATIVE_BAD_ARGUMENT,
                   fmt::format("there is no {} {}; there are {}, numbered from 0", what, index, count));
}

void refuseNumber(const char* what, double value, double min, double max) {
    throw ApiError(DURATIVE_BAD_ARGUMENT, fmt::format("{} cannot be {}; give from {} to {}", what, value, min, max));
}

} // namespace durative

uint32_t durative_api_level() {
    return DURATIVE_API_LEVEL;
}

const char* durative_version() {
    return DURATIVE_VERSION;
}

const char* durative_status_text(durative_status status) {
    static constexpr std::array texts{
        "success",           "bad argument",         "bad instance handle", "no such name",  "cannot read the file",
        "invalid character", "unusable saved state", "not being watched",   "out of memory", "failed"};
    return status >= 0 && status < std::ssize(texts) ? texts[status] : "unknown status";
}
