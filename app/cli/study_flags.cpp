#include "app/cli/study_flags.h"

#include "app/cli/option_values.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/text_parts.h"
#include "core/model/parameter_names.h"

#include <fmt/format.h>

namespace durative {

std::vector<std::string> listedNames(const std::vector<std::string>& given,
                                     const std::vector<std::string_view>& known) {
    std::vector<std::string> names;
    for (const std::string& text : given) {
        if (std::ranges::count(known, text) > 0)
            names.push_back(text);
        else
            for (const auto& part : splitAt(',', text))
                names.emplace_back(trimmed(part));
    }
    return names;
}

std::vector<std::string> parameterNames(const std::vector<std::string>& given, Character character) {
    return listedNames(given, namesOf(namedParametersOf(character)));
}

std::vector<std::string> ratedLevelNames(const std::vector<std::string>& given, const Character& character,
                                         const std::string& path) {
    std::vector<std::string_view> known = namesOf(character.dimensions);
    std::ranges::copy(namesOf(character.mind.groups), std::back_inserter(known));
    std::vector<std::string> levels = listedNames(given, known);
    for (const std::string& level : levels)
        if (const std::string name = splitLevelName(level, character).first; std::ranges::count(known, name) == 0)
            throw std::runtime_error(
                fmt::format("{}: unknown dimension {}{}", path, inQuotes(name), advice(name, known)));
    return levels;
}

std::vector<std::optional<RatingScale>> scaleOptions(const std::vector<std::string>& given, std::size_t levels) {
    std::vector<std::optional<RatingScale>> scales;
    for (const std::string& text : listedNames(given, {})) {
        const auto ends = splitAt(':', text);
        const auto end = [&](std::size_t place) {
            return numberOption("--scale", std::string(ends[place]), -limits::magnitude, limits::magnitude);
        };
        if (ends.size() != 2 || end(0) == end(1))
            refuseValue("--scale", text, "give its two ends, as in 1:7");
        scales.emplace_back(RatingScale{end(0), end(1)});
    }
    refuseIf(scales.size() > 1 && scales.size() != levels, "give one --scale for all dimensions, or one for each");
    scales.resize(levels, scales.empty() ? std::nullopt : scales.front());
    return scales;
}

} // namespace durative
