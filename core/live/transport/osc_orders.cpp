#include "core/live/transport/osc_orders.h"

#include "core/base/numbers.h"
#include "core/live/transport/printable.h"

#include <fmt/format.h>

namespace durative {
namespace {

constexpr std::string_view ourAddresses = "/durative/";

/// What a verb takes after its name.
struct OscForm {
    std::size_t leastNumbers;
    std::size_t mostNumbers;
    const char* usage;
};

/// By `Order::Verb`.
constexpr std::array<OscForm, verbWords.size()> oscForms{{{0, 1, "NAME [INTENSITY]"},
                                                          {1, 2, "DIMENSION LEVEL [SECONDS]"},
                                                          {0, 1, "NAME"},
                                                          {0, 1, "SCRIPT"},
                                                          {0, 1, "[SECONDS]"},
                                                          {0, 1, "LINE"}}};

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
std::string lineIn(std::span<const OscArgument> words) {
    std::string line;
    for (const OscArgument& word : words)
        line += (line.empty() ? "" : " ") + textIn(word);
    return line;
}

Asked withNumbers(Order order, std::span<const double> numbers) {
    if (order.verb == Order::Verb::Set) {
        order.value = numbers[0];
        order.over = numbers.size() > 1 ? numbers[1] : 0;
    } else if (!numbers.empty() && numbers[0] == 0) {
        return {};
    } else if (order.verb == Order::Verb::Calm) {
        order.over = numbers.empty() ? Order::usualCalm : numbers[0];
    } else if (order.verb == Order::Verb::Impulse && !numbers.empty()) {
        order.value = numbers[0];
    }
    return {order};
}

} // namespace

Asked askedBy(const OscMessage& message) {
    if (!message.problem.empty())
        return {.problem = message.problem};
    if (!message.address.starts_with(ourAddresses))
        return {.problem = fmt::format("its address does not start with {}", ourAddresses)};
    const std::string_view path = std::string_view(message.address).substr(ourAddresses.size());
    const std::string_view word = path.substr(0, path.find('/'));
    const std::size_t verb = std::ranges::find(verbWords, word) - verbWords.begin();
    if (verb == verbWords.size())
        return {.problem = "unknown order " + inQuotes(word) + advice(word, {verbWords.begin(), verbWords.end()})};

    const OscForm& form = oscForms[verb];
    const auto misuse = [&] { return Asked{.problem = fmt::format("write {}{} {}", ourAddresses, word, form.usage)}; };
    Order order{static_cast<Order::Verb>(verb), fromAddressPart(path.substr(std::min(word.size() + 1, path.size())))};
    std::span<const OscArgument> arguments = message.arguments;
    const bool takesName = order.verb != Order::Verb::Calm;
    if (takesName && order.name.empty()) {
        const std::size_t used = order.verb == Order::Verb::Text || arguments.empty() ? arguments.size() : 1;
        order.name = lineIn(arguments.first(used));
        arguments = arguments.subspan(used);
    }
    if (order.name.empty() == takesName || arguments.size() < form.leastNumbers || arguments.size() > form.mostNumbers)
        return misuse();
    if (order.verb == Order::Verb::Text)
        order.name = printable(order.name);

    std::vector<double> numbers;
    for (const OscArgument& argument : arguments) {
        const std::optional<double> number = numberIn(argument);
        if (!number)
            return misuse();
        numbers.push_back(*number);
    }
    return withNumbers(std::move(order), numbers);
}

std::string logTextOf(const OscMessage& message) {
    constexpr std::size_t mostLetters = 120;
    constexpr std::size_t mostArguments = mostLetters / 2;
    const auto shown = std::span(message.arguments).first(std::min(message.arguments.size(), mostArguments));
    const std::string text = shown.empty() ? message.address : message.address + ' ' + lineIn(shown);
    return text.empty() ? "(junk)" : printable(text, mostLetters);
}

} // namespace durative
