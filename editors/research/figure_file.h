#pragma once

#include "editors/research/plots.h"
#include "viewers/figures/figure_export.h"

// A composed figure as a file, from which it is made again. docs/guides/figures.md gives its form.

namespace durative {

inline constexpr const char* figureFileEnding = ".figure.xml";

inline bool isFigureFile(const QString& path) {
    return path.endsWith(figureFileEnding, Qt::CaseInsensitive);
}

/// What one part of a figure is made from.
struct PartRecipe {
    StudyKind study = StudyKind::Runs;
    /// Its paths are absolute.
    StudySettings settings;
    StoredRun source;
};

struct ComposedFigure {
    Composition composition;
    /// One for each part.
    std::vector<PartRecipe> recipes;

    /// Throws `std::runtime_error` where it has as many as it may.
    void add(FigurePart part, PartRecipe recipe);
    /// Moves a part by so many places, or with 0 takes it out.
    void move(std::size_t part, int places);
};

/// Without a `path`, it names its data by their absolute paths.
XmlNode figureDocument(const ComposedFigure& figure, const QString& path = {});
/// Its parts are still empty. Throws `std::runtime_error`.
ComposedFigure figureInDocument(const XmlNode& document, const QString& path = {});
ComposedFigure readFigureFile(const QString& path);

/// Works every part out from its recipe. Throws `std::runtime_error`, which names the part.
void makeParts(ComposedFigure& figure, const std::function<void(const QString&)>& warn, const Progress& progress);

} // namespace durative
