#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// Identifies an element within its document, and survives edits. 0 is no element.
using NodeId = std::uint32_t;

/// Where a value came from. Line 0 is no line.
struct Origin {
    int line = 0;
    NodeId node = 0;
};

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Origin origin;
    std::string message;
    /// Where it is about another file than the one being read.
    std::string file;
};

/// What is wrong with one file. Keeps the first `capacity` of each severity and counts the rest.
class Diagnostics {
public:
    static constexpr std::size_t capacity = 200;

    void error(Origin origin, std::string message);
    void warning(Origin origin, std::string message);
    /// Takes over all that was found in another part of the same file.
    void adopt(const Diagnostics& other);
    /// Takes over the errors of another file, such as a base.
    void adoptErrors(const Diagnostics& other, const std::string& file);

    [[nodiscard]] bool hasErrors() const { return _errors > 0; }
    /// True once further errors would only be counted, so that costly advice can be skipped.
    [[nodiscard]] bool errorsOverflow() const { return _errors >= capacity; }
    [[nodiscard]] bool warningsOverflow() const { return _warnings >= capacity; }
    [[nodiscard]] std::vector<Diagnostic> inLineOrder() const;
    /// One `file:line: message` line for each.
    [[nodiscard]] std::string report(std::string_view file) const;

private:
    std::vector<Diagnostic> _kept;
    std::size_t _errors = 0;
    std::size_t _warnings = 0;
};

std::string asciiLower(std::string_view text);

/// A user's text in single quotes, shortened and on one line.
std::string inQuotes(std::string_view text);

/// "; did you mean 'anger'?" for a near miss, else the choices where they are few, else `otherwise`.
std::string advice(std::string_view given, const std::vector<std::string_view>& choices,
                   std::string_view otherwise = {});

/// The choice that `given` is probably a slip for, or empty.
std::string_view nearest(std::string_view given, const std::vector<std::string_view>& choices);

/// Whether two texts differ, and only by one letter that is added, dropped, changed or swapped, or in letter case.
bool isOneSlipApart(std::string_view given, std::string_view meant);

} // namespace durative
