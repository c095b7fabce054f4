#pragma once

#include "core/base/files.h"
#include "core/face/acting/acted_run.h"
#include "core/formats/export/run_csv.h"

// Every format in which a run can be written. The shell's flags and the studio's menus and dialogs follow this table.

namespace durative {

struct ExportSettings {
    /// Samples or frames a second.
    double rate = 60;
    /// Each activation, in place of the levels.
    bool activations = false;
    ActingOptions acting;
    /// The character's, which its avatar is relative to.
    std::filesystem::path folder;
};

/// `Played` is what it needs: a `Run` for the levels, and an `ActedRun` for the face and the voice.
template <class Played>
struct ExportFormat {
    /// As `--format` spells it.
    std::string_view name;
    const char* title = "";
    /// A sentence for whoever is choosing.
    const char* note = "";
    /// How its file's name usually ends.
    const char* suffix = "";
    bool isText = true;
    // The settings that it heeds.
    bool takesRate = true;
    bool takesIdleMotion = false;
    bool takesRestingSmile = false;
    /// It is of no use where the lines cannot be spoken.
    bool needsVoice = false;
    /// Throws `std::runtime_error` at once for more samples than the format's limit.
    void (*write)(const Played&, const ExportSettings&, const TextSink&, const Progress&) = nullptr;

    /// Whole, or not at all.
    void save(const Played& run, const ExportSettings& settings, const std::filesystem::path& path,
              const Progress& progress) const {
        AtomicFile file(path);
        write(
            run, settings, [&file](std::string_view bytes) { file.write(bytes); }, progress);
        file.commit();
    }
};

using LevelFormat = ExportFormat<Run>;
using FaceFormat = ExportFormat<ActedRun>;

/// For `durative run` and the Research menu.
const std::vector<LevelFormat>& levelFormats();
/// For `durative animate` and the Face menu's export.
const std::vector<FaceFormat>& faceFormats();

/// For a flag's help, as in "csv (CSV), au (Action units as CSV)".
template <class Format>
std::string describeFormats(const std::vector<Format>& formats) {
    std::string words;
    for (const Format& format : formats)
        words += (words.empty() ? "" : ", ") + std::string(format.name) + " (" + format.title + ')';
    return words;
}

} // namespace durative
