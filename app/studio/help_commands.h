#pragma once

class QMenu;

namespace durative {

/// The Help menu: the manual, which is built in, and the licence.
void addHelpCommands(QMenu* menu);

} // namespace durative
