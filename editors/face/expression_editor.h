#pragma once

#include "core/document/edit/expression_edits.h"
#include "core/model/fields.h"
#include "editors/face/pose_editor.h"
#include <QVariantAnimation>

class QMenu;

namespace durative {

class TimeCourse;

/// The built-in expressions and the character's own: their action units, their time course and what shows them.
class ExpressionEditor : public PoseEditor {
    Q_OBJECT
public:
    ExpressionEditor(Document& document, FaceModel& face);

protected:
    void present() override;
    void pose() override { poseAt(1); }
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeList();
    QLayout* makeHead();
    QLayout* makeFoot();
    [[nodiscard]] const Expression& current() const;
    void refreshList();
    void fillTriggerMenu(QMenu* menu);
    void poseAt(double strength);
    void rename(const std::string& from, const QString& name);
    void setPhase(const Field& field, const QString& typed);

    std::string _name = "happy";
    Layer _layer = Layer::Full;
    QToolButton* _remove;
    QToolButton* _triggers;
    TimeCourse* _course;
    std::vector<std::pair<const Field*, QLineEdit*>> _phases;
    QVariantAnimation _trial;
};

} // namespace durative
