#include "core/model/signal_table.h"

#include "core/model/facs.h"

namespace durative {
namespace {

using enum SignalFunction;

struct BuiltInSignal {
    SignalFunction function;
    /// Empty for any state.
    std::string_view expression;
    std::vector<std::pair<int, double>> units;
    HeadMotion head;
};

// clang-format off
/// Each holds the components of one emotion. Those of another come through from the resting face.
const std::vector<BuiltInSignal>& stockSignals() {
    static const std::vector<BuiltInSignal> rows{
        //                        action units                                    nod   shake tilt
        {Greeting,  "",          {{1, 0.5}, {2, 0.5}, {12, 0.45}},               {0.5}},
        {Greeting,  "happy",     {{1, 0.5}, {2, 0.6}, {6, 0.7}, {12, 0.85}},     {0.5,  0,    0.3}},
        {Greeting,  "angry",     {{12, 0.3}, {24, 0.4}},                         {0.35}},
        {Greeting,  "sad",       {{1, 0.7}, {12, 0.3}},                          {0.3,  0,    0.4}},
        {Greeting,  "afraid",    {{1, 0.6}, {5, 0.4}, {12, 0.25}, {20, 0.4}},    {0.25}},
        {Greeting,  "disgusted", {{10, 0.4}, {12, 0.25}},                        {0.25}},
        {Greeting,  "surprised", {{1, 0.8}, {2, 0.9}, {5, 0.6}, {12, 0.4}},      {0.3}},

        {Emphasis,  "",          {{1, 0.45}, {2, 0.45}},                         {0.45}},
        {Emphasis,  "happy",     {{1, 0.85}, {2, 0.9}},                          {0.5}},
        {Emphasis,  "angry",     {{4, 0.9}, {7, 0.4}},                           {0.7}},
        {Emphasis,  "sad",       {{1, 0.9}, {4, 0.3}},                           {0.3}},
        {Emphasis,  "afraid",    {{1, 0.7}, {4, 0.35}, {5, 0.8}},                {0.3}},
        {Emphasis,  "disgusted", {{4, 0.4}, {9, 0.7}},                           {0.4}},
        {Emphasis,  "surprised", {{1, 0.9}, {2, 1}, {5, 0.7}},                   {0.3}},

        {Question,  "",          {{1, 0.55}, {2, 0.6}},                          {0,    0,    0.6}},
        {Question,  "happy",     {{1, 0.7}, {2, 0.8}, {12, 0.3}},                {0,    0,    0.8}},
        {Question,  "angry",     {{4, 0.75}, {7, 0.6}},                          {0,    0,    -0.4}},
        {Question,  "sad",       {{1, 0.85}, {4, 0.25}},                         {0,    0,    0.7}},
        {Question,  "afraid",    {{1, 0.8}, {2, 0.3}, {4, 0.35}, {5, 0.6}},      {0,    0,    0.3}},
        {Question,  "disgusted", {{4, 0.5}, {7, 0.4}, {10, 0.4}},                {0,    0,    -0.5}},
        {Question,  "surprised", {{1, 0.9}, {2, 1}, {5, 0.6}},                   {0,    0,    0.4}},

        {Agreement, "",          {{12, 0.2}},                                    {0.8}},
        {Agreement, "happy",     {{6, 0.5}, {12, 0.65}},                         {1}},
        {Agreement, "angry",     {{4, 0.4}, {24, 0.6}},                          {0.55}},
        {Agreement, "sad",       {{1, 0.55}, {17, 0.4}, {43, 0.3}},              {0.5}},
        {Agreement, "afraid",    {{1, 0.6}, {5, 0.4}, {20, 0.3}},                {0.7}},
        {Agreement, "disgusted", {{10, 0.3}, {15, 0.4}},                         {0.45}},
        {Agreement, "surprised", {{1, 0.7}, {2, 0.8}},                           {0.8}},

        {Refusal,   "",          {{4, 0.3}, {15, 0.25}},                         {0,    0.75}},
        {Refusal,   "happy",     {{1, 0.4}, {2, 0.4}, {14, 0.4}},                {0,    0.6}},
        {Refusal,   "angry",     {{4, 0.9}, {7, 0.5}, {24, 0.6}},                {0,    1}},
        {Refusal,   "sad",       {{1, 0.8}, {15, 0.55}, {43, 0.25}},             {0,    0.5}},
        {Refusal,   "afraid",    {{1, 0.7}, {4, 0.35}, {5, 0.6}, {20, 0.55}},    {0,    0.8}},
        {Refusal,   "disgusted", {{9, 0.7}, {10, 0.5}, {15, 0.4}},               {0,    0.8}},
        {Refusal,   "surprised", {{1, 0.8}, {2, 0.8}, {5, 0.5}},                 {0,    0.6}},
    };
    return rows;
}
// clang-format on

std::optional<SignalRow> stockRow(SignalFunction function, std::string_view expression) {
    const auto found = std::ranges::find_if(stockSignals(), [&](const BuiltInSignal& any) {
        return any.function == function && any.expression == expression;
    });
    if (found == stockSignals().end())
        return std::nullopt;
    SignalRow row{.function = function, .head = found->head};
    for (const auto& [number, weight] : found->units)
        row.units.push_back({.actionUnit = number, .weight = weight});
    return row;
}

/// For an expression of the character's own: a lighter form of it, with the function's usual movement of the head.
SignalRow rowLike(const Expression& expression, SignalRow plain) {
    plain.units.clear();
    for (const ExpressionUnit& unit : expression.units)
        plain.units.push_back({unit.actionUnit, unit.side, 0.6 * unit.weight});
    return plain;
}

} // namespace

std::vector<SignalRow> builtInSignals(const Character& character, SignalFunction function) {
    const SignalRow plain = stockRow(function, "").value();
    std::vector<SignalRow> rows{plain};
    for (const Dimension& dimension : character.dimensions) {
        const Expression* expression = findExpression(character, dimension.expression);
        const auto outlastsIt = [&](const Dimension& other) {
            return other.kind != Kind::Activation && other.expression == dimension.expression;
        };
        if (!expression ||
            (dimension.kind == Kind::Activation && std::ranges::any_of(character.dimensions, outlastsIt)))
            continue;
        rows.push_back(stockRow(function, expression->name).value_or(rowLike(*expression, plain)));
        rows.back().dimension = dimension.name;
    }
    return rows;
}

std::vector<SignalRow> signalTable(const Character& character) {
    std::vector<SignalRow> table;
    for (const SignalFunction function : signalFunctions) {
        std::vector<SignalRow> rows;
        for (const SignalRow& row : character.signalRows)
            if (row.function == function)
                rows.push_back(row);
        if (rows.empty())
            rows = builtInSignals(character, function);
        else if (std::ranges::count(rows, "", &SignalRow::dimension) == 0)
            table.push_back(stockRow(function, "").value());
        table.insert(table.end(), rows.begin(), rows.end());
    }
    return table;
}

double claimOf(const SignalRow& row, const Dimension& dimension, double level) {
    const auto share = [](double past, double room) { return past > 0 && room > 0 ? past / room : 0; };
    if (row.below)
        return share(*row.below - level, *row.below - dimension.min);
    const double above = row.above.value_or(defaultSignalShare * dimension.max);
    return share(level - above, dimension.max - above);
}

} // namespace durative
