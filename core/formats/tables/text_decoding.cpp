#include "core/formats/tables/text_decoding.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <mutex>
#include <stdexcept>

#include <iconv.h>
#include <magic.h>

namespace durative {
namespace {

/// How much of a text libmagic reads to find its encoding.
constexpr std::size_t magicWindow = 1 << 16;

std::string askMagic(std::string_view bytes, int flags) {
    static const std::unique_ptr<magic_set, decltype(&magic_close)> magic(magic_open(MAGIC_NONE), magic_close);
    static const bool loaded = magic && magic_load(magic.get(), nullptr) == 0;
    static std::mutex inUse;
    const std::scoped_lock lock(inUse);
    if (!loaded)
        throw std::runtime_error("libmagic cannot load its database of file types; install libmagic-mgc");
    magic_setflags(magic.get(), flags | MAGIC_NO_CHECK_CSV);
    const char* answer = magic_buffer(magic.get(), bytes.data(), bytes.size());
    return answer ? answer : "";
}

/// Ink and Yarn, which libmagic takes for plain text.
std::string dialogueKind(std::string_view text) {
    bool titled = false;
    bool knotted = false;
    for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
        end = std::min(text.find('\n'), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        if (titled && line == "===")
            return "a Yarn dialogue";
        if (line.ends_with("-> END") || line.ends_with("-> DONE") || line.starts_with("* [") ||
            (knotted && line.starts_with("-> ")))
            return "an Ink story";
        titled |= line.starts_with("title:") || line.starts_with("\uFEFFtitle:");
        knotted |= line.starts_with("==");
    }
    return {};
}

} // namespace

std::string encodingOf(std::string_view bytes) {
    // ASCII shows nothing, so the window opens just before the first other byte.
    const auto other = std::ranges::find_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) > 0x7F; });
    const std::string name =
        askMagic(bytes.substr(std::max<std::size_t>(other - bytes.begin(), 1) - 1, magicWindow),
                 MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT | MAGIC_NO_CHECK_TAR | MAGIC_NO_CHECK_CDF);
    if (name == "iso-8859-1" || name == "unknown-8bit")
        return "WINDOWS-1252";
    return name.starts_with("utf-16") ? "UTF-16" : name.starts_with("utf-32") ? "UTF-32" : "UTF-8";
}

std::optional<std::string> decodedText(std::string_view bytes, Diagnostics& diagnostics) {
    iconv_t converter = iconv_open("UTF-8", encodingOf(bytes).c_str());
    std::string text;
    std::array<char, 1 << 14> buffer{};
    char* in = const_cast<char*>(bytes.data());
    std::size_t inLeft = bytes.size();
    for (bool more = true; more;) {
        char* out = buffer.data();
        std::size_t outLeft = buffer.size();
        more = iconv(converter, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) && errno == E2BIG;
        text.append(buffer.data(), out);
    }
    iconv_close(converter);
    if (const std::string_view sound = std::string_view(text).substr(0, text.find('\0'));
        inLeft > 0 || sound.size() < text.size()) {
        diagnostics.error({static_cast<int>(std::ranges::count(sound, '\n')) + 1},
                          "these bytes are not text; check that this is the right file, and that it is whole");
        return std::nullopt;
    }
    for (constexpr std::string_view mark = "\uFEFF"; text.starts_with(mark);)
        text.erase(0, mark.size());
    return text;
}

std::string wrongKind(std::string_view bytes) {
    struct Wording {
        std::string_view typePart;
        std::string_view words;
        /// The other kinds count only for what is not text, since a table may start as they do: "P1 0 1" as a picture.
        bool isText = false;
    };
    static constexpr std::array<Wording, 15> wordings{{{"subrip", "a file of subtitles", true},
                                                       {"text/vtt", "a file of subtitles", true},
                                                       {"text/x-ssa", "a file of subtitles", true},
                                                       {"/pdf", "a PDF document", true},
                                                       {"/rtf", "a rich text document", true},
                                                       {"json", "a JSON file", true},
                                                       {"audio/", "a sound file"},
                                                       {"video/", "a video"},
                                                       {"image/", "a picture"},
                                                       {"spreadsheet", "a workbook"},
                                                       {"excel", "a workbook"},
                                                       {"word", "a word processor's document"},
                                                       {"zip", "an archive"},
                                                       {"sqlite", "an SQLite database"},
                                                       {"model/", "a 3D model"}}};
    const std::string answer = askMagic(bytes, MAGIC_MIME);
    const std::string type = answer.substr(0, answer.find(';'));
    const bool isBinary = answer.ends_with("binary");
    for (const Wording& wording : wordings)
        if ((isBinary || wording.isText) && type.find(wording.typePart) != std::string::npos)
            return std::string(wording.words);
    if (bytes.starts_with("PK\3\4")) // libmagic 5.46 knows a plain zip only in a file
        return "an archive";
    if (isBinary && !type.starts_with("text/") && !type.ends_with("octet-stream") && !type.ends_with("x-empty"))
        return fmt::format("a file of the type {}", type);
    return type == "text/plain" ? dialogueKind(bytes.substr(0, magicWindow)) : "";
}

std::string readXmlFile(const std::filesystem::path& path) {
    std::string bytes = readFile(path);
    if (const std::string kind = bytes.starts_with('<') ? "" : wrongKind(bytes); !kind.empty())
        throw FileError(
            fmt::format("{}:1: this is {}, and not a character or a script; choose another file", utf8Of(path), kind));
    return bytes;
}

} // namespace durative
