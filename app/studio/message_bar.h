#pragma once

#include "core/base/diagnostic.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QPlainTextEdit;

namespace durative {

/// Tells of a problem above the panels, without stopping anything.
class MessageBar : public QFrame {
    Q_OBJECT
public:
    explicit MessageBar(QWidget* parent = nullptr);

    /// A button, which also closes the message.
    struct Answer {
        QString text;
        std::function<void()> run;
    };

    void tell(Severity severity, const QString& headline, const QString& details,
              const std::vector<Answer>& answers = {});

    /// The message is about what was just tried here, and means nothing in another workspace.
    void endWithWorkspace() { _isLocal = true; }
    /// Hides such a one, or a warning that asks for no answer.
    void leaveWorkspace();
    /// Hides the message, if it is still this one.
    void withdraw(const QString& headline);

signals:
    void told(durative::Severity severity, const QString& details);

private:
    QLabel* _headline;
    QPlainTextEdit* _details;
    QHBoxLayout* _answers;
    bool _isLocal = false;
};

} // namespace durative
