#include "core/base/diagnostic.h"

#include "core/base/letters.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace durative {
namespace {

constexpr std::size_t longestQuotation = 80;

/// Insertions, deletions, substitutions and swaps of neighbours, ignoring case.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    for (std::size_t j = 0; j <= to.size(); ++j)
        row[j] = j;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t change = lowerLetter(from[i - 1]) == lowerLetter(to[j - 1]) ? 0 : 1;
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row[to.size()];
}

} // namespace

void Diagnostics::error(Origin origin, std::string message) {
    if (_errors++ < capacity)
        _kept.push_back({Severity::Error, origin, std::move(message)});
}

void Diagnostics::warning(Origin origin, std::string message) {
    if (_warnings++ < capacity)
        _kept.push_back({Severity::Warning, origin, std::move(message)});
}

void Diagnostics::adopt(const Diagnostics& other) {
    const std::size_t errors = _errors + other._errors;
    const std::size_t warnings = _warnings + other._warnings;
    for (const Diagnostic& diagnostic : other._kept)
        if ((diagnostic.severity == Severity::Error ? _errors : _warnings)++ < capacity)
            _kept.push_back(diagnostic);
    _errors = errors;
    _warnings = warnings;
}

void Diagnostics::adoptErrors(const Diagnostics& other, const std::string& file) {
    for (const Diagnostic& diagnostic : other._kept)
        if (diagnostic.severity == Severity::Error && _errors++ < capacity)
            _kept.push_back({Severity::Error,
                             {diagnostic.origin.line},
                             diagnostic.message,
                             diagnostic.file.empty() ? file : diagnostic.file});
}

std::vector<Diagnostic> Diagnostics::inLineOrder() const {
    auto sorted = _kept;
    std::ranges::stable_sort(
        sorted, {}, [](const Diagnostic& diagnostic) { return std::tie(diagnostic.file, diagnostic.origin.line); });
    return sorted;
}

std::string Diagnostics::report(std::string_view file) const {
    std::string text;
    for (const Diagnostic& diagnostic : inLineOrder())
        text += fmt::format("{}:{}: {}{}\n", diagnostic.file.empty() ? file : diagnostic.file,
                            std::max(diagnostic.origin.line, 1),
                            diagnostic.severity == Severity::Warning ? "warning: " : "", diagnostic.message);
    if (const std::size_t omitted = _errors + _warnings - _kept.size(); omitted > 0)
        text += fmt::format("{}: and {} more; mend those above to see them\n", file, omitted);
    return text;
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

std::string inQuotes(std::string_view text) {
    std::string shown(wholeLetters(text, longestQuotation));
    std::ranges::replace_if(
        shown, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return "'" + shown + (shown.size() < text.size() ? "...'" : "'");
}

std::string_view nearest(std::string_view given, const std::vector<std::string_view>& choices) {
    if (given.size() > longestQuotation)
        return {};
    std::string_view best;
    std::size_t bestDistance = 1 + (given.size() + 1) / 3;
    for (const std::string_view choice : choices) {
        if (choice.size() >= given.size() + bestDistance)
            continue;
        if (const std::size_t distance = editDistance(given, choice); distance < bestDistance) {
            best = choice;
            bestDistance = distance;
        }
    }
    return best;
}

bool isOneSlipApart(std::string_view given, std::string_view meant) {
    return given != meant && given.size() <= meant.size() + 1 && meant.size() <= given.size() + 1 &&
           given.size() <= longestQuotation && editDistance(asciiLower(given), asciiLower(meant)) <= 1;
}

std::string advice(std::string_view given, const std::vector<std::string_view>& choices, std::string_view otherwise) {
    constexpr std::size_t mostListed = 8;
    if (const std::string_view guess = nearest(given, choices); !guess.empty())
        return fmt::format("; did you mean {}?", inQuotes(guess));
    if (choices.empty() || choices.size() > mostListed)
        return otherwise.empty() ? std::string() : fmt::format("; {}", otherwise);
    std::string text = "; use ";
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (i > 0)
            text += i + 1 == choices.size() ? " or " : ", ";
        text += inQuotes(choices[i]);
    }
    return text;
}

} // namespace durative
