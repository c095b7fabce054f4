#pragma once

#include "core/face/pose/pose.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <durative.h>

#include <span>

namespace durative::test {

using CharacterPointer = std::unique_ptr<durative_character, decltype(&durative_character_destroy)>;
using FaceWeights = std::vector<float>;

/// Calls a function of the API, and throws its message if it fails.
template <class Function, class... Arguments>
void must(Function function, Arguments... arguments) {
    durative_error error;
    if (function(arguments..., &error) != DURATIVE_OK)
        throw std::runtime_error(error.message);
}

/// The message of a call that fails with this status, with and without a place for it; else what went otherwise.
template <class Function, class... Arguments>
QString refusal(durative_status status, Function function, Arguments... arguments) {
    durative_error error{};
    const durative_status actual = function(arguments..., &error);
    const bool agrees = actual == status && error.status == status && function(arguments..., nullptr) == status;
    return agrees ? QString(error.message) : QString("(status %1)").arg(actual);
}

CharacterPointer parsed(const std::string& xml);
std::string actorXml();
/// Has every shape, a filter on a duration, levels that jump, a one-sided expression, a preset and two bounds.
std::string variedXml();

/// A world whose character has already been destroyed.
class Game {
public:
    explicit Game(const std::string& xml);

    [[nodiscard]] durative_world* world() const { return _world.get(); }
    [[nodiscard]] std::uint32_t dimension(const char* name) const;
    [[nodiscard]] float level(durative_instance instance, const char* name) const;
    [[nodiscard]] std::vector<float> levels(durative_instance instance) const;
    /// In the order of `UnitWeights`.
    [[nodiscard]] FaceWeights face(durative_instance instance) const;
    [[nodiscard]] std::span<const durative_activation> activations() const;
    [[nodiscard]] std::string save() const;
    [[nodiscard]] std::string save(durative_instance instance) const;

    durative_instance spawn(bool watchFace = false);
    void advance(double seconds);
    void restore(const std::string& bytes);
    /// Applies the triggers that are due by `time`, each at its own, and takes them off the list.
    void playTo(Micros time, durative_instance instance, std::span<const Trigger>& triggers);

private:
    std::unique_ptr<durative_world, decltype(&durative_world_destroy)> _world{nullptr, durative_world_destroy};
};

/// Impulses, some with another valence, and sets, some of which glide. Several may share a time.
std::vector<Trigger> randomTriggers(const Network& network, unsigned seed, int count);

template <class Left, class Right>
double largestDifference(const Left& left, const Right& right) {
    double largest = left.size() == right.size() ? 0 : INFINITY;
    for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i)
        if (const double difference = std::abs(left[i] - right[i]); !(difference <= largest))
            largest = std::isnan(difference) ? INFINITY : difference;
    return largest;
}

} // namespace durative::test
