#pragma once

#include "editors/face/unit_sliders.h"
#include "viewers/face/face_model.h"

class QLineEdit;
class QListWidget;
class QToolButton;

namespace durative {

/// The frame of an editor of poses: a list of them, beside the action units of the chosen one, which the face shows.
class PoseEditor : public QWidget {
    Q_OBJECT
protected:
    /// `owner` gives the element that the sliders edit.
    PoseEditor(Document& document, FaceModel& face, std::function<UnitSliders::Owner()> owner);

    /// Follows the character. It is called only while the editor is showing.
    virtual void present() = 0;
    /// Puts the chosen one on the face, until the playhead moves.
    virtual void pose() = 0;
    void refresh();
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    /// The list over its buttons.
    QLayout* listColumn(const QString& name, int width, const QList<QWidget*>& buttons);
    /// One of a row, of which one is chosen. A click calls `choose`, and shows and poses what that chose.
    QToolButton* choiceButton(const QString& text, bool chosen, const std::function<void()>& choose);
    /// `enter` makes the edit for what is typed into it.
    QLineEdit* typedField(const QString& name, int width, const std::function<void(const QString&)>& enter);

    Document& _document;
    FaceModel& _face;
    QListWidget* _list;
    UnitSliders* _sliders;
};

} // namespace durative
