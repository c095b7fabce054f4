#include "app/studio/perform_workspace.h"
#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "app/studio/shared_panels.h"
#include "app/studio/unsaved_takes.h"
#include "editors/pad/cue_buttons.h"
#include "editors/pad/pad.h"
#include "editors/pad/text_line.h"
#include "editors/stage/audience_window.h"
#include "editors/stage/cue_list.h"
#include "editors/stage/remote_panel.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/plots/ruler.h"
#include <QtWidgets>

namespace durative {

PerformWorkspace::PerformWorkspace(const StudioParts& parts)
    : Workspace(parts, {"perform", "perform", tr("&Perform"), tr("A large face and large buttons"), "docs/guides/shows",
                        PlotDetail::Compact, Edits::Nothing}), // a stray drag should change nothing
      _remoteDock(_docks.addPanel("remote", tr("Remote control"), new RemotePanel(_remote))),
      _recording(_playback, [this] { return TakeRecording::pathFor(_document.fileName()); }),
      _cueDock(_docks.addPanel("cueList", tr("Cues"), new CueList(_player))) {
    qApp->installEventFilter(this);
    _docks.makePassing(_cueDock);
    connect(&_player, &ShowPlayer::changed, this, [this] {
        if (_cueDock->isHidden() == _player.show().has_value())
            rearrange();
    });
    addCommand(_menu, "calm", tr("&Calm"), Qt::Key_0, [this] { _panels.pad->cues().calm(); })->setAutoRepeat(false);
    _cues = _menu->addMenu(tr("&Fire a Cue"));
    addNumbered(_cues, "cue", Pad::keyCount, "Alt+%1", [this](std::size_t place) { _panels.pad->cues().fire(place); });
    addCommand(_menu, "type", tr("&Type a Line"), Qt::Key_Slash, [this] {
        bringUp();
        _panels.pad->textLine().setFocus();
    });
    addHighlights();
    _present = addCommand(_menu, "present", tr("Back to &Live"), Qt::Key_End, [this] { _playback.returnToPresent(); });
    _present->setIconText(tr("Back to live"));
    _present->setToolTip(tr("End the replay, and go on from where the live run had come to"));
    _menu->addSeparator();
    _audienceToggle =
        addToggle(_menu, "audience", tr("&Audience Window"), Qt::Key_F9, [this](bool shown) { showAudience(shown); });
    _audienceToggle->setIconText(tr("Audience"));
    _audienceToggle->setToolTip(tr("The face alone, on another screen if there is one"));
    QAction* remote =
        addToggle(_menu, "remote", tr("&Remote Control"), QKeySequence("Ctrl+Shift+R"), [this](bool shown) {
            if (shown)
                bringUp();
            _remoteDock->setVisible(shown);
            _docks.sizeDocks();
        });
    remote->setIconText(tr("Remote"));
    remote->setToolTip(tr("Orders over OSC or from a phone, and the face for other programs"));
    connect(_remoteDock, &QDockWidget::visibilityChanged, remote,
            [this, remote] { remote->setChecked(!_remoteDock->isHidden()); });
    QAction* lock = addToggle(_menu, "stageLock", tr("Loc&k"), QKeySequence("Ctrl+Shift+L"), [this](bool locked) {
        if (locked)
            bringUp();
        setLocked(locked);
        _show.keepPlace();
    });
    lock->setToolTip(tr("Leave only what performing needs, so that no slip can change the character or end the show"));
    _menu->addSeparator();
    addCommand(_menu, "openPerformance", tr("&Open a Recorded Take…"), {}, [this] { openTake(); });
    QAction* words = addToggle(_menu, "keepWords", tr("Record Typed &Words"), {}, [this](bool keeps) {
        _recording.flush();
        _playback.takes().setKeepsWords(keeps);
    });
    words->setToolTip(tr("Otherwise a recorded or kept take holds only the impulse that a typed line became"));

    const QString notRecorded = tr("This take is not being recorded");
    connect(&_recording, &TakeRecording::failed, &_messages, [this, notRecorded](const QString& reason) {
        _messages.tell(Severity::Warning, notRecorded,
                       tr("%1\nIt plays on, and all of it is recorded as soon as that is mended.").arg(reason));
    });
    connect(&_recording, &TakeRecording::resumed, &_messages, [this, notRecorded] {
        _messages.withdraw(notRecorded);
        emit _document.notice(tr("The take is being recorded again, with nothing missing."));
    });
    connect(&_playback, &Playback::choiceChanged, this, &PerformWorkspace::refresh);
    connect(&_playback.playhead(), &Playhead::moved, this, &PerformWorkspace::offerPresent);
    connect(&_playback.playhead(), &Playhead::settingsChanged, this, &PerformWorkspace::offerPresent);
    connect(&_playback.takes(), &Takes::changed, this, &PerformWorkspace::offerPresent);
    connect(&_playback, &Playback::probeChanged, this, &PerformWorkspace::showWhy);
    connect(_panels.pad, &Pad::notice, &_document, &Document::notice);
    keepTakes(parts.work, _document, _playback, _recording, _messages);
    refresh();
}

PerformWorkspace::~PerformWorkspace() {
    delete _audience;
}

void PerformWorkspace::setLocked(bool locked) {
    _lock.reset();
    if (locked)
        _lock.emplace(_studio.window, _document);
}

void PerformWorkspace::addTools() {
    for (const char* id : {"audience", "remote", "stageLock"}) {
        QToolButton* button = buttonFor(command(id), "bare");
        Docks::addTool(_panels.faceDock, button, Qt::LeftEdge);
        button->hide();
        connect(&_docks, &Docks::workspaceChanged, button, [this, button] { button->setVisible(isCurrent()); });
    }
    for (const std::string_view id : {"go", "stopCues", "blackout"})
        Docks::addTool(_cueDock, buttonFor(command(id.data()), id == "go"         ? "urgent"
                                                               : id == "blackout" ? "alarm"
                                                                                  : "option"));
    for (const std::string_view id : {"mark", "replay", "present"})
        Docks::addTool(_panels.timelineDock, passingButton(command(id.data()), id == "present" ? "urgent" : "small"),
                       Qt::LeftEdge);
}

void PerformWorkspace::placeDocks() {
    _docks.putFirst(_panels.faceDock);
    _docks.put(_panels.faceDock, _panels.padDock, Qt::Horizontal);
    _docks.put(_panels.padDock, _panels.timelineDock, Qt::Vertical);
    _docks.splitDockWidget(_panels.faceDock, _panels.inspectorDock, Qt::Vertical);
    _docks.splitDockWidget(_panels.inspectorDock, _remoteDock, Qt::Vertical);
    _docks.splitDockWidget(_panels.timelineDock, _cueDock, Qt::Horizontal);
}

void PerformWorkspace::showDocks() {
    _cueDock->setVisible(_player.show().has_value());
}

void PerformWorkspace::save() {
    if (!_player.show() || _document.isModified())
        Workspace::save();
    if (_player.show())
        _show.save();
}

bool PerformWorkspace::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType() ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_F12)
        return false;
    while (watched && watched != &_studio.window)
        watched = watched->parent();
    if (watched && !static_cast<QKeyEvent*>(event)->isAutoRepeat())
        _panels.pad->cues().calm();
    return watched != nullptr;
}

void PerformWorkspace::sizeDocks() {
    const QSize size = _docks.size();
    _docks.divide(_panels.faceDock, _panels.padDock, Qt::Horizontal, size.width(), size.width() < 1200 ? 0.42 : 0.46);
    _docks.divide(_panels.padDock, _panels.timelineDock, Qt::Vertical, size.height(), size.height() < 600 ? 0.6 : 0.54);
    if (!_cueDock->isHidden())
        _docks.divide(_panels.timelineDock, _cueDock, Qt::Horizontal, size.width() * 54 / 100, 0.6);
    for (QDockWidget* below : {_panels.inspectorDock, _remoteDock})
        if (!below->isHidden())
            _docks.divide(_panels.faceDock, below, Qt::Vertical, size.height(), 0.58);
}

void PerformWorkspace::setShown(bool onStage) {
    if (std::exchange(_onStage, onStage) == onStage)
        return;
    _panels.pad->setForm(onStage ? Pad::Form::Desk : Pad::Form::Plain);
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

void PerformWorkspace::addHighlights() {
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
    const auto follow = [=, this] {
        const std::vector<Micros> marks = _highlights.marks();
        mark->setEnabled(_playback.isLive());
        replay->setEnabled(!marks.empty());
        _panels.plots->ruler()->setMarks(marks);
    };
    connect(&_playback, &Playback::choiceChanged, this, follow);
    connect(&_playback.takes(), &Takes::changed, this, follow);
    follow();
}

QString PerformWorkspace::subject() const {
    return _show.path().isEmpty() ? Workspace::subject()
                                  : tr("%1 in %2").arg(Workspace::subject(), QFileInfo(_show.path()).fileName());
}

void PerformWorkspace::showAudience(bool shown) {
    delete _audience;
    _audienceToggle->setChecked(shown);
    if (!shown)
        return;
    _audience = new AudienceWindow(_document, _playback, _studio.face, _player, _studio.window);
    _audience->setAttribute(Qt::WA_DeleteOnClose);
    connect(_audience, &QObject::destroyed, _audienceToggle, [toggle = _audienceToggle] { toggle->setChecked(false); });
}

void PerformWorkspace::showWhy() {
    const bool asks = _playback.probe().has_value();
    if (isCurrent() && _panels.inspectorDock->isHidden() == asks) {
        _panels.inspectorDock->setVisible(asks);
        _docks.sizeDocks();
    }
    if (asks && _playback.isAtPresent())
        emit _document.notice(tr("The face plays on. The plots wait until you close the answer."));
}

void PerformWorkspace::openTake() {
    _recording.flush();
    const QString path = QFileDialog::getOpenFileName(&_studio.window, tr("Add a recorded take as a script"),
                                                      TakeRecording::folder(), tr("Takes (*.xml)"));
    if (!path.isEmpty())
        _files.open({path});
}

void PerformWorkspace::offerPresent() {
    _present->setEnabled(_onStage &&
                         (!_playback.isLive() || _playback.isReplaying() || !_playback.playhead().isPlaying()));
}

void PerformWorkspace::refresh() {
    nameNumbered(*_cues, namesOf(_playback.character().scripts.all()));
    offerPresent();
}

} // namespace durative
