#include "core/engine/text/train/corpus.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace durative {

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
        if (end > at)
            parts.push_back(text.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

std::vector<LabelledLine> readCorpus(std::string_view rows) {
    constexpr std::array<std::size_t, textClasses> classOfLabel{0, 1, 2, 3, neutralClass, 4, 5};
    std::vector<LabelledLine> lines;
    for (const std::string_view row : splitAt(rows, "\r\n")) {
        const auto refuse = [&] {
            throw std::runtime_error(fmt::format("row {}: expected a text, a tab and labels from 0 to 6, but found {}",
                                                 lines.size() + 1, inQuotes(row)));
        };
        const std::vector<std::string_view> columns = splitAt(row, "\t");
        if (columns.size() < 2)
            refuse();
        LabelledLine line{std::string(columns[0])};
        for (const std::string_view label : splitAt(columns[1], ",")) {
            if (label.size() != 1 || label[0] < '0' || label[0] > '6')
                refuse();
            line.labels.set(classOfLabel[label[0] - '0']);
        }
        if (line.labels.none())
            refuse();
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace durative
