#pragma once

#include "core/model/character.h"
#include "viewers/figures/figure.h"

namespace durative {

/// One dimension's answer to one impulse at time 0, for a family of intensities or of starting states.
struct ResponsePlan {
    enum class Family { Intensities, Presets, Levels };

    std::size_t dimension = 0;
    /// Without one, the impulse that moves it most.
    std::optional<std::size_t> impulse;
    Family family = Family::Intensities;
    /// For `Levels`: the dimension, such as a mood, whose starting level varies.
    std::size_t varied = 0;
    /// Unless the family varies them.
    double intensity = 0.8;
    std::string preset;
    /// Without one, until the answer has all but gone.
    std::optional<Micros> duration;
};

/// The impulse with the strongest effect on a dimension; none where nothing reaches it.
std::optional<std::size_t> strongestImpulse(const Character& character, std::size_t dimension);

/// The first emotion, or else the first dimension, which there must be.
std::size_t usualDimension(const Character& character);

Figure responseFigure(const Character& character, const ResponsePlan& plan, const Progress& progress);

/// The paper's figure 3: three stimuli, and the level that is their sum.
Figure summationFigure(const Character& character, std::size_t dimension, const Progress& progress);

/// The paper's figure 4: the dimension's first peak filter that has an influence, and how the strongest shifts it.
/// One on the midpoint comes first.
Figure sigmoidFigure(const Character& character, std::size_t dimension);

} // namespace durative
