#include "app/studio/recording_commands.h"
#include "app/studio/message_bar.h"
#include "viewers/theme/text.h"
#include <QFileDialog>

namespace durative {

RecordingCommands::RecordingCommands(const StudioParts& parts, std::function<std::optional<LineHolder>()> holder)
    : _studio(parts), _holder(std::move(holder)) {
    connect(&_aligner, &LatestJob::failed, this, [this](const QString& reason) {
        _studio.messages.tell(Severity::Error, tr("No recording was used"), reason);
    });
    connect(&_baker, &LatestJob::failed, this, [this](const QString& reason) {
        _studio.messages.tell(Severity::Error, tr("The lines were not baked"), reason);
    });
}

void RecordingCommands::withFolder(const QString& title,
                                   const std::function<void(const LineHolder&, const QString&)>& use) {
    const std::optional<LineHolder> holder = _holder();
    if (!holder)
        return emit _studio.document.notice(tr("The file has errors, or is still loading."));
    const QString start = isBuiltIn(holder->home.path()) ? QString() : holder->home.path();
    if (const QString folder = QFileDialog::getExistingDirectory(_studio.messages.window(), title, start);
        !folder.isEmpty())
        use(*holder, folder);
}

void RecordingCommands::useRecordings() {
    withFolder(tr("Choose the folder of recordings, named by line id"), [this](const LineHolder& holder,
                                                                               const QString& folder) {
        _aligner.start(
            [tree = holder.tree, lines = holder.lines, folder](const Progress& progress) {
                return findRecordings(tree, lines(progress), nativePath(folder), progress);
            },
            [this, edit = holder.edit, home = nativePath(holder.home.path())](const FoundRecordings& found) {
                const QString count =
                    tr("Lines that have a recording from this folder: %1").arg(found.recordings.size());
                emit _studio.document.notice(count); // first, so that a refusal of the edit has the last word
                edit(tr("Use Recordings"), [&](TreeEdit& own) {
                    for (const LineRecording& recording : found.recordings)
                        setRecording(own, recording, home);
                });
                QStringList remarks;
                std::ranges::transform(found.remarks, std::back_inserter(remarks), toQt);
                if (!remarks.isEmpty())
                    _studio.messages.tell(Severity::Warning, count, remarks.join('\n'));
            });
    });
}

void RecordingCommands::bakeLines() {
    if (_baker.isFree())
        withFolder(tr("Choose a new folder for the lines"), [this](const LineHolder& holder, const QString& folder) {
            _baker.write(folder, [lines = holder.lines, folder](const Progress& progress) {
                durative::bakeLines(lines(progress), nativePath(folder), progress);
            });
        });
}

} // namespace durative
