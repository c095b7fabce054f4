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

    void setLarge(bool large);
    /// Of the last line; empty where it became none.
    [[nodiscard]] const std::string& impulse() const { return _appraisal.impulse; }
    /// Removes all that was typed from the screen.
    void wipe();
    /// What the last line made the character feel, in words; empty before the first.
    [[nodiscard]] QString answer() const;

signals:
    void typing();
    void said(const durative::Event& line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void send();

    Playback& _playback;
    QLineEdit* _field;
    int _answerPixels = 12;
    std::string _line;
    Appraisal _appraisal;
    QColor _color;
};

} // namespace durative
