#pragma once

#include "core/face/pose/body.h"
#include "core/model/appearance.h"

namespace durative {

/// What one hand does in a gesture. Its movements are in the terms of `Hand::place`.
struct HandPart {
    Hand held;
    /// It swings to and fro by this much, and a quarter turn later by `across`.
    glm::vec3 along{0};
    glm::vec3 across{0};
    /// How far the fingers close and open as it does.
    float squeeze = 0;
    /// Where a stressed word takes it.
    glm::vec3 beat{0};
};

struct GestureShape {
    /// A few words for whoever chooses it.
    const char* note = "";
    Occasion usual = Occasion::Speech;
    /// Of a swing, in seconds.
    double period = 1;
    /// Where the hands touch the body or each other, a size changes their movements and not their places.
    bool touches = false;
    std::array<HandPart, 2> hands;
};

/// By `gestureNames`.
const std::array<GestureShape, gestureNames.size()>& gestureShapes();

/// With its occasion filled in.
GestureChoice useOfGesture(const Appearance& appearance, std::size_t gesture);

} // namespace durative
