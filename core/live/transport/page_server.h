#pragma once

#include "core/live/transport/endpoint.h"

#include <functional>
#include <memory>
#include <vector>

namespace durative {

/// Serves the remote's page at /SECRET/, and its WebSocket at /SECRET/live, and nothing else.
class PageServer {
public:
    /// Gives the answer to one message of a page. Several threads may call it at once.
    using Answer = std::function<std::string(std::string_view message, const std::string& sender)>;

    /// The host is an IPv4 address in digits. Throws `LinkError`.
    PageServer(const Endpoint& endpoint, const std::string& secret, Answer answer);
    ~PageServer();
    PageServer(const PageServer&) = delete;
    PageServer& operator=(const PageServer&) = delete;

    /// With the port that it really has.
    [[nodiscard]] const Endpoint& endpoint() const;
    /// What a phone opens.
    [[nodiscard]] std::string link() const;

private:
    struct Parts;
    std::unique_ptr<Parts> _parts;
};

/// 128 random bits, as text for a link.
std::string freshSecret();

/// By rows, with true for dark, and with the margin that a camera needs.
std::vector<std::vector<bool>> qrCodeOf(const std::string& text);

} // namespace durative
