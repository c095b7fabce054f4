#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace durative {

/// Its message names the address and the cause.
struct LinkError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Endpoint {
    std::string host = "127.0.0.1";
    std::uint16_t port = 0;

    /// As `parseEndpoint` reads it.
    [[nodiscard]] std::string text() const;
    bool operator==(const Endpoint&) const = default;
};

/// `PORT` on this machine, `HOST:PORT` or `[IPV6]:PORT`. Throws `LinkError`.
Endpoint parseEndpoint(std::string_view text);

} // namespace durative
