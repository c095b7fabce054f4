#include "app/studio/face_workspace.h"
#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/message_bar.h"
#include "app/studio/shared_panels.h"
#include "editors/document/editing.h"
#include "editors/face/body_editor.h"
#include "editors/face/clips_dialog.h"
#include "editors/face/export_dialog.h"
#include "editors/face/expression_editor.h"
#include "editors/face/look_editor.h"
#include "editors/face/signal_editor.h"
#include "viewers/film/contact_sheet.h"
#include "viewers/film/video.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

struct ExportJob {
    FaceExport what;
    Filming filming;
    QString path;
    std::shared_ptr<const RunSet> runSet;
    Micros time = 0;
    std::shared_ptr<FacePainter> painter;
    std::shared_ptr<const Rig> rig;
    std::filesystem::path folder;

    void run(const Progress& progress) const {
        const ActedRun& act = runSet->run();
        if (what.format)
            return what.format->save(
                act, {.rate = static_cast<double>(filming.rate), .acting = filming.acting, .folder = folder},
                nativePath(path), progress);
        const FilmedFace filmedFace{*painter, rig};
        if (what.picture == FacePicture::Video)
            return writeVideo(footageOf(filmedFace, act, filming), filming, path, progress);
        if (what.picture == FacePicture::Still)
            return savePicture(stillOf(filmedFace, act, time, filming), path);
        if (what.picture == FacePicture::ExpressionSheet)
            return savePicture(expressionSheet(filmedFace, *act.character, filming, progress), path);
        const std::vector<ActedRun> acts(runSet->runs.begin(), runSet->runs.end());
        savePicture(scriptSheet(filmedFace, acts, filming, progress), path);
    }
};

} // namespace

FaceWorkspace::FaceWorkspace(const StudioParts& parts)
    : Workspace(parts, {"face", "faceWorkspace", tr("Fa&ce"), tr("Expressions, signals, lines and looks"),
                        "docs/guides/faces", PlotDetail::Acting}),
      _editors(new QStackedWidget), _editorDock(_docks.addPanel("faceEditor", tr("Acting"), _editors)) {
    QMenu* menu = mainMenu("face");
    addEditors(menu);
    addCommand(mainMenu("import"), "openAvatar", tr("An &Avatar…"), {},
               [this] { chooseAvatar(_document, _face, _messages.window()); });
    menu->addSeparator();
    const auto addAtPlayhead = [this](auto add) {
        return [this, add] {
            if (!_docks.canEdit())
                bringUp();
            add(_document, _playback, _playback.playhead().time() / 100'000 * 100'000);
        };
    };
    addCommand(menu, "addLine", tr("Add a Li&ne at the Playhead"), Qt::Key_N, addAtPlayhead(addLineToScript));
    addCommand(menu, "addPose", tr("Add a &Pose at the Playhead"), {}, addAtPlayhead(addPoseToScript));
    addCommand(mainMenu("import"), "useRecordings", tr("&Recordings of the Lines…"), {},
               [this] { _recordings.useRecordings(); });
    menu->addSeparator();
    addSwitches(menu);
    addCommand(menu, "front", tr("Look from the &Front"), {}, [this] {
        _face.setCamera({});
    })->setIcon(themedIcon("front"));
    QMenu* exports = mainMenu("export");
    addCommand(exports, "exportFace", tr("A &Picture, a Video or Animation…"), QKeySequence("Ctrl+E"), [this] {
        exportFace();
    })->setIconText(tr("Export…"));
    addCommand(exports, "exportClips", tr("A Set of &Clips…"), {}, [this] { exportClips(); });
    addCommand(exports, "bakeLines", tr("The &Lines as Sound Files…"), {}, [this] { _recordings.bakeLines(); });
    exports->addSeparator();
    connectFace();
}

void FaceWorkspace::placeDocks() {
    _docks.putFirst(_editorDock);
    placeEditor(_editorDock);
}

void FaceWorkspace::sizeDocks() {
    const int height = _docks.height() - Docks::gap;
    _docks.divide(_panels.timelineDock, _panels.faceDock, Qt::Horizontal, _docks.width() - Docks::gap,
                  _docks.width() < 1100 ? 0.66 : 0.6);
    _docks.divide(_editorDock, _panels.timelineDock, Qt::Vertical, height, 0.54);
    _docks.divide(_panels.faceDock, _panels.inspectorDock, Qt::Vertical, height, 0.54);
}

void FaceWorkspace::addEditors(QMenu* menu) {
    _editors->setAttribute(Qt::WA_StyledBackground);
    setRole(_editors, "panel");
    _editors->addWidget(new ExpressionEditor(_document, _face));
    _editors->addWidget(new SignalEditor(_document, _face));
    _editors->addWidget(new LookEditor(_document, _face));
    _editors->addWidget(new BodyEditor(_document, _face));
    const QActionGroup* pages = addChoices(menu,
                                           {{"expressions", tr("&Expressions")},
                                            {"signals", tr("&Signals")},
                                            {"look", tr("&Look and Avatar")},
                                            {"body", tr("Bo&dy and Voice")}},
                                           [this](int page) {
                                               _editors->setCurrentIndex(page);
                                               bringUp();
                                           });
    pages->actions().at(2)->setIconText(tr("Look and avatar"));
    pages->actions().at(3)->setIconText(tr("Body and voice"));
    for (QAction* page : pages->actions())
        Docks::addTool(_editorDock, buttonFor(page, "bare"));
}

void FaceWorkspace::addSwitches(QMenu* menu) {
    const auto addSwitch = [&](const char* id, const QString& text, const QKeySequence& key,
                               const std::function<void(bool)>& set) {
        QAction* action = addToggle(menu, id, text, key, [id, set](bool on) {
            QSettings().setValue(id, on);
            set(on);
        });
        action->setChecked(QSettings().value(id, true).toBool());
        set(action->isChecked());
        return action;
    };
    addSwitch("subtitles", tr("Su&btitles"), Qt::Key_C, [this](bool on) {
        _face.setShowsSubtitles(on);
    })->setToolTip(tr("Show lines and labels under the face"));
    addSwitch("voice", tr("&Voice"), Qt::Key_V, [this](bool on) {
        _feed.setMuted(!on);
    })->setToolTip(tr("Speak lines aloud"));
    _messages.relay(_feed, &SoundFeed::cannotSpeak, Severity::Warning, tr("A line has no sound"));
    connect(&_speaker, &Speaker::lacksDevice, this, [this] {
        emit _document.notice(tr("There is no sound device, so the voice is silent. Videos still have it."));
    });
}

void FaceWorkspace::connectFace() {
    connect(&_document, &Document::opened, this, [this] {
        _face.setPreview({});
        _face.setCamera({});
        _recordings.cancel();
    });
    connect(&_document, &Document::changed, this,
            [this] { _face.follow(_document.character()->appearance, _document.home()); });
    connect(&_playback.playhead(), &Playhead::moved, this, [this] { _face.setPreview({}); });
    connect(_panels.plots, &PlotPanel::comparisonChanged, this, [this] { _face.setPreview({}); });
    connect(&_face, &FaceModel::previewBegan, this, [this] { _playback.playhead().setPlaying(false); });
    _messages.relay(_face, &FaceModel::failed, Severity::Error, tr("The avatar was not loaded"));
    _messages.relay(_face, &FaceModel::warned, Severity::Warning, tr("The avatar was loaded, with warnings"));
    connect(&_exporter, &LatestJob::failed, this,
            [this](const QString& reason) { _messages.tellHere(tr("The export failed"), reason); });
}

bool FaceWorkspace::prepareExport() {
    const bool isLoaded = _document.isValid() && _playback.runSet() && _face.rig();
    if (!_exporter.isFree())
        return false;
    if (!isLoaded)
        emit _document.notice(tr("The character has errors, or is still loading."));
    else
        _playback.playhead().setPlaying(false);
    return isLoaded;
}

void FaceWorkspace::exportFace() {
    if (!prepareExport())
        return;
    if (!_exportDialog)
        _exportDialog = new ExportDialog(_face.showsSubtitles(), _messages.window());
    if (_exportDialog->exec() != QDialog::Accepted)
        return;

    ExportJob job{
        _exportDialog->choice(),
        _exportDialog->filming(),
        askSavePath(_messages.window(), _exportDialog->windowTitle(), _document.suggestedPath(_exportDialog->suffix())),
        _playback.runSet(),
        _playback.playhead().time(),
        nullptr,
        _face.rig(),
        nativePath(_document.home().path())};
    if (job.path.isEmpty())
        return;
    if (job.runSet->partial)
        return emit _document.notice(tr("The live run is still going on. Pause it, and export again."));
    job.filming.camera = _face.camera();
    if (!job.what.format)
        job.painter = std::make_shared<FacePainter>();
    _exporter.write(job.path, [job](const Progress& progress) { job.run(progress); });
}

std::optional<LineHolder> FaceWorkspace::lineHolder() {
    if (!_document.isValid())
        return std::nullopt;
    return LineHolder{
        _document.tree(),
        [character = _document.character()](const Progress& progress) { return namedLinesOf(*character, progress); },
        _document.home(),
        [this](const QString& text, const Document::Change& change) { _document.edit(text, change); }};
}

void FaceWorkspace::exportClips() {
    if (!prepareExport())
        return;
    if (!_clipsDialog)
        _clipsDialog = new ClipsDialog(_face.showsSubtitles(), _messages.window());
    _clipsDialog->offer(_document, _playback.scriptName());
    if (_clipsDialog->exec() != QDialog::Accepted)
        return;
    ClipSet set = _clipsDialog->clipSet();
    for (Script& script : set.scripts)
        script = Script(*_playback.scriptPath().of(set.character, findNamed(set.character->scripts, script.name)));
    set.filming.camera = _face.camera();
    _exporter.start(
        [set, painter = std::make_shared<FacePainter>()](const Progress& progress) {
            writeClipSet(set, *painter, progress);
            return set.count();
        },
        [this, manifest = set.manifestPath()](std::size_t count) {
            emit _document.notice(
                (count == 1 ? tr("Exported %1 clip, listed in %2") : tr("Exported %1 clips, listed in %2"))
                    .arg(count)
                    .arg(manifest));
        });
}

} // namespace durative
