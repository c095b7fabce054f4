#include "viewers/face/captions.h"
#include "core/model/turns.h"
#include "viewers/theme/text.h"
#include <QPainter>

namespace durative {

namespace {

/// The run of words, of a length that can be read at a glance, in which the speaker is.
QString pageOf(const Line& line, Micros time) {
    constexpr std::size_t pageBytes = 72;
    std::size_t begin = 0;
    std::size_t end = line.text.size();
    const Word* afterPause = nullptr;
    for (const Word& word : line.words) {
        if (word.begin - begin > pageBytes / 3 && &word != line.words.data() && word.start > (&word - 1)->stop)
            afterPause = &word;
        if (word.end - begin <= pageBytes || word.begin == begin)
            continue;
        const Word& first = afterPause ? *std::exchange(afterPause, nullptr) : word;
        if (line.at + first.start > time) {
            end = first.begin;
            break;
        }
        begin = first.begin;
    }
    return toQt(std::string_view(line.text).substr(begin, end - begin)).trimmed();
}

} // namespace

QString spokenCaptionAt(const Script& script, Micros time) {
    const Line* line = subtitleAt(script, time).line;
    if (line && line->id == caringLineId) // whole, with a paragraph for each sentence
        return toQt(line->text).replace(". ", ".\n");
    return line ? pageOf(*line, time) : QString();
}

QString captionAt(const Script& script, const Trace& trace, Micros time, bool showsHeardLines) {
    constexpr Micros shownFor = 2'800'000;
    constexpr std::size_t mostSearched = 64;
    const auto tidy = [](const std::string& label) { return toQt(label).left(240).simplified(); };
    if (QString spoken = spokenCaptionAt(script, time); !spoken.isEmpty())
        return spoken;
    for (const HeldPose& pose : script.poses)
        if (pose.at <= time && time < pose.end() && !pose.label.empty())
            return tidy(pose.label);
    auto recent = between(trace.triggers(), time - shownFor, time);
    recent = recent.last(std::min(recent.size(), mostSearched));
    for (auto trigger = recent.rbegin(); trigger != recent.rend(); ++trigger)
        if (trigger->event != Trigger::notScripted && !script.events[trigger->event].label.empty() &&
            (showsHeardLines || script.derivations.empty() ||
             script.derivations[trigger->event].faculty != Faculty::Text))
            return tidy(script.events[trigger->event].label);
    return {};
}

QFont captionFont(const QRect& area, Qt::Alignment edge) {
    return sizedFont(std::max(std::min(area.width(), area.height()) / (edge == Qt::AlignBottom ? 26 : 34), 12),
                     QFont::Medium);
}

void paintCaption(QPainter& painter, const QRect& area, const QString& caption, Qt::Alignment edge) {
    if (caption.isEmpty())
        return;
    painter.setFont(captionFont(area, edge));
    const int line = painter.fontMetrics().height();
    const QRect room = area.adjusted(line, line / 2 + 2, -line, -line / 2 - 5);
    QStringList paragraphs = caption.split('\n');
    for (QString& paragraph : paragraphs)
        paragraph = painter.fontMetrics().elidedText(paragraph, Qt::ElideRight, room.width() * 4);
    const QString shown = paragraphs.join('\n');
    const int alignment = static_cast<int>(edge | (edge == Qt::AlignBottom ? Qt::AlignHCenter
                                                   : edge & Qt::AlignRight ? Qt::AlignRight
                                                                           : Qt::AlignLeft));
    const QRect words = painter.boundingRect(room, alignment | Qt::TextWordWrap, shown) & room;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 28, 200));
    painter.drawRoundedRect(words.adjusted(-line * 2 / 3, -4, line * 2 / 3, 4), 7, 7);
    painter.setPen(Qt::white);
    painter.drawText(words, Qt::AlignCenter | Qt::TextWordWrap, shown);
}

} // namespace durative
