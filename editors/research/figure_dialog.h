#pragma once

#include "editors/research/figure_file.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QFormLayout;
class QLabel;

namespace durative {

/// Sets how a figure is printed and worded, and shows it so. It changes the figure as it goes.
class FigureDialog : public QDialog {
    Q_OBJECT
public:
    /// The figure has a part, and outlives the dialog. With `composes`, parts can be moved and the whole can be saved.
    FigureDialog(ComposedFigure& figure, bool composes, QWidget* parent);

    [[nodiscard]] QString suffix() const;

signals:
    void changed();
    void saveWanted();

private:
    void addStyle();
    void addNumber(const QString& label, double value, std::pair<double, double> range, const QString& unit,
                   const std::function<void(int)>& take);
    QLayout* makePartTools();
    void listParts(int chosen);
    void showWording();
    void noteChange();
    void showPreview();

    ComposedFigure& _figure;
    QFormLayout* _form;
    QComboBox* _format;
    QComboBox* _parts;
    QFormLayout* _wording;
    QWidget* _wordingArea;
    QLabel* _preview;
    QLabel* _caption;
    /// Gathers keystrokes, since a large figure is slow to draw.
    QTimer _redraw;
};

} // namespace durative
