#pragma once

#include "editors/research/bench.h"
#include <QWidget>
#include <map>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QVBoxLayout;

namespace durative {

/// One page of the bench: a form of settings, and the figure that they give.
class Study : public QWidget {
    Q_OBJECT
public:
    /// Names and values, as `set` takes them.
    using Settings = QList<std::pair<QString, QString>>;

    explicit Study(Bench& shared);

    /// Changes a setting as `--set` does. Throws `std::runtime_error`, naming what can be set or chosen.
    void set(const QString& name, const QString& value);
    /// Does what its main button does, where a figure needs that.
    virtual void complete() {}
    /// Whether a setting is about what that gives, and so is to be changed after it.
    [[nodiscard]] virtual bool actsOnResults(const QString&) const { return false; }

    /// Those of the form, from the top down.
    [[nodiscard]] Settings settings() const;
    /// What made the results that are in no file yet. Empty where there are none.
    [[nodiscard]] const Settings& unsavedSettings() const { return _unsaved; }
    /// Asks for a file. False where that was cancelled or failed.
    virtual bool saveResults() { return false; }

signals:
    void unsavedChanged();

protected:
    void setUnsaved(Settings settings);
    /// Follows the character and the run, and draws. It is called only while the study is showing.
    virtual void refresh() = 0;
    void refreshIfShown();
    void showEvent(QShowEvent* event) override;

    // `name` is the setting's for `set`. A change refreshes.
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& entries = {});
    QLineEdit* addField(const char* name, const QString& label, const QString& placeholder = {});
    QCheckBox* addTick(const char* name, const QString& label);
    /// Two fields in one row, which is returned. Its setting is as in 1:9.
    QWidget* addRange(const char* name, const QString& label, QLineEdit* from, QLineEdit* to);
    void addSetting(const char* name, std::function<void(const QString&)> apply);
    void addRow(QWidget* widget);

    void addHeading(const QString& text);
    /// Below the form. Without one that stretches, call `finish`.
    void addBelow(QWidget* widget, int stretch = 0);
    void finish();
    void showRow(QWidget* field, bool shown);

    /// The place of the one that is `value`, or starts so. Throws `std::runtime_error`, naming the setting.
    static int placeAmong(const QStringList& known, const QString& value, const QString& setting);
    /// Keeps the choice where it is still there; else takes `fallback`.
    static void offer(QComboBox* box, const QStringList& entries, const QString& fallback = {});
    static QStringList namesIn(const std::vector<std::string_view>& names);
    /// Nothing for an empty field. Throws `std::runtime_error`, with the field's name, for one that is no number in
    /// range.
    static std::optional<double> numberIn(const QLineEdit* field, double least, double most);
    /// Null, with a note in place of the figure, where there is no valid character with a dimension.
    std::shared_ptr<const Outcome> playedOutcome();

    Bench& bench;

private:
    QFormLayout* _form;
    QVBoxLayout* _layout;
    std::map<QString, std::function<void(const QString&)>> _settings;
    std::vector<std::pair<QString, std::function<QString()>>> _values;
    Settings _unsaved;
};

} // namespace durative
