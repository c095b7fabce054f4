#pragma once

#include <optional>
#include <string>

namespace durative {

/// Stands for a file's name in messages.
inline constexpr const char* standardInput = "standard input";

/// Gives each line of standard input as UTF-8, as soon as it has ended. UTF-16 is read to its end first.
class InputLines {
public:
    /// Nothing at the end. Throws `FileError`.
    std::optional<std::string> next();
    [[nodiscard]] int number() const { return _number; }

private:
    int nextByte();
    void append(std::string& bytes, int byte) const;
    [[nodiscard]] std::string decoded(std::string_view bytes) const;

    int _number = 0;
    bool _afterReturn = false;
    /// All of the input, decoded, and how much of it has been given.
    std::optional<std::string> _wide;
    std::size_t _read = 0;
};

} // namespace durative
