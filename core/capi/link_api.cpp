// The link to the studio.
#include "core/base/platform.h"
#include "core/base/utf8.h"
#include "core/capi/link_answers.h"
#include "core/capi/world_checks.h"

#include <list>

using namespace durative;

static_assert(DURATIVE_LINK_PORT == usualGamePort);

struct durative_link {
    struct Studio {
        TcpSocket socket;
        std::string received;
        std::string unsent;

        /// Answers one request at the most. False once the connection is over.
        bool serve(std::span<durative_world* const> worlds) {
            if (!socket.sendWhatFits(unsent))
                return false;
            if (!unsent.empty())
                return true;
            try {
                if (wholeMessageSize(received) == 0 && !socket.receiveWhatIsReady(received))
                    return false;
                if (const std::size_t size = wholeMessageSize(received)) {
                    unsent = messageOf(answerTo(requestIn(std::string_view(received).substr(0, size)), worlds));
                    received.erase(0, size);
                }
            } catch (const std::runtime_error&) { // a stranger, or a newer studio, is no fault of the game's
                return false;
            }
            return socket.sendWhatFits(unsent);
        }
    };

    TcpSocket listener;
    /// Oldest first.
    std::list<Studio> studios;
};

namespace {

std::span<durative_world* const> requiredWorlds(durative_world* const* worlds, std::size_t count) {
    requireArray(static_cast<const void*>(worlds), count, "worlds");
    for (const durative_world* world : std::span(worlds, count))
        required(world, "a world");
    return {worlds, count};
}

} // namespace

durative_status durative_link_create(const char* host, uint32_t port, durative_link** link, durative_error* error) {
    return guarded(error, [&] {
        durative_link*& result = required(link, "link");
        requireWithin(port, 0, UINT16_MAX, "port");
        result = new durative_link{TcpSocket::listening(host && *host ? host : "127.0.0.1", port), {}};
    });
}

void durative_link_destroy(durative_link* link) {
    delete link;
}

uint32_t durative_link_port(const durative_link* link) {
    return link ? link->listener.port() : 0;
}

durative_status durative_link_serve(durative_link* link, durative_world* const* worlds, size_t count,
                                    durative_error* error) {
    constexpr std::size_t mostStudios = 4;
    return guarded(error, [&] {
        std::list<durative_link::Studio>& studios = required(link, "link").studios;
        const std::span<durative_world* const> all = requiredWorlds(worlds, count);
        if (std::optional<TcpSocket> caller = link->listener.accepted())
            studios.push_back({std::move(*caller), {}, {}});
        if (studios.size() > mostStudios)
            studios.pop_front();
        studios.remove_if([all](durative_link::Studio& studio) { return !studio.serve(all); });
    });
}

durative_status durative_link_answer(durative_world* const* worlds, size_t count, const void* request,
                                     size_t request_size, void** bytes, size_t* size, durative_error* error) {
    return guarded(error, [&] {
        required(bytes, "bytes");
        required(size, "size");
        const std::string answer =
            messageOf(answerTo(requestIn(requiredBytes(request, request_size)), requiredWorlds(worlds, count)));
        *bytes = copyToFree(answer);
        *size = answer.size();
    });
}

durative_character* durative_take_edit(durative_world* world) {
    if (!world || !world->offeredEdit)
        return nullptr;
    auto* edit = new (std::nothrow) durative_character(*world->offeredEdit);
    if (edit)
        world->offeredEdit.reset();
    return edit;
}

durative_status durative_set_name(durative_world* world, durative_instance instance, const char* name,
                                  durative_error* error) {
    constexpr std::ptrdiff_t mostLetters = 100;
    return withInstance(world, instance, error,
                        [&](Slot slot) { world->setName(slot, plainLine(name ? name : "", mostLetters)); });
}
