#include "core/live/transport/page_server.h"

#include "core/base/embedded.h"
#include "core/live/transport/udp.h"

#include <civetweb.h>
#include <fmt/format.h>
#include <qrcodegen/qrcodegen.hpp>

#include <future>
#include <random>

namespace durative {

EmbeddedFiles remotePageFiles();

struct PageServer::Parts {
    Endpoint endpoint;
    std::string secret;
    Answer answer;
    /// Last, so that its threads end first.
    std::unique_ptr<mg_context, decltype(&mg_stop)> context{nullptr, mg_stop};

    /// What follows /SECRET/, if that is how the path begins. It takes as long wherever a guess goes wrong.
    [[nodiscard]] std::optional<std::string_view> nameIn(const mg_connection* connection) const {
        const char* given = mg_get_request_info(connection)->local_uri;
        const std::string_view path = given ? given : "";
        const std::string wanted = '/' + secret + '/';
        unsigned difference = path.size() < wanted.size() ? 1 : 0;
        for (std::size_t i = 0; i < std::min(path.size(), wanted.size()); ++i)
            difference |= static_cast<unsigned char>(path[i] ^ wanted[i]);
        return difference == 0 ? std::optional(path.substr(wanted.size())) : std::nullopt;
    }

    static int serveFile(mg_connection* connection, void* own) {
        constexpr int found = 200;
        constexpr int notFound = 404;
        const std::optional<std::string_view> name = static_cast<Parts*>(own)->nameIn(connection);
        const EmbeddedFiles files = remotePageFiles();
        const auto file =
            !name ? files.end() : std::ranges::find(files, name->empty() ? "remote.html" : *name, &EmbeddedFile::name);
        const bool isFound = file != files.end();
        const std::string_view body = isFound ? file->bytes : "This link does not work. Scan the code again.\n";
        const std::string response = fmt::format(
            "HTTP/1.1 {}\r\nContent-Type: {}; charset=utf-8\r\nContent-Length: {}\r\nCache-Control: no-store\r\n"
            "Referrer-Policy: same-origin\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n"
            "Content-Security-Policy: default-src 'self'; connect-src 'self' ws:; img-src data:; frame-ancestors "
            "'none'\r\n\r\n{}",
            isFound ? "200 OK" : "404 Not Found",
            isFound ? mg_get_builtin_mime_type(std::string(file->name).c_str()) : "text/plain", body.size(), body);
        mg_write(connection, response.data(), response.size());
        return isFound ? found : notFound;
    }

    /// Another site's page may not connect, even with the link.
    static int refusesSocket(const mg_connection* connection, void* own) {
        const char* origin = mg_get_header(connection, "Origin");
        const char* host = mg_get_header(connection, "Host");
        return origin && host && origin == std::string("http://") + host &&
                       static_cast<Parts*>(own)->nameIn(connection) == "live"
                   ? 0
                   : 1;
    }

    /// A page asks, and is answered, so one that has stalled holds up nothing but its own thread. 0 ends the
    /// connection.
    static int answerMessage(mg_connection* connection, int bits, char* data, std::size_t size, void* own) {
        constexpr std::size_t mostBytes = 1 << 14;
        const int kind = bits & 0xf;
        if (kind != MG_WEBSOCKET_OPCODE_TEXT || size > mostBytes)
            return kind == MG_WEBSOCKET_OPCODE_PING || kind == MG_WEBSOCKET_OPCODE_PONG ? 1 : 0;
        const std::string text =
            static_cast<Parts*>(own)->answer({data, size}, mg_get_request_info(connection)->remote_addr);
        return mg_websocket_write(connection, MG_WEBSOCKET_OPCODE_TEXT, text.data(), text.size()) > 0 ? 1 : 0;
    }
};

PageServer::PageServer(const Endpoint& endpoint, const std::string& secret, Answer answer)
    : _parts(std::make_unique<Parts>(Parts{endpoint, secret, std::move(answer)})) {
    [[maybe_unused]] static const unsigned features = mg_init_library(MG_FEATURES_WEBSOCKET);
    if (endpoint.host.find(':') != std::string::npos || !numericAddress(endpoint))
        throw LinkError(
            fmt::format("cannot serve the page on {}: give one of this machine's IPv4 addresses in digits, or "
                        "0.0.0.0 for all of them",
                        endpoint.host));
    const std::string port = endpoint.text();
    // A phone that has gone is let go after five pings, a second apart.
    auto options = std::to_array<const char*>({"listening_ports", port.c_str(), "num_threads", "16", "tcp_nodelay", "1",
                                               "request_timeout_ms", "3000", "websocket_timeout_ms", "1000",
                                               "enable_websocket_ping_pong", "yes", nullptr});
    mg_callbacks callbacks{};
    callbacks.log_message = [](const mg_connection*, const char*) { return 1; };
    _parts->context.reset(mg_start(&callbacks, nullptr, options.data()));
    mg_server_port opened{};
    if (!_parts->context || mg_get_server_ports(_parts->context.get(), 1, &opened) != 1)
        throw LinkError(
            fmt::format("cannot serve the page on {}: another program has that port, or this machine has no "
                        "such address",
                        port));
    _parts->endpoint.port = static_cast<std::uint16_t>(opened.port);
    mg_set_request_handler(_parts->context.get(), "**", Parts::serveFile, _parts.get());
    mg_set_websocket_handler(_parts->context.get(), "**", Parts::refusesSocket, nullptr, Parts::answerMessage, nullptr,
                             _parts.get());
}

PageServer::~PageServer() {
    // The library notices that it should stop only every two seconds, or when somebody knocks.
    const std::string host = _parts->endpoint.host == "0.0.0.0" ? Endpoint().host : _parts->endpoint.host;
    const std::future<void> stopped = std::async(std::launch::async, mg_stop, _parts->context.release());
    while (stopped.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
        if (mg_connection* knock = mg_connect_client(host.c_str(), _parts->endpoint.port, 0, nullptr, 0))
            mg_close_connection(knock);
}

const Endpoint& PageServer::endpoint() const {
    return _parts->endpoint;
}

std::string PageServer::link() const {
    const Endpoint& own = _parts->endpoint;
    return fmt::format("http://{}:{}/{}/", own.host == "0.0.0.0" ? hostOnLocalNetwork() : own.host, own.port,
                       _parts->secret);
}

std::string freshSecret() {
    std::random_device dice;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", dice(), dice(), dice(), dice());
}

std::vector<std::vector<bool>> qrCodeOf(const std::string& text) {
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    std::vector<std::vector<bool>> rows;
    for (int y = -margin; y < code.getSize() + margin; ++y) {
        rows.emplace_back();
        for (int x = -margin; x < code.getSize() + margin; ++x)
            rows.back().push_back(code.getModule(x, y));
    }
    return rows;
}

} // namespace durative
