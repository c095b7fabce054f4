#pragma once

#include "editors/face/unit_sliders.h"
#include "viewers/face/face_model.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace durative {

/// The character's table of signals: how each communicative function looks in each state.
class SignalEditor : public QWidget {
    Q_OBJECT
public:
    SignalEditor(Document& document, FaceModel& face);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeList();
    QLayout* makeHead();
    QLayout* makeFoot();
    [[nodiscard]] const SignalRow& current() const { return _rows[_chosen]; }
    [[nodiscard]] UnitSliders::Owner owner() const;
    void refresh();
    void pose();
    void add(const std::string& dimension);
    void setCondition();

    Document& _document;
    FaceModel& _face;
    SignalFunction _function = SignalFunction::Emphasis;
    /// Those of the function, the one for any state first.
    std::vector<SignalRow> _rows;
    std::size_t _chosen = 0;
    QListWidget* _list;
    QToolButton* _remove;
    QToolButton* _reset;
    UnitSliders* _sliders;
    QComboBox* _direction;
    QLineEdit* _level;
    std::vector<WeightBar*> _motions;
};

} // namespace durative
