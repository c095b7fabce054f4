#pragma once

#include "core/face/head/sculpt/design.h"

namespace durative::sculpt {

/// The whole skull can be seen from here.
inline constexpr Vec skullCentre{0, -1, 0};

/// The left one. It is flat, so that a lid that moves in a straight line stays outside it.
inline constexpr Ellipsoid eyeball{{3.25, 0, 4.95}, {2.25, 2.3, 1.7}};

/// The point of the left eyeball, grown by `lift`, that is seen from the front at (x, y).
Vec onEyeball(glm::dvec2 place, double lift = 0);

/// The shape of the head, as the signed distance to it.
class Field {
public:
    /// The bare skull, over which skin slides.
    explicit Field(const Forms& forms) : _forms(forms) {}

    [[nodiscard]] Field withLids() const;
    /// The nose comes out of the face as `grown` goes to 1.
    [[nodiscard]] Field withNose(double grown = 1) const;

    [[nodiscard]] double distance(Vec p) const;
    [[nodiscard]] Vec normal(Vec p) const;
    /// The nearby point whose distance is `level`.
    [[nodiscard]] Vec project(Vec p, double level = 0, int steps = 3) const;
    /// The point that is seen from the front at (x, y).
    [[nodiscard]] Vec front(glm::dvec2 place) const;
    /// The point that is seen from `skullCentre` in a direction.
    [[nodiscard]] Vec radial(Vec direction) const;

private:
    [[nodiscard]] Vec gradient(Vec p) const;

    Forms _forms;
    bool _lids = false;
    double _nose = 0;
};

} // namespace durative::sculpt
