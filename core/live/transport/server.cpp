#include "core/live/transport/server.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/base/platform.h"
#include "core/engine/sim/portrayal.h"

#include <fmt/format.h>

#include <system_error>
#include <utility>

namespace durative {

Server::Server(LiveRun& run, Recorder* recorder, Link& link, const ServerOptions& options)
    : _run(run), _recorder(recorder), _link(link), _options(options), _commentary(errorDescriptor),
      _input(inputDescriptor), _output(outputDescriptor) {}

bool Server::run(const std::function<bool()>& isStopped) {
    _commentary.sayNews(_link.status());
    if (_options.stdio || _options.voice)
        _run.keepAccount();
    if (_options.stdio)
        _output.write(readyLine(_run.character(), _link.status()));
    _began = std::chrono::steady_clock::now();
    advanceTo(0);
    Micros nextFrame = 0;
    Micros nextNews = microsPerSecond;
    while (!isStopped() && !isOver()) {
        const Micros now = elapsed();
        if (!_options.manualClock)
            advanceTo(now + _clockShift);
        obeyLink();
        collectLines();
        if (now >= nextFrame) {
            // Frames that it is too late for are left out.
            nextFrame = toMicros((std::floor(toSeconds(now + 1) * _options.rate) + 1) / _options.rate);
            if (!_options.manualClock)
                sendFrame();
        }
        if (now >= nextNews) {
            nextNews = now + microsPerSecond;
            _commentary.sayNews(_link.status());
            remember(false);
        }
        _output.flush();
        if (!(takesLines() && answerLine()) && !isOver())
            waitForPipes(takesLines() ? &_input : nullptr, &_output, std::chrono::microseconds(nextFrame - elapsed()));
    }
    finish();
    const bool remembers = remember(true);
    // Only a signal cuts the last replies short.
    for (_output.flush(); _output.backlog() > 0 && !isStopped(); _output.flush())
        waitForPipes(nullptr, &_output, std::chrono::milliseconds(100));
    if (_output.error() == 0 || _output.error() == EPIPE)
        return remembers && (!_recorder || _recorder->problem().empty());
    _commentary.say("cannot write the output: " + std::generic_category().message(_output.error()));
    return false;
}

Micros Server::elapsed() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - _began).count();
}

bool Server::isOver() const {
    return (_options.duration && _run.now() >= *_options.duration) || _input.hasEnded() || _output.error() != 0;
}

bool Server::takesLines() const {
    return _options.stdio && _output.backlog() < mostBacklog;
}

void Server::advanceTo(Micros time) {
    constexpr Micros longestStep = 3600 * microsPerSecond; // so that few activations gather
    time = std::min(time, _options.duration.value_or(time));
    do {
        _run.advanceTo(std::min(time, _run.now() + longestStep), &_fired);
        collectActivations();
    } while (_run.now() < time);
    if (_run.now() - _lastRecorded >= microsPerSecond)
        record();
}

void Server::record() {
    _lastRecorded = _run.now();
    if (_recorder) {
        const bool wasRecording = _recorder->problem().empty();
        const std::filesystem::path path = _recorder->path();
        _recorder->catchUp(_run);
        if (_recorder->problem().empty() != wasRecording)
            _commentary.say(wasRecording ? _recorder->problem() + "; it goes on, and is written once there is room"
                                         : "the recording has caught up");
        if (_recorder->path() != path)
            _commentary.say(
                fmt::format("{} is full, so the take goes on in {}", utf8Of(path), utf8Of(_recorder->path())));
    }
    // A take that cannot be written must not fill up and refuse orders.
    const bool waits = _recorder && _run.take().size() < limits::events / 2;
    _run.forgetPast(waits ? _recorder->written() : _run.take().placeAfter(_run.now()));
}

std::string Server::obey(const Order& order) {
    if (std::holds_alternative<ShowOrder>(order))
        return "go, blackout and lights need a show, which the studio plays";
    try {
        constexpr std::size_t ordersBetweenWrites = 10'000; // the clock may stand still
        _run.obey(withManners(order, _options.manners), &_fired);
        if (++_orders % ordersBetweenWrites == 0)
            record();
        return {};
    } catch (const std::length_error& error) {
        return error.what();
    }
}

void Server::obeyLink() {
    for (const Order& order : _link.takeOrders())
        if (const std::string refusal = obey(order); !refusal.empty() && refusal != _lastRefusal)
            _commentary.say(_lastRefusal = refusal);
}

void Server::collectActivations() {
    for (const Activation& activation : std::exchange(_fired, {})) {
        if (_link.isSending() && _unsent.size() < mostActivations)
            _unsent.push_back(activation);
        if (_options.stdio && _unwritten.size() < mostActivations)
            _unwritten.push_back(activation);
        else if (_options.stdio)
            ++_missed;
    }
}

void Server::collectLines() {
    constexpr std::size_t mostLines = 1000;
    std::deque<Line> lines = _run.takeSaid();
    if (const std::string problem = _options.voice && !lines.empty() ? _options.voice->play(_run, lines.back()) : "";
        !problem.empty() && problem != _lastRefusal)
        _commentary.say("a line was not heard: " + (_lastRefusal = problem));
    std::ranges::move(lines, std::back_inserter(_said));
    while (_said.size() > mostLines)
        _said.pop_front();
}

bool Server::remember(bool waits) {
    const std::string problem = _options.memory ? _options.memory->keep(_run, waits) : "";
    if (!problem.empty())
        _commentary.say(problem + (waits ? "" : "; it goes on, and tries again"));
    return problem.empty();
}

void Server::sendFrame() {
    collectActivations();
    if (_link.isSending())
        _link.send({_run.state(), std::exchange(_unsent, {}), _run.pose(_options.acting)});
    // A reader that lags gets the present, and not the frames that it was too slow for.
    if (_watching && _output.backlog() == 0)
        writeState("frame", *_watching);
}

bool Server::answerLine() {
    const std::optional<LineInput::Line> line = _input.next();
    if (!line)
        return false;
    ++_lineNumber;
    if (!line->isTooLong && trimmed(line->text).empty())
        return true;
    Request request =
        line->isTooLong ? Request{.problem = fmt::format("the line passes the limit of {} bytes", LineInput::lineBytes)}
                        : readRequest(line->text, _run.character());
    if (request.problem.empty())
        carryOut(request);
    ++_lineCounts.received;
    ++(request.problem.empty() ? _lineCounts.obeyed : _lineCounts.ignored);
    if (request.problem.empty())
        writeState("reply", request);
    else
        _output.write(errorLine(request, _lineNumber));
    return true;
}

void Server::carryOut(Request& request) {
    if (!_options.manualClock && request.advance)
        request.problem = "'advance' needs --clock manual";
    else if (_options.manualClock && request.watch.value_or(false))
        request.problem = "'watch' needs the real clock; the reply to each 'advance' is its frame";
    else if (toSeconds(_run.now() + request.advance.value_or(0)) > limits::magnitude)
        request.problem = fmt::format("the clock cannot pass {} seconds", limits::magnitude);
    else if (request.restore)
        request.problem = request.order || request.advance ? "'restore' needs a line without an order or 'advance'"
                                                           : restore(*request.restore);
    else if (request.order)
        request.problem = obey(*request.order);
    if (!request.problem.empty())
        return;
    if (request.watch)
        _watching = *request.watch ? std::optional(Request{.face = request.face}) : std::nullopt;
    if (request.advance) {
        advanceTo(_run.now() + *request.advance);
        sendFrame();
    }
}

std::string Server::restore(std::string_view bytes) {
    if (_recorder)
        return "a recording cannot follow 'restore'; serve without --record";
    try {
        _run.restore(bytes);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    _clockShift = _run.now() - elapsed();
    _lastRecorded = _run.now();
    _fired.clear(); // their targets are numbered as they were before
    _unsent.clear();
    _unwritten.clear();
    return {};
}

void Server::writeState(std::string_view type, const Request& request) {
    collectActivations();
    const Pose pose = request.face ? _run.pose(_options.acting) : Pose();
    const State& state = _run.state();
    collectLines();
    Answers answers{std::exchange(_missed, 0), std::exchange(_said, {})};
    if (request.why) {
        const auto& [name, target] = *request.why;
        const LevelId level =
            state.network().levelOf(state.network().findNode(name).value_or(0), state.targetOf(nameKey(target)));
        answers.why = reasonsFor(state, level, _run.causes());
    }
    if (request.describe)
        answers.description = portrayal(_run.character(), state, _run.causes(), *request.describe);
    if (request.save)
        answers.saved = _run.save();
    _output.write(stateLine(type, request, {state, std::exchange(_unwritten, {}), pose}, answers));
}

void Server::finish() {
    _link.close(Channel::Orders);
    _link.close(Channel::Page);
    obeyLink();
    record();
    const LinkStatus status = _link.status();
    _commentary.sayNews(status);
    MessageCounts counts = status.counts;
    counts.dropped = counts.received - counts.obeyed - counts.ignored; // with the sets that were still held back
    counts.received += _lineCounts.received;
    counts.obeyed += _lineCounts.obeyed;
    counts.ignored += _lineCounts.ignored;
    _commentary.sayCounts(counts);
}

} // namespace durative
