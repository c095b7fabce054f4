#include "core/live/transport/pipes.h"

#include "core/base/platform.h"

#include <algorithm>
#include <array>
#include <cerrno>

namespace durative {

std::optional<LineInput::Line> LineInput::next() {
    if (auto line = takeLine(); line || _isClosed)
        return line;
    std::array<char, 1 << 14> chunk{};
    const std::optional<std::size_t> size = readWhatIsReady(_descriptor, chunk);
    _read.append(chunk.data(), size.value_or(0));
    _isClosed = !size;
    return takeLine();
}

std::optional<LineInput::Line> LineInput::takeLine() {
    if (_isSkipping) {
        const std::size_t end = _read.find('\n');
        _isSkipping = end == std::string::npos;
        _read.erase(0, _isSkipping ? end : end + 1);
        _searched = 0;
    }
    const std::size_t end = _searched = std::min(_read.find('\n', _searched), _read.size());
    if (end > lineBytes) {
        _isSkipping = true;
        return Line{.isTooLong = true};
    }
    if (_read.empty() || (end == _read.size() && !_isClosed))
        return std::nullopt;
    Line line{_read.substr(0, end)};
    _read.erase(0, end + 1);
    _searched = 0;
    return line;
}

void TextOutput::write(std::string_view text) {
    if (_error == 0)
        _unwritten += text;
    flush();
}

void TextOutput::flush() {
    std::size_t done = 0;
    while (done < _unwritten.size()) {
        const std::optional<std::size_t> size = writeWhatFits(_descriptor, std::string_view(_unwritten).substr(done));
        if (size == 0U)
            break;
        if (!size)
            _error = errno;
        done = size ? done + *size : _unwritten.size();
    }
    _unwritten.erase(0, done);
}

void waitForPipes(const LineInput* input, const TextOutput* output, std::chrono::microseconds patience) {
    waitForDescriptors(input ? input->descriptor() : noDescriptor,
                       output && output->backlog() > 0 ? output->descriptor() : noDescriptor,
                       std::chrono::ceil<std::chrono::milliseconds>(patience));
}

} // namespace durative
