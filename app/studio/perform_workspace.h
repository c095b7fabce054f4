#pragma once

#include "app/studio/edit_lock.h"
#include "app/studio/show_commands.h"
#include "editors/stage/highlights.h"
#include "editors/stage/remote_control.h"
#include "editors/stage/take_recording.h"
#include <QPointer>

namespace durative {

class AudienceWindow;

/// The operator's desk: a large face and pad, remote control, and the Stage menu.
class PerformWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit PerformWorkspace(const StudioParts& parts);
    ~PerformWorkspace() override;

    TakeRecording& recording() { return _recording; }
    RemoteControl& remote() { return _remote; }
    ShowCommands& show() { return _show; }
    ShowPlayer& player() { return _player; }
    void setLocked(bool locked);

    [[nodiscard]] QString subject() const override;
    void addTools() override;
    void placeDocks() override;
    void showDocks() override;
    void sizeDocks() override;
    /// The show too.
    void save() override;
    /// It begins live. Where nothing was played, leaving it goes back to the script.
    void setShown(bool onStage) override;

protected:
    /// F12 calms, whatever has the keyboard.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addHighlights();
    void showAudience(bool shown);
    /// There is room for the answer to "why?" only while that is asked.
    void showWhy();
    void openTake();
    void offerPresent();
    void refresh();

    QMenu* _menu = mainMenu("stage");
    RemoteControl _remote{_playback};
    QDockWidget* _remoteDock;
    TakeRecording _recording;
    ShowPlayer _player{_playback, _remote};
    QDockWidget* _cueDock;
    ShowCommands _show{_studio, *this, _player, _remote, _recording, _menu};
    Highlights _highlights{_playback};
    bool _onStage = false;
    std::pair<std::string, Micros> _leftScript;
    QMenu* _cues = nullptr;
    QAction* _present = nullptr;
    QAction* _audienceToggle = nullptr;
    QPointer<AudienceWindow> _audience;
    std::optional<EditLock> _lock;
};

} // namespace durative
