#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/exchange/names.h"
#include "core/io/encoding.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/text/appraisal.h"

#include <fmt/format.h>

#include <cstdio>
#include <iostream>

namespace durative {
namespace {

struct AppraiseOptions {
    std::optional<std::string> character;
    bool words = false;
};

constexpr const char* standardInput = "standard input";

/// Gives each line of standard input as UTF-8, as soon as it has ended. UTF-16 is read to its end first.
class InputLines {
public:
    std::optional<std::string> next() {
        ++_number;
        int byte = nextByte();
        if (_afterReturn && byte == '\n')
            byte = nextByte();
        if (byte == EOF)
            return std::nullopt;
        std::string line;
        for (; byte != EOF && byte != '\n' && byte != '\r'; byte = nextByte())
            append(line, byte);
        _afterReturn = byte == '\r';
        if (_wide)
            return line;
        if (_number > 1 || !isWide(line))
            return decoded(std::move(line));
        for (; byte != EOF; byte = nextByte())
            append(line, byte);
        *this = {};
        _wide = decoded(std::move(line));
        return next();
    }

    [[nodiscard]] int number() const { return _number; }

private:
    static bool isWide(std::string_view start) {
        return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") || start.find('\0') < 2;
    }

    int nextByte() {
        if (_wide)
            return _read < _wide->size() ? static_cast<unsigned char>((*_wide)[_read++]) : EOF;
        const int byte = std::getchar();
        if (byte == EOF && std::ferror(stdin))
            throw FileError("durative: cannot read standard input: " + std::generic_category().message(errno));
        return byte;
    }

    void append(std::string& bytes, int byte) const {
        if (bytes.size() == limits::fileBytes)
            throw FileError(fmt::format("{}:{}: a line, or all of a text in UTF-16, may have at most {} MB",
                                        standardInput, _number, limits::fileBytes >> 20U));
        bytes += static_cast<char>(byte);
    }

    [[nodiscard]] std::string decoded(std::string bytes) const {
        Diagnostics diagnostics;
        if (std::optional<std::string> text = decodeText(std::move(bytes), {}, diagnostics))
            return std::move(*text);
        const Diagnostic error = diagnostics.inLineOrder().front();
        throw FileError(
            fmt::format("{}:{}: {}", standardInput, std::max(_number, 1) + error.origin.line - 1, error.message));
    }

    int _number = 0;
    bool _afterReturn = false;
    /// All of the input, decoded, and how much of it has been given.
    std::optional<std::string> _wide;
    std::size_t _read = 0;
};

Character listenerFor(const AppraiseOptions& options) {
    if (options.character)
        return loadCharacter(*options.character);
    Character plain;
    for (const std::string_view name : impulseNames(nullptr))
        plain.impulses.push_back({std::string(name)});
    return plain;
}

std::string countedWordsText(const Appraisal& appraisal, std::string_view line) {
    std::vector<std::string> parts;
    parts.reserve(appraisal.words.size());
    for (const CountedWords& words : appraisal.words)
        parts.push_back(fmt::format("{} ({:+.2f})", line.substr(words.begin, words.end - words.begin), words.weight));
    return fmt::format("{}", fmt::join(parts, " "));
}

int appraiseLines(const AppraiseOptions& options) {
    const Character character = listenerFor(options);
    print(options.words ? "text,impulse,intensity,words\n" : "text,impulse,intensity\n");
    InputLines lines;
    while (const std::optional<std::string> line = lines.next()) {
        if (line->size() > appraisedBytes)
            std::cerr << fmt::format("{}:{}: warning: only the first {} bytes of a line count\n", standardInput,
                                     lines.number(), appraisedBytes);
        Appraisal appraisal = appraise(*line, character.mind.text, character.impulses);
        if (appraisal.impulse.empty())
            appraisal = {};
        print(fmt::format("{},{},{:.3f}{}\n", csvText(*line), csvText(appraisal.impulse), appraisal.intensity,
                          options.words ? ',' + csvText(countedWordsText(appraisal, *line)) : ""));
    }
    return 0;
}

} // namespace

Subcommand appraiseSubcommand() {
    const auto options = std::make_shared<AppraiseOptions>();
    return {"appraise",
            "Turn lines of text on standard input into impulses, as CSV",
            {{"CHARACTER", &options->character, "", "A character file (default: the actor's six impulses)"},
             {"--words", &options->words, "", "Add a column of the words that counted, with their weights"}},
            [options] { return appraiseLines(*options); }};
}

} // namespace durative
