#include "core/document/cast/cast.h"

#include "core/base/parallel.h"
#include "core/base/paths.h"

#include <fmt/format.h>

#include <mutex>

namespace durative {
namespace {

namespace fs = std::filesystem;

/// Reads each file once, so that all who extend it see the same.
class CastReader {
public:
    CastReader(const FileReader& read, const Cast& earlier) : _read(read), _earlier(earlier) {}

    std::shared_ptr<const CastFile> fileAt(const fs::path& path) {
        const Content& content = contentOf(path);
        if (const std::optional<std::size_t> place = _earlier.placeOf(path)) {
            const std::shared_ptr<const CastFile>& known = _earlier.files[*place];
            const auto isSame = [this](const auto& source) { return contentOf(source.first).digest == source.second; };
            if (known->path == path && known->bytes == content.bytes && std::ranges::all_of(known->sources, isSame))
                return known;
        }
        auto file = std::make_shared<CastFile>(CastFile{.path = path, .bytes = content.bytes});
        if (content.failure.empty())
            parse(*file);
        else
            file->diagnostics.error({}, content.failure);
        return file;
    }

private:
    struct Content {
        std::string bytes;
        std::size_t digest = 0;
        std::string failure;
    };

    const Content& contentOf(const fs::path& path) {
        const std::scoped_lock lock(_guard);
        const auto [entry, isNew] = _contents.try_emplace(path);
        if (Content& content = entry->second; isNew) {
            try {
                content.bytes = _read(path);
                content.digest = std::hash<std::string>()(content.bytes);
            } catch (const FileError& error) {
                content.failure = error.what();
            }
        }
        return entry->second;
    }

    void parse(CastFile& file) {
        const std::string_view kind = kindOfDocument(file.bytes);
        const bool isScript = kind == scriptKind || kind == takeKind;
        file.kind = isScript ? CastFile::Kind::Script : kind == sceneKind ? CastFile::Kind::Scene : file.kind;
        const std::string_view tag = isScript ? "script" : kind == sceneKind ? "scene" : "character";
        std::optional<XmlNode> tree = parseXml(file.bytes, file.diagnostics);
        if (!tree || !checkRoot(*tree, tag, file.diagnostics))
            return;
        const FileReader readSource = [&](const fs::path& path) {
            const Content& content = contentOf(path);
            file.sources[path] = content.digest;
            if (!content.failure.empty())
                throw FileError(content.failure);
            return content.bytes;
        };
        if (file.kind == CastFile::Kind::Scene) {
            file.scene = std::make_shared<const Scene>(
                readScene(*tree, file.path, file.diagnostics, charactersFrom(readSource)));
        } else if (file.isCharacter()) {
            if (const std::string* extends = rootElement(*tree).attribute("extends"))
                file.base = fileIdentity(file.path.parent_path() / pathFromUtf8(*extends));
            file.merged = *tree;
            inherit(file.merged, file.path, file.diagnostics, readSource);
            file.lacksBase = file.diagnostics.hasErrors();
            Diagnostics consequences;
            file.character = std::make_shared<const Character>(
                readCharacter(file.merged, file.lacksBase ? consequences : file.diagnostics, file.path.parent_path()));
        }
        file.own = std::move(tree);
    }

    const FileReader& _read;
    const Cast& _earlier;
    std::mutex _guard;
    std::map<fs::path, Content> _contents;
};

} // namespace

fs::path fileIdentity(const fs::path& path) {
    std::error_code failure;
    const fs::path absolute = fs::absolute(path, failure);
    const fs::path canonical = fs::weakly_canonical(absolute, failure);
    return failure ? absolute.lexically_normal() : canonical;
}

std::vector<fs::path> castFilesIn(const fs::path& folder, int depth, const Progress& progress) {
    std::vector<fs::path> paths;
    std::error_code failure;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure);
    for (; !failure && entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
        if (progress)
            progress(0);
        const std::string name = asciiLower(utf8Of(entry->path().filename()));
        if (name.starts_with('.') || entry.depth() >= depth)
            entry.disable_recursion_pending();
        const std::string_view kind = name.starts_with('.') || !name.ends_with(".xml") ? "" : kindOfFile(entry->path());
        if (kind == characterKind || kind == sceneKind || kind == scriptKind || kind == takeKind)
            paths.push_back(entry->path());
        if (paths.size() > mostCastFiles)
            throw FileError(
                fmt::format("{}: it passes the limit of {} characters, scripts and scenes; split the folder",
                            utf8Of(folder), mostCastFiles));
    }
    if (failure)
        throw FileError(fmt::format("{}: cannot list it: {}", utf8Of(folder), failure.message()));
    std::ranges::sort(paths);
    return paths;
}

std::optional<std::size_t> Cast::placeOf(const fs::path& path) const {
    const auto found = path.empty() || byIdentity.empty() ? byIdentity.end() : byIdentity.find(fileIdentity(path));
    return found == byIdentity.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Cast::baseOf(std::size_t place) const {
    const auto found = byIdentity.find(files[place]->base);
    return found == byIdentity.end() || !files[found->second]->isCharacter() ? std::nullopt
                                                                             : std::optional(found->second);
}

Cast readCast(const std::vector<fs::path>& paths, const FileReader& read, const Cast& earlier,
              const Progress& progress) {
    Cast cast;
    CastReader reader(read, earlier);
    std::vector<fs::path> waiting;
    const auto want = [&](const fs::path& path) {
        if (cast.byIdentity.emplace(fileIdentity(path), cast.byIdentity.size()).second)
            waiting.push_back(fs::absolute(path).lexically_normal());
    };
    std::ranges::for_each(paths, want);
    cast.askedFor = waiting.size();
    while (!waiting.empty()) {
        const std::vector<fs::path> round = std::exchange(waiting, {});
        const std::size_t first = cast.files.size();
        cast.files.resize(first + round.size());
        inParallel(
            round.size(), [&](std::size_t i, const Progress&) { cast.files[first + i] = reader.fileAt(round[i]); },
            progress);
        for (std::size_t i = first; i < cast.files.size(); ++i)
            for (const auto& [source, digest] : cast.files[i]->sources)
                if (digest != 0)
                    want(source);
    }
    return cast;
}

std::vector<Kinship> familyTree(const Cast& cast) {
    std::vector<std::vector<std::size_t>> children(cast.files.size());
    for (std::size_t i = 0; i < cast.files.size(); ++i)
        if (const std::optional<std::size_t> base = cast.baseOf(i))
            children[*base].push_back(i);
    std::vector<Kinship> tree;
    std::vector<bool> isListed(cast.files.size());
    for (const bool takesCycles : {false, true}) {
        for (std::size_t root = 0; root < cast.files.size(); ++root) {
            if (!cast.files[root]->isCharacter() || (cast.baseOf(root) && !takesCycles))
                continue;
            for (std::vector<Kinship> waiting{{root, 0}}; !waiting.empty();) {
                const Kinship next = waiting.back();
                waiting.pop_back();
                if (isListed[next.place])
                    continue;
                isListed[next.place] = true;
                tree.push_back(next);
                for (auto child = children[next.place].rbegin(); child != children[next.place].rend(); ++child)
                    waiting.push_back({*child, next.depth + 1});
            }
        }
    }
    return tree;
}

} // namespace durative
