#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The one rule for every writer in every program: an output replaces neither a file that the program has read, nor
// one of Durative's own documents or databases with something of another kind.

namespace durative {

/// What a file with this beginning is, in words, such as "a character". Empty for all that Durative can make again.
std::string_view kindOfDocument(std::string_view head);
/// The same for a file on disk.
std::string_view kindOfFile(const std::filesystem::path& path);

/// What `serve` and the studio record begins with this. It has no name and no duration, unlike a script that is saved.
inline constexpr std::string_view takeHead = "<script format=\"2\">";

/// In any format.
constexpr bool beginsAsTake(std::string_view text) {
    return text.starts_with(takeHead) || text.starts_with("<script format=\"1\">");
}
inline constexpr std::string_view characterKind = "a character";
inline constexpr std::string_view takeKind = "a take";
inline constexpr std::string_view scriptKind = "a script";
inline constexpr std::string_view sceneKind = "a scene";
inline constexpr std::string_view figureKind = "a composed figure";
inline constexpr std::string_view showKind = "a show";

/// `readFile` calls it.
void noteInput(const std::filesystem::path& path);

enum class Purpose {
    Export,
    /// It may replace the document that it was read from.
    Save
};

/// Throws `FileError` where content of this kind must not be written there. `AtomicFile` calls it; so does long work,
/// before it begins.
void checkOutput(const std::filesystem::path& path, std::string_view kind = {}, Purpose purpose = Purpose::Export);

} // namespace durative
