#include "app/studio/recording_commands.h"
#include "app/studio/message_bar.h"
#include "viewers/theme/text.h"
#include <QFileDialog>

namespace durative {

RecordingCommands::RecordingCommands(const StudioParts& parts, std::function<std::optional<LineHolder>()> holder)
    : _studio(parts), _holder(std::move(holder)) {
    parts.messages.relay(_aligner, &LatestJob::failed, Severity::Error, tr("No recording was used"));
    parts.messages.relay(_baker, &LatestJob::failed, Severity::Error, tr("The lines were not baked"));
}

std::optional<LineHolder> RecordingCommands::usableHolder() {
    std::optional<LineHolder> holder = _holder();
    if (!holder)
        emit _studio.document.notice(tr("The file has errors, or is still loading."));
    return holder;
}

void RecordingCommands::withFolder(const QString& title,
                                   const std::function<void(const LineHolder&, const QString&)>& use) {
    const std::optional<LineHolder> holder = usableHolder();
    if (!holder)
        return;
    const QString start = isBuiltIn(holder->home.path()) ? QString() : holder->home.path();
    if (const QString folder = QFileDialog::getExistingDirectory(_studio.messages.window(), title, start);
        !folder.isEmpty())
        use(*holder, folder);
}

void RecordingCommands::align(const LineHolder& holder, std::function<FoundRecordings(const Progress&)> find) {
    _aligner.start(std::move(find),
                   [this, edit = holder.edit, home = nativePath(holder.home.path())](const FoundRecordings& found) {
                       const QString count = tr("Lines that were given a recording: %1").arg(found.recordings.size());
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
}

void RecordingCommands::useRecording(NodeId line, const QString& path) {
    if (const std::optional<LineHolder> holder = usableHolder())
        align(*holder, [lines = holder->lines, line, path](const Progress& progress) {
            return recordingFor(line, lines(progress), nativePath(path), progress);
        });
}

void RecordingCommands::useRecordings() {
    withFolder(tr("Choose the folder of recordings, named by line id"),
               [this](const LineHolder& holder, const QString& folder) {
                   align(holder, [tree = holder.tree, lines = holder.lines, folder](const Progress& progress) {
                       return findRecordings(tree, lines(progress), nativePath(folder), progress);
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
