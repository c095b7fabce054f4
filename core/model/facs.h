#pragma once

#include "core/model/character.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

// The face's vocabulary: the action units of the Facial Action Coding System, and Ekman's six expressions.

namespace durative {

struct ActionUnit {
    int number;
    std::string_view name;
    /// How quickly its muscle follows a command; 1 is an expression's own pace.
    double agility;
};

inline constexpr std::array<ActionUnit, 25> actionUnits{{
    {1, "inner brow raiser", 1.15},
    {2, "outer brow raiser", 1.15},
    {4, "brow lowerer", 1.1},
    {5, "upper lid raiser", 1.5},
    {6, "cheek raiser", 0.85},
    {7, "lid tightener", 1.3},
    {9, "nose wrinkler", 1.1},
    {10, "upper lip raiser", 1},
    {12, "lip corner puller", 1},
    {14, "dimpler", 1},
    {15, "lip corner depressor", 0.9},
    {16, "lower lip depressor", 1},
    {17, "chin raiser", 0.9},
    {18, "lip pucker", 1.1},
    {20, "lip stretcher", 1},
    {22, "lip funneler", 1.1},
    {23, "lip tightener", 1},
    {24, "lip pressor", 1},
    {25, "lips part", 1},
    {26, "jaw drop", 0.9},
    {43, "eyes closed", 1.5},
    {61, "eyes left", 1.5},
    {62, "eyes right", 1.5},
    {63, "eyes up", 1.5},
    {64, "eyes down", 1.5},
}};

/// The place of a FACS number in `actionUnits`.
constexpr std::optional<std::size_t> actionUnitIndex(int number) {
    for (std::size_t i = 0; i < actionUnits.size(); ++i)
        if (actionUnits[i].number == number)
            return i;
    return std::nullopt;
}

/// The shapes of the mouth in speech, as Oculus names them.
inline constexpr std::array<std::string_view, 15> visemeNames{"sil", "PP", "FF", "TH", "DD", "kk", "CH", "SS",
                                                              "nn",  "RR", "aa", "E",  "ih", "oh", "ou"};

const std::vector<Expression>& builtInExpressions();

/// The character's own expression of that name, else the built-in one, else null.
const Expression* findExpression(const Character& character, std::string_view name);

/// The built-in ones, then the character's others. Views into both.
std::vector<std::string_view> expressionNames(const Character& character);

} // namespace durative
