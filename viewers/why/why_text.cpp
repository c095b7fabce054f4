#include "viewers/why/why_text.h"

#include "core/analysis/contract/wording.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include "viewers/why/stack_lane.h"

namespace durative {
namespace {

QString escaped(const std::string& text) {
    return toQt(text).left(600).toHtmlEscaped();
}

QString escaped(const std::string& sentence, const TimeWords& times) {
    return times.reworded(escaped(sentence));
}

QString tinted(const QString& html, const QColor& color) {
    return "<span style='color:" + color.name() + "'>" + html + "</span>";
}

QString linkTo(const QString& target, const QString& html, const QColor& color) {
    return "<a style='text-decoration:none; color:" + color.name() + "' href='" + target + "'>" + html + "</a>";
}

QString signedText(double worth) {
    return (worth <= -0.0005 ? "−" : "+") + QString::number(std::abs(worth), 'f', 3);
}

QString rowOf(const QString& mark, const QString& what, const QString& worth) {
    return "<tr><td width='14'>" + mark + "</td><td>" + what +
           "</td><td align='right' width='52' style='white-space:pre'>" + worth + "</td></tr>";
}

QString waysOf(const Cause& cause, Micros now, bool offersEdits, const TimeWords& times) {
    QStringList lines;
    for (const Way& way : cause.ways) {
        lines << escaped(titleOf(way), times);
        if (offersEdits && way.effect != 0)
            lines.back() += " &nbsp;" + linkTo("effect:" + QString::number(way.effect), QObject::tr("Edit the effect"),
                                               theme().accent);
        for (const std::string& step : stepsOf(way, now))
            lines << "› " + escaped(step, times);
    }
    if (cause.unlisted != 0)
        lines << (lines.isEmpty() ? QObject::tr("Earlier events add %1") : QObject::tr("Its other stimuli add %1"))
                     .arg(toQt(figure(cause.unlisted)));
    return "<div style='font-size:11px; margin-bottom:4px'>" + tinted(lines.join("<br>"), theme().dimText) + "</div>";
}

} // namespace

QString whyHtml(const Explanation& explanation, const CauseStack& stack, const std::set<std::string>& open,
                bool offersEdits, const TimeWords& times, const std::map<std::size_t, QString>& leads) {
    constexpr std::size_t mostCauses = 30;
    QString html;
    if (explanation.attempt)
        html += "<p style='margin:0 0 6px 0'>" + escaped(describe(*explanation.attempt), times) + "</p>";
    html += "<table width='100%' cellspacing='0' cellpadding='1'>";
    std::size_t lesser = 0;
    double lesserWorth = 0;
    QString lesserColors;
    for (std::size_t i = 0; i < explanation.causes.size(); ++i) {
        const Cause& cause = explanation.causes[i];
        const bool isFaded =
            std::abs(cause.worth) < 0.0005 && (cause.ways.empty() || cause.ways.back().trigger.at < explanation.at);
        if (i >= mostCauses || isFaded) {
            ++lesser;
            lesserWorth += cause.worth;
            if (std::ranges::count(stack.causes, cause.name) > 0)
                lesserColors += ' ' + tinted("■", colorOfCause(stack, cause.name));
            continue;
        }
        const bool isOpen = open.contains(cause.name);
        html += rowOf(tinted("■", colorOfCause(stack, cause.name)),
                      linkTo("cause:" + QString::number(i),
                             escaped(cause.name) + ' ' + tinted(isOpen ? "▾" : "▸", theme().dimText), theme().text),
                      signedText(cause.worth));
        if (const auto lead = leads.find(i); lead != leads.end())
            html += "<tr><td></td><td colspan='2'>" +
                    linkTo("lead:" + QString::number(i), lead->second.toHtmlEscaped(), theme().accent) + "</td></tr>";
        if (isOpen)
            html += "<tr><td></td><td colspan='2'>" + waysOf(cause, explanation.at, offersEdits, times) + "</td></tr>";
    }
    const auto addDim = [&html](const QString& what, double worth) {
        html += rowOf({}, tinted(what, theme().dimText), tinted(signedText(worth), theme().dimText));
    };
    if (lesser > 0)
        addDim((lesser == 1 ? QObject::tr("1 faded cause") : QObject::tr("%1 faded or lesser causes").arg(lesser)) +
                   lesserColors,
               lesserWorth);
    addDim(QObject::tr("its resting level"), explanation.rest);
    if (explanation.clipped != 0)
        addDim(QObject::tr("cut off by its hard limit"), explanation.clipped);
    return html +
           rowOf({}, "<b>" + QObject::tr("together") + "</b>",
                 "<b>" + signedText(explanation.level).remove('+') + "</b>") +
           "</table>";
}

} // namespace durative
