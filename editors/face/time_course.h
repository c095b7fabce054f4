#pragma once

#include "core/model/character.h"
#include <QWidget>
#include <optional>

namespace durative {

/// How far an expression shows, from 0 to 1, so many seconds after a full activation.
double strengthAfter(const Expression& expression, double seconds);

/// A small plot of that.
class TimeCourse : public QWidget {
    Q_OBJECT
public:
    TimeCourse();

    void present(const Expression& expression);
    /// A dot on the curve.
    void setMoment(std::optional<double> seconds);
    /// Until it has all but gone, in seconds.
    [[nodiscard]] double length() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Expression _expression;
    std::optional<double> _moment;
};

} // namespace durative
