#include "editors/research/study_form.h"
#include "core/base/durations.h"
#include "core/base/limits.h"
#include "core/document/xml/typed_values.h"
#include "core/model/fields.h"
#include "viewers/figures/figure.h"
#include "viewers/theme/text.h"
#include <QObject>

namespace durative {

namespace {

QString settingRefusal(const QString& what, const QString& given, const QStringList& known) {
    std::vector<std::string> names;
    std::ranges::transform(known, std::back_inserter(names), &QString::toStdString);
    return what + toQt(inQuotes(given.toStdString()) + advice(given.toStdString(), {names.begin(), names.end()}));
}

} // namespace

std::optional<double> typedNumber(QString text, double day) {
    if (text.trimmed().endsWith('%')) {
        const std::optional<double> percent = typedNumber(text.trimmed().chopped(1).remove('%'), day);
        return percent ? std::optional(*percent / 100) : std::nullopt;
    }
    const Field& seconds = *specOf(ElementType::Dimension).field("onset");
    const std::string stored = fromTyped(seconds, text.replace(u'−', '-').toStdString());
    const std::optional<double> plain = parseNumber(stored);
    return plain ? plain : parseSpan(stored, day);
}

SettingChoices choicesOf(const std::vector<std::string_view>& names) {
    SettingChoices choices;
    for (const std::string_view name : names)
        choices.append({toQt(name)});
    return choices;
}

StudyForm::StudyForm(StudySettings given, double day) : _given(std::move(given)), _day(day) {
    const int axes = pick("axes", choicesOf({"linear", "logx", "logy", "loglog"}), 0);
    logX = axes % 2 == 1;
    logY = axes >= 2;
    const QString ends = text("span");
    const std::optional<double> from = typedNumber(ends.section(':', 0, 0), day);
    const std::optional<double> to = typedNumber(ends.section(':', 1), day);
    if (from && to && std::max(*from, *to) < endless && ends.count(':') == 1)
        span = std::minmax(*from, *to);
    else if (isGiven("span"))
        _mistakes << toQt("span cannot be " + inQuotes(ends.toStdString()) + "; give two times, as in 2.5:9 or 1h:2d");
}

int StudyForm::choice(const QString& key, const QString& label, const SettingChoices& choices, int usual) {
    const int place = pick(key, choices, usual);
    addRow({FormRow::Kind::Choice, key, label, choices.value(place).value, QObject::tr("choose one"), choices});
    return place;
}

int StudyForm::pick(const QString& key, const SettingChoices& choices, int usual) {
    const QString given = text(key);
    if (given.isEmpty())
        return usual;
    QStringList known;
    for (const SettingChoice& one : choices)
        known << one.value;
    if (known.contains(given))
        return static_cast<int>(known.indexOf(given));
    const auto found = std::ranges::find_if(choices, [start = QString(given).replace('_', ' ')](const auto& one) {
        // A fixed word may be spelt out, as in "map or line". A name may not, since that would be another name.
        return one.value.startsWith(start, Qt::CaseInsensitive) ||
               (one.label != one.value && start.startsWith(one.value + ' ', Qt::CaseInsensitive));
    });
    if (found != choices.end())
        return static_cast<int>(found - choices.begin());
    _mistakes << settingRefusal(key + " cannot be ", given, known);
    return usual;
}

void StudyForm::addRow(FormRow row) {
    row.applies = _applies;
    _rows.push_back(std::move(row));
}

bool StudyForm::tick(const QString& key, const QString& label, bool usual) {
    const bool ticked = pick(key, choicesOf({"no", "yes"}), usual ? 1 : 0) == 1;
    addRow({FormRow::Kind::Tick, key, label, ticked ? "yes" : "no"});
    return ticked;
}

QString StudyForm::text(const QString& key, const QString& label, const QString& placeholder) {
    _keys << key;
    if (!label.isEmpty())
        addRow({FormRow::Kind::Text, key, label, _given.value(key), placeholder});
    return _given.value(key);
}

std::optional<double> StudyForm::number(const QString& key, const QString& label, double least, double most,
                                        const QString& placeholder) {
    const std::optional<double> typed = numberIn(text(key, label, placeholder), key, least, most);
    return typed ? typed : typedNumber(placeholder, _day);
}

std::optional<std::pair<double, double>> StudyForm::range(const QString& key, const QString& label,
                                                          const QString& usual, const QString& placeholder) {
    const QString ends = _given.value(key, usual);
    _keys << key;
    addRow({FormRow::Kind::Range, key, label, ends, placeholder});
    const std::optional<double> from = numberIn(ends.section(':', 0, 0), key, -limits::magnitude, limits::magnitude);
    const std::optional<double> to = numberIn(ends.section(':', 1), key, -limits::magnitude, limits::magnitude);
    if (to && *to > from.value_or(0))
        return std::pair(from.value_or(0), *to);
    if (from || to)
        refuse(QObject::tr("The %1 must end above where it starts, as in 1 to 9.").arg(key));
    return std::nullopt;
}

void StudyForm::refuse(const QString& why) {
    _mistakes << why;
    if (_applies)
        _typedMistakes << why;
}

StudySettings StudyForm::values() const {
    StudySettings all = _given;
    for (const FormRow& row : _rows)
        all[row.key] = row.value;
    return all;
}

StudySettings StudyForm::accepted() const {
    StudySettings all = _given;
    for (const FormRow& row : _rows)
        if (row.kind == FormRow::Kind::Choice && all.contains(row.key))
            all[row.key] = row.value;
    return all;
}

void StudyForm::check() const {
    for (const QString& key : _given.keys())
        if (!_keys.contains(key))
            throw std::runtime_error(settingRefusal("unknown setting ", key, _keys).toStdString());
    if (!_mistakes.isEmpty())
        throw std::runtime_error(_mistakes.front().toStdString());
}

void StudyForm::checkTyped() const {
    if (!_typedMistakes.isEmpty())
        throw std::runtime_error(_typedMistakes.front().toStdString());
}

std::optional<double> StudyForm::numberIn(const QString& text, const QString& name, double least, double most) {
    if (text.trimmed().isEmpty())
        return std::nullopt;
    if (const std::optional<double> typed = typedNumber(text, _day); typed && *typed >= least && *typed <= most)
        return typed;
    refuse(QObject::tr("%1 cannot be %2. Give a number from %3 to %4.")
               .arg(name, toQt(inQuotes(text.toStdString())), figureNumber(least), figureNumber(most)));
    return std::nullopt;
}

} // namespace durative
