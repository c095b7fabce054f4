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
    MessageBar();

    /// A button, which also closes the message.
    struct Answer {
        QString text;
        std::function<void()> run;
    };

    void tell(Severity severity, const QString& headline, const QString& details,
              const std::vector<Answer>& answers = {});

    /// Tells of each such signal, which carries the details.
    template <class Sender, class Signal>
    void relay(const Sender& sender, Signal signal, Severity severity, const QString& headline) {
        connect(&sender, signal, this, [=, this](const QString& details) { tell(severity, headline, details); });
    }
    /// False where the work throws `std::runtime_error`, which it then tells of.
    bool attempt(Severity severity, const QString& headline, const std::function<void()>& work);

    /// An error in what was just tried here, which means nothing in another workspace.
    void tellHere(const QString& headline, const QString& details);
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
