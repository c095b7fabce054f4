#pragma once

#include "core/io/xml.h"
#include "core/model/character.h"

#include <QString>

#include <filesystem>

namespace durative {

/// A file that has been read and checked, which can be done on any thread.
struct OpenedFile {
    QString path;
    /// Why the file could not be read at all, if so.
    QString failure;
    /// Absent where the file could not be read or is not XML.
    std::optional<XmlNode> tree;
    Character character;
    Diagnostics diagnostics;

    [[nodiscard]] bool isScript() const { return tree && rootElement(*tree).isElement("script"); }
    /// All that is wrong with it, a line each.
    [[nodiscard]] QString report() const {
        return failure + QString::fromStdString(diagnostics.report(path.toStdString()));
    }
};

/// Reads a character, or a script to be played by `player`. The path may be a Qt resource.
OpenedFile openFile(const QString& path, const Character& player = {}, const Progress& progress = {});

std::filesystem::path nativePath(const QString& path);

/// Whether it is one of the program's own files, which cannot be saved over.
inline bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

} // namespace durative
