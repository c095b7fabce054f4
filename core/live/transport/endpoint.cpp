#include "core/live/transport/endpoint.h"

#include "core/base/diagnostic.h"
#include "core/base/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace durative {

std::string Endpoint::text() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

Endpoint parseEndpoint(std::string_view text) {
    text = trimmed(text);
    const std::size_t colon = text.rfind(':');
    const std::string_view port = colon == std::string_view::npos ? text : text.substr(colon + 1);
    Endpoint endpoint;
    const auto read = std::from_chars(port.data(), port.data() + port.size(), endpoint.port);
    if (read.ec != std::errc() || read.ptr != port.data() + port.size())
        throw LinkError(inQuotes(text) + " does not end in a port from 0 to 65535; write PORT or HOST:PORT");
    if (colon == std::string_view::npos)
        return endpoint;

    std::string_view host = text.substr(0, colon);
    const bool inBrackets = host.starts_with('[') && host.ends_with(']');
    if (inBrackets)
        host = host.substr(1, host.size() - 2);
    const auto isForeign = [inBrackets](unsigned char letter) {
        return letter <= ' ' || letter == '/' || letter == '[' || letter == ']' || (letter == ':' && !inBrackets);
    };
    if (host.empty() || std::ranges::any_of(host, isForeign))
        throw LinkError(inQuotes(text) + " has no host before its port; write PORT, HOST:PORT or [IPV6]:PORT");
    endpoint.host = host;
    return endpoint;
}

} // namespace durative
