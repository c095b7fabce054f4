#include "core/engine/text/weights.h"

#include "core/base/embedded.h"
#include "core/base/little_endian.h"

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

constexpr std::size_t keyBytes = sizeof(FeatureKey);
constexpr std::size_t recordBytes = keyBytes + textEmotionNames.size();
constexpr double stepsPerUnit = 16;

} // namespace

LogOdds TextWeights::of(FeatureKey key) const {
    LogOdds odds{};
    for (std::size_t low = 0, high = _packed.size() / recordBytes; low < high;) {
        const std::size_t middle = (low + high) / 2;
        const std::string_view record = _packed.substr(middle * recordBytes, recordBytes);
        const std::uint64_t found = fromLittleEndian({record.data(), keyBytes});
        if (found < key) {
            low = middle + 1;
        } else if (found > key) {
            high = middle;
        } else {
            for (std::size_t i = 0; i < odds.size(); ++i)
                odds[i] = static_cast<std::int8_t>(record[keyBytes + i]) / stepsPerUnit;
            break;
        }
    }
    return odds;
}

std::string packWeights(const std::map<FeatureKey, LogOdds>& weights) {
    constexpr long mostSteps = 127;
    std::string packed;
    for (const auto& [key, odds] : weights) {
        std::string record;
        appendLittleEndian(record, key, keyBytes);
        for (const double weight : odds)
            record += static_cast<char>(std::clamp(std::lround(weight * stepsPerUnit), -mostSteps, mostSteps));
        if (record.find_first_not_of('\0', keyBytes) != std::string::npos)
            packed += record;
    }
    return packed;
}

EmbeddedFiles embeddedWeights();

TextWeights builtInTextWeights() {
    return TextWeights(embeddedWeights().front().bytes);
}

} // namespace durative
