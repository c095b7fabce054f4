#include "core/live/transport/order_forms.h"

#include "core/base/numbers.h"
#include "core/live/transport/printable.h"

#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

namespace durative {
namespace {

OrderForm formOf(std::string_view word, std::span<const EventSpec> kinds) {
    OrderForm form{.word = word, .subject = kinds.front().name, .kinds = kinds};
    for (const EventSpec& kind : kinds)
        if (!kind.value.name.empty())
            form.attributes.push_back(kind.value);
    std::ranges::copy(kinds.front().details, std::back_inserter(form.attributes));
    return form;
}

std::vector<OrderForm> formsBesidesEvents() {
    const auto named = [](std::string_view name) {
        return Field{.name = name, .type = FieldType::Name, .required = true, .eventMember = &Event::name};
    };
    const auto always = [](const Order& order) { return [order](const auto&, auto) { return order; }; };
    const Field& time = *findNamed(specOf(EventKind::Set).details, "over");
    const auto preset = [](const auto& name, auto over) { return PresetOrder{name, over.value_or(0)}; };
    return {{"preset", named("name"), {time}, preset},
            {"cue", named("script"), {}, [](const auto& script, auto) { return CueOrder{script}; }},
            {"calm", {}, {time}, [](const auto&, auto over) { return over ? CalmOrder{*over} : CalmOrder(); }},
            {"say", specOf(EventKind::Hear).name, {}, [](const auto& text, auto) { return SayOrder{text}; }},
            {.word = "stop", .make = always(StopOrder())},
            {.word = "go", .make = always(ShowOrder::Go)},
            {.word = "back", .make = always(ShowOrder::Back)},
            {.word = "blackout", .make = always(ShowOrder::Blackout)},
            {.word = "lights", .make = always(ShowOrder::Lights)}};
}

std::vector<OrderForm> makeOrderForms() {
    std::vector<OrderForm> forms;
    for (const EventSpec& kind : eventSpecs())
        if (forms.empty() || forms.back().word != kind.tag)
            forms.push_back(formOf(kind.tag, eventSpecsOf(kind.tag)));
    forms.push_back(formOf("text", eventSpecsOf("hear")));
    std::ranges::copy(formsBesidesEvents(), std::back_inserter(forms));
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
    if (form.make)
        return form.make(event.name, isGiven("over") ? std::optional(event.over) : std::nullopt);
    const EventSpec* kind = chosenAmong(form.kinds, isGiven);
    if (!kind)
        throw std::invalid_argument(fmt::format("'{}' needs exactly one of '{}' and '{}'", form.word,
                                                form.kinds.front().value.name, form.kinds.back().value.name));
    event.kind = kind->kind;
    return event;
}

} // namespace durative
