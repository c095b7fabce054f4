#pragma once

#include "editors/research/bench.h"
#include <QWidget>

class QGridLayout;
class QVBoxLayout;

namespace durative {

/// One page of the bench: controls for a study's settings, and the figure that they give.
class Study : public QWidget {
    Q_OBJECT
public:
    explicit Study(Bench& shared);

    [[nodiscard]] const StudySettings& settings() const { return _settings; }
    /// Those from which `studyFigure` makes what is shown.
    [[nodiscard]] virtual StudySettings recipeSettings() const { return _shown.accepted(); }
    /// Changes some of them, for a control, a menu or `--set`.
    void set(const StudySettings& changes);
    /// Throws `std::runtime_error` for a mistake in those that were last shown.
    void check() const { _shown.check(); }
    /// Does what its main button does, where a figure needs that.
    virtual void complete() {}

signals:
    void settingsChanged();

protected:
    /// Whether the user may make this change. It may ask.
    virtual bool allows(const StudySettings&) { return true; }
    /// For what else a change means. It comes before the refresh.
    virtual void follow(const StudySettings&) {}
    /// Whether the cursors are a setting that lasts. Else they start afresh with each figure of another length.
    [[nodiscard]] virtual bool keepsSpan() const { return false; }
    /// Reads the settings for the character and the run as they are, and draws. It is called only while the study is
    /// showing, and what it throws takes the figure's place.
    virtual void refresh(StudyForm& form) = 0;
    void refreshIfShown();
    void showEvent(QShowEvent* event) override;
    /// Enters what is being typed.
    void takeTyped();

    /// Of its settings, with the character's day.
    [[nodiscard]] StudyForm freshForm() const { return StudyForm(_settings, bench.document.character()->day); }
    /// Stands in for the playing run while the controls are made.
    static RunSpec blankRun();
    /// Throws `std::runtime_error` where there is no valid character with a dimension.
    [[nodiscard]] RunSpec playing() const;

    void addControls(std::span<const FormRow> rows);
    /// By the name of its row.
    [[nodiscard]] QWidget* control(const QString& name) const;
    void addRow(QWidget* widget);
    /// Side by side, in one row.
    QLayout* addButtons(const QList<QWidget*>& buttons);
    /// Below the form. Without one that stretches, call `finish`.
    void addBelow(QWidget* widget, int stretch = 0);
    void finish();
    void showRow(QWidget* field, bool shown);
    /// Empty where the user cancels.
    [[nodiscard]] QString askForTable(const QString& title, const QString& folder) const;

    Bench& bench;
    StudySettings _settings;

private:
    struct Control {
        FormRow row;
        QWidget* widget = nullptr;
    };

    /// For a control.
    void choose(const QString& key, const QString& value);
    QWidget* makeControl(const FormRow& row, std::size_t place);
    void takeTyped(const Control& typedIn);
    void present(Control& shown, const FormRow& row);
    void placeCursors();

    /// Not a form layout, which in Qt 6.4 loses rows as others are hidden.
    QGridLayout* _form;
    QVBoxLayout* _layout;
    std::vector<Control> _controls;
    StudyForm _shown;
};

} // namespace durative
