#pragma once

#include "core/document/xml/family.h"
#include "core/model/character.h"

#include <QStringList>

#include <filesystem>

namespace durative {

/// A file that has been read and checked, which can be done on any thread.
struct OpenedFile {
    QString path;
    /// The `modificationTime` of the file that the bytes came from, where that is known.
    std::optional<std::int64_t> time;
    /// The `digestOf` those bytes, along with `time`.
    std::size_t digest = 0;
    /// Why the file could not be read at all, if so.
    QString failure;
    /// With its base merged in. Absent where the file cannot be edited: unreadable, not XML, foreign or newer.
    std::optional<XmlNode> tree;
    /// Its ancestors' paths, nearest first.
    QStringList bases;
    /// Whether `diagnostics` is about a base that could not be merged in, which no edit can mend.
    bool lacksBase = false;
    Character character;
    Diagnostics diagnostics;

    [[nodiscard]] bool isScript() const { return tree && rootElement(*tree).isElement("script"); }
    /// All that is wrong with it, a line each, calling it `name`.
    [[nodiscard]] QString report(const QString& name) const {
        return failure + QString::fromStdString(diagnostics.report(name.toStdString()));
    }
};

/// Throws `FileError`.
std::string readFileOrResource(const std::filesystem::path& path);

/// Reads a character, or a script to be played by `player`. The path may be a Qt resource.
OpenedFile openFile(const QString& path, const Character& player = {}, const Progress& progress = {},
                    const FileReader& readBase = readFileOrResource);

/// The same for bytes that count as being at `path`.
OpenedFile openBytes(std::string bytes, const QString& path, const Character& player = {},
                     const Progress& progress = {}, const FileReader& readBase = readFileOrResource);

/// In milliseconds since 1970; 0 where there is no such file.
std::int64_t modificationTime(const QString& path);

/// Tells one content of a file from another, within this process.
inline std::size_t digestOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}
/// Nothing where there is no plain file to read.
std::optional<std::size_t> digestOfFile(const QString& path);

std::filesystem::path nativePath(const QString& path);
QString absolutePath(const QString& path);

/// For a text that is known to be XML.
XmlNode parsedText(const std::string& text);

/// Where the studio keeps drafts, memories and recorded performances. It may not exist yet.
QString dataFolder();

/// Whether it is one of the program's own files, which cannot be saved over.
inline bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

} // namespace durative
