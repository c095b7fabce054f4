#pragma once

#include "core/document/xml/xml.h"

#include <QString>

namespace durative {

/// By its name: subtitles, Ink or Yarn.
bool isDialogueFile(const QString& path);

struct OpenedDialogue {
    /// Its characters' paths are relative to the file's folder. Absent where the dialogue could not be read.
    std::optional<XmlNode> scene;
    /// Its warnings and errors, a line each.
    QString report;
    bool hasErrors = false;
    /// How many lines there are, and who plays whom.
    QString summary;
};

/// On any thread. Nothing for a table of something else, or for one that cannot be read at all. Throws `FileError`.
std::optional<OpenedDialogue> openDialogue(const QString& path, const Progress& progress);

} // namespace durative
