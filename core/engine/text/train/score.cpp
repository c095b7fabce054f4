#include "core/engine/text/train/score.h"

#include "core/engine/text/appraisal.h"

#include <fmt/format.h>

namespace durative {
namespace {

double shareOf(int part, int whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / whole;
}

} // namespace

void TextScore::add(std::size_t answer, std::bitset<textClasses> labels) {
    ++_answered[answer];
    _right[answer] += labels[answer] ? 1 : 0;
    for (std::size_t i = 0; i < textClasses; ++i)
        _labelled[i] += labels[i] ? 1 : 0;
}

void TextScore::add(std::span<const LabelledLine> lines, const TextWeights& weights) {
    for (const LabelledLine& line : lines)
        add(classOf(appraise(line.text, {}, {}, weights).emotion), line.labels);
}

double TextScore::f1(std::size_t index) const {
    return shareOf(2 * _right[index], _answered[index] + _labelled[index]);
}

double TextScore::macroF1() const {
    double sum = 0;
    for (std::size_t i = 0; i < textClasses; ++i)
        sum += f1(i);
    return sum / textClasses;
}

std::string TextScore::table() const {
    std::string text = "class     labels  precision  recall     F1\n";
    for (std::size_t i = 0; i < textClasses; ++i)
        text += fmt::format("{:9}{:7}{:11.3f}{:8.3f}{:7.3f}\n", nameOfClass(i), _labelled[i],
                            shareOf(_right[i], _answered[i]), shareOf(_right[i], _labelled[i]), f1(i));
    return text + fmt::format("{:35}{:7.3f}\n", "macro-F1", macroF1());
}

} // namespace durative
