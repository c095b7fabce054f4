#include "core/engine/text/train/corpus.h"

#include "core/base/text_parts.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {

std::vector<LabelledLine> readCorpus(std::string_view rows) {
    constexpr std::array<std::size_t, textClasses> classOfLabel{0, 1, 2, 3, neutralClass, 4, 5};
    std::vector<LabelledLine> lines;
    for (const std::string_view row : piecesBetween("\r\n", rows)) {
        const auto refuse = [&] {
            throw std::runtime_error(fmt::format("row {}: expected a text, a tab and labels from 0 to 6, but found {}",
                                                 lines.size() + 1, inQuotes(row)));
        };
        const std::vector<std::string_view> columns = piecesBetween("\t", row);
        if (columns.size() < 2)
            refuse();
        LabelledLine line{std::string(columns[0])};
        for (const std::string_view label : piecesBetween(",", columns[1])) {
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
