#include "core/document/cast/file_changes.h"

#include "core/base/files.h"

#include <optional>
#include <vector>

namespace durative {

void saveTogether(std::span<const FileChange> changes) {
    // A trial finds nearly every obstacle before anything has changed.
    std::vector<std::optional<std::string>> before;
    for (const FileChange& change : changes) {
        AtomicFile(change.path, Purpose::Save).write(change.text);
        std::error_code ignored;
        before.push_back(std::filesystem::is_regular_file(change.path, ignored) ? std::optional(readFile(change.path))
                                                                                : std::nullopt);
    }
    std::size_t saved = 0;
    try {
        for (; saved < changes.size(); ++saved)
            saveFile(changes[saved].path, changes[saved].text);
    } catch (const FileError& error) {
        std::string message = error.what();
        while (saved-- > 0) {
            try {
                if (std::error_code ignored; before[saved])
                    saveFile(changes[saved].path, *before[saved]);
                else
                    std::filesystem::remove(changes[saved].path, ignored);
            } catch (const FileError& again) {
                message.append("\n").append(again.what()).append(", so it has the change already");
            }
        }
        throw FileError(message);
    }
}

} // namespace durative
