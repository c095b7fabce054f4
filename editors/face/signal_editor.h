#pragma once

#include "editors/face/pose_editor.h"

class QComboBox;

namespace durative {

/// The character's table of signals: how each communicative function looks in each state.
class SignalEditor : public PoseEditor {
    Q_OBJECT
public:
    SignalEditor(Document& document, FaceModel& face);

protected:
    void present() override;
    void pose() override;

private:
    QLayout* makeList();
    QLayout* makeHead();
    QLayout* makeFoot();
    [[nodiscard]] const SignalRow& current() const { return _rows[_chosen]; }
    [[nodiscard]] UnitSliders::Owner owner() const;
    void add(const std::string& dimension);
    void setCondition();

    SignalFunction _function = SignalFunction::Emphasis;
    /// Those of the function, the one for any state first.
    std::vector<SignalRow> _rows;
    std::size_t _chosen = 0;
    QToolButton* _remove;
    QToolButton* _reset;
    QComboBox* _direction;
    QLineEdit* _level;
    std::vector<WeightBar*> _motions;
};

} // namespace durative
