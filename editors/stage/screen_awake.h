#pragma once

#include <QTimer>
#include <optional>

namespace durative {

/// While it lives, the screen neither blanks nor locks.
class ScreenAwake : public QObject {
    Q_OBJECT
public:
    ScreenAwake();
    ~ScreenAwake() override;

private:
    QTimer _nudge;
    /// What the desktop's screen saver gave in answer.
    std::optional<uint> _cookie;
};

} // namespace durative
