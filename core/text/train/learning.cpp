#include "core/text/train/learning.h"

#include "core/text/grammar.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <unordered_map>

namespace durative {
namespace {

constexpr int epochs = 4;
constexpr double learningRate = 0.1;
/// Keeps the first steps of a rare feature small.
constexpr double initialSquares = 0.1;
constexpr double shrinkage = 0;
constexpr int leastUses = 2;
constexpr double seedWeight = 2;
constexpr double familyValue = 1;
/// How much of the classes' frequency is taken out of the prior, since each counts alike in the score.
constexpr double priorDiscount = 0.4;
constexpr double neutralBonus = 0;

using ClassValues = std::array<double, textClasses>;

struct Parameter {
    ClassValues weights{};
    ClassValues squares{};
    int uses = 0;
};

struct Input {
    Parameter* parameter = nullptr;
    double value = 0;
};

struct Lesson {
    std::vector<Input> inputs;
    std::bitset<textClasses> labels;
    double weight = 1;
};

class Learner {
public:
    explicit Learner(const Seeds& seeds) : _seeds(seeds) {}

    void add(const LabelledLine& line, double weight) {
        Lesson lesson{{{&_prior, 1}}, line.labels, weight};
        for (const TextFeature& feature : featuresOf(parsedLine(line.text))) {
            lesson.inputs.push_back({&_features[feature.key], feature.value});
            if (const auto family = _seeds.families.find(feature.key); family != _seeds.families.end())
                lesson.inputs.push_back({&_families[family->second], feature.value * familyValue});
        }
        for (const Input& input : lesson.inputs)
            input.parameter->uses += static_cast<int>(weight);
        for (std::size_t i = 0; i < textClasses; ++i)
            _labelled[i] += line.labels[i] ? weight : 0;
        _lessons.push_back(std::move(lesson));
    }

    void learn() {
        for (Lesson& lesson : _lessons)
            std::erase_if(lesson.inputs, [](const Input& input) { return input.parameter->uses < leastUses; });
        // The standard fixes this generator's numbers, but not what `std::shuffle` makes of them.
        std::mt19937 random(1);
        for (int epoch = 0; epoch < epochs; ++epoch) {
            for (std::size_t left = _lessons.size(); left > 1; --left)
                std::swap(_lessons[left - 1], _lessons[random() % left]);
            for (const Lesson& lesson : _lessons)
                step(lesson);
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
        std::ranges::transform(_labelled, frequencies.begin(), [](double count) { return std::log1p(count); });
        frequencies[neutralClass] -= neutralBonus / priorDiscount;
        addTo(priorKey, _prior.weights, 1);
        addTo(priorKey, frequencies, -priorDiscount);
        return odds;
    }

private:
    static ClassValues chancesFor(const Lesson& lesson) {
        ClassValues chances{};
        for (const Input& input : lesson.inputs)
            for (std::size_t i = 0; i < textClasses; ++i)
                chances[i] += input.parameter->weights[i] * input.value;
        const double most = *std::ranges::max_element(chances);
        double sum = 0;
        for (double& chance : chances) {
            chance = std::exp(chance - most);
            sum += chance;
        }
        for (double& chance : chances)
            chance /= sum;
        return chances;
    }

    static void step(const Lesson& lesson) {
        ClassValues errors = chancesFor(lesson);
        for (std::size_t i = 0; i < textClasses; ++i)
            errors[i] -= lesson.labels[i] ? 1 / static_cast<double>(lesson.labels.count()) : 0;
        for (const Input& input : lesson.inputs) {
            Parameter& parameter = *input.parameter;
            for (std::size_t i = 0; i < textClasses; ++i) {
                const double slope =
                    lesson.weight * errors[i] * input.value + shrinkage * parameter.weights[i] / parameter.uses;
                parameter.squares[i] += slope * slope;
                parameter.weights[i] -= learningRate * slope / std::sqrt(initialSquares + parameter.squares[i]);
            }
        }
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
    Learner learner(seeds);
    for (const LabelledLine& line : corpus)
        learner.add(line, 1);
    for (const LabelledLine& line : seeds.lines)
        learner.add(line, seedWeight);
    learner.learn();
    return packWeights(learner.logOdds());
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
