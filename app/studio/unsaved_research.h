#pragma once

#include "editors/document/unsaved_work.h"

namespace durative {

class FileCommands;
class ResearchPanel;

/// Counts as unsaved work a fit that was neither saved nor applied, and the changed mapping of an import. A draft keeps
/// the settings of a fit, and recovering fits again, after `showFit` has brought its study to the front.
void keepResearch(UnsavedWork& work, ResearchPanel& panel, FileCommands& files, const std::function<void()>& showFit);

} // namespace durative
