#pragma once

#include "core/base/time.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <string_view>
#include <vector>

namespace durative {

/// What was chosen for a study, as `--set KEY=VALUE` and a draft spell it. Neither keys nor values are translated, and
/// a key that is absent has its usual value.
using StudySettings = QMap<QString, QString>;

struct SettingChoice {
    QString value;
    QString label = value;
};
using SettingChoices = QList<SettingChoice>;

/// Names from the character or the data, which are their own labels.
SettingChoices choicesOf(const std::vector<std::string_view>& names);

/// A number as people type it, which may be a time with a unit. `day` is in seconds.
std::optional<double> typedNumber(QString text, double day);

/// One setting, as a control would show it.
struct FormRow {
    enum class Kind { Choice, Text, Tick, Range };

    Kind kind = Kind::Text;
    QString key;
    QString label;
    /// What was given, or else the usual one.
    QString value;
    QString placeholder;
    SettingChoices choices;
    /// Whether it matters, as the other settings are.
    bool applies = true;
    /// Of its control.
    QString name = key;
};

/// Reads a study's settings one by one, and notes a row for each. So one function says which settings a study has, what
/// each may be and what they mean, for the panel and the shell alike. A mistake gives the usual value, and is kept for
/// `check`.
class StudyForm {
public:
    /// Reads `axes` and `span`, which every study has. `day` is the character's, in seconds, for times with that unit.
    explicit StudyForm(StudySettings given = {}, double day = usualDay);

    /// Whether the settings that are read from here on matter.
    void applyIf(bool applies) { _applies = applies; }

    /// The place of the choice that was given, whole or by its start.
    int choice(const QString& key, const QString& label, const SettingChoices& choices, int usual = 0);
    /// The two halves of that, for a choice that takes several rows.
    int pick(const QString& key, const SettingChoices& choices, int usual);
    void addRow(FormRow row);

    bool tick(const QString& key, const QString& label, bool usual = false);
    /// Without a label it has no row.
    QString text(const QString& key, const QString& label = {}, const QString& placeholder = {});
    /// Where it is empty, the placeholder if that is a number.
    std::optional<double> number(const QString& key, const QString& label, double least, double most,
                                 const QString& placeholder);
    /// As in 1:9, where the start may be left out for 0. Nothing where both ends are empty.
    std::optional<std::pair<double, double>> range(const QString& key, const QString& label, const QString& usual,
                                                   const QString& placeholder);
    /// Notes a mistake in what was typed.
    void refuse(const QString& why);

    [[nodiscard]] bool isGiven(const QString& key) const { return _given.contains(key); }
    [[nodiscard]] const std::vector<FormRow>& rows() const { return _rows; }
    /// What was given, and the usual value of every other row.
    [[nodiscard]] StudySettings values() const;

    /// What was given, but for choices that are no longer there.
    [[nodiscard]] StudySettings accepted() const;

    /// Throws `std::runtime_error` for the first mistake, or for a key that was not read.
    void check() const;
    /// The same only for what was typed and matters. An edit of the character may take away what was chosen, and that
    /// is no mistake in a panel.
    void checkTyped() const;

    bool logX = false;
    bool logY = false;
    /// The cursors, in seconds.
    std::optional<std::pair<double, double>> span;

private:
    std::optional<double> numberIn(const QString& text, const QString& name, double least, double most);

    StudySettings _given;
    double _day;
    QStringList _keys;
    std::vector<FormRow> _rows;
    bool _applies = true;
    QStringList _mistakes;
    QStringList _typedMistakes;
};

} // namespace durative
