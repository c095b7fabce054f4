#pragma once

#include "core/face/head/sculpt/design.h"
#include "core/face/head/sculpt/part.h"

// Each adds its pieces of the figure, and has a file of its own.

namespace durative::sculpt {

void addSkin(Parts& parts, const Design& design);
/// With their catchlights and lashes.
void addEyes(Parts& parts, const Design& design);
/// Brows and ears.
void addFeatures(Parts& parts, const Design& design);
/// Teeth and tongue.
void addMouth(Parts& parts, const Design& design);
/// Every style.
void addHair(Parts& parts, const Design& design);
/// Neck, trunk, thighs and clothes.
void addBody(Parts& parts, const Design& design);
/// Sleeves and hands.
void addArms(Parts& parts, const Design& design);

} // namespace durative::sculpt
