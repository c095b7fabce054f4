#include "core/live/transport/json_lines.h"

#include "core/base/durations.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/live/transport/order_forms.h"
#include "core/live/transport/streams.h"

#include <boost/algorithm/hex.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace durative {
namespace {

using LineJson = nlohmann::ordered_json;

/// Reads an object's members, and throws `std::invalid_argument` for one of the wrong type or one that nobody read.
class Members {
public:
    Members(const nlohmann::json& object, double day) : _object(object), _day(day) {}

    /// A number of seconds, or a string with a unit.
    std::optional<double> seconds(std::string_view key) {
        const nlohmann::json* member = find(key);
        const std::optional<double> spelt =
            member && member->is_string() ? parseSpan(member->get<std::string>(), _day) : std::nullopt;
        return spelt ? spelt : get<double>(key);
    }

    const nlohmann::json* find(std::string_view key) {
        _known.push_back(key);
        const auto found = _object.find(key);
        return found == _object.end() ? nullptr : &*found;
    }

    template <class Value>
    std::optional<Value> get(std::string_view key) {
        const nlohmann::json* member = find(key);
        if (!member || member->is_null())
            return std::nullopt;
        constexpr bool isNumber = std::is_same_v<Value, double>;
        constexpr bool isTruth = std::is_same_v<Value, bool>;
        if (!(isNumber ? member->is_number() : isTruth ? member->is_boolean() : member->is_string()))
            throw std::invalid_argument(fmt::format("'{}' must be {}", key,
                                                    isNumber  ? "a number"
                                                    : isTruth ? "true or false"
                                                              : "a string"));
        return member->get<Value>();
    }

    template <class Value>
    Value require(std::string_view key) {
        if (const std::optional<Value> value = get<Value>(key))
            return *value;
        throw std::invalid_argument(fmt::format("'{}' needs a value", key));
    }

    void refuseOthers() const {
        for (const auto& member : _object.items())
            if (std::ranges::find(_known, member.key()) == _known.end())
                throw std::invalid_argument("unexpected key " + inQuotes(member.key()) + advice(member.key(), _known));
    }

private:
    const nlohmann::json& _object;
    double _day;
    std::vector<std::string_view> _known;
};

/// The word's own value is the subject, or the seconds of a calm; `true` stands for none.
Order orderAmong(Members& members, const OrderForm& form) {
    std::vector<GivenValue> given;
    const bool isCalm = form.word == "calm";
    if (form.subject.required || *members.find(form.word) != true) {
        if (isCalm)
            given.push_back({&form.attributes.front(), members.require<double>(form.word)});
        else if (form.subject.name.empty())
            throw std::invalid_argument(fmt::format("'{}' must be true", form.word));
        else
            given.push_back({&form.subject, members.require<std::string>(form.word)});
    }
    for (const Field& field : form.attributes) {
        if (const nlohmann::json* member = members.find(field.name); !member || member->is_null())
            continue;
        if (field.type == FieldType::Seconds)
            given.push_back({&field, members.seconds(field.name).value_or(0)});
        else if (field.isNumeric())
            given.push_back({&field, members.require<double>(field.name)});
        else if (field.type == FieldType::Flag)
            given.push_back({&field, members.require<bool>(field.name) ? 1.0 : 0.0});
        else
            given.push_back({&field, members.require<std::string>(field.name)});
    }
    return orderFrom(form, given);
}

std::pair<std::string, std::string> levelAskedFor(const std::string& given, const Character& character) {
    const FormerNames& former = character.formerNames;
    const auto [written, target] = splitLevelName(given, character);
    std::string name = former.present("group", former.present("dimension", written));
    std::vector<std::string_view> names = namesOf(character.dimensions);
    std::ranges::copy(namesOf(character.mind.groups), std::back_inserter(names));
    if (std::ranges::find(names, name) == names.end())
        throw std::invalid_argument("'why' names the unknown dimension " + inQuotes(name) + advice(name, names));
    return {std::move(name), former.present("person", target)};
}

void fillQuestions(Request& request, Members& members, const Character& character) {
    if (const auto level = members.get<std::string>("why"))
        request.why = levelAskedFor(*level, character);
    if (const nlohmann::json* listener = members.find("describe"); listener && *listener == true)
        request.describe = "";
    else if (const auto name = members.get<std::string>("describe"))
        request.describe = character.formerNames.present("person", trimmed(*name));
    request.save = members.get<bool>("save").value_or(false);
    try {
        if (const auto digits = members.get<std::string>("restore"))
            request.restore = boost::algorithm::unhex(*digits);
    } catch (const boost::algorithm::hex_decode_error&) {
        throw std::invalid_argument("'restore' must be the whole text of an answer's 'saved'");
    }
}

void fillRequest(Request& request, Members members, const Character& character) {
    if (const nlohmann::json* id = members.find("id")) {
        if (id->is_structured())
            throw std::invalid_argument("'id' must be a number or a string");
        request.id = id->dump();
    }
    for (const OrderForm& form : orderForms()) {
        if (!members.find(form.word))
            continue;
        if (request.order)
            throw std::invalid_argument("a line holds one order; give each a line of its own");
        request.order = orderAmong(members, form);
    }
    if (const auto seconds = members.seconds("advance")) {
        if (*seconds < 0 || *seconds > limits::magnitude)
            throw std::invalid_argument(fmt::format("'advance' must be from 0 to {} seconds", limits::magnitude));
        request.advance = toMicros(*seconds);
    }
    request.watch = members.get<bool>("watch");
    if (const auto word = members.get<std::string>("face")) {
        const auto found = std::ranges::find(faceNamesWords, asciiLower(*word));
        if (found == faceNamesWords.end())
            throw std::invalid_argument("'face' cannot be " + inQuotes(*word) +
                                        advice(*word, {faceNamesWords.begin(), faceNamesWords.end()}));
        request.face = static_cast<FaceNames>(found - faceNamesWords.begin());
    }
    fillQuestions(request, members, character);
    members.refuseOthers();
}

LineJson lineOfType(std::string_view type, const Request& request) {
    LineJson line{{"type", type}};
    if (!request.id.empty())
        line["id"] = LineJson::parse(request.id);
    return line;
}

std::string lineText(const LineJson& line) {
    return line.dump(-1, ' ', false, LineJson::error_handler_t::replace) + '\n';
}

/// Six decimals keep a face's line short.
double shortened(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0; // never -0
}

void addAnswers(LineJson& line, const Answers& answers) {
    if (answers.missed > 0)
        line["missed"] = answers.missed;
    for (const Line& said : answers.said)
        line["said"].push_back({{"time", toSeconds(said.at)}, {"text", said.text}});
    if (answers.why) {
        line["why"] = {{"level", answers.why->level}, {"rest", answers.why->rest}, {"causes", LineJson::array()}};
        for (const Reason& reason : answers.why->causes)
            line["why"]["causes"].push_back({{"cause", reason.cause}, {"value", reason.worth}});
    }
    if (answers.description)
        line["description"] = *answers.description;
    if (answers.saved)
        line["saved"] = boost::algorithm::hex_lower(*answers.saved);
}

} // namespace

Request readRequest(std::string_view line, const Character& character) {
    const auto object = nlohmann::json::parse(line, nullptr, false);
    if (!object.is_object())
        return {.problem = R"(a line must be one JSON object in UTF-8, such as {"impulse": "happy"})"};
    Request request;
    try {
        fillRequest(request, Members(object, character.day), character);
        if (request.order) {
            interpret(*request.order, character);
            request.problem = objectionTo(*request.order, character);
        }
    } catch (const std::invalid_argument& error) {
        request.problem = error.what();
    }
    return request;
}

std::string readyLine(const Character& character, const LinkStatus& status) {
    LineJson line{{"type", "ready"},
                  {"format", 1},
                  {"name", character.name},
                  {"impulses", namesOf(character.impulses)},
                  {"dimensions", namesOf(character.dimensions)},
                  {"people", namesOf(character.people)},
                  {"states", namesOf(character.states)},
                  {"presets", namesOf(character.presets)},
                  {"scripts", namesOf(character.scripts.all())},
                  {"goals", namesOf(character.mind.goals.goals)},
                  {"steps", namesOf(character.mind.plan.steps)},
                  {"facts", namesOf(character.mind.plan.facts)}};
    if (status.listening.state == Connection::State::Open)
        line["port"] = status.listening.endpoint.port;
    if (!status.pageLink.empty())
        line["page"] = status.pageLink;
    return lineText(line);
}

std::string errorLine(const Request& request, std::uint64_t lineNumber) {
    LineJson line = lineOfType("error", request);
    line["line"] = lineNumber;
    line["message"] = request.problem;
    return lineText(line);
}

std::string stateLine(std::string_view type, const Request& request, const LiveFrame& frame, const Answers& answers) {
    LineJson line = lineOfType(type, request);
    const LevelNames names(frame.state);
    const Network& network = *names.network;
    line["time"] = toSeconds(frame.state.now());
    line["levels"] = LineJson::object();
    for (const LevelId level : names.columns())
        line["levels"][names.nameOf(level)] = frame.state.level(level);
    line["activations"] = LineJson::array();
    for (const Activation& activation : frame.activations)
        line["activations"].push_back({{"time", toSeconds(activation.at)},
                                       {"dimension", names.nameOf(activation)},
                                       {"strength", activation.strength}});
    if (!network.stateRules.empty())
        line["state"] = frame.state.stateNameTowards(nobody);
    for (Target target = 0; network.hasDirectedLatch() && target < std::ssize(names.targets); ++target)
        line["states"][names.targets[target]] = frame.state.stateNameTowards(target);
    addAnswers(line, answers);
    if (request.face) {
        for (const ShapeWeight& shape : shapeWeights(frame.pose, *request.face))
            line["face"][std::string(shape.name)] = shortened(shape.weight);
        line["head"] = {{"yaw", shortened(frame.pose.yaw)},
                        {"pitch", shortened(frame.pose.pitch)},
                        {"roll", shortened(frame.pose.roll)}};
    }
    return lineText(line);
}

} // namespace durative
