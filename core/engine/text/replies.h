#pragma once

#include "core/model/character.h"

#include <cstdint>

namespace durative {

/// Long enough for what was done to be felt, and so to choose the words.
inline constexpr Micros replyDelay = 600'000;

/// What a character may answer: an impulse, a heard line, or both.
struct Prompt {
    std::string impulse;
    std::string line;
};

/// Whether one of the replies would fit it in some state.
bool mayBeAnswered(const Prompt& prompt, const std::vector<Reply>& replies);

/// Chooses replies, and keeps what it has said, so that it does not repeat itself while it has a choice.
class Replier {
public:
    /// The one with the most conditions, all of which hold, and then with the longest phrase; of equals, the one that
    /// it said longest ago. A fallback comes last. Null for none.
    const Reply* choose(const Prompt& prompt, std::string_view state, const std::vector<Reply>& replies);

    [[nodiscard]] std::size_t size() const { return _said.size(); }

    template <class Archive>
    void serialize(Archive& archive) {
        archive.list(_said, [&archive](std::uint64_t& text) { archive(text); });
    }

private:
    /// Hashes of the texts, with the latest last.
    std::vector<std::uint64_t> _said;
};

} // namespace durative
