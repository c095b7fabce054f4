#pragma once

#include <glm/ext/vector_float3.hpp>

#include <array>

// What a body does, in terms that suit any proportions. skeleton.h turns it into the turns of bones.

namespace durative {

/// In radians. All are 0 for one who stands upright.
struct Posture {
    /// Forwards: from the waist, in the upper back, and at the base of the neck.
    double lean = 0;
    double hunch = 0;
    double crane = 0;
    /// Of the shoulders: upwards, and forwards.
    double shrug = 0;
    double narrowing = 0;
    /// Of the chest: towards its own left, and towards its own right side.
    double twist = 0;
    double sway = 0;

    bool operator==(const Posture&) const = default;
};

/// Vectors are outwards, upwards and forwards, so that one value serves either side. The defaults hang at ease.
struct Hand {
    /// Of the wrist. Outwards counts from the midline, and is 1 at the shoulder. The others are in lengths of the arm,
    /// from the height of the shoulders and from the front of the chest.
    glm::vec3 place{0};
    /// Where the fingers point, the palm faces and the elbow sticks out.
    glm::vec3 fingers{0.02F, -1, 0.2F};
    glm::vec3 palm{-1, 0, -0.5F};
    glm::vec3 elbow{0.35F, 0, -1};
    /// From 0, flat, to 1, a fist.
    float curl = 0.25F;
    /// How far the wrist has come to `place`, from where it hangs.
    float raised = 0;

    bool operator==(const Hand&) const = default;
};

struct Body {
    Posture posture;
    /// The left, and the right.
    std::array<Hand, 2> hands;

    bool operator==(const Body&) const = default;
};

} // namespace durative
