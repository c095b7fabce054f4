#include "core/live/transport/osc.h"

#include "core/base/numbers.h"

#include <fmt/format.h>
#include <lo/lo.h>

#include <cstring>
#include <memory>

namespace durative {
namespace {

using OwnedMessage = std::unique_ptr<std::remove_pointer_t<lo_message>, decltype(&lo_message_free)>;
using OwnedBundle = std::unique_ptr<std::remove_pointer_t<lo_bundle>, decltype(&lo_bundle_free_recursive)>;

constexpr std::string_view bundleMark{"#bundle\0", 8};
/// The mark and a time tag.
constexpr std::size_t bundleHeadBytes = 16;
/// Before each element of a bundle.
constexpr std::size_t elementSizeBytes = 4;

/// liblo's arguments are aligned to four bytes only.
template <class Number>
Number numberAt(const void* place) {
    Number number{};
    std::memcpy(&number, place, sizeof number);
    return number;
}

std::optional<OscArgument> argumentOf(char type, const void* place) {
    switch (type) {
    case LO_INT32:
        return static_cast<double>(numberAt<std::int32_t>(place));
    case LO_INT64:
        return static_cast<double>(numberAt<std::int64_t>(place));
    case LO_FLOAT:
        return parseNumber(fmt::format("{}", numberAt<float>(place))).value_or(numberAt<float>(place));
    case LO_DOUBLE:
        return numberAt<double>(place);
    case LO_TRUE:
    case LO_FALSE:
        return type == LO_TRUE ? 1.0 : 0.0;
    case LO_STRING:
    case LO_SYMBOL:
        return std::string(static_cast<const char*>(place));
    default:
        return std::nullopt;
    }
}

OscMessage readMessage(std::string bytes) {
    const char* address = lo_get_path(bytes.data(), std::ssize(bytes));
    if (!address || *address != '/')
        return {.problem = fmt::format("a packet of {} bytes is not OSC", bytes.size())};
    OscMessage message{.address = address};
    const auto typesStart = static_cast<std::size_t>(lo_strsize(address));
    if (typesStart == bytes.size())
        return message; // old senders leave out the type tags

    // Only these reach liblo, which reads past the end of a message that stops where a blob should start.
    const std::string_view types = bytes.c_str() + typesStart;
    if (types.starts_with(',') && types.find_first_not_of("ihfdsSTFNI", 1) != std::string_view::npos) {
        message.problem = "its arguments must be numbers or text";
        return message;
    }
    const OwnedMessage parsed(lo_message_deserialise(bytes.data(), bytes.size(), nullptr), lo_message_free);
    if (!parsed) {
        message.problem = "its arguments do not match its type tags";
        return message;
    }
    for (int i = 0; i < lo_message_get_argc(parsed.get()); ++i)
        if (auto argument = argumentOf(types[i + 1], lo_message_get_argv(parsed.get())[i]))
            message.arguments.push_back(std::move(*argument));
    return message;
}

/// liblo opens bundles only inside a server of its own, which would listen on every interface.
void readElement(std::string_view bytes, int depth, std::vector<OscMessage>& messages) {
    constexpr int deepest = 8;
    if (!bytes.starts_with(bundleMark)) {
        messages.push_back(readMessage(std::string(bytes)));
        return;
    }
    if (depth == deepest) {
        messages.push_back({.problem = fmt::format("bundles are nested more than {} deep", deepest)});
        return;
    }
    std::size_t at = bundleHeadBytes;
    while (at + elementSizeBytes <= bytes.size()) {
        const std::size_t size = lo_otoh32(numberAt<std::uint32_t>(bytes.data() + at));
        if (size == 0 || size > bytes.size() - at - elementSizeBytes)
            break;
        readElement(bytes.substr(at + elementSizeBytes, size), depth + 1, messages);
        at += elementSizeBytes + size;
    }
    if (at != bytes.size())
        messages.push_back({.problem = "a bundle's sizes do not add up"});
}

lo_message newMessage(const OscMessage& message) {
    lo_message built = lo_message_new();
    for (const OscArgument& argument : message.arguments)
        if (const auto* text = std::get_if<std::string>(&argument))
            lo_message_add_string(built, text->c_str());
        else if (const auto* whole = std::get_if<std::int32_t>(&argument))
            lo_message_add_int32(built, *whole);
        else
            lo_message_add_float(built, static_cast<float>(std::get<double>(argument)));
    return built;
}

} // namespace

std::vector<OscMessage> readOsc(std::string_view packet) {
    std::vector<OscMessage> messages;
    readElement(packet, 0, messages);
    return messages;
}

std::vector<std::string> oscPackets(std::span<const OscMessage> messages) {
    constexpr lo_timetag atOnce{0, 1};
    std::vector<std::string> packets;
    OwnedBundle bundle(nullptr, lo_bundle_free_recursive);
    std::size_t size = 0;
    const auto finishBundle = [&] {
        if (bundle)
            lo_bundle_serialise(bundle.get(), packets.emplace_back(size, '\0').data(), nullptr);
    };
    for (const OscMessage& message : messages) {
        lo_message built = newMessage(message);
        const std::size_t more = elementSizeBytes + lo_message_length(built, message.address.c_str());
        if (!bundle || size + more > oscPacketBytes) {
            finishBundle();
            bundle.reset(lo_bundle_new(atOnce));
            size = bundleHeadBytes;
        }
        lo_bundle_add_message(bundle.get(), message.address.c_str(), built); // which owns it from now on
        size += more;
    }
    finishBundle();
    return packets;
}

std::string toAddressPart(std::string_view name) {
    constexpr std::string_view reserved = "#*,/?[]{}%\x7F";
    std::string part;
    for (const char letter : name)
        if (static_cast<unsigned char>(letter) <= ' ' || reserved.find(letter) != std::string_view::npos)
            part += fmt::format("%{:02X}", static_cast<int>(letter));
        else
            part += letter;
    return part;
}

} // namespace durative
