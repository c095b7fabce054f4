#include "core/live/transport/pipes.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>

#include <poll.h>
#include <unistd.h>

namespace durative {
namespace {

/// Also where it has been closed, which reading or writing then tells.
bool isReadyFor(short event, int descriptor) {
    pollfd asked{.fd = descriptor, .events = event};
    return ::poll(&asked, 1, 0) > 0;
}

bool mayPass(int error) {
    return error == EINTR || error == EAGAIN;
}

} // namespace

std::optional<LineInput::Line> LineInput::next() {
    if (auto line = takeLine(); line || _isClosed || !isReadyFor(POLLIN, _descriptor))
        return line;
    std::array<char, 1 << 14> chunk{};
    const auto size = ::read(_descriptor, chunk.data(), chunk.size());
    if (size > 0)
        _read.append(chunk.data(), size);
    else if (size == 0 || !mayPass(errno))
        _isClosed = true;
    return takeLine();
}

std::optional<LineInput::Line> LineInput::takeLine() {
    if (_isSkipping) {
        const std::size_t end = _read.find('\n');
        _isSkipping = end == std::string::npos;
        _read.erase(0, _isSkipping ? end : end + 1);
    }
    const std::size_t end = std::min(_read.find('\n'), _read.size());
    if (end > lineBytes) {
        _isSkipping = true;
        return Line{.isTooLong = true};
    }
    if (_read.empty() || (end == _read.size() && !_isClosed))
        return std::nullopt;
    Line line{_read.substr(0, end)};
    _read.erase(0, end + 1);
    return line;
}

void TextOutput::write(std::string_view text) {
    if (_error == 0)
        _unwritten += text;
    flush();
}

void TextOutput::flush() {
    std::size_t done = 0;
    while (done < _unwritten.size() && isReadyFor(POLLOUT, _descriptor)) {
        // A pipe that is ready takes this much without waiting.
        const std::size_t most = std::min<std::size_t>(_unwritten.size() - done, PIPE_BUF);
        const auto size = ::write(_descriptor, _unwritten.data() + done, most);
        if (size < 0 && !mayPass(errno)) {
            _error = errno;
            done = _unwritten.size();
        }
        if (size <= 0)
            break;
        done += size;
    }
    _unwritten.erase(0, done);
}

void waitForPipes(const LineInput* input, const TextOutput* output, std::chrono::microseconds patience) {
    std::array<pollfd, 2> asked{
        {{.fd = input ? input->descriptor() : -1, .events = POLLIN},
         {.fd = output && output->backlog() > 0 ? output->descriptor() : -1, .events = POLLOUT}}};
    const auto millis = std::chrono::ceil<std::chrono::milliseconds>(patience).count();
    ::poll(asked.data(), asked.size(), static_cast<int>(std::clamp<std::int64_t>(millis, 0, INT_MAX)));
}

} // namespace durative
