#pragma once

#include "app/studio/play_commands.h"

#include <QToolBar>

class QComboBox;
class QLabel;

namespace durative {

/// The bar above the panels: the transport, the script and preset pickers, and the workspaces.
class TransportBar : public QToolBar {
    Q_OBJECT
public:
    TransportBar(Playback& playback, const PlayCommands::Actions& actions, const QList<QAction*>& workspaces);

private:
    QComboBox* addPicker(const QString& label, const QString& tip);
    void showClock();
    void showChoices();

    Playback& _playback;
    /// The pickers of script and preset, with their labels.
    QList<QAction*> _choices;
    QLabel* _clock;
    QLabel* _end;
    QComboBox* _speed = nullptr;
    QComboBox* _script = nullptr;
    QComboBox* _preset = nullptr;
};

} // namespace durative
