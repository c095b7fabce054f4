#include "viewers/face/face_words.h"
#include "core/model/facs.h"
#include "core/model/fields.h"
#include "viewers/theme/text.h"
#include <QObject>
#include <QStringList>

namespace durative {

QString functionTitle(SignalFunction function) {
    return capitalised(toQt(nameOf(function)));
}

QString unitsWords(std::span<const ExpressionUnit> units) {
    std::vector<ExpressionUnit> sorted(units.begin(), units.end());
    std::ranges::stable_sort(sorted, {}, &ExpressionUnit::actionUnit);
    QStringList parts;
    for (const ExpressionUnit& unit : sorted)
        if (unit.weight > 0)
            parts << QString::number(unit.actionUnit) + (unit.side == Side::Both   ? ""
                                                         : unit.side == Side::Left ? "L"
                                                                                   : "R");
    return parts.isEmpty() ? QObject::tr("no action units") : "AU" + parts.join('+');
}

QString stateWords(const SignalRow& row) {
    if (row.dimension.empty())
        return QObject::tr("any state");
    return toQt(row.dimension) + (row.below   ? " < " + axisText(*row.below)
                                  : row.above ? " > " + axisText(*row.above)
                                              : QString());
}

QString unitTitle(int actionUnit) {
    const std::optional<std::size_t> index = actionUnitIndex(actionUnit);
    return QString("AU%1 %2").arg(actionUnit).arg(index ? toQt(actionUnits[*index].name) : QString());
}

} // namespace durative
