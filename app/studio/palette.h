#pragma once

namespace durative {

struct StudioParts;

/// Opens a search for any command, panel, impulse, dimension or script, by its name.
void showPalette(const StudioParts& studio);

} // namespace durative
