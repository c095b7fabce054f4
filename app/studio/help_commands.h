#pragma once

class QMenu;

namespace durative {

struct StudioParts;

/// The Help menu: the palette, the manual and the licence.
void addHelpCommands(QMenu* menu, const StudioParts& studio);

} // namespace durative
