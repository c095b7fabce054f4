#include "core/live/transport/order_forms.h"

#include "core/base/numbers.h"
#include "core/live/transport/printable.h"

#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

namespace durative {
namespace {

OrderForm formOf(std::string_view word, std::span<const EventSpec> kinds) {
    OrderForm form{word, kinds.front().name, {}, kinds};
    for (const EventSpec& kind : kinds)
        if (!kind.value.name.empty())
            form.attributes.push_back(kind.value);
    std::ranges::copy(kinds.front().details, std::back_inserter(form.attributes));
    return form;
}

std::vector<OrderForm> makeOrderForms() {
    std::vector<OrderForm> forms;
    for (const EventSpec& kind : eventSpecs())
        if (forms.empty() || forms.back().word != kind.tag)
            forms.push_back(formOf(kind.tag, eventSpecsOf(kind.tag)));
    forms.push_back(formOf("text", eventSpecsOf("hear")));
    const auto named = [](std::string_view name) {
        return Field{.name = name, .type = FieldType::Name, .required = true, .eventMember = &Event::name};
    };
    const Field& over = *findNamed(specOf(EventKind::Set).details, "over");
    forms.push_back({"preset", named("name"), {over}});
    forms.push_back({"cue", named("script")});
    forms.push_back({"calm", {}, {over}});
    forms.push_back({"say", specOf(EventKind::Hear).name});
    for (const std::string_view word : {"stop", "go", "back", "blackout", "lights"})
        forms.push_back({word});
    return forms;
}

double numberFor(const Field& field, const std::variant<double, std::string>& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (field.type == FieldType::Choice) {
        const auto found = std::ranges::find(field.choices, text ? *text : "");
        if (found == field.choices.end())
            throw std::invalid_argument(fmt::format("'{}' must be {}", field.name, fmt::join(field.choices, " or ")));
        return static_cast<double>(found - field.choices.begin());
    }
    const bool isFlag = field.type == FieldType::Flag;
    if (isFlag && text && (*text == "true" || *text == "false"))
        return *text == "true" ? 1 : 0;
    const std::optional<double> number = text ? parseNumber(*text) : std::get<double>(value);
    if (!number)
        throw std::invalid_argument(fmt::format("'{}' must be {}", field.name, isFlag ? "true or false" : "a number"));
    if (field.type == FieldType::Integer && std::clamp(std::round(*number), field.min, field.max) != *number)
        throw std::invalid_argument(
            fmt::format("'{}' must be a whole number from {} to {}", field.name, field.min, field.max));
    return isFlag && *number != 0 ? 1 : *number;
}

} // namespace

const std::vector<OrderForm>& orderForms() {
    static const std::vector<OrderForm> forms = makeOrderForms();
    return forms;
}

Order orderFrom(const OrderForm& form, const std::vector<GivenValue>& given) {
    const auto isGiven = [&given](std::string_view name) {
        return std::ranges::any_of(given, [name](const GivenValue& one) { return one.field->name == name; });
    };
    const auto require = [&isGiven](const Field& field) {
        if (field.required && !isGiven(field.name))
            throw std::invalid_argument(fmt::format("'{}' needs a value", field.name));
    };
    require(form.subject);
    std::ranges::for_each(form.attributes, require);

    Event event;
    for (const auto& [field, value] : given) {
        const auto* text = std::get_if<std::string>(&value);
        if (const auto* member = std::get_if<std::string Event::*>(&field->eventMember))
            event.** member = !text                            ? formatNumber(std::get<double>(value))
                              : field->type == FieldType::Name ? *text
                                                               : printable(*text);
        else
            setNumber(event, *field, numberFor(*field, value));
    }
    if (form.word == "preset")
        return PresetOrder{event.name, event.over};
    if (form.word == "cue")
        return CueOrder{event.name};
    if (form.word == "calm")
        return isGiven("over") ? CalmOrder{event.over} : CalmOrder();
    if (form.word == "say")
        return SayOrder{event.name};
    if (form.word == "stop")
        return StopOrder();
    if (form.kinds.empty())
        return form.word == "go"         ? ShowOrder::Go
               : form.word == "back"     ? ShowOrder::Back
               : form.word == "blackout" ? ShowOrder::Blackout
                                         : ShowOrder::Lights;
    const EventSpec* kind = chosenAmong(form.kinds, isGiven);
    if (!kind)
        throw std::invalid_argument(fmt::format("'{}' needs exactly one of '{}' and '{}'", form.word,
                                                form.kinds.front().value.name, form.kinds.back().value.name));
    event.kind = kind->kind;
    return event;
}

} // namespace durative
