#include "editors/document/opened_file.h"

#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"
#include "core/formats/tables/text_decoding.h"

#include "core/base/paths.h"
#include "core/formats/exchange/script_import.h"
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace durative {

namespace {

/// EmotionML, under any prefix and in any host. A character is never taken for one.
bool holdsEmotions(const XmlNode& node) {
    const std::string_view tag = std::string_view(node.text).substr(node.text.find(':') + 1);
    return !node.isElement("character") &&
           ((node.type == XmlNode::Type::Element && (tag == "emotionml" || tag == "emotion")) ||
            std::ranges::any_of(node.children, holdsEmotions));
}

} // namespace

OpenedFile openFile(const QString& path, const Character& player, const Progress& progress,
                    const FileReader& readBase) {
    try {
        const std::int64_t time = modificationTime(path);
        std::string bytes = readFileOrResource(nativePath(path));
        const std::size_t digest = digestOf(bytes);
        OpenedFile file = openBytes(std::move(bytes), path, player, progress, readBase);
        file.time = time;
        file.digest = digest;
        return file;
    } catch (const FileError& error) {
        return {.path = path, .failure = QString::fromUtf8(error.what())};
    }
}

OpenedFile openBytes(std::string bytes, const QString& path, const Character& player, const Progress& progress,
                     const FileReader& readBase) {
    OpenedFile file{.path = path};
    file.tree = parseXml(bytes, file.diagnostics, partOf(progress, 0, 0.7));
    if (file.tree && !file.isScript() && holdsEmotions(*file.tree)) {
        file.diagnostics = {};
        std::optional<ImportedScript> imported =
            importScript(std::move(bytes), {.character = &player, .name = QFileInfo(path).baseName().toStdString()},
                         file.diagnostics, partOf(progress, 0.7, 1));
        file.tree = imported ? std::optional(std::move(imported->tree)) : std::nullopt;
    } else if (file.isScript()) {
        readScript(*file.tree, player, file.diagnostics);
    } else if (file.tree && checkRoot(*file.tree, "character", file.diagnostics)) {
        for (const auto& base : inherit(*file.tree, nativePath(path), file.diagnostics, readBase))
            file.bases.append(QFile(base).fileName());
        file.lacksBase = file.diagnostics.hasErrors();
        Diagnostics consequences;
        file.character =
            readCharacter(*file.tree, file.lacksBase ? consequences : file.diagnostics, nativePath(path).parent_path());
    } else {
        file.tree.reset();
    }
    return file;
}

std::string readFileOrResource(const std::filesystem::path& path) {
    if (QFile resource(path); isBuiltIn(resource.fileName()) && resource.open(QFile::ReadOnly))
        return resource.readAll().toStdString();
    return readXmlFile(path);
}

std::int64_t modificationTime(const QString& path) {
    const QDateTime time = QFileInfo(path).lastModified();
    return time.isValid() ? time.toMSecsSinceEpoch() : 0;
}

std::optional<std::size_t> digestOfFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QFile::ReadOnly))
        return std::nullopt;
    return digestOf(file.readAll().toStdString());
}

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/durative";
}

std::filesystem::path nativePath(const QString& path) {
    return pathFromUtf8(path.toStdString());
}

QString absolutePath(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

XmlNode parsedText(const std::string& text) {
    Diagnostics none;
    return parseXml(text, none).value();
}

} // namespace durative
