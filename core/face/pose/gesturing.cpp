#include "core/face/pose/gesturing.h"

#include "core/base/hashes.h"
#include "core/face/pose/gestures.h"

#include <glm/common.hpp>

#include <numbers>

namespace durative {
namespace {

/// In seconds. The hands rise only once a line has begun, since a live one is not known before.
constexpr double handsRise = 0.55;
constexpr double handsLinger = 0.5;
constexpr double handsFall = 1;

void moveHand(Hand& hand, const Hand& goal, float share) {
    const float raised = std::lerp(hand.raised, 1.0F, share);
    if (raised > 0)
        hand = {glm::mix(hand.place, goal.place, share / raised),
                glm::mix(hand.fingers, goal.fingers, share),
                glm::mix(hand.palm, goal.palm, share),
                glm::mix(hand.elbow, goal.elbow, share),
                std::lerp(hand.curl, goal.curl, share),
                raised};
}

/// A beat lands in each word that is emphasised or long, unless one has only just landed.
double beatAt(const Turn& turn, Micros time) {
    constexpr Micros longWord = 260'000;
    constexpr Micros leastApart = 550'000;
    const Line& line = *turn.line;
    double beat = 0;
    Micros last = 0;
    for (const Word& word : line.words) {
        if (line.at + word.start > std::min(time + longWord, turn.until))
            break;
        const bool isStressed = std::ranges::any_of(line.spans, [&word](const SignalSpan& span) {
            return span.function == SignalFunction::Emphasis && span.start == word.start;
        });
        if (word.start < longWord ||
            (!isStressed && (word.stop - word.start < longWord || word.start < last + leastApart)))
            continue;
        last = word.start;
        const double age = toSeconds(time - line.at - word.start);
        beat = std::max(beat, (isStressed ? 1 : 0.75) * eased((age + 0.06) / 0.2) * (1 - eased((age - 0.14) / 0.45)));
    }
    return beat;
}

/// Several gestures of one occasion take turns.
void addHeldGesture(std::array<Hand, 2>& hands, std::span<const GestureChoice> choices, double share, double seconds,
                    double beat) {
    constexpr double turnLength = 9;
    constexpr double handover = 1.3;
    if (choices.empty() || share <= 0)
        return;
    const auto turn = static_cast<std::size_t>(seconds / turnLength);
    const double next = share * eased((std::fmod(seconds, turnLength) - turnLength + handover) / handover);
    if (next < 1)
        addGesture(hands, choices[turn % choices.size()], (share - next) / (1 - next), seconds, beat);
    addGesture(hands, choices[(turn + 1) % choices.size()], next, seconds, beat);
}

} // namespace

void addGesture(std::array<Hand, 2>& hands, const GestureChoice& choice, double share, double seconds, double beat) {
    const GestureShape& shape = gestureShapes().at(choice.gesture);
    const double phase = 2 * std::numbers::pi * std::fmod(seconds, shape.period) / shape.period;
    const auto swing = static_cast<float>(choice.size * std::sin(phase));
    for (std::size_t side = 0; side < hands.size(); ++side) {
        const HandPart& part = shape.hands[side];
        Hand goal = part.held;
        goal.place += swing * part.along + static_cast<float>(choice.size * std::cos(phase)) * part.across +
                      static_cast<float>(choice.size * beat) * part.beat;
        goal.curl += swing * part.squeeze;
        moveHand(hands[side], goal,
                 goal.raised *
                     static_cast<float>(share * (shape.touches ? 1 : std::min(0.4 + 0.6 * choice.size, 1.0))));
    }
}

Gesturing::Gesturing(const Appearance& appearance) {
    for (std::size_t gesture = 0; gesture < gestureNames.size(); ++gesture)
        if (const GestureChoice use = useOfGesture(appearance, gesture); use.size > 0)
            _choices.at(static_cast<std::size_t>(*use.when)).push_back(use);
}

std::array<Hand, 2> Gesturing::handsAt(const Moment& moment) const {
    constexpr auto firstEmotion = static_cast<std::size_t>(Occasion::Happy);
    const double seconds = toSeconds(moment.time) + 7.3 * (moment.seed % 1000);
    const auto first =
        std::ranges::lower_bound(moment.turns, moment.time - toMicros(handsLinger + handsFall), {}, &Turn::until);
    const std::span spoken(first, std::find_if(first, moment.turns.end(),
                                               [&moment](const Turn& turn) { return turn.line->at > moment.time; }));
    double beat = 0;
    for (const Turn& turn : spoken)
        beat = std::max(beat, beatAt(turn, moment.time));

    std::array<Hand, 2> hands;
    double felt = 0;
    for (std::size_t i = 0; i < moment.feelings.size(); ++i) {
        const double share = _choices[firstEmotion + i].empty() ? 0 : eased((moment.feelings[i] - 0.3) / 0.4);
        addHeldGesture(hands, _choices[firstEmotion + i], share, seconds, beat);
        felt = combined(felt, share);
    }
    const auto [inward, between, outward] = moment.modes;
    const auto of = [this](Occasion occasion) { return std::span(_choices[static_cast<std::size_t>(occasion)]); };
    addHeldGesture(hands, of(Occasion::Transitional), inward < 1 ? std::min(between / (1 - inward), 1.0) : 0, seconds,
                   beat);
    addHeldGesture(hands, of(Occasion::Body), inward, seconds, beat);

    const std::span choices = of(Occasion::Speech);
    for (const Turn& turn : choices.empty() ? std::span<const Turn>() : std::span<const Turn>(spoken)) {
        const double share = eased(toSeconds(moment.time - turn.line->at) / handsRise) *
                             (1 - eased((toSeconds(moment.time - turn.until) - handsLinger) / handsFall));
        const std::uint64_t pick = splitMix(static_cast<std::uint64_t>(turn.line->at) + moment.seed) >> 32U;
        addGesture(hands, choices[pick % choices.size()], share * outward * (1 - felt), seconds, beat);
    }
    return hands;
}

} // namespace durative
