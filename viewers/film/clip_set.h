#pragma once

#include "viewers/film/camera_work.h"
#include <QDir>

namespace durative {

/// The last is a folder of frames for each clip.
inline constexpr std::array<std::string_view, 3> clipFormats{"mp4", "webm", "png"};

/// A stimulus set: a clip for each look, script, preset and intensity. It owns all that it needs.
struct ClipSet {
    struct Face {
        /// An avatar's path needs no folder.
        Appearance appearance;
        /// Loaded when its turn comes, if it is null.
        std::shared_ptr<const Rig> rig;
    };

    std::shared_ptr<const Character> character;
    std::vector<Face> looks;
    std::vector<Script> scripts;
    /// The character's own; null for none.
    std::vector<const Preset*> presets;
    std::vector<double> intensities;
    /// Of every clip. Without one, each has its script's.
    std::optional<Micros> duration;
    Filming filming;
    std::string_view format = clipFormats.front();
    QString folder;
    /// Whether each look also gets a clip in which nothing happens, as long as that of the first script.
    bool hasControl = false;
    /// Whether the clips' names say nothing of what they show.
    bool isBlind = false;
    /// Whether it comes with a page that shows the clips to participants.
    bool hasPage = false;

    [[nodiscard]] std::size_t count() const {
        const std::size_t each = scripts.size() * presets.size() * intensities.size();
        return looks.size() * (each + (hasControl && each > 0 ? 1 : 0));
    }
    [[nodiscard]] QString manifestPath() const { return QDir(folder).filePath("manifest.csv"); }
};

/// Of the built-in head, or the avatar's file.
std::string lookName(const Appearance& appearance);

/// Why it cannot be made; empty where it can.
QString clipSetProblem(const ClipSet& set);

/// The manifest lists each clip as it is finished. Throws `std::runtime_error`, naming the cause.
void writeClipSet(const ClipSet& set, FacePainter& painter, const Progress& progress);

} // namespace durative
