#include "editors/document/exporter.h"

namespace durative {

bool Exporter::isFree() {
    if (isRunning())
        emit _document.notice(tr("An export is still running. Wait for it, or cancel it."));
    return !isRunning();
}

void Exporter::write(const QString& path, std::function<void(const Progress&)> work) {
    start(
        [work = std::move(work)](const Progress& progress) {
            work(progress);
            return true;
        },
        [this, path](bool) { emit _document.notice(tr("Exported %1").arg(path)); });
}

} // namespace durative
