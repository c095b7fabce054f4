#pragma once

#include "core/model/diagnostic.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;

namespace durative {

/// Tells of a problem above the panels, without stopping anything.
class MessageBar : public QFrame {
    Q_OBJECT
public:
    explicit MessageBar(QWidget* parent = nullptr);

    void tell(Severity severity, const QString& headline, const QString& details);

signals:
    void told(durative::Severity severity, const QString& details);

private:
    QLabel* _headline;
    QPlainTextEdit* _details;
};

} // namespace durative
