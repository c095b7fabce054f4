#pragma once

#include "app/cli/acting_flags.h"
#include "viewers/face/own_display.h"
#include "viewers/film/camera_work.h"

class QGuiApplication;

namespace durative {

/// How every subcommand takes its pictures.
struct FilmFlags {
    std::string size;
    std::string background = Filming().background.name().toStdString();
    std::string yaw = "0";
    std::string zoom = "1";
    std::optional<std::string> skin;
    std::optional<std::string> framing;
    bool noSubtitles = false;
    ActingFlags acting;

    void addTo(std::vector<Flag>& flags, const char* sizeHelp);
    [[nodiscard]] Filming filming() const;
};

/// The character's own appearance, or with `look` a look of the built-in head or an avatar's file.
Appearance chooseAppearance(const Character& character, const std::string& characterPath,
                            const std::optional<std::string>& look, const FilmFlags& film);

/// Warnings go to standard error.
std::shared_ptr<const Rig> loadRig(const Appearance& appearance);

/// Starts Qt, which only a command that gets as far as drawing needs. Throws where nothing can be drawn.
class RenderSession {
public:
    RenderSession();
    ~RenderSession();

    FacePainter& painter() { return *_painter; }

private:
    OwnDisplay _display;
    std::unique_ptr<QGuiApplication> _application;
    std::unique_ptr<FacePainter> _painter;
};

Subcommand clipsSubcommand();
Subcommand expressionsSubcommand();
Subcommand sheetSubcommand();
Subcommand stillSubcommand();
Subcommand videoSubcommand();

} // namespace durative
