#pragma once

#include "core/formats/export/animation.h"
#include "editors/face/filming_rows.h"
#include <QDialog>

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
    FilmingRows _rows;
    QLabel* _note;
    QPushButton* _go;
};

} // namespace durative
