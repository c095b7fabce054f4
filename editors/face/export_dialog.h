#pragma once

#include "core/export/animation.h"
#include "viewers/film/camera_work.h"
#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace durative {

/// The first four are pictures; the rest follow `AnimationFormat`.
enum class FaceExport { Still, ScriptSheet, ExpressionSheet, Video, ActionUnits, LiveLink, Gltf, Wav };

/// Asks what to export of the face, and how.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(bool subtitles, QWidget* parent);

    [[nodiscard]] FaceExport choice() const;
    [[nodiscard]] Filming filming() const;
    /// How its file's name usually ends.
    [[nodiscard]] QString suffix() const;

private:
    void refresh();

    QComboBox* _what;
    QComboBox* _size;
    QComboBox* _rate;
    QComboBox* _background;
    QCheckBox* _subtitles;
    QCheckBox* _voice;
    QCheckBox* _idle;
    QCheckBox* _smile;
    QLabel* _note;
    QPushButton* _go;
};

} // namespace durative
