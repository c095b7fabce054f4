#pragma once

#include "app/studio/kiosk.h"
#include "editors/research/plots.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/theme.h"

#include <QSize>

#include <optional>

namespace durative {

struct StudioOptions {
    QString file;
    std::string_view workspace;
    Comparison comparison = Comparison::Single;
    std::optional<ThemeChoice> theme;
    std::optional<QString> script;
    std::optional<QString> preset;
    /// A built-in arena or a file, and one of its conditions.
    std::optional<QString> arena;
    QString condition;
    /// Of a scene: the options to take, and the actor whom `why` is about.
    std::vector<std::string> choices;
    std::optional<QString> actor;
    std::optional<QString> select;
    /// The id of the command that shows it.
    const char* view = nullptr;
    std::optional<QString> why;
    /// As it was given: see `timeOption`.
    std::optional<QString> at;
    std::optional<QSize> size;
    std::optional<QString> screenshot;
    /// Null for none.
    const StudyPlot* plot = nullptr;
    /// Its own, and those of `--set`.
    StudySettings settings;
    std::optional<QString> exportedPlot;
    /// A figure file that gains the plot as a part.
    std::optional<QString> composedFigure;
    std::optional<QString> plotTitle;
    std::optional<QSizeF> plotMillimetres;
    bool isKiosk = false;
    /// These four take the place of a show's own.
    std::optional<std::string> attract;
    std::optional<Micros> patience;
    std::optional<QString> memory;
    std::optional<QString> care;
    KioskOptions kiosk;
    Connections connections;
    /// The game to attach to.
    std::optional<Endpoint> game;

    /// It does one job, and quits.
    [[nodiscard]] bool isBatch() const { return screenshot || exportedPlot || composedFigure; }
};

/// Exits after `--help` and `--version`. Throws `std::runtime_error` for bad usage.
StudioOptions parseStudioOptions(const QStringList& arguments);

/// Of a flag, with any unit. `day` is in seconds. Throws `std::runtime_error`.
Micros timeOption(const std::string& flag, const QString& text, double day = usualDay);

} // namespace durative
