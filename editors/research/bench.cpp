#include "editors/research/bench.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/edit/script_edits.h"
#include "core/live/run/recorder.h"
#include "editors/document/editing.h"
#include <QSettings>

namespace durative {

Bench::Bench(Document& edited, Playback& played, FaceModel& shown, FigureView& plot)
    : document(edited), playback(played), face(shown), view(plot) {
    watch(_drawer, tr("The figure could not be made"));
    connect(&_drawer, &LatestJob::failed, this, &Bench::note);
    connect(&_drawer, &LatestJob::abandoned, this, [this] { note(tr("Cancelled.")); });
}

void Bench::draw(FigureWork make, std::function<void()> shown) {
    _drawer.start(std::move(make), [this, shown = std::move(shown)](Figure figure) {
        view.present(std::move(figure));
        if (shown)
            shown();
    });
}

void Bench::note(const QString& words) {
    _drawer.cancel();
    view.present({.note = words});
}

void Bench::watch(LatestJob& job, const QString& headline) {
    connect(&job, &LatestJob::failed, this, [this, headline](const QString& reason) { emit failed(headline, reason); });
}

bool Bench::attempt(const QString& headline, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        emit failed(headline, QString::fromUtf8(error.what()));
        return false;
    }
}

StoredRun Bench::source() const {
    const Script* script = playingScript(document, playback);
    const XmlNode onPath =
        script ? flattenedOn(*findNode(document.root(), script->origin.node), script->path) : XmlNode();
    const XmlNode* element = script ? &onPath : nullptr;
    const XmlNode whole{.type = XmlNode::Type::Document, .children = {document.root()}};
    if (playback.take().empty())
        return storedRun(whole, element, playback.lineup().preset, playback.duration(), playback.lineup().memories);
    XmlNode performed = scriptFromTake(element, script ? script->duration() : 0,
                                       elementsOf(playback.takes().stored(playback.scriptName(), playback.character())),
                                       playback.duration(), playback.character().day);
    performed.setAttribute("name", script ? script->name + " with a take" : "take");
    return storedRun(whole, &performed, playback.lineup().preset, playback.duration(), playback.lineup().memories);
}

void Bench::setLibraryPath(const QString& path) {
    _libraryPath = QFileInfo(path).absoluteFilePath();
    QSettings().setValue("library", _libraryPath);
    emit libraryChanged();
}

} // namespace durative
