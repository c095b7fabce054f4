#include "core/capi/capture.h"

#include "core/base/utf8.h"
#include "core/document/xml/character_xml.h"
#include "core/engine/sim/level_names.h"

namespace durative {

bool HoldFilter::isNews(const Event& event, const std::function<bool()>& holds) {
    if (event.held && _held.contains({event.name, event.target}))
        return false;
    if (event.held && holds())
        _held.emplace(event.name, event.target);
    if (event.kind == EventKind::Release)
        _held.erase({event.name, event.target});
    return true;
}

Capture::Capture(const State& state, Micros now) : _start(now), _script{.name = "take"} {
    for (Event& set : setsOf(state, false)) {
        set.cause = "before the take";
        add(std::move(set), now);
    }
}

void Capture::add(Event event, Micros now, const std::function<bool()>& holds) {
    if (_script.events.size() == limits::events)
        end("a script holds a million events at the most", now);
    if (_script.statedDuration || !_holds.isNews(event, holds))
        return;
    event.at = now - _start;
    for (std::string* text : {&event.cause, &event.target}) // XML cannot hold every byte
        *text = plainLine(*text, limits::lineLetters);
    if (!event.label.empty())
        event.label = "a heard line";
    _script.events.push_back(std::move(event));
}

void Capture::end(std::string because, Micros now) {
    if (_script.statedDuration)
        return;
    _script.statedDuration = now - _start;
    _ending = std::move(because);
}

std::string Capture::text(Micros now) const {
    Script script = _script;
    script.statedDuration = std::max<Micros>(1, _script.statedDuration.value_or(now - _start));
    XmlNode element = toXml(script);
    element.attributes.insert(element.attributes.begin(), {"format", std::to_string(limits::formatVersion)});
    if (!_ending.empty())
        element.children.push_back(
            {.type = XmlNode::Type::Comment, .text = " The take ends here, because " + _ending + ". "});
    return writeXml({.type = XmlNode::Type::Document, .children = {std::move(element)}});
}

} // namespace durative
