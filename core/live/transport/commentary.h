#pragma once

#include "core/live/transport/pipes.h"
#include "core/live/transport/status.h"

namespace durative {

/// A monitor in lines of text, few enough that a flood cannot fill a log. While nobody reads them they are left out.
class Commentary {
public:
    explicit Commentary(int descriptor) : _output(descriptor) {}

    void say(std::string_view sentence);
    /// Connections that have changed, and a few of the messages that were turned away since the last call.
    void sayNews(const LinkStatus& status);
    void sayCounts(const MessageCounts& counts);

private:
    void sayChange(Connection& known, const Connection& present, std::string_view doing);

    TextOutput _output;
    LinkStatus _known;
    std::uint64_t _lastSerial = 0;
};

} // namespace durative
