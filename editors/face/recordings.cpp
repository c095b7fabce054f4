#include "editors/face/recordings.h"
#include "core/base/numbers.h"
#include "core/formats/export/line_recordings.h"
#include "core/model/script_parts.h"
#include "editors/document/editing.h"
#include "viewers/playback/latest_job.h"
#include "viewers/theme/text.h"
#include <QFileDialog>

namespace durative {
namespace {

/// `done` is not called once the document has given way to another.
void alignInBackground(Document& document, const Line& line, const QString& path,
                       const std::function<void(LineRecording)>& done) {
    auto* job = new LatestJob(QObject::tr("Aligning the recording"));
    job->setParent(&document);
    const auto end = [job] {
        job->cancel();
        job->deleteLater();
    };
    QObject::connect(job, &LatestJob::failed, &document, &Document::notice);
    QObject::connect(job, &LatestJob::failed, job, end);
    QObject::connect(job, &LatestJob::abandoned, job, end);
    QObject::connect(&document, &Document::opened, job, end);
    job->start([line, path](const Progress& progress) { return alignRecording(line, nativePath(path), progress); },
               [job, done](LineRecording recording) {
                   job->deleteLater();
                   done(std::move(recording));
               });
}

} // namespace

const Line* findLine(const Document& document, NodeId id) {
    for (const Script* part : allParts(*document.character()))
        if (const Line* line = findByNode(part->lines, id))
            return line;
    const Reply* reply = findByNode(document.character()->replies, id);
    return reply ? &reply->line : nullptr;
}

void useRecording(Document& document, NodeId line, const QString& path) {
    alignInBackground(document, *findLine(document, line), path, [&document](const LineRecording& recording) {
        document.edit(QObject::tr("Use Recording"),
                      [&](TreeEdit& edit) { setRecording(edit, recording, nativePath(document.home().path())); });
        if (!document.isLocked())
            emit document.notice(
                recording.alignment.foundWords
                    ? QObject::tr("The words were found in the recording. Drag their edges to adjust them.")
                    : QObject::tr(
                          "The recording does not seem to say these words in English, so the lips follow its sound."));
    });
}

void useRecording(Document& document, const Playback& playback, Micros at, const QString& path) {
    if (const NodeIds& selected = document.selection(); selected.size() == 1 && findLine(document, *selected.begin()))
        return useRecording(document, *selected.begin(), path);
    alignInBackground(document, {}, path, [&document, &playback, at](LineRecording recording) {
        recording.line = 1;
        XmlNode say{.origin = {.node = 1}, .text = "say", .attributes = {{"at", formatTime(at)}}};
        NodeId lastId = 1;
        TreeEdit edit(say, lastId);
        setRecording(edit, recording, nativePath(document.home().path()));
        addToScript(document, playback, QObject::tr("Add Recording"), at, say);
    });
}

void chooseRecording(Document& document, NodeId line, QWidget* parent) {
    const QString path =
        QFileDialog::getOpenFileName(parent, QObject::tr("Choose a recording"), QFileInfo(document.path()).path(),
                                     QObject::tr("Sound (*.wav *.flac *.ogg *.oga *.opus *.mp3);;All files (*)"));
    if (!path.isEmpty() && findLine(document, line))
        useRecording(document, line, path);
}

} // namespace durative
