#pragma once

#include "editors/document/exporter.h"
#include "editors/research/bench.h"
#include "editors/research/figure_file.h"

namespace durative {

/// Exports single figures, and holds the one that is being composed of several.
class Composer : public QObject {
    Q_OBJECT
public:
    /// Its dialogs are that widget's window's.
    Composer(Bench& bench, QWidget& owner);

    /// Asks how and where, and writes the file in the background. `name` goes into the file's.
    void exportOne(FigurePart part, const QString& name);

    [[nodiscard]] const ComposedFigure& figure() const { return _figure; }
    [[nodiscard]] bool isModified() const { return _isModified && !_figure.recipes.empty(); }
    void add(FigurePart part, PartRecipe recipe);
    /// In its dialog.
    void show();
    /// Asks for a file. False where that was cancelled or failed.
    bool save();
    /// Makes its parts again in the background, after asking about the present one, and then shows it.
    void open(const QString& path);
    /// The same for one from a draft, which stays unsaved.
    void recover(ComposedFigure figure);

signals:
    void changed();

private:
    /// Gives the format's suffix, or nothing where the user does not want to export.
    QString ask(ComposedFigure& figure, bool composes);
    void write(const Composition& composition, const QString& suggestion);
    void take(ComposedFigure figure, bool isModified);
    void setModified(bool modified);

    Bench& _bench;
    QWidget& _owner;
    ComposedFigure _figure{{.style = {.millimetres = usualComposedMillimetres}}};
    QString _path;
    bool _isModified = false;
    /// Of the last single figure, for the next.
    PrintStyle _style;
    QMap<QString, QString> _wording;
    LatestJob _maker{tr("Making the figure")};
    Exporter _exporter{_bench.document};
};

} // namespace durative
