#include "app/studio/dialogue_files.h"

#include "core/formats/dialogue/dialogue_import.h"
#include "editors/document/opened_file.h"
#include "viewers/theme/text.h"

#include <QFileInfo>

namespace durative {

bool isDialogueFile(const QString& path) {
    return isDialogueFileName(nativePath(path));
}

std::optional<OpenedDialogue> openDialogue(const QString& path, const Progress& progress) {
    const QFileInfo file(path);
    if (!isDialogueFile(path) && !(file.isFile() && file.isReadable()))
        return std::nullopt;
    const std::filesystem::path source = nativePath(file.absoluteFilePath());
    std::optional<ImportedDialogue> imported = importDialogue(
        readFile(source), source,
        {.location = source, .name = file.baseName().toStdString(), .casting = {.folders = {source.parent_path()}}},
        progress);
    if (!imported)
        return std::nullopt;
    return OpenedDialogue{std::move(imported->tree), toQt(imported->diagnostics.report(file.fileName().toStdString())),
                          imported->diagnostics.hasErrors(), toQt(imported->summary)};
}

} // namespace durative
