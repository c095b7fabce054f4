#pragma once

#include <QAbstractButton>

#include <QVariantAnimation>
#include <optional>

namespace durative {

/// A coloured button of the pad, which lights up when it is used. It answers as it goes down, unless it charges.
class PadButton : public QAbstractButton {
    Q_OBJECT
public:
    /// `key` is what its cap shows, or empty.
    PadButton(const QString& name, const QString& key);

    [[nodiscard]] const QString& name() const { return _name; }
    void setColor(const QColor& color);
    void setShowsKey(bool shows);
    /// With a least charge it answers as it is let go, and holding it fills it from there to 1.
    void setLeastCharge(std::optional<double> least) { _leastCharge = least; }
    /// Fills a share of it from the left, as a cue does while it runs.
    void setProgress(double share);
    void flash();

signals:
    /// `charge` is from 0 to 1, and absent for a tap.
    void used(std::optional<double> charge);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<double> charge() const;

    QString _name;
    QString _key;
    QColor _color;
    bool _showsKey = true;
    std::optional<double> _leastCharge;
    double _progress = 0;
    QVariantAnimation _glow;
    /// Its time is how long the button has been held.
    QVariantAnimation _hold;
};

} // namespace durative
