#pragma once

#include "core/engine/text/train/corpus.h"
#include "core/engine/text/weights.h"

#include <span>

namespace durative {

/// One answer a line against its set of labels: the answer is right if it is among them, and every other is missed.
class TextScore {
public:
    void add(std::size_t answer, std::bitset<textClasses> labels);
    /// Answers each line as `appraise` does.
    void add(std::span<const LabelledLine> lines, const TextWeights& weights);

    [[nodiscard]] double f1(std::size_t index) const;
    [[nodiscard]] double macroF1() const;
    /// A row for each class, and one for their mean.
    [[nodiscard]] std::string table() const;

private:
    std::array<int, textClasses> _right{};
    std::array<int, textClasses> _answered{};
    std::array<int, textClasses> _labelled{};
};

} // namespace durative
