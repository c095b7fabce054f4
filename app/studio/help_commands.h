#pragma once

#include "app/studio/docks.h"

class QMenu;

namespace durative {

/// The Help menu: the manual, which is built in, and the licence.
void addHelpCommands(QMenu* menu, const Workspaces& workspaces);

} // namespace durative
