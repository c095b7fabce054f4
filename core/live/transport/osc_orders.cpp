#include "core/live/transport/osc_orders.h"

#include "core/base/numbers.h"
#include "core/base/text_parts.h"
#include "core/live/transport/order_forms.h"
#include "core/live/transport/printable.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {
namespace {

constexpr std::string_view ourAddresses = "/durative/";

using OscArguments = std::span<const OscArgument>;

std::optional<double> numberIn(const OscArgument& argument) {
    if (const auto* text = std::get_if<std::string>(&argument))
        return parseNumber(*text);
    const auto* whole = std::get_if<std::int32_t>(&argument);
    return whole ? *whole : std::get<double>(argument);
}

std::string textIn(const OscArgument& argument) {
    const auto* text = std::get_if<std::string>(&argument);
    return text ? *text : formatNumber(numberIn(argument).value_or(0));
}

/// Max and Pure Data send each word as an argument.
std::string lineIn(OscArguments words) {
    std::string line;
    for (const OscArgument& word : words)
        line += (line.empty() ? "" : " ") + textIn(word);
    return line;
}

const Field* attributeNamed(const OrderForm& form, const OscArgument& argument) {
    const auto* text = std::get_if<std::string>(&argument);
    return !text                                          ? nullptr
           : !text->empty() && *text == form.subject.name ? &form.subject
                                                          : findNamed(form.attributes, *text);
}

/// The attributes that may come without their names: an event's value and then its time, or the time of a calm.
std::span<const Field> bareAttributes(const OrderForm& form) {
    const bool hasValue = !form.kinds.empty() && !form.kinds.front().value.name.empty();
    const std::size_t next = hasValue ? 1 : 0;
    const bool hasTime = form.word != "preset" && next < form.attributes.size() && form.attributes[next].name == "over";
    return std::span(form.attributes).first(next + (hasTime ? 1 : 0));
}

std::string usageOf(const OrderForm& form) {
    std::string usage = fmt::format("write {}{}", ourAddresses, form.word);
    const auto add = [&usage](const Field& field) {
        std::string name(field.type == FieldType::Seconds ? "seconds" : field.name);
        std::ranges::transform(name, name.begin(), [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
        usage += field.required ? ' ' + name : " [" + name + ']';
    };
    if (!form.subject.name.empty())
        add(form.subject);
    std::ranges::for_each(bareAttributes(form), add);
    if (!form.attributes.empty())
        usage += fmt::format(", and then any of {}, each with its value", fmt::join(namesOf(form.attributes), ", "));
    return usage;
}

/// How many of the arguments are its subject, where the address does not have that.
std::size_t subjectLength(const OrderForm& form, OscArguments arguments) {
    if (form.subject.name.empty() || arguments.empty())
        return 0;
    const auto* first = std::get_if<std::string>(&arguments.front());
    if (form.word == "text" || form.word == "say") {
        // A button sends its line and then its state. Words that come one by one have no spaces.
        const bool endsInNumber = !std::holds_alternative<std::string>(arguments.back());
        const double last = numberIn(arguments.back()).value_or(-1);
        const bool isButton = arguments.size() == 2 && first && endsInNumber &&
                              (last == 0 || last == 1 || first->find(' ') != std::string::npos);
        return isButton ? 1 : arguments.size();
    }
    const bool startsPair = arguments.size() % 2 == 0 && attributeNamed(form, arguments.front());
    return form.subject.required || (first && !startsPair) ? 1 : 0;
}

/// Nothing for a button's release. Throws `std::invalid_argument`.
std::optional<Order> orderIn(const OrderForm& form, std::string subject, OscArguments arguments) {
    std::vector<GivenValue> given;
    const auto give = [&given](const Field& field, const OscArgument& argument) {
        if (const auto* text = std::get_if<std::string>(&argument))
            given.push_back({&field, *text});
        else
            given.push_back({&field, numberIn(argument).value_or(0)});
    };
    if (subject.empty()) {
        const std::size_t length = subjectLength(form, arguments);
        subject = lineIn(arguments.first(length));
        arguments = arguments.subspan(length);
    }
    if (subject.empty() ? form.subject.required : form.subject.name.empty())
        throw std::invalid_argument(usageOf(form));
    if (!subject.empty())
        given.push_back({&form.subject, std::move(subject)});

    const std::span<const Field> bare = bareAttributes(form);
    const auto isNumber = [](const OscArgument& argument) { return numberIn(argument).has_value(); };
    const std::size_t numbers = std::ranges::find_if_not(arguments, isNumber) - arguments.begin();
    // Without a bare attribute, one number may still come: the state of a button.
    if (numbers > std::max<std::size_t>(bare.size(), 1) || (arguments.size() - numbers) % 2 != 0)
        throw std::invalid_argument(usageOf(form));
    for (std::size_t i = 0; i < std::min(numbers, bare.size()); ++i)
        give(bare[i], arguments[i]);
    for (std::size_t i = numbers; i < arguments.size(); i += 2) {
        const Field* field = attributeNamed(form, arguments[i]);
        if (!field)
            throw std::invalid_argument(
                fmt::format("unknown attribute {}; {}", inQuotes(textIn(arguments[i])), usageOf(form)));
        give(*field, arguments[i + 1]);
    }
    const bool zeroIsAValue =
        !bare.empty() && !form.kinds.empty() && (form.kinds.front().slides || bare.front().type == FieldType::Flag);
    if (numbers > 0 && numberIn(arguments.front()) == 0 && !zeroIsAValue)
        return std::nullopt;
    if (!bare.empty() && bare.front().required && arguments.empty())
        throw std::invalid_argument(usageOf(form));
    return orderFrom(form, given);
}

} // namespace

Asked askedBy(const OscMessage& message) {
    if (!message.problem.empty())
        return {.problem = message.problem};
    if (!message.address.starts_with(ourAddresses))
        return {.problem = fmt::format("its address does not start with {}", ourAddresses)};
    const std::string_view path = std::string_view(message.address).substr(ourAddresses.size());
    const std::string_view word = path.substr(0, path.find('/'));
    const auto form = std::ranges::find(orderForms(), word, &OrderForm::word);
    if (form == orderForms().end()) {
        std::vector<std::string_view> words;
        std::ranges::transform(orderForms(), std::back_inserter(words), &OrderForm::word);
        return {.problem = "unknown order " + inQuotes(word) + advice(word, words)};
    }
    try {
        return {orderIn(*form, percentDecoded(path.substr(std::min(word.size() + 1, path.size()))), message.arguments)};
    } catch (const std::invalid_argument& error) {
        return {.problem = error.what()};
    }
}

std::string logTextOf(const OscMessage& message) {
    constexpr std::size_t mostLetters = 120;
    constexpr std::size_t mostArguments = mostLetters / 2;
    const auto shown = std::span(message.arguments).first(std::min(message.arguments.size(), mostArguments));
    const std::string text = shown.empty() ? message.address : message.address + ' ' + lineIn(shown);
    return text.empty() ? "(junk)" : printable(text, mostLetters);
}

} // namespace durative
