#include "core/engine/sim/game_messages.h"

#include "core/base/archive.h"
#include "core/base/limits.h"
#include "core/base/little_endian.h"
#include "core/model/events.h"

namespace durative {
namespace {

constexpr std::size_t sizeBytes = 4;
constexpr std::string_view gameMessageMark = "DERLINK";
constexpr ArchiveFormat gameRequest{"DERLINK?", 1};
constexpr ArchiveFormat gameAnswer{"DERLINK!", 1};

template <class Archive>
void serializeEvents(Archive& archive, std::vector<Event>& events) {
    archive.list(events, [&](Event& event) {
        constexpr int asDeclared = 2;
        auto kind = static_cast<std::size_t>(event.kind);
        int valence = event.valence.value_or(asDeclared);
        archive(kind, event.at, event.name, event.value, valence, event.label, event.cause, event.target, event.over,
                event.held);
        requireIntact(kind < eventSpecs().size() && valence >= -1 && valence <= asDeclared);
        event.kind = static_cast<EventKind>(kind);
        event.valence = valence == asDeclared ? std::nullopt : std::optional(valence);
    });
}

template <class Archive>
void serializeMessage(Archive& archive, GameRequest& request) {
    archive(request.instance, request.wantsList, request.journal, request.eventCount, request.digest,
            request.editedName, request.edit);
    serializeEvents(archive, request.events);
}

template <class Archive>
void serializeMessage(Archive& archive, GameAnswer& answer) {
    archive.list(answer.instances, [&](ListedInstance& one) { archive(one.instance, one.name); });
    archive.list(answer.characters, [&](CharacterVersion& one) { archive(one.name, one.digest); });
    bool hasSnapshot = answer.snapshot.has_value();
    archive(answer.instanceCount, answer.refusal, answer.journal, answer.eventCount, answer.now, hasSnapshot);
    if (hasSnapshot) {
        InstanceSnapshot& snapshot = answer.snapshot ? *answer.snapshot : answer.snapshot.emplace();
        archive(snapshot.text, snapshot.hasMind, snapshot.bytes, snapshot.causes);
        archive.list(snapshot.traits, [&](auto& trait) { archive(trait.first, trait.second); });
    }
    serializeEvents(archive, answer.events);
    archive.list(answer.replies, [&](GivenReply& one) { archive(one.at, one.reply); });
}

template <class Message>
std::string writtenMessage(const ArchiveFormat& format, Message& message) {
    ArchiveWriter writer(format);
    serializeMessage(writer, message);
    const std::string body = writer.finish();
    std::string bytes;
    appendLittleEndian(bytes, body.size(), sizeBytes);
    return bytes + body;
}

template <class Message>
Message readMessage(const ArchiveFormat& format, std::string_view bytes) {
    if (bytes.empty() || wholeMessageSize(bytes) != bytes.size())
        throw std::runtime_error("these bytes are not one whole message");
    ArchiveReader reader(format, bytes.substr(sizeBytes));
    Message message;
    serializeMessage(reader, message);
    reader.finish();
    return message;
}

} // namespace

std::string messageOf(GameRequest request) {
    return writtenMessage(gameRequest, request);
}

std::string messageOf(GameAnswer answer) {
    return writtenMessage(gameAnswer, answer);
}

std::size_t wholeMessageSize(std::string_view stream) {
    if (stream.size() < sizeBytes + gameMessageMark.size())
        return 0;
    const std::size_t size = fromLittleEndian(stream.substr(0, sizeBytes));
    if (!stream.substr(sizeBytes).starts_with(gameMessageMark) || size > limits::fileBytes)
        throw std::runtime_error("the other side is not Durative");
    return stream.size() >= sizeBytes + size ? sizeBytes + size : 0;
}

GameRequest requestIn(std::string_view message) {
    return readMessage<GameRequest>(gameRequest, message);
}

GameAnswer answerIn(std::string_view message) {
    return readMessage<GameAnswer>(gameAnswer, message);
}

} // namespace durative
