#pragma once

#include "app/studio/guardian.h"
#include "app/studio/workspace.h"
#include "editors/stage/bookmark_keeper.h"
#include "editors/stage/show_player.h"

namespace durative {

class Kiosk;
class TakeRecording;

/// Throws `std::runtime_error`, with all that is wrong with the file. Its warnings are added to `report`.
Show openShowFile(const QString& path, QString& report);

/// The show that is open at the desk: setting it up, its file, its commands, and going on after a crash.
class ShowCommands : public QObject {
    Q_OBJECT
public:
    /// The desk's lock and its audience window must be in the menu by the time that a show opens.
    ShowCommands(const StudioParts& parts, Workspace& desk, ShowPlayer& player, RemoteControl& remote,
                 TakeRecording& recording, QMenu* menu);
    ~ShowCommands() override;

    /// With its character. `then` runs at the end either way.
    void open(const QString& path, const std::function<void()>& then);
    [[nodiscard]] bool isModified() const { return _player.show() && present() != _saved; }
    /// Empty without a show.
    [[nodiscard]] const QString& path() const { return _path; }
    bool save();
    /// Notes where it has come to. While it is locked, it also starts again by itself after a crash.
    void keepPlace();
    /// The program has been told to end. The show can go on at the next start, but does not cause one.
    void leave();

private:
    [[nodiscard]] QAction* command(const char* id) const;
    /// With the desk's preset, connections and audience window as they are now.
    [[nodiscard]] Show present() const;
    void setUp();
    /// Empty where the user cancels.
    [[nodiscard]] QString fileFor(bool isKiosk, bool wasKiosk) const;
    void begin(const Show& show, const std::optional<Bookmark>& bookmark);
    void resume(const Bookmark& bookmark, const Script& recorded);
    void connectAndShow(const Show& show);
    void showAudience(const Show& show);
    void beginRemembering(bool recalls);
    void offerKiosk();
    void startKiosk();
    void close();
    void refresh();

    const StudioParts& _studio;
    Workspace& _desk;
    ShowPlayer& _player;
    RemoteControl& _remote;
    TakeRecording& _recording;
    QMenu* _menu;
    QString _path;
    Show _saved;
    std::unique_ptr<BookmarkKeeper> _keeper;
    std::optional<Guardian> _guardian;
    std::unique_ptr<Kiosk> _kiosk;
    QTimer _ticker;
    LatestJob _reader{tr("Going on with the show")};
};

} // namespace durative
