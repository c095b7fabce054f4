#include "core/live/transport/inbox.h"

#include "core/live/transport/json_lines.h"
#include "core/live/transport/printable.h"

#include <utility>

namespace durative {

void Inbox::setCharacter(std::shared_ptr<const Character> character) {
    const std::scoped_lock lock(_mutex);
    _character = std::move(character);
    _counts.ignored += _limit.withdraw([this](const Order& order) { return !objectionTo(order, *_character).empty(); });
}

void Inbox::receive(std::string_view packet, const std::string& sender, Micros now) {
    for (const OscMessage& message : readOsc(packet))
        admit(askedBy(message), logTextOf(message), sender, now);
}

std::string Inbox::receiveJson(std::string_view line, const std::string& sender, Micros now) {
    constexpr std::size_t mostLetters = 120;
    std::unique_lock lock(_mutex);
    const std::shared_ptr<const Character> character = _character;
    lock.unlock();
    Request request = readRequest(line, *character);
    if (!request.order && request.problem.empty())
        return {};
    return admit({request.problem.empty() ? std::move(request.order) : std::nullopt, request.problem},
                 printable(line, mostLetters), sender, now);
}

std::vector<Order> Inbox::take(Micros now) {
    const std::unique_lock lock(_mutex, std::try_to_lock);
    if (!lock)
        return {};
    _now = std::max(_now, now);
    std::vector<Order> orders = _limit.take(_now);
    _counts.obeyed += orders.size();
    return orders;
}

MessageCounts Inbox::counts() const {
    const std::scoped_lock lock(_mutex);
    MessageCounts counts = _counts;
    counts.dropped += _limit.replaced();
    return counts;
}

std::vector<LoggedMessage> Inbox::log() const {
    const std::scoped_lock lock(_mutex);
    return {_log.begin(), _log.end()};
}

std::string Inbox::admit(Asked asked, std::string text, const std::string& sender, Micros now) {
    LoggedMessage entry{.time = std::chrono::system_clock::now(), .sender = sender, .text = std::move(text)};
    entry.reason = printable(asked.problem);

    // Advice on a slip takes long, so the lock is let go for it; meanwhile the character may be swapped.
    std::unique_lock lock(_mutex);
    for (std::shared_ptr<const Character> checked; asked.order && checked != _character;) {
        checked = _character;
        lock.unlock();
        interpret(*asked.order, *checked);
        entry.reason = printable(objectionTo(*asked.order, *checked));
        lock.lock();
    }

    _now = std::max(_now, now);
    entry.serial = ++_counts.received;
    if (!entry.reason.empty()) {
        entry.fate = LoggedMessage::Fate::Ignored;
        ++_counts.ignored;
    } else if (!asked.order) {
        ++_counts.obeyed;
    } else if (!_limit.admit(std::move(*asked.order), _now)) {
        entry.reason = "it comes faster than the rate limit allows";
        entry.fate = LoggedMessage::Fate::Dropped;
        ++_counts.dropped;
    }
    note(entry);
    return entry.reason;
}

void Inbox::note(LoggedMessage entry) {
    if (!_log.empty() && _log.back().text == entry.text && _log.back().sender == entry.sender &&
        _log.back().reason == entry.reason) {
        entry.times += _log.back().times;
        _log.pop_back();
    }
    if (_log.size() == logLength)
        _log.pop_front();
    _log.push_back(std::move(entry));
}

} // namespace durative
