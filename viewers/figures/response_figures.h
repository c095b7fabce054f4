#pragma once

#include "viewers/figures/figure.h"
#include "viewers/figures/named_levels.h"

namespace durative {

/// One level's answer to one impulse at time 0, for a family of intensities or of starting states.
struct ResponsePlan {
    enum class Family { Intensities, Presets, Levels };

    /// The impulse comes from its target.
    NamedLevel level;
    /// Without one, the impulse that moves it most.
    std::optional<std::size_t> impulse;
    Family family = Family::Intensities;
    /// For `Levels`: the one, such as a mood, whose start varies. It is a dimension's.
    NamedLevel varied;
    /// Unless the family varies them.
    double intensity = 0.8;
    std::string preset;
    /// Without one, until the answer has all but gone.
    std::optional<Micros> duration;
};

Figure responseFigure(const Character& character, const ResponsePlan& plan, const Progress& progress);

/// A stimulus that begins to decay, under a name.
struct NamedDecay {
    QString name;
    double halfLife = 1;
    Shape shape = Shape::Exponential;
};

/// What is left of each over time, as a share of its peak. Without a duration, until the slowest has all but gone.
Figure decayFigure(const std::vector<NamedDecay>& decays, std::optional<Micros> duration, const Progress& progress);

/// The paper's figure 3: three stimuli, and the level that is their sum.
Figure summationFigure(const Character& character, const NamedLevel& level, const Progress& progress);

/// The paper's figure 4: the dimension's first peak filter that has an influence, and how the strongest shifts it.
/// One on the midpoint comes first.
Figure sigmoidFigure(const Character& character, std::size_t dimension);

} // namespace durative
