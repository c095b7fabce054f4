#include "core/live/transport/commentary.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace durative {

void Commentary::say(std::string_view sentence) {
    _output.flush();
    if (_output.backlog() == 0)
        _output.write(fmt::format("durative: {}\n", sentence));
}

void Commentary::sayNews(const LinkStatus& status) {
    sayChange(_known.listening, status.listening, "listening for OSC on");
    sayChange(_known.levels, status.levels, "sending levels over OSC to");
    sayChange(_known.vmc, status.vmc, "sending the face over VMC to");
    sayChange(_known.liveLink, status.liveLink, "sending the face over Live Link Face to");
    if (std::exchange(_known.pageLink, status.pageLink) != status.pageLink && !status.pageLink.empty())
        say("the remote's page is at " + status.pageLink);

    constexpr std::size_t mostReasons = 3;
    std::set<std::string_view> said;
    for (const LoggedMessage& message : status.log) {
        if (message.serial > _lastSerial && !message.reason.empty() && said.size() < mostReasons &&
            said.insert(message.reason).second)
            say(fmt::format("{} {} from {}: {}", message.fate == LoggedMessage::Fate::Ignored ? "ignored" : "dropped",
                            message.text, message.sender, message.reason));
        _lastSerial = std::max(_lastSerial, message.serial);
    }
}

void Commentary::sayCounts(const MessageCounts& counts) {
    say(fmt::format("{} received, {} obeyed, {} ignored, {} dropped, {} lost by the system", counts.received,
                    counts.obeyed, counts.ignored, counts.dropped, counts.lost));
}

void Commentary::sayChange(Connection& known, const Connection& present, std::string_view doing) {
    if (present.state == known.state && present.problem == known.problem)
        return;
    known = present;
    if (present.state == Connection::State::Open)
        say(fmt::format("{} {}", doing, present.endpoint.text()));
    else if (present.state == Connection::State::LookingUp)
        say("looking up " + present.endpoint.host);
    else if (present.state == Connection::State::Failed)
        say(present.problem + "; it will be tried again");
}

} // namespace durative
