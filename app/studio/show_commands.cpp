#include "app/studio/show_commands.h"

#include "app/studio/actions.h"
#include "app/studio/file_commands.h"
#include "app/studio/kiosk.h"
#include "app/studio/message_bar.h"
#include "app/studio/shared_panels.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/xml/character_xml.h"
#include "core/live/show/show_xml.h"
#include "editors/pad/pad.h"
#include "editors/stage/show_dialog.h"
#include "viewers/playback/live_source.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

/// Throws `std::runtime_error`.
Script recordedTake(const Bookmark& bookmark, const Character& character, const Progress& progress) {
    if (bookmark.takePath.empty())
        return {};
    Diagnostics diagnostics;
    const std::optional<XmlNode> tree = parseXml(readFile(pathFromUtf8(bookmark.takePath)), diagnostics, progress);
    if (!tree)
        throw std::runtime_error(diagnostics.report(bookmark.takePath));
    return readScript(*tree, character, diagnostics);
}

} // namespace

Show openShowFile(const QString& path, QString& report) {
    Diagnostics diagnostics;
    std::optional<Show> show = readShow(readFile(nativePath(path)), nativePath(path), diagnostics);
    report += toQt(diagnostics.report(QFileInfo(path).fileName().toStdString()));
    if (!show)
        throw std::runtime_error(report.trimmed().toStdString());
    return std::move(*show);
}

ShowCommands::ShowCommands(const StudioParts& parts, Workspace& desk, ShowPlayer& player, RemoteControl& remote,
                           TakeRecording& recording, QMenu* menu)
    : _studio(parts), _desk(desk), _player(player), _remote(remote), _recording(recording), _menu(menu) {
    addCommand(menu, "setUpShow", tr("&Set Up a Show…"), {}, [this] { setUp(); });
    addCommand(menu, "startKiosk", tr("Start the K&iosk"), {}, [this] { startKiosk(); });
    addCommand(menu, "closeShow", tr("Close the S&how"), {}, [this] {
        if (_studio.work.mayDrop({WorkKind::Show}))
            close();
    });
    addCommand(menu, "go", tr("Go: Fire the &Next Cue"), Qt::Key_F5, [this] {
        _desk.bringUp();
        _player.go();
    })->setIconText(tr("Go"));
    addCommand(menu, "stopCues", tr("Stop the Cu&es"), QKeySequence("Shift+F5"), [this] {
        _studio.playback.obey(StopOrder());
    })->setIconText(tr("Stop"));
    addToggle(menu, "blackout", tr("&Blackout"), Qt::Key_F4, [this](bool isOut) {
        _player.setBlackedOut(isOut);
    })->setToolTip(tr("Hide the face from the audience"));
    for (const char* id : {"go", "blackout"})
        command(id)->setAutoRepeat(false);
    menu->addSeparator();

    _ticker.setInterval(500);
    connect(&_ticker, &QTimer::timeout, this, &ShowCommands::keepPlace);
    connect(&player, &ShowPlayer::changed, this, &ShowCommands::refresh);
    parts.messages.relay(player, &ShowPlayer::failed, Severity::Warning, tr("The show goes on, but not all is well"));
    connect(&remote, &RemoteControl::secretChanged, this, [this](const std::string& secret) {
        if (_keeper)
            _keeper->keepSecret(secret);
    });
    connect(&remote, &RemoteControl::channelsChanged, &parts.work, &UnsavedWork::changed);
    connect(&parts.document, &Document::opened, this, &ShowCommands::close);
    connect(&parts.files, &FileCommands::showOffered, this, &ShowCommands::open);
    connect(&_reader, &LatestJob::failed, this, [this](const QString& reason) {
        _studio.messages.tell(Severity::Error, tr("The show begins afresh, since its take cannot be read"), reason);
        beginRemembering(true);
        _ticker.start();
    });
    const auto list = [this]() -> std::vector<Unsaved> {
        if (!isModified() || _kiosk)
            return {};
        return {{tr("the changes to %1").arg(QFileInfo(_path).fileName()),
                 tr("Its preset, its connections and its audience window go into that file."),
                 [this] { return save(); }}};
    };
    parts.work.keep(WorkKind::Show, {list});
    refresh();
}

ShowCommands::~ShowCommands() = default;

QAction* ShowCommands::command(const char* id) const {
    return _menu->findChild<QAction*>(id);
}

Show ShowCommands::present() const {
    Show show = _player.show().value_or(Show());
    show.character = nativePath(_studio.document.path());
    show.preset = _studio.playback.lineup().preset;
    show.connections = _remote.connections();
    if (!show.kiosk)
        show.hasAudienceWindow = command("audience")->isChecked();
    return show;
}

void ShowCommands::open(const QString& path, const std::function<void()>& then) {
    try {
        if (!_studio.work.mayDrop({WorkKind::Show}))
            return then();
        QString report;
        const Show show = openShowFile(path, report);
        if (QFileInfo(path) == QFileInfo(_path))
            close();
        auto keeper = std::make_shared<std::unique_ptr<BookmarkKeeper>>(std::make_unique<BookmarkKeeper>(path));
        const std::shared_ptr<const Character> before = _studio.document.character();
        _studio.files.open({toQt(utf8Of(show.character))}, [=, this]() mutable {
            if (_studio.document.character() != before && _studio.document.isValid()) {
                _path = QFileInfo(path).absoluteFilePath();
                _saved = show;
                _saved.character = nativePath(_studio.document.path());
                _keeper = std::move(*keeper);
                FileCommands::remember(_path);
                for (const std::string& problem : problemsOf(show, *_studio.document.character()))
                    report += capitalised(toQt(problem)) + '\n';
                const std::optional<Bookmark> bookmark = _keeper->left();
                Diagnostics none;
                begin(bookmark ? readShow(bookmark->show, nativePath(_path), none).value_or(show) : show, bookmark);
                if (!report.isEmpty())
                    _studio.messages.tell(Severity::Warning, tr("The show was opened, with warnings"), report);
            }
            then();
        });
    } catch (const std::runtime_error& error) {
        _studio.messages.tell(Severity::Error, tr("The show was not opened"), QString::fromUtf8(error.what()));
        then();
    }
}

bool ShowCommands::save() {
    const Show show = present();
    if (!_studio.messages.attempt(Severity::Error, tr("The show was not saved"),
                                  [&] { saveFile(nativePath(_path), showText(show, nativePath(_path))); }))
        return false;
    _saved = show;
    FileCommands::remember(_path);
    emit _studio.work.changed();
    _studio.files.tellSaved(QFileInfo(_path).fileName());
    return true;
}

void ShowCommands::keepPlace() {
    if (!_keeper || !_ticker.isActive())
        return;
    Playback& playback = _studio.playback;
    const bool isLocked = _studio.document.isLocked();
    if (!isLocked)
        _guardian.reset();
    else if (!_guardian)
        _guardian.emplace(QStringList{_path});
    _recording.flush();
    const Micros now = playback.live() ? playback.live()->present() : 0;
    _keeper->keep({showText(present(), nativePath(_path)), now, utf8Of(_recording.path()), playback.lineup().memories,
                   runningCues(playback.takes().of({}), now), _player.nextCue(), _player.isBlackedOut(), isLocked});
}

void ShowCommands::leave() {
    _guardian.reset();
    _player.endRemembering();
    if (_kiosk)
        _kiosk->leave();
}

void ShowCommands::setUp() {
    Document& document = _studio.document;
    if (!document.isValid())
        return emit document.notice(tr("The character has errors. Mend those first."));
    const Show before = present();
    ShowDialog dialog(before, *document.character(), &_studio.window);
    QString path;
    do { // nothing that was set is lost by cancelling the choice of a file
        if (dialog.exec() != QDialog::Accepted)
            return;
        path = fileFor(dialog.chosen().kiosk.has_value(), before.kiosk.has_value());
    } while (path.isEmpty() || !_studio.files.saveInto(QFileInfo(path).absoluteDir()));
    Show show = dialog.chosen();
    show.character = nativePath(document.path());
    if (dialog.remembers() != !show.memory.empty())
        show.memory = nativePath(
            dialog.remembers() ? QFileInfo(path).dir().absoluteFilePath(QFileInfo(path).baseName() + ".memories.db")
                               : "");
    const auto claim = [&] {
        _keeper = std::make_unique<BookmarkKeeper>(path);
        _keeper->keepSecret(_remote.secret()); // a phone may have it already
    };
    if ((!_keeper || QFileInfo(path) != QFileInfo(_path)) &&
        !_studio.messages.attempt(Severity::Error, tr("The show was not saved"), claim))
        return;
    _path = QFileInfo(path).absoluteFilePath();
    _studio.messages.hide();
    _desk.bringUp();
    _player.play(show);
    if (show.memory != before.memory)
        beginRemembering(true);
    showAudience(show);
    _ticker.start();
    if (save())
        offerKiosk();
}

/// A desk has no room for a kiosk's settings, nor a kiosk for a desk's, so the other kind gets a file of its own.
QString ShowCommands::fileFor(bool isKiosk, bool wasKiosk) const {
    if (!_path.isEmpty() && isKiosk == wasKiosk)
        return _path;
    const char* kind = isKiosk ? "-kiosk" : "-desk";
    const QString name = _studio.document.fileName().section('.', 0, 0) + (_path.isEmpty() ? "" : kind);
    return askSavePath(&_studio.window, tr("Save the show"),
                       QDir(_studio.files.folder()).filePath(name + toQt(showFileEnding)), "show");
}

void ShowCommands::begin(const Show& show, const std::optional<Bookmark>& bookmark) {
    _desk.bringUp();
    Playback& playback = _studio.playback;
    playback.choosePreset(findNamed(playback.character().presets, show.preset) ? show.preset : "");
    _player.play(show);
    _player.setBlackedOut(bookmark && bookmark->isBlackedOut);
    _remote.setSecret(_keeper ? _keeper->secret() : "");
    offerKiosk();
    connectAndShow(show);
    emit _studio.work.changed();
    if (bookmark)
        return _reader.start([kept = *bookmark, character = playback.lineup().character](
                                 const Progress& progress) { return recordedTake(kept, *character, progress); },
                             [this, kept = *bookmark](const Script& recorded) { resume(kept, recorded); });
    beginRemembering(true);
    _ticker.start();
}

void ShowCommands::resume(const Bookmark& bookmark, const Script& recorded) {
    Playback& playback = _studio.playback;
    playback.changeLineup([&](Lineup& lineup) { lineup.memories = bookmark.memories; });
    if (!bookmark.takePath.empty())
        playback.takes().rewrite({}, [&](Take& take) { take = resumedTake(recorded, playback.character()); });
    // The take may reach a little further than the bookmark.
    const Micros now = std::max(bookmark.time, playback.playhead().time());
    playback.playhead().seek(now);
    playback.playhead().setPlaying(true);
    for (const CueOrder& cue : bookmark.running)
        if (objectionTo(cue, playback.character()).empty())
            playback.obey(CueOrder{cue.name, cue.played + now - bookmark.time});
    _player.setNextCue(bookmark.nextCue);
    beginRemembering(bookmark.takePath.empty());
    if (bookmark.isLocked)
        command("stageLock")->trigger();
    _ticker.start();
    emit _studio.document.notice(tr("The show was cut short, and goes on from where it was."));
}

void ShowCommands::connectAndShow(const Show& show) {
    _studio.messages.attempt(Severity::Warning, tr("Not all of the show's connections are open"),
                             [&] { _remote.open(show.connections, true); });
    showAudience(show);
}

/// A window is transparent or not for life.
void ShowCommands::showAudience(const Show& show) {
    QAction* audience = command("audience");
    if (audience->isChecked())
        audience->trigger();
    if (show.hasAudienceWindow && !show.kiosk)
        audience->trigger();
}

void ShowCommands::beginRemembering(bool recalls) {
    _studio.messages.attempt(Severity::Warning, tr("The character will not remember this show"),
                             [&] { _player.beginRemembering(recalls); });
}

void ShowCommands::offerKiosk() {
    if (present().kiosk)
        _studio.messages.tell(Severity::Warning, tr("The kiosk is ready"),
                              tr("It fills the screen until you press Ctrl+Shift+Alt+Q. To start it without the "
                                 "studio, run: durative-studio \"%1\"")
                                  .arg(_path),
                              {{tr("Start the kiosk"), [this] { startKiosk(); }}});
}

void ShowCommands::startKiosk() {
    if (!_studio.work.mayDrop({WorkKind::Character, WorkKind::Show}) || !_keeper)
        return;
    const Show show = present();
    const auto goOn = [this, show] {
        _kiosk.reset();
        _studio.playback.playhead().setPlaying(true);
        offerKiosk();
        connectAndShow(show);
        beginRemembering(true);
        _ticker.start();
    };
    _ticker.stop();
    _player.endRemembering();
    _remote.open({}, true);
    try {
        _kiosk = std::make_unique<Kiosk>(show, KioskOptions{.secret = _keeper->secret(), .restart = {_path}});
    } catch (const std::runtime_error& error) {
        goOn();
        return _studio.messages.tell(Severity::Error, tr("The kiosk did not start"), QString::fromUtf8(error.what()));
    }
    _studio.playback.playhead().setPlaying(false);
    connect(_kiosk.get(), &Kiosk::ending, &_studio.window, &QWidget::show); // before the last window is gone
    connect(_kiosk.get(), &Kiosk::ending, this, goOn, Qt::QueuedConnection);
    _kiosk->fill(*_studio.window.screen());
    _studio.window.hide();
}

void ShowCommands::close() {
    _reader.cancel();
    _ticker.stop();
    _guardian.reset();
    _player.endRemembering();
    _keeper.reset();
    _path.clear();
    if (_player.show())
        _player.play({});
    emit _studio.work.changed();
}

void ShowCommands::refresh() {
    const std::optional<Show>& show = _player.show();
    command("startKiosk")->setVisible(show && show->kiosk);
    command("closeShow")->setVisible(show.has_value());
    command("go")->setEnabled(show && _player.nextCue() < show->cues.size());
    command("blackout")->setChecked(_player.isBlackedOut());
    _studio.panels.pad->setButtons(show ? show->buttons : std::nullopt);
    keepPlace();
}

} // namespace durative
