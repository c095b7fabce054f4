#pragma once

#include "core/edit/expression_edits.h"
#include "core/model/fields.h"
#include "editors/document/document.h"
#include "viewers/face/face_model.h"
#include <QVariantAnimation>
#include <QWidget>

class QLineEdit;
class QListWidget;
class QMenu;
class QToolButton;

namespace durative {

class TimeCourse;
class UnitSliders;

/// The built-in expressions and the character's own: their action units, their time course and what shows them.
class ExpressionEditor : public QWidget {
    Q_OBJECT
public:
    ExpressionEditor(Document& document, FaceModel& face);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeList();
    QLayout* makeHead();
    QLayout* makeFoot();
    [[nodiscard]] const Expression& current() const;
    void refresh();
    void refreshList();
    void fillTriggerMenu(QMenu* menu);
    /// Puts it on the face, until the playhead moves.
    void pose(double strength = 1);
    void rename(const std::string& from, const QString& name);
    void setPhase(const Field& field, const QString& typed);

    Document& _document;
    FaceModel& _face;
    std::string _name = "happy";
    Layer _layer = Layer::Full;
    QListWidget* _list;
    QToolButton* _remove;
    QToolButton* _triggers;
    UnitSliders* _sliders;
    TimeCourse* _course;
    std::vector<std::pair<const Field*, QLineEdit*>> _phases;
    QVariantAnimation _trial;
};

} // namespace durative
