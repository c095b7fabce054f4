#pragma once

#include "core/document/edit/outline.h"
#include "editors/document/document.h"

#include <QWidget>

class QAction;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace durative {

/// One field of one or more like elements, in the control that its type calls for. It follows the document, and
/// where the value overrides a base's, it says so and can revert it. It says what traits make of a number, and hides
/// while the field does not apply.
class FieldEditor : public QWidget {
    Q_OBJECT
public:
    /// A `labelWidth` of 0 leaves the label out.
    FieldEditor(Document& document, std::vector<NodeId> ids, ElementType type, std::string_view field, int labelWidth);

    /// Its other parts take what room they need.
    void setControlWidth(int pixels);

    [[nodiscard]] bool applies() const { return _applies; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What is shown, and what is stored for it.
    using Options = QList<std::pair<QString, QString>>;

    QWidget* makeControl();
    [[nodiscard]] Options options() const;
    void refresh();
    void refreshChoice(const QString& value);
    void refreshTraits();
    void offerPeople();
    void commit(const QString& typed);
    void step(int direction);
    [[nodiscard]] bool isLocked() const;
    void toggleLock();
    void showMenu(QPoint globalPlace);

    Document& _document;
    std::vector<NodeId> _ids;
    ElementType _type;
    const Field& _field;
    bool _applies = true;
    QLabel* _label = nullptr;
    QAction* _people = nullptr;
    QLineEdit* _line = nullptr;
    QComboBox* _choice = nullptr;
    QCheckBox* _check = nullptr;
    QWidget* _control;
    QToolButton* _revert;
    /// Both are null where the field is no parameter.
    QToolButton* _lock = nullptr;
    QLabel* _withTraits = nullptr;
    Options _shownOptions;
};

} // namespace durative
