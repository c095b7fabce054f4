#pragma once

#include <chrono>
#include <optional>
#include <string>

// Standard input and output that never make a frame wait. The descriptors are borrowed, and left as they are.

namespace durative {

class LineInput {
public:
    /// Enough for a saved character with all the people and memories that it may have.
    static constexpr std::size_t lineBytes = 1 << 24;

    struct Line {
        std::string text;
        /// Past `lineBytes`, which is told at once. It has no text, and its rest is skipped.
        bool isTooLong = false;
    };

    explicit LineInput(int descriptor) : _descriptor(descriptor) {}

    /// Nothing until a line is whole. The last needs no line feed.
    std::optional<Line> next();
    /// Every line has been given.
    [[nodiscard]] bool hasEnded() const { return _isClosed && _read.empty(); }
    [[nodiscard]] int descriptor() const { return _descriptor; }

private:
    std::optional<Line> takeLine();

    int _descriptor;
    std::string _read;
    /// How much of that has no line feed.
    std::size_t _searched = 0;
    bool _isSkipping = false;
    bool _isClosed = false;
};

/// Keeps what its reader is not ready for. `surviveBrokenPipes` must have been called.
class TextOutput {
public:
    explicit TextOutput(int descriptor) : _descriptor(descriptor) {}

    void write(std::string_view text);
    /// As much as can be written at once.
    void flush();
    /// Bytes that have not been written yet.
    [[nodiscard]] std::size_t backlog() const { return _unwritten.size(); }
    /// The system's reason once it cannot be written any more, else 0. Further text is thrown away.
    [[nodiscard]] int error() const { return _error; }
    [[nodiscard]] int descriptor() const { return _descriptor; }

private:
    int _descriptor;
    std::string _unwritten;
    int _error = 0;
};

/// Until the input has something, the output can take some of its backlog, a signal comes or the time is up.
/// Either may be null.
void waitForPipes(const LineInput* input, const TextOutput* output, std::chrono::microseconds patience);

} // namespace durative
