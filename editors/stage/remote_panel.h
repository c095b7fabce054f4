#pragma once

#include "editors/stage/remote_control.h"
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;
class QTreeWidget;

namespace durative {

/// Switches for the channels of a remote control, with their state and the last messages.
class RemotePanel : public QWidget {
    Q_OBJECT
public:
    explicit RemotePanel(RemoteControl& remote);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        QCheckBox* on = nullptr;
        QLineEdit* address = nullptr;
        QLabel* state = nullptr;
        /// Why what the user asked for was not done.
        QString refusal;
    };

    void apply(Channel channel);
    void showStatus();
    void showLog(const LinkStatus& status);

    RemoteControl& _remote;
    std::array<Row, channelWords.size()> _rows;
    QToolButton* _code;
    QComboBox* _names;
    QLabel* _counts;
    QTreeWidget* _log;
    std::uint64_t _shownSerial = 0;
    QTimer _refresh;
};

} // namespace durative
