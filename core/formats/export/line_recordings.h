#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/face/speech/alignment.h"
#include "core/model/scene.h"

// Lines and their sound files, a folder at a time.

namespace durative {

struct NamedLine {
    Line line;
    /// Of its file, without the ending: its id, else that of its audio, else its script's name and its number there.
    std::string name;
    /// As its speaker feels when it is said.
    Tone tone;
};

/// With its replies.
std::vector<NamedLine> namedLinesOf(const Character& character, const Progress& progress = {});
std::vector<NamedLine> namedLinesOf(const Character& character, const Script& script, const Progress& progress = {});
std::vector<NamedLine> namedLinesOf(const Scene& scene, const Progress& progress = {});

/// Whether its name ends as that of a WAV, FLAC, Ogg or MP3 file does.
bool isSoundFile(const std::filesystem::path& path);

/// Writes NAME.wav for each line that has words and no recording, and lines.csv with their texts. Returns how many.
/// Throws `std::runtime_error`, and at once where it would replace a file.
std::size_t bakeLines(std::span<const NamedLine> lines, const std::filesystem::path& folder, const Progress& progress);

struct LineRecording {
    NodeId line = 0;
    std::filesystem::path file;
    Alignment alignment;
    /// The `recordingMark` of what was aligned.
    std::string mark;
};

/// Throws `std::runtime_error`, naming the cause.
LineRecording alignRecording(const Line& line, const std::filesystem::path& file, const Progress& progress);

struct FoundRecordings {
    std::vector<LineRecording> recordings;
    /// Sentences on the files and the lines that were left out, or whose words were not found.
    std::vector<std::string> remarks;
};

/// Aligns each file in the folder that has the name of a line or of its audio, in any case of letters. A line whose
/// times are for those words and that sound keeps them. `tree` holds the lines.
/// Throws `std::runtime_error` where no file has such a name.
FoundRecordings findRecordings(const XmlNode& tree, std::span<const NamedLine> lines,
                               const std::filesystem::path& folder, const Progress& progress);

/// The same for one file and the line that was chosen for it. Throws `std::runtime_error` where that is not a line.
FoundRecordings recordingFor(NodeId chosen, std::span<const NamedLine> lines, const std::filesystem::path& file,
                             const Progress& progress);

/// `home` is the folder that the document's paths are relative to.
void setRecording(TreeEdit& edit, const LineRecording& recording, const std::filesystem::path& home);
void setAlignment(TreeEdit& edit, NodeId line, const Alignment& alignment);
void removeRecording(TreeEdit& edit, NodeId line);

} // namespace durative
