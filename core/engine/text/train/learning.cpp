#include "core/engine/text/train/learning.h"

#include "core/engine/text/grammar.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <unordered_map>

namespace durative {
namespace {

// Chosen on held-out fifths of the training split.
constexpr int epochs = 3;
constexpr float learningRate = 0.1F;
/// Keeps the first steps of a rare feature small.
constexpr float initialSquares = 0.1F;
constexpr float l1Penalty = 1;
constexpr float l2Penalty = 1;
constexpr float leastUses = 2;
/// A seed counts as this many lines, and takes longer steps.
constexpr float seedWeight = 2;
constexpr float seedPace = 3;
constexpr float commonUses = 200;
constexpr float familyValue = 0.6F;
/// How much of the classes' frequency is taken out of the prior, since each counts alike in the score.
constexpr double priorDiscount = 0.6;

using ClassValues = std::array<float, textClasses>;

struct Parameter {
    ClassValues weights{};
    ClassValues squares{};
    float uses = 0;
};

struct Input {
    Parameter* parameter = nullptr;
    float value = 0;
    bool learns = true;
};

struct Lesson {
    std::vector<Input> inputs;
    std::bitset<textClasses> labels;
    float weight = 1;
    float pace = 1;
};

ClassValues chancesFor(const Lesson& lesson) {
    ClassValues chances{};
    for (const Input& input : lesson.inputs)
        for (std::size_t i = 0; i < textClasses; ++i)
            chances[i] += input.parameter->weights[i] * input.value;
    const float most = *std::ranges::max_element(chances);
    float sum = 0;
    for (float& chance : chances) {
        chance = std::exp(chance - most);
        sum += chance;
    }
    for (float& chance : chances)
        chance /= sum;
    return chances;
}

/// A line's labels share its probability evenly. A feature's penalties are spread over its uses.
void learnFrom(const Lesson& lesson) {
    ClassValues errors = chancesFor(lesson);
    for (std::size_t i = 0; i < textClasses; ++i)
        errors[i] -= lesson.labels[i] ? 1 / static_cast<float>(lesson.labels.count()) : 0;
    for (const Input& input : lesson.inputs) {
        if (!input.learns)
            continue;
        auto& [weights, squares, uses] = *input.parameter;
        for (std::size_t i = 0; i < textClasses; ++i) {
            const float slope = lesson.weight * errors[i] * input.value + l2Penalty * weights[i] / uses;
            squares[i] += slope * slope;
            const float rate = lesson.pace * learningRate / std::sqrt(initialSquares + squares[i]);
            const float moved = weights[i] - rate * slope;
            weights[i] = std::copysign(std::max(0.0F, std::abs(moved) - rate * l1Penalty / uses), moved);
        }
    }
}

class Learner {
public:
    Learner(std::span<const LabelledLine> corpus, const Seeds& seeds) : _seeds(seeds) {
        for (const LabelledLine& line : corpus) {
            add(line, false);
            for (std::size_t i = 0; i < textClasses; ++i)
                _labelled[i] += line.labels[i] ? 1 : 0;
        }
        for (const LabelledLine& line : seeds.lines)
            add(line, true);
        for (Lesson& lesson : _lessons)
            std::erase_if(lesson.inputs, [](const Input& input) { return input.parameter->uses < leastUses; });
    }
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;

    void learn(unsigned order) {
        // The standard fixes this generator's numbers, but not what `std::shuffle` makes of them.
        std::mt19937 random(order);
        for (int epoch = 0; epoch < epochs; ++epoch) {
            for (std::size_t left = _lessons.size(); left > 1; --left)
                std::swap(_lessons[left - 1], _lessons[random() % left]);
            for (const Lesson& lesson : _lessons)
                learnFrom(lesson);
        }
    }

    [[nodiscard]] std::map<FeatureKey, LogOdds> logOdds() const {
        std::map<FeatureKey, LogOdds> odds;
        const auto addTo = [&odds](FeatureKey key, const ClassValues& weights, double factor) {
            LogOdds& sum = odds[key];
            for (std::size_t i = 0; i < sum.size(); ++i)
                sum[i] += factor * (weights[i] - weights[neutralClass]);
        };
        for (const auto& [key, parameter] : _features)
            addTo(key, parameter.weights, 1);
        for (const auto& [key, family] : _seeds.families)
            addTo(key, _families[family].weights, familyValue);
        ClassValues frequencies{};
        std::ranges::transform(_labelled, frequencies.begin(), [](float count) { return std::log1p(count); });
        addTo(priorKey, _prior.weights, 1);
        addTo(priorKey, frequencies, -priorDiscount);
        return odds;
    }

private:
    /// A seed teaches only the features of brief lines, and leaves long lines and common words to the corpus.
    void add(const LabelledLine& line, bool isSeed) {
        Lesson lesson{{{&_prior, 1, !isSeed}}, line.labels, isSeed ? seedWeight : 1, isSeed ? seedPace : 1};
        for (const TextFeature& feature : featuresOf(parsedLine(line.text))) {
            const auto value = static_cast<float>(feature.value);
            Parameter& parameter = _features[feature.key];
            lesson.inputs.push_back({&parameter, value, !isSeed || (feature.brief && parameter.uses < commonUses)});
            if (const auto family = _seeds.families.find(feature.key); family != _seeds.families.end())
                lesson.inputs.push_back({&_families[family->second], value * familyValue});
        }
        for (const Input& input : lesson.inputs)
            input.parameter->uses += input.learns ? lesson.weight : 0;
        _lessons.push_back(std::move(lesson));
    }

    const Seeds& _seeds;
    std::unordered_map<FeatureKey, Parameter> _features;
    std::array<Parameter, seedFamilies> _families;
    Parameter _prior;
    ClassValues _labelled{};
    std::vector<Lesson> _lessons;
};

} // namespace

std::string trainWeights(std::span<const LabelledLine> corpus, const Seeds& seeds) {
    // One order of the lessons is luckier than another by 0.003 in F1, so it takes the mean of several.
    constexpr unsigned orders = 4;
    std::map<FeatureKey, LogOdds> mean;
    for (unsigned order = 1; order <= orders; ++order) {
        Learner learner(corpus, seeds);
        learner.learn(order);
        for (const auto& [key, odds] : learner.logOdds())
            for (std::size_t i = 0; i < odds.size(); ++i)
                mean[key][i] += odds[i] / orders;
    }
    return packWeights(mean);
}

TextScore crossValidate(std::span<const LabelledLine> corpus, const Seeds& seeds) {
    constexpr std::size_t folds = 5;
    TextScore score;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<LabelledLine> taught;
        std::vector<LabelledLine> heldOut;
        for (std::size_t i = 0; i < corpus.size(); ++i)
            (i % folds == fold ? heldOut : taught).push_back(corpus[i]);
        const std::string packed = trainWeights(taught, seeds);
        score.add(heldOut, TextWeights(packed));
    }
    return score;
}

} // namespace durative
