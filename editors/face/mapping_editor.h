#pragma once

#include "editors/document/document.h"
#include "viewers/face/face_model.h"
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QToolButton;
class QTreeWidget;

namespace durative {

class WeightBar;

/// Which of an avatar's shapes each control of the face drives. Choosing either shows it on the face.
class MappingEditor : public QWidget {
    Q_OBJECT
public:
    MappingEditor(Document& document, FaceModel& face);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    QLayout* makeShapes();
    [[nodiscard]] const FaceControl& control() const;
    /// Empty where none is chosen.
    [[nodiscard]] std::string shape() const;
    void refresh();
    void refreshControls(const Rig& rig);
    void refreshShapes(const Rig& rig);
    void refreshBinding();
    void previewControl();
    /// The edit that gives the chosen control this binding of a shape, or none.
    [[nodiscard]] Document::Change binder(const std::string& name, const std::optional<Binding>& binding) const;

    Document& _document;
    FaceModel& _face;
    std::vector<const FaceControl*> _listed;
    QTreeWidget* _controls;
    QToolButton* _automatic;
    QLineEdit* _filter;
    QCheckBox* _unmatchedOnly;
    QListWidget* _shapes;
    QComboBox* _side;
    WeightBar* _weight = nullptr;
};

} // namespace durative
