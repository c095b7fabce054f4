#pragma once

#include "core/face/head/sculpt/site.h"

namespace durative::sculpt {

inline const Color bareSkin = tones(0xFCDAC6, 0xF0B892, 0xB87C54, 0x70462F);
inline const Color flushedSkin = tones(0xFAAAA0, 0xF2907A, 0xBC634A, 0x843F30);

inline const Color paleFur = tones(0xFFF8EC, 0xFDF0DE, 0xECE8E4, 0xD8D4D2);

/// How much of an animal's own coat covers the site. A person has none.
double furAt(const Site& site, const Design& design);

/// `depth` is that of `SkinPoint`.
Color skinColorAt(const Site& site, int depth, const Design& design);

} // namespace durative::sculpt
