#pragma once

#include "viewers/figures/figure_export.h"
#include <QDialog>
#include <QMap>
#include <QTimer>

class QFormLayout;
class QLabel;

namespace durative {

/// Asks how to export a figure, and shows it as it will be printed.
class FigureDialog : public QDialog {
    Q_OBJECT
public:
    /// Kept from one export to the next.
    struct Choices {
        /// In the order of the dialog's list.
        int format = 0;
        QSizeF millimetres = usualFigureMillimetres;
        /// By the label that each replaces.
        QMap<QString, QString> labels;
    };

    FigureDialog(Figure figure, FigureScales scales, Choices choices, QWidget* parent);

    [[nodiscard]] const Choices& choices() const { return _choices; }
    [[nodiscard]] QString suffix() const;
    /// For a picture, with its labels reworded.
    [[nodiscard]] Figure figure() const;
    [[nodiscard]] const FigureScales& scales() const { return _scales; }

private:
    void addSide(const QString& label, qreal& millimetres);
    void addLabels();
    void showPreview();

    Figure _figure;
    FigureScales _scales;
    Choices _choices;
    QFormLayout* _form;
    QLabel* _preview;
    QLabel* _caption;
    /// Gathers keystrokes, since a large figure is slow to draw.
    QTimer _redraw;
};

} // namespace durative
