#include "core/model/facs.h"

namespace durative {

const std::vector<Expression>& builtInExpressions() {
    const auto unit = [](int number, double weight, double resting) {
        return ExpressionUnit{.actionUnit = number, .weight = weight, .resting = resting};
    };
    // The prototypes of EMFACS. A lasting emotion keeps to the brows, lids and lip corners: mouths stay shut at rest.
    static const std::vector<Expression> expressions{
        {"happy", 0.35, 1.3, 1.5, {unit(6, 1, 0.35), unit(12, 1, 0.55), unit(25, 0.85, 0)}},
        {"angry",
         0.3,
         1.5,
         1.7,
         {unit(4, 1, 0.6), unit(5, 0.4, 0), unit(7, 0.7, 0.35), unit(10, 0.6, 0), unit(15, 0.4, 0.25), unit(16, 1, 0),
          unit(20, 0.4, 0), unit(23, 0.4, 0.4)}},
        {"sad",
         0.6,
         1.7,
         2.4,
         {unit(1, 1, 0.6), unit(4, 0.45, 0.25), unit(15, 1, 0.55), unit(17, 0.8, 0.25), unit(43, 0.1, 0.1)}},
        {"afraid",
         0.2,
         1.1,
         1.4,
         {unit(1, 1, 0.55), unit(2, 0.1, 0.05), unit(4, 0.6, 0.35), unit(5, 1, 0.5), unit(16, 0.6, 0), unit(20, 1, 0.5),
          unit(26, 0.4, 0)}},
        {"disgusted",
         0.3,
         1.2,
         1.3,
         {unit(6, 0.3, 0), unit(9, 1, 0.35), unit(10, 0.9, 0.1), unit(15, 0.9, 0.4), unit(17, 0.9, 0.2)}},
        {"surprised", 0.16, 0.8, 1.0, {unit(1, 0.8, 0.35), unit(2, 1, 0.45), unit(5, 0.75, 0.35), unit(26, 1, 0)}},
    };
    return expressions;
}

const Expression* findExpression(const Character& character, std::string_view name) {
    const Expression* own = findNamed(character.expressions, name);
    return own ? own : findNamed(builtInExpressions(), name);
}

std::vector<std::string_view> expressionNames(const Character& character) {
    std::vector<std::string_view> names = namesOf(builtInExpressions());
    for (const Expression& own : character.expressions)
        if (!findNamed(builtInExpressions(), own.name))
            names.emplace_back(own.name);
    return names;
}

} // namespace durative
