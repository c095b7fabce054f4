#pragma once

#include "app/studio/workspace.h"

namespace durative {

class GameBar;
class GameSession;

/// Adds Attach to a Game to the menu, and lets the window follow what the session and its bar do.
void addGameCommands(const StudioParts& studio, GameSession& session, GameBar& bar, QMenu* menu);

} // namespace durative
