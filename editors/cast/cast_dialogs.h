#pragma once

#include "editors/cast/cast_watch.h"

namespace durative {

/// Asks for a name, a base and a look, and writes the new character's file into the cast's folder. `base` is the place
/// among the cast's characters that is offered first. Returns the file's path, or nothing where the user cancels.
QString askForRelative(QWidget* parent, const CastWatch& cast, const QString& folder, int base);

/// Asks for a part of the open character and its new name, and renames it in the character that it comes from, which
/// becomes the open one.
void askToRename(QWidget* parent, Document& document, Shelf& shelf);

} // namespace durative
