#pragma once

#include "core/model/character.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace durative {

/// A stimulus worth less than this is forgotten. A million of them still total under the model's 1e-9.
inline constexpr double negligible = 1e-15;

/// What is left of an exponential stimulus after decaying for this long.
inline double halved(double seconds, double halfLife) {
    return seconds > 0 ? std::exp2(-seconds / halfLife) : 1;
}

inline bool isRising(const Envelope& envelope, double age) {
    return age < envelope.onset - tolerance;
}

inline bool isDecaying(const Envelope& envelope, double age) {
    return age >= envelope.onset + envelope.sustain - tolerance;
}

/// The share of its peak that a stimulus is due at this age in seconds: 1 until it decays. Not for `Steady`.
inline double dueShare(const Envelope& envelope, double age) {
    const double decaying = age - envelope.onset - envelope.sustain;
    if (decaying <= 0)
        return 1;
    const double halfLives = decaying / envelope.decay;
    if (envelope.shape == Shape::Linear)
        return std::max(0.0, 1 - halfLives / 2);
    return std::exp2(envelope.shape == Shape::Gaussian ? -halfLives * halfLives : -halfLives);
}

/// The share of its peak that a stimulus is worth at this age in seconds. Not for `Steady`.
inline double share(const Envelope& envelope, double age) {
    return isRising(envelope, age) ? age / envelope.onset : dueShare(envelope, age);
}

/// The worth of a stimulus whose onset starts at `from`, as that of a set with `over` does.
inline double worthAtAge(const Envelope& envelope, double from, double peak, double age) {
    return isRising(envelope, age) ? from + (peak - from) * (age / envelope.onset) : peak * dueShare(envelope, age);
}

/// The integral of `share` from birth to this age, in seconds. Not for `Steady`.
inline double shareIntegral(const Envelope& envelope, double age) {
    if (isRising(envelope, age))
        return age * age / (2 * envelope.onset);
    const double beforeDecay = std::min(age, envelope.onset + envelope.sustain) - envelope.onset / 2;
    const double u = std::max(0.0, age - envelope.onset - envelope.sustain) / envelope.decay;
    constexpr double ln2 = std::numbers::ln2;
    const double halfLives = envelope.shape == Shape::Linear ? std::min(u, 2.0) * (1 - std::min(u, 2.0) / 4)
                             : envelope.shape == Shape::Gaussian
                                 ? std::sqrt(std::numbers::pi / ln2) / 2 * std::erf(u * std::sqrt(ln2))
                                 : -std::expm1(-u * ln2) / ln2;
    return beforeDecay + halfLives * envelope.decay;
}

/// The integral of `worthAtAge` from birth to this age, in seconds.
inline double worthIntegral(const Envelope& envelope, double from, double peak, double age) {
    const double rising = std::min(age, envelope.onset);
    const double ofStart = rising > 0 ? rising * (1 - rising / (2 * envelope.onset)) : 0;
    return peak * shareIntegral(envelope, age) + from * ofStart;
}

} // namespace durative
