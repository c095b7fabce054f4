#pragma once

#include "core/engine/text/appraisal.h"
#include "viewers/playback/playback.h"
#include <QWidget>

class QLineEdit;

namespace durative {

/// A line to type to the character. Under it stands the last one, with the words that counted.
class TextLine : public QWidget {
    Q_OBJECT
public:
    explicit TextLine(Playback& playback);

    /// It is then large, and shows nothing of a line once that is sent.
    void setForVisitors(bool forVisitors);
    /// Of the last line; empty where it became none.
    [[nodiscard]] const std::string& impulse() const { return _appraisal.impulse; }
    /// Removes all that was typed from the screen.
    void wipe();
    /// What the last line made the character feel, in words; empty before the first.
    [[nodiscard]] QString answer() const;

signals:
    void said(const durative::Event& line);
    /// For the character to say.
    void dictated(const std::string& line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void send(bool isDictated);

    Playback& _playback;
    QLineEdit* _field;
    bool _forVisitors = false;
    std::string _line;
    Appraisal _appraisal;
    QColor _color;
};

} // namespace durative
