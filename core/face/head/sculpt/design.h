#pragma once

#include "core/face/head/sculpt/color.h"
#include "core/model/appearance.h"

// What sets one look apart. Every look is modelled with the youth's eyes, nose and mouth in the same places, so that
// one topology and one set of muscles serve all. `Proportions` then moves everything to where it belongs.

namespace durative::sculpt {

struct Ellipsoid {
    Vec centre;
    Vec radii;
};

/// Those off the midline are given for the left side.
struct Forms {
    Ellipsoid jaw;
    Ellipsoid jawCorner;
    Ellipsoid chin;
    Ellipsoid cheek;
    Ellipsoid noseBridge;
    /// How far the bone over the eyes stands out.
    double browRidge = 0;
};

/// The defaults change nothing.
struct Proportions {
    double width = 1;
    /// A scale of the depth behind the ears.
    double backDepth = 1;
    /// Scales of the heights above and below the eyes, and how far the eyes rise.
    double upperHeight = 1;
    double lowerHeight = 1;
    double rise = 0;
    /// Scales about the middle of each feature.
    Vec eye{1};
    Vec nose{1};
    double mouthWidth = 1;
    /// How far the nose and the mouth come forward together.
    double muzzle = 0;
};

struct Design {
    Look look = Look::Youth;
    Forms forms;
    Proportions proportions;
    /// From the nose outwards: x, y and half the width.
    std::vector<Vec> brow;
    double irisRadius = 1;
    /// The thickness of the lash line, and how far it sweeps out past the eye.
    double lashes = 1;
    double lashWing = 0;
    /// The height of the red of each lip, and how far the lips stand out.
    double upperLip = 0;
    double lowerLip = 0;
    double lipFullness = 0;
    double earSize = 1;
    /// Radians from the side of the head.
    double earFlare = 0;
    /// Covers of paint, from 0 to 1.
    double blush = 0;
    double eyeShadow = 0;
    double stubble = 0;
    Color lips;
    Color hair;
    Color brows;
    Color iris;
    /// An animal's are its fur.
    Color clothes;
    /// From the midline to the arm's joint.
    double shoulderWidth = 8.6;
    double armRadius = 2.6;
    double handSize = 1;
};

Design designOf(Look look);

} // namespace durative::sculpt
