#pragma once

#include "core/formats/export/export_formats.h"
#include "editors/face/filming_rows.h"
#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace durative {

enum class FacePicture { Still, ScriptSheet, ExpressionSheet, Video };

/// A picture, which the studio draws, or else one of the `faceFormats`.
struct FaceExport {
    QString title;
    QString note;
    /// How its file's name usually ends.
    const char* suffix = "";
    std::optional<FacePicture> picture;
    const FaceFormat* format = nullptr;
};

/// Asks what to export of the face or of a scene, and how.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    enum class Subject { Face, Scene };

    ExportDialog(bool subtitles, QWidget* parent, Subject subject = Subject::Face);

    [[nodiscard]] const FaceExport& choice() const;
    /// The choice's, unless that cannot be transparent and must be.
    [[nodiscard]] const char* suffix() const;
    [[nodiscard]] Filming filming() const;

private:
    void refresh();

    std::vector<FaceExport> _kinds;
    QComboBox* _what;
    FilmingRows _rows;
    QLabel* _note;
    QPushButton* _go;
};

} // namespace durative
