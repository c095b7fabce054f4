#pragma once

#include "core/formats/exchange/table_script.h"
#include "editors/document/unsaved_work.h"

namespace durative {

class FileCommands;
class ImportDialog;
class ResearchPanel;

/// Under the name of its file.
void addImportedScript(Script script, const QString& path, FileCommands& files);

/// Opens the import dialog: with this mapping, unless an import of that file was undone and has left one.
ImportDialog& offerImport(const QString& path, std::shared_ptr<const Table> table, ScriptMapping mapping,
                          ResearchPanel& panel, FileCommands& files);

/// Counts as unsaved work a fit that was neither saved nor applied, and the changed mapping of an import. A draft keeps
/// the settings of a fit, and recovering fits again, after `showFit` has brought its study to the front.
void keepResearch(UnsavedWork& work, ResearchPanel& panel, FileCommands& files, const std::function<void()>& showFit);

} // namespace durative
