#pragma once

class QMenu;

namespace durative {

class Docks;

/// The Help menu: the manual, which is built in, and the licence.
void addHelpCommands(QMenu* menu, const Docks& docks);

} // namespace durative
