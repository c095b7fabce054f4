#include "core/engine/text/grammar.h"

#include "core/base/text_parts.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace durative {
namespace {

constexpr double strongDegree = 1.9;
constexpr double raisedDegree = 1.5;
constexpr double loudDegree = 1.35;
constexpr double softDegree = 0.6;
constexpr double leastDegree = 0.2;

enum class Scope {
    /// It looks like a modifier, but is none.
    Idiom,
    /// It negates the next word, or the next few.
    NegatesNext,
    NegatesFew,
    /// It sets the degree of the rest of its clause, or of all of it.
    GradesRest,
    GradesClause
};

struct Modifier {
    std::vector<std::string_view> words;
    Scope scope = Scope::Idiom;
    double degree = 1;
};

/// The first that fits counts.
std::vector<Modifier> englishModifiers() {
    using enum Scope;
    std::vector<Modifier> all;
    const auto add = [&all](Scope scope, double degree, std::initializer_list<std::string_view> phrases) {
        for (const std::string_view phrase : phrases)
            all.push_back({piecesBetween(" ", phrase), scope, degree});
    };
    add(Idiom, 1,
        {"cant wait", "cannot wait", "cant stop", "cannot stop", "cant help", "cant believe", "cannot believe",
         "can not wait", "not only", "not just", "kind of you", "what kind of", "so what"});
    add(NegatesFew, 1, {"no longer", "no one", "no need"});
    add(NegatesNext, 1, {"no", "without"});
    add(NegatesFew, 1, {"not",   "never",  "nobody", "nothing",  "neither", "nor",    "hardly", "cannot",
                        "aint",  "arent",  "cant",   "couldnt",  "didnt",   "doesnt", "dont",   "hadnt",
                        "hasnt", "havent", "isnt",   "shouldnt", "wasnt",   "werent", "wont",   "wouldnt"});
    add(GradesClause, raisedDegree, {"so much", "soo much", "very much", "a lot", "at all"});
    add(GradesClause, softDegree, {"a little bit", "a little", "a bit", "a tad", "slightly", "somewhat"});
    add(GradesRest, strongDegree,
        {"extremely", "incredibly", "absolutely", "utterly", "terribly", "awfully", "insanely"});
    add(GradesRest, raisedDegree,
        {"very", "really", "so", "soo", "such", "super", "totally", "completely", "truly", "deeply"});
    add(GradesRest, softDegree, {"kind of", "sort of", "kinda", "sorta", "mildly", "fairly", "barely"});
    return all;
}

const Modifier* modifierAt(std::span<const Token> rest) {
    static const std::vector<Modifier> modifiers = englishModifiers();
    for (const Modifier& modifier : modifiers)
        if (modifier.words[0] == rest[0].text && modifier.words.size() <= rest.size() &&
            std::ranges::equal(rest.first(modifier.words.size()), modifier.words, {}, &Token::text))
            return &modifier;
    return nullptr;
}

void grade(std::span<Token> tokens, double degree) {
    for (Token& token : tokens)
        token.degree *= degree;
}

bool isAmong(const Token& token, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, token.text) != words.end();
}

/// How many words at the start say that something cannot be, or has never been.
std::size_t impossibilityAt(std::span<const Token> rest) {
    if (rest.size() > 1 && isAmong(rest[0], {"can", "could"}) && isAmong(rest[1], {"not", "never", "hardly"}))
        return 2;
    return isAmong(rest[0], {"cant", "cannot", "couldnt", "never"}) ? 1 : 0;
}

/// "Could not be happier", "never been more scared" and "can't thank you enough" deny only that there could be more.
/// Silences their frames, and stresses what is left.
void parseSuperlatives(std::span<Token> clause) {
    for (std::size_t at = 0; at < clause.size(); ++at) {
        const std::span<Token> rest = clause.subspan(at);
        std::size_t next = impossibilityAt(rest);
        if (next == 0)
            continue;
        const bool isNever = rest[0].text == "never";
        const std::size_t denial = next;
        while (next < rest.size() &&
               isAmong(rest[next], {"have", "ever", "possibly", "be", "been", "feel", "felt", "looked", "any"}))
            ++next;
        if (next == rest.size())
            continue;
        const bool isGraded = next + 1 < rest.size() &&
                              (rest[next].text == "more" || (isNever && isAmong(rest[next], {"so", "this", "as"})));
        const bool isComparative =
            rest[next].text.ends_with("ier") ||
            isAmong(rest[next], {"better", "worse", "prouder", "sadder", "gladder", "madder", "nicer"});
        // "I can never be good enough" means what it says.
        const bool isEndless =
            !isNever && next == denial && isAmong(rest.back(), {"enough", "more"}) &&
            isAmong(rest[next], {"thank", "praise", "recommend", "love", "agree", "apologise", "apologize"});
        if (!isEndless && (next == denial || !(isGraded || isComparative)))
            continue;
        for (Token& word : rest.first(next + (isGraded ? 1 : 0)))
            word.silent = true;
        rest.back().silent = rest.back().silent || isEndless;
        grade(rest, raisedDegree);
    }
}

void parseClause(std::span<Token> clause) {
    constexpr int few = 4;
    parseSuperlatives(clause);
    int toNegate = 0;
    for (std::size_t at = 0; at < clause.size();) {
        if (clause[at].silent) {
            ++at;
            continue;
        }
        const Modifier* modifier = modifierAt(clause.subspan(at));
        const std::span<Token> words = clause.subspan(at, modifier ? modifier->words.size() : 1);
        const Scope scope = modifier ? modifier->scope : Scope::Idiom;
        at += words.size();
        const std::span<Token> rest = clause.subspan(at);
        if (scope == Scope::NegatesNext || scope == Scope::NegatesFew) {
            toNegate = scope == Scope::NegatesNext ? 1 : few;
        } else if (scope == Scope::GradesClause || (scope == Scope::GradesRest && !rest.empty())) {
            // "Not very happy" is milder than "not happy", but "not happy at all" is not.
            const bool understates = toNegate > 0 && words[0].text != "at";
            const double degree = modifier->degree * (words[0].loud && modifier->degree > 1 ? loudDegree : 1);
            grade(scope == Scope::GradesClause ? clause : rest, understates ? softDegree : degree);
            for (Token& word : words) {
                word.silent = true;
                word.negated = toNegate > 0;
            }
        } else {
            for (Token& word : words)
                word.negated = toNegate > 0;
            --toNegate;
        }
    }
}

bool isQuestionWord(const Token& token) {
    return !token.loud && isAmong(token, {"how", "what", "whats", "when", "where", "which", "who", "why"});
}

bool endsClause(const Token& token) {
    return token.kind != TokenKind::Word || isAmong(token, {"and", "because", "but", "though", "although"});
}

} // namespace

std::vector<Token> parsedLine(std::string_view line) {
    constexpr double degreeOfAnExclamation = 1.25;
    constexpr int mostExclamations = 3;
    std::vector<Token> tokens = tokensOf(line);
    const std::span<Token> all(tokens);
    std::size_t clause = 0;
    std::size_t sentence = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        Token& token = tokens[at];
        if (token.loud)
            token.degree *= loudDegree;
        token.asks = isQuestionWord(token) || (token.text == "?" && token.exclamations == 0);
        if (!endsClause(token))
            continue;
        parseClause(all.subspan(clause, at - clause));
        clause = at + 1;
        if (token.text == "but")
            for (Token& before : all.subspan(sentence, at - sentence))
                before.conceded = true;
        if (token.kind != TokenKind::Mark)
            continue;
        token.silent = token.text != "?";
        if (token.text != ",") {
            grade(all.subspan(sentence, at + 1 - sentence),
                  std::pow(degreeOfAnExclamation, std::min(token.exclamations, mostExclamations)));
            sentence = at + 1;
        }
    }
    parseClause(all.subspan(clause));
    for (Token& token : tokens)
        token.degree = std::clamp(token.degree, leastDegree, 1 / leastDegree);
    return tokens;
}

} // namespace durative
