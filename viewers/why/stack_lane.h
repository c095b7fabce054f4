#pragma once

#include "core/analysis/contract/why.h"
#include "viewers/plots/lane.h"

namespace durative {

/// The colour of a cause in the stack; grey for one that it does not name.
QColor colorOfCause(const CauseStack& stack, const std::string& cause);

/// A level's causes as a stacked area: those that raise it above its rest, and those that lower it below.
class StackLane : public Lane {
    Q_OBJECT
public:
    using Lane::Lane;

    void present(std::shared_ptr<const CauseStack> stack, Micros marked);

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;

private:
    /// One cause's part on one side of the rest, by time.
    struct Band {
        std::size_t cause = 0;
        std::vector<double> inner;
        std::vector<double> outer;
    };

    [[nodiscard]] QPolygonF lineOf(const std::vector<double>& levels) const;

    std::shared_ptr<const CauseStack> _stack;
    std::vector<Band> _bands;
    Micros _marked = 0;
};

} // namespace durative
