#include "core/engine/text/replies.h"

#include "core/base/hashes.h"
#include "core/engine/text/phrases.h"

namespace durative {

namespace {

/// One with neither an impulse nor words answers any heard line, and no bare impulse.
bool answers(const Reply& reply, const Prompt& prompt, const std::vector<Token>& tokens) {
    if (reply.impulse.empty() ? prompt.line.empty() : reply.impulse != prompt.impulse)
        return false;
    std::vector<Phrase> phrases;
    for (std::string& words : objectsIn(reply.words))
        phrases.push_back({.words = std::move(words)});
    return phrases.empty() || !matchPhrases(tokens, phrases).empty();
}

int conditionsOf(const Reply& reply) {
    return (reply.impulse.empty() ? 0 : 1) + (reply.words.empty() ? 0 : 1) + (reply.state.empty() ? 0 : 1);
}

} // namespace

bool mayBeAnswered(const Prompt& prompt, const std::vector<Reply>& replies) {
    if (replies.empty())
        return false;
    const std::vector<Token> tokens = tokensOf(prompt.line);
    return std::ranges::any_of(replies, [&](const Reply& reply) { return answers(reply, prompt, tokens); });
}

const Reply* Replier::choose(const Prompt& prompt, std::string_view state, const std::vector<Reply>& replies) {
    const std::vector<Token> tokens = tokensOf(prompt.line);
    const Reply* best = nullptr;
    std::pair<int, std::ptrdiff_t> bestRank;
    for (const Reply& reply : replies) {
        if ((!reply.state.empty() && reply.state != state) || !answers(reply, prompt, tokens))
            continue;
        const auto said = std::ranges::find(_said, hashOfBytes(reply.line.text));
        const std::pair rank(conditionsOf(reply), said == _said.end() ? std::ssize(_said) + 1 : _said.end() - said);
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
