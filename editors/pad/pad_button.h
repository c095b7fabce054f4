#pragma once

#include <QAbstractButton>

#include <QVariantAnimation>
#include <optional>

namespace durative {

/// A coloured button of the pad, which lights up when it is used. It answers as it goes down, unless it charges.
class PadButton : public QAbstractButton {
    Q_OBJECT
public:
    /// What a press does with its impulse: sends it, holds it while the button is down, or holds it until the next
    /// press.
    enum class Mode { Tap, Hold, Latch };

    /// `key` is what its cap shows, or empty.
    PadButton(const QString& name, const QString& key);

    [[nodiscard]] const QString& name() const { return _name; }
    void setColor(const QColor& color);
    /// What it says in place of its name, unless that is empty, and what its cap shows.
    void setWords(const QString& caption, const QString& key);
    /// As a finger does, for a key that stands for it.
    void setPushed(bool pushed);
    /// With a least charge it answers as it is let go, and holding it fills it from there to 1.
    void setLeastCharge(std::optional<double> least) { _leastCharge = least; }
    /// Fills a share of it from the left, as a cue does while it runs.
    void setProgress(double share);
    void flash();
    [[nodiscard]] Mode mode() const { return _mode; }
    void setMode(Mode mode);
    /// Lets Shift latch it, whatever its mode.
    void setMayLatch(bool may) { _mayLatch = may; }
    [[nodiscard]] bool isHeld() const { return _isHeld; }
    void showHeld(bool held);

signals:
    /// `charge` is from 0 to 1, and absent for a tap.
    void used(std::optional<double> charge);
    /// In place of that: to hold its impulse, or to let it go.
    void holdWanted(bool held);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<double> charge() const;
    void goDown();

    QString _name;
    QString _caption;
    QString _key;
    QColor _color;
    std::optional<double> _leastCharge;
    Mode _mode = Mode::Tap;
    /// That of the press under way.
    Mode _pressMode = Mode::Tap;
    bool _mayLatch = false;
    bool _shifted = false;
    bool _isHeld = false;
    double _progress = 0;
    QVariantAnimation _glow;
    /// Its time is how long the button has been held.
    QVariantAnimation _hold;
};

} // namespace durative
