#pragma once

#include "editors/document/document.h"
#include "editors/face/filming_rows.h"
#include "viewers/film/clip_set.h"
#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace durative {

/// Asks for a stimulus set: which scripts, presets, looks and intensities, how long, and where to.
class ClipsDialog : public QDialog {
    Q_OBJECT
public:
    ClipsDialog(bool subtitles, QWidget* parent);

    /// Keeps the ticks of what is still there. Where none is left, it ticks this script, each preset and its own look.
    void offer(const Document& document, const std::string& script);
    [[nodiscard]] ClipSet clipSet() const;

private:
    QLayout* makeLists();
    QLayout* makeForms();
    void chooseFolder();
    void refresh();

    std::shared_ptr<const Character> _character;
    /// By row.
    std::vector<Appearance> _appearances;
    /// The character's folder, for one that is typed without a path.
    QDir _home;
    QListWidget* _scripts;
    QListWidget* _presets;
    QListWidget* _looks;
    QListWidget* _intensities;
    QLineEdit* _length;
    QComboBox* _format;
    QLineEdit* _folder;
    QCheckBox* _control;
    QCheckBox* _blind;
    QCheckBox* _page;
    FilmingRows _rows;
    QLabel* _summary;
    QPushButton* _go;
};

} // namespace durative
