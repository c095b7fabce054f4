#include "viewers/figures/arena_figure.h"

#include "viewers/theme/text.h"

namespace durative {

Figure findingsFigure(const Findings& findings, const std::string& detail) {
    Forest forest{.valueName = QObject::tr("mean of %1 runs, with 95% interval").arg(findings.runs),
                  .referenceName = QObject::tr("the paper")};
    std::string unit;
    for (const Average& condition : findings.conditions) {
        if (const Average* average = detail.empty() ? &condition : findNamed(condition.details, detail)) {
            forest.rows.push_back(
                {toQt(condition.name), average->mean, std::pair(average->low, average->high), average->paper});
            unit = average->unit;
        }
    }
    return {.xLabel = toQt((detail.empty() ? findings.measure : detail) + (unit.empty() ? "" : " (" + unit + ')')),
            .forest = std::move(forest)};
}

} // namespace durative
