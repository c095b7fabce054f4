#include "editors/document/opened_file.h"

#include "core/io/character_xml.h"
#include "core/io/files.h"

#include <QFile>

namespace durative {
namespace {

std::string readFileOrResource(const QString& path) {
    if (QFile resource(path); isBuiltIn(path) && resource.open(QFile::ReadOnly))
        return resource.readAll().toStdString();
    return readFile(nativePath(path));
}

} // namespace

OpenedFile openFile(const QString& path, const Character& player, const Progress& progress) {
    OpenedFile file{.path = path};
    try {
        file.tree = parseXml(readFileOrResource(path), file.diagnostics, partOf(progress, 0, 0.7));
    } catch (const FileError& error) {
        file.failure = QString::fromUtf8(error.what());
    }
    if (file.isScript())
        readScript(*file.tree, player, file.diagnostics);
    else if (file.tree)
        file.character = readCharacter(*file.tree, file.diagnostics);
    return file;
}

std::filesystem::path nativePath(const QString& path) {
    return QFile(path).filesystemFileName();
}

} // namespace durative
