#include "viewers/plots/time_words.h"

#include "core/base/durations.h"
#include "viewers/theme/text.h"

#include <QRegularExpression>

namespace durative {
namespace {

std::array<std::pair<double, const char*>, 3> largeUnits(double day) {
    return {{{day, " d"}, {3600, " h"}, {60, " min"}}};
}

} // namespace

QString TimeWords::inUnits(double seconds) const {
    constexpr double rounding = 0.005;
    QStringList parts;
    for (const auto& [unit, name] : largeUnits(_day)) {
        const double count = std::floor((seconds + rounding) / unit);
        if (count > 0)
            parts << QString::number(count, 'f', 0) + name;
        seconds -= std::max(count, 0.0) * unit;
    }
    if (seconds >= rounding || parts.isEmpty())
        parts << QString::number(std::round(seconds * 100) / 100) + " s";
    return parts.join(' ');
}

QString TimeWords::roughly(double seconds) const {
    for (const auto& [unit, name] : largeUnits(_day)) {
        const double count = seconds / unit;
        if (count >= 0.95)
            return QString::number(count < 10 ? std::round(count * 10) / 10 : std::round(count)) + name;
    }
    return inUnits(std::round(seconds));
}

QString TimeWords::onClock(Micros time) const {
    if (_day == endless)
        return clockText(time);
    const Micros day = std::max<Micros>(1, toMicros(_day));
    return QString("%1 d %2").arg(time / day).arg(clockText(time % day));
}

QString TimeWords::reworded(const QString& sentence) const {
    static const QRegularExpression time(R"((?<=\b[Aa]t |\bafter |\bfrom |\bto |\bfor )(\d{3,}(\.\d+)?) s\b)");
    if (!_isLong)
        return sentence;
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : time.globalMatch(sentence)) {
        text += sentence.mid(done, match.capturedStart() - done) + inUnits(match.captured(1).toDouble());
        done = match.capturedEnd();
    }
    return text + sentence.mid(done);
}

std::optional<double> sumOfUnits(const QString& text, double day) {
    static const QRegularExpression afterUnit(R"((?<=[a-df-z])\s*(?=\d))");
    const QStringList parts = text.toLower().replace(',', '.').split(afterUnit);
    double sum = 0;
    for (const QString& part : parts) {
        const std::optional<double> seconds = parseSpan(part.toStdString(), day);
        if (!seconds || parts.size() == 1 || parseNumber(part.trimmed().toStdString()))
            return std::nullopt;
        sum += *seconds;
    }
    return sum;
}

} // namespace durative
