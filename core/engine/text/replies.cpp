#include "core/engine/text/replies.h"

#include "core/base/hashes.h"
#include "core/engine/text/grammar.h"
#include "core/engine/text/phrases.h"

namespace durative {

namespace {

/// Whether it is no fallback, how many conditions it has, and how many of its words were said.
using ReplyFit = std::tuple<bool, int, std::size_t>;

/// Nothing where it is no answer. A fallback answers any heard line, and no bare impulse.
std::optional<ReplyFit> fitOf(const Reply& reply, const Prompt& prompt, const std::vector<Token>& tokens) {
    if (reply.impulse.empty() ? prompt.line.empty() : reply.impulse != prompt.impulse)
        return std::nullopt;
    const std::size_t words = longestPhraseIn(tokens, reply.words);
    if (words == 0 && !objectsIn(reply.words).empty())
        return std::nullopt;
    const int subjects = (reply.impulse.empty() ? 0 : 1) + (words == 0 ? 0 : 1);
    return ReplyFit(subjects > 0, subjects + (reply.state.empty() ? 0 : 1), words);
}

} // namespace

bool mayBeAnswered(const Prompt& prompt, const std::vector<Reply>& replies) {
    if (replies.empty())
        return false;
    const std::vector<Token> tokens = parsedLine(prompt.line);
    return std::ranges::any_of(replies, [&](const Reply& reply) { return fitOf(reply, prompt, tokens).has_value(); });
}

const Reply* Replier::choose(const Prompt& prompt, std::string_view state, const std::vector<Reply>& replies) {
    const std::vector<Token> tokens = parsedLine(prompt.line);
    const Reply* best = nullptr;
    std::pair<ReplyFit, std::ptrdiff_t> bestRank;
    for (const Reply& reply : replies) {
        const std::optional<ReplyFit> fit =
            reply.state.empty() || reply.state == state ? fitOf(reply, prompt, tokens) : std::nullopt;
        if (!fit)
            continue;
        const auto said = std::ranges::find(_said, hashOfBytes(reply.line.text));
        const std::pair rank(*fit, said == _said.end() ? std::ssize(_said) + 1 : _said.end() - said);
        if (!best || rank > bestRank)
            std::tie(best, bestRank) = std::pair(&reply, rank);
    }
    if (best) {
        std::erase(_said, hashOfBytes(best->line.text));
        _said.push_back(hashOfBytes(best->line.text));
    }
    return best;
}

} // namespace durative
