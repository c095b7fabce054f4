#include "core/formats/dialogue/dialogue.h"

#include "core/formats/tables/cell_values.h"

namespace durative {

std::vector<DialogueStep*> linesIn(Dialogue& dialogue) {
    std::vector<DialogueStep*> lines;
    for (DialogueStep& step : dialogue) {
        if (step.options.empty())
            lines.push_back(&step);
        for (DialogueOption& option : step.options) {
            const std::vector<DialogueStep*> inside = linesIn(option.steps);
            lines.insert(lines.end(), inside.begin(), inside.end());
        }
    }
    return lines;
}

void setImpulse(DialogueStep& line, std::string_view text) {
    if (const std::size_t gap = text.find_last_of(" =:"); gap != std::string_view::npos) {
        if (const std::optional<double> number = cellNumber(text.substr(gap + 1), DecimalMark::Unknown)) {
            line.intensity = number;
            text = text.substr(0, text.find_last_not_of(" =:,", gap) + 1);
        }
    }
    line.impulse = singleSpaced(text);
}

std::string singleSpaced(std::string_view text) {
    constexpr std::string_view hardSpace = "\u00A0";
    std::string spaced;
    while (!text.empty()) {
        const bool isHard = text.starts_with(hardSpace);
        if (!isHard && static_cast<unsigned char>(text.front()) > ' ')
            spaced += text.front();
        else if (!spaced.empty() && spaced.back() != ' ')
            spaced += ' ';
        text.remove_prefix(isHard ? hardSpace.size() : 1);
    }
    if (spaced.ends_with(' '))
        spaced.pop_back();
    return spaced;
}

} // namespace durative
