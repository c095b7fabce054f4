#include "app/studio/face_workspace.h"
#include "app/studio/actions.h"
#include "app/studio/message_bar.h"
#include "core/base/files.h"
#include "editors/document/editing.h"
#include "editors/face/clips_dialog.h"
#include "editors/face/export_dialog.h"
#include "editors/face/look_editor.h"
#include "viewers/film/contact_sheet.h"
#include "viewers/film/video.h"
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
    std::shared_ptr<const Outcome> outcome;
    Micros time = 0;
    std::shared_ptr<FacePainter> painter;
    std::shared_ptr<const Rig> rig;

    void run(const Progress& progress) const {
        const ActedRun& act = outcome->run();
        if (what >= FaceExport::ActionUnits) {
            const auto format =
                static_cast<AnimationFormat>(static_cast<int>(what) - static_cast<int>(FaceExport::ActionUnits));
            AtomicFile file(nativePath(path));
            writeAnimation(
                act, format, filming.rate, filming.acting, [&](std::string_view bytes) { file.write(bytes); },
                progress);
            return file.commit();
        }
        const Sitter sitter{*painter, rig};
        if (what == FaceExport::Video)
            return writeVideo(sitter, act, filming, path, progress);
        if (what == FaceExport::Still)
            return savePicture(stillOf(sitter, act, time, filming), path);
        if (what == FaceExport::ExpressionSheet)
            return savePicture(expressionSheet(sitter, *act.character, filming, progress), path);
        std::vector<ActedRun> acts;
        acts.reserve(outcome->runs.size());
        for (std::size_t i = 0; i < outcome->runs.size(); ++i)
            acts.push_back(outcome->runs[i]);
        savePicture(scriptSheet(sitter, acts, filming, progress), path);
    }
};

} // namespace

FaceCommands::FaceCommands(Document& document, Playback& playback, FaceModel& face, MessageBar& messages, QMenu* menu)
    : _document(document), _playback(playback), _face(face), _messages(messages) {
    auto* pages = new QActionGroup(menu);
    const std::array<std::pair<const char*, QString>, 3> titles{
        {{"expressions", tr("&Expressions")}, {"signals", tr("&Signals")}, {"look", tr("&Look and Avatar")}}};
    for (const auto& [id, title] : titles)
        pages->addAction(addToggle(menu, id, title, {}, [this, page = static_cast<int>(pages->actions().size())](bool) {
            emit editorWanted(page);
        }));
    pages->actions().front()->setChecked(true);
    pages->actions().back()->setIconText(tr("Look and avatar"));
    addCommand(menu, "openAvatar", tr("Open an &Avatar…"), {},
               [this] { chooseAvatar(_document, _face, _messages.window()); });
    menu->addSeparator();
    const auto addAtPlayhead = [this](auto add) {
        return [this, add] {
            emit editorWanted(-1);
            add(_document, _playback, _playback.playhead().time() / 100'000 * 100'000);
        };
    };
    addCommand(menu, "addLine", tr("Add a Li&ne at the Playhead"), Qt::Key_N, addAtPlayhead(addLineToScript));
    addCommand(menu, "addPose", tr("Add a &Pose at the Playhead"), {}, addAtPlayhead(addPoseToScript));
    menu->addSeparator();
    addSwitches(menu);
    addCommand(menu, "front", tr("Look from the &Front"), {}, [this] {
        _face.setCamera({});
    })->setIcon(themedIcon("front"));
    menu->addSeparator();
    addCommand(menu, "exportFace", tr("E&xport a Picture, a Video or Animation…"), QKeySequence("Ctrl+E"), [this] {
        exportFace();
    })->setIconText(tr("Export…"));
    addCommand(menu, "exportClips", tr("Export a Set of &Clips…"), {}, [this] { exportClips(); });
    connectFace();
}

void FaceCommands::addSwitches(QMenu* menu) {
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
    connect(&_feed, &SoundFeed::cannotSpeak, this, [this](const QString& reason) {
        _messages.tell(Severity::Warning, tr("A line has no sound, and its lips follow the spelling"), reason);
    });
    connect(&_speaker, &Speaker::lacksDevice, this, [this] {
        emit _document.notice(tr("There is no sound device, so the voice is silent. Videos still have it."));
    });
}

void FaceCommands::connectFace() {
    connect(&_document, &Document::opened, this, [this] {
        _face.setPreview({});
        _face.setCamera({});
    });
    connect(&_document, &Document::changed, this,
            [this] { _face.follow(_document.character()->appearance, _document.home()); });
    connect(&_playback.playhead(), &Playhead::moved, this, [this] { _face.setPreview({}); });
    connect(&_face, &FaceModel::previewBegan, this, [this] { _playback.playhead().setPlaying(false); });
    connect(&_face, &FaceModel::failed, this, [this](const QString& reason) {
        _messages.tell(Severity::Error, tr("The avatar was not loaded"), reason);
    });
    connect(&_face, &FaceModel::warned, this, [this](const QString& warnings) {
        _messages.tell(Severity::Warning, tr("The avatar was loaded, with warnings"), warnings);
    });
    connect(&_exporter, &LatestJob::failed, this,
            [this](const QString& reason) { _messages.tell(Severity::Error, tr("The export failed"), reason); });
}

bool FaceCommands::prepareExport() {
    const bool isLoaded = _document.isValid() && _playback.outcome() && _face.rig();
    if (_exporter.isRunning())
        emit _document.notice(tr("An export is still running. Wait for it, or cancel it."));
    else if (!isLoaded)
        emit _document.notice(tr("The character has errors, or is still loading."));
    else
        _playback.playhead().setPlaying(false);
    return isLoaded && !_exporter.isRunning();
}

void FaceCommands::exportFace() {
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
        _playback.outcome(),
        _playback.playhead().time(),
        nullptr,
        _face.rig()};
    if (job.path.isEmpty())
        return;
    if (job.outcome->partial)
        return emit _document.notice(tr("The live run is still going on. Pause it, and export again."));
    job.filming.camera = _face.camera();
    if (job.what < FaceExport::ActionUnits)
        job.painter = std::make_shared<FacePainter>();
    _exporter.start(
        [job](const Progress& progress) {
            job.run(progress);
            return job.path;
        },
        [this](const QString& path) { emit _document.notice(tr("Exported %1").arg(path)); });
}

void FaceCommands::exportClips() {
    if (!prepareExport())
        return;
    if (!_clipsDialog)
        _clipsDialog = new ClipsDialog(_face.showsSubtitles(), _messages.window());
    _clipsDialog->offer(_document, _playback.scriptName());
    if (_clipsDialog->exec() != QDialog::Accepted)
        return;
    ClipSet set = _clipsDialog->clipSet();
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
