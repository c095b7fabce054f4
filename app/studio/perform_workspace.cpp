#include "app/studio/perform_workspace.h"
#include "app/studio/actions.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "editors/pad/cue_buttons.h"
#include "editors/pad/pad.h"
#include "editors/pad/text_line.h"
#include "editors/stage/audience_window.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/plots/ruler.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

StageCommands::StageCommands(Document& document, Playback& playback, FaceModel& face, const Panels& panels,
                             Workspaces& workspaces, FileCommands& files, MessageBar& messages, QMenu* menu)
    : _document(document), _playback(playback), _face(face), _pad(*panels.pad), _files(files), _menu(menu),
      _recording(playback, [&document] { return Tape::pathFor(document.fileName()); }) {
    addCommand(menu, "calm", tr("&Calm"), Qt::Key_0, [this] { _pad.cues().calm(); })->setAutoRepeat(false);
    addCues();
    addCommand(menu, "type", tr("&Type a Line"), Qt::Key_Slash, [this] {
        emit stageWanted();
        _pad.textLine().setFocus();
    });
    addHighlights(*panels.plots);
    _present = addCommand(menu, "present", tr("Back to &Live"), Qt::Key_End, [this] { _playback.returnToPresent(); });
    _present->setIconText(tr("Back to live"));
    _present->setToolTip(tr("End the replay, and go on from where the live run had come to"));
    menu->addSeparator();
    _audienceToggle =
        addToggle(menu, "audience", tr("&Audience Window"), Qt::Key_F9, [this](bool shown) { showAudience(shown); });
    _audienceToggle->setIconText(tr("Audience"));
    _audienceToggle->setToolTip(tr("The face alone, on another screen if there is one"));
    QAction* remote =
        addToggle(menu, "remote", tr("&Remote Control"), QKeySequence("Ctrl+Shift+R"), [this, &workspaces](bool shown) {
            if (shown)
                emit stageWanted();
            workspaces.showRemote(shown);
        });
    remote->setIconText(tr("Remote"));
    remote->setToolTip(tr("Orders over OSC, and the face for other programs"));
    connect(&workspaces, &Workspaces::remoteShown, remote, &QAction::setChecked);
    QAction* lock = addToggle(menu, "stageLock", tr("Loc&k"), QKeySequence("Ctrl+Shift+L"), [this](bool locked) {
        if (locked)
            emit stageWanted();
        emit lockToggled(locked);
    });
    lock->setToolTip(tr("Leave only what performing needs, so that no slip can change the character or end the show"));
    menu->addSeparator();
    addCommand(menu, "openPerformance", tr("&Open a Recorded Take…"), {}, [this] { openRecording(); });
    QAction* words = addToggle(menu, "keepWords", tr("Record Typed &Words"), {}, [this](bool keeps) {
        _recording.flush();
        _playback.takes().setKeepsWords(keeps);
    });
    words->setToolTip(tr("Otherwise a recorded or kept take holds only the impulse that a typed line became"));

    const QString notRecorded = tr("This take is not being recorded");
    connect(&_recording, &Tape::failed, &messages, [&messages, notRecorded](const QString& reason) {
        messages.tell(Severity::Warning, notRecorded,
                      tr("%1\nIt plays on, and all of it is recorded as soon as that is mended.").arg(reason));
    });
    connect(&_recording, &Tape::resumed, &messages, [&messages, &document, notRecorded] {
        messages.withdraw(notRecorded);
        emit document.notice(tr("The take is being recorded again, with nothing missing."));
    });
    connect(&playback, &Playback::choiceChanged, this, &StageCommands::refresh);
    connect(&playback.playhead(), &Playhead::moved, this, &StageCommands::offerPresent);
    connect(&playback.playhead(), &Playhead::settingsChanged, this, &StageCommands::offerPresent);
    connect(&playback.takes(), &Takes::changed, this, &StageCommands::offerPresent);
    refresh();
}

StageCommands::~StageCommands() {
    delete _audience;
}

void StageCommands::setOnStage(bool onStage) {
    if (std::exchange(_onStage, onStage) == onStage)
        return;
    _pad.setForm(onStage ? Pad::Form::Desk : Pad::Form::Plain);
    const bool wasLive = _playback.scriptName().empty();
    _playback.setOnStage(onStage);
    if (onStage) {
        _leftScript = {_playback.scriptName(), _playback.playhead().time()};
        if (!wasLive)
            _playback.returnToPresent();
    } else if (wasLive && _playback.take().empty() && findNamed(_playback.character().scripts, _leftScript.first)) {
        _playback.chooseScript(_leftScript.first);
        _playback.playhead().seek(_leftScript.second);
    }
}

void StageCommands::addCues() {
    QMenu* cues = _menu->addMenu(tr("&Fire a Cue"));
    for (std::size_t i = 0; i < Pad::keyCount; ++i) {
        _cueKeys.push_back(addCommand(cues, "cue", {}, QKeySequence(QString("Alt+%1").arg(i + 1)),
                                      [this, i] { _pad.cues().fire(i); }));
        _cueKeys.back()->setAutoRepeat(false);
    }
}

void StageCommands::addHighlights(PlotPanel& plots) {
    QAction* mark = addCommand(_menu, "mark", tr("Mark a &Good Moment"), Qt::Key_G, [this] {
        _highlights.mark();
        emit _document.notice(tr("Marked. R replays it."));
    });
    mark->setIconText(tr("Mark"));
    mark->setToolTip(tr("Mark what has just happened, to replay it later"));
    mark->setAutoRepeat(false);
    QAction* replay =
        addCommand(_menu, "replay", tr("Re&play the Marked Moment"), Qt::Key_R, [this] { _highlights.replay(); });
    replay->setIconText(tr("Replay"));
    replay->setToolTip(tr("Replay the last marked moment; again for the one before"));
    const auto follow = [=, this, &plots] {
        const std::vector<Micros> marks = _highlights.marks();
        mark->setEnabled(_playback.isLive());
        replay->setEnabled(!marks.empty());
        plots.ruler()->setMarks(marks);
    };
    connect(&_playback, &Playback::choiceChanged, this, follow);
    connect(&_playback.takes(), &Takes::changed, this, follow);
    follow();
}

void StageCommands::showAudience(bool shown) {
    delete _audience;
    _audienceToggle->setChecked(shown);
    if (!shown)
        return;
    const QWidget* desk = _menu->parentWidget()->window();
    _audience = new AudienceWindow(_document, _playback, _face, *desk);
    _audience->setAttribute(Qt::WA_DeleteOnClose);
    connect(_audience, &QObject::destroyed, _audienceToggle, [toggle = _audienceToggle] { toggle->setChecked(false); });
}

void StageCommands::openRecording() {
    _recording.flush();
    const QString path =
        QFileDialog::getOpenFileName(_menu->parentWidget()->window(), tr("Add a recorded take as a script"),
                                     Tape::folder(), tr("Recordings (*.xml)"));
    if (!path.isEmpty())
        _files.open({path});
}

void StageCommands::offerPresent() {
    _present->setEnabled(_onStage &&
                         (!_playback.isLive() || _playback.isReplaying() || !_playback.playhead().isPlaying()));
}

void StageCommands::refresh() {
    const std::vector<Script>& scripts = _playback.character().scripts;
    for (std::size_t i = 0; i < _cueKeys.size(); ++i) {
        _cueKeys[i]->setVisible(i < scripts.size());
        _cueKeys[i]->setText(i < scripts.size() ? plainMenuText(toQt(scripts[i].name)) : QString());
    }
    offerPresent();
}

} // namespace durative
