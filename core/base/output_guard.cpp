#include "core/base/output_guard.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <mutex>
#include <set>

namespace durative {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestHead = 1 << 16;

struct Inputs {
    std::mutex lock;
    std::set<fs::path> paths;
};

Inputs& inputs() {
    static Inputs all;
    return all;
}

bool isInput(const fs::path& path) {
    const std::scoped_lock guard(inputs().lock);
    return std::ranges::any_of(inputs().paths, [&](const fs::path& input) {
        std::error_code ignored;
        return fs::equivalent(path, input, ignored);
    });
}

/// From its first tag on. No parser is asked, since a document that does not parse is still somebody's work.
std::string_view fromRootTag(std::string_view text) {
    constexpr std::string_view marksAndSpace = "\xEF\xBB\xBF\xFE\xFF \t\r\n";
    for (;;) {
        text.remove_prefix(std::min(text.find_first_not_of(marksAndSpace), text.size()));
        if (!text.starts_with("<?") && !text.starts_with("<!"))
            return text;
        const std::string_view closer = text.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = text.find(closer);
        if (end == std::string_view::npos)
            return {};
        text.remove_prefix(end + closer.size());
    }
}

} // namespace

std::string_view kindOfDocument(std::string_view head) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kinds{
        {{"<character", characterKind},
         {"<script", scriptKind},
         {"<scene", sceneKind},
         {"<arena", "an arena"},
         {"<behaviours", "a behaviour library"},
         {"<figure", figureKind},
         {"<show", showKind},
         {"<mapping", "an import mapping"}}};
    if (head.starts_with("SQLite format 3"))
        return "a database";
    std::string narrow(head.substr(0, longestHead));
    std::erase(narrow, '\0'); // tags in UTF-16 then read as ASCII
    const std::string_view root = fromRootTag(narrow);
    if (beginsAsTake(root))
        return takeKind;
    const auto found = std::ranges::find(kinds, root.substr(0, root.find_first_of(" \t\r\n/>")),
                                         &std::pair<std::string_view, std::string_view>::first);
    return found == kinds.end() ? std::string_view() : found->second;
}

std::string_view kindOfFile(const fs::path& path) {
    if (std::error_code ignored; !fs::is_regular_file(path, ignored))
        return {};
    std::string head(longestHead, '\0');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return kindOfDocument(head);
}

void noteInput(const fs::path& path) {
    std::error_code ignored;
    const std::scoped_lock guard(inputs().lock);
    inputs().paths.insert(fs::absolute(path, ignored));
}

void checkOutput(const fs::path& path, std::string_view kind, Purpose purpose) {
    if (std::error_code ignored; !fs::is_regular_file(path, ignored))
        return;
    const std::string_view old = kindOfFile(path);
    if (isInput(path) && (purpose == Purpose::Export || old != kind))
        throw FileError(fmt::format("{}: the output would replace this input; give it another name", utf8Of(path)));
    if (!old.empty() && old != kind)
        throw FileError(
            fmt::format("{}: this is {}, which the output would replace; give it another name", utf8Of(path), old));
}

} // namespace durative
