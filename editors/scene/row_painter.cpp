#include "editors/scene/row_painter.h"

#include "viewers/scene/actor_colors.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QFileInfo>
#include <QPainter>
#include <QTextLayout>

namespace durative {
namespace {

using RowSort = ScreenplayRow::Sort;

constexpr int rowMargin = 16;
constexpr int rowPadding = 4;
constexpr int optionIndent = 14;
constexpr int leadWidth = 70;
constexpr int noteHeight = 17;
constexpr int problemIndent = 17;

int notesWidthOf(const ShownRow& row, int width) {
    const QFontMetrics metrics(sizedFont(11));
    int widest = 0;
    for (const std::string& note : row.notes)
        widest = std::max(widest, metrics.horizontalAdvance(toQt(note)) + 20);
    return std::min(widest, width * (row.sort == RowSort::Actor ? 45 : 30) / 100);
}

int leftOfRow(const ShownRow& row, int width) {
    return rowMargin + std::min((row.depth - (row.sort == RowSort::Option ? 1 : 0)) * optionIndent, width / 4);
}

/// Its words, broken into lines.
class RowWords {
public:
    RowWords(const ShownRow& row, int width) {
        QString text = row.typed.value_or(QString());
        QList<QTextLayout::FormatRange> formats;
        for (std::size_t i = 0; !row.typed && i < row.words.size(); ++i) {
            const QString stretch = toQt(row.words[i].text);
            QTextCharFormat format;
            format.setFontItalic(row.words[i].isMarked || row.sort == RowSort::Reply);
            formats.append({static_cast<int>(text.size()), static_cast<int>(stretch.size()), format});
            text += stretch;
        }
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setText(text.isEmpty() ? promptOf(row) : text);
        layout.setFont(wordsFontOf(row));
        layout.setFormats(formats);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            line.setPosition(QPointF(0, height));
            height += qCeil(line.height());
        }
        layout.endLayout();
    }

    QTextLayout layout;
    int height = 0;
};

QString wordsOfProblem(const Diagnostic& problem) {
    return problem.file.empty() ? capitalised(toQt(problem.message))
                                : QString("%1:%2: %3")
                                      .arg(QFileInfo(toQt(problem.file)).fileName(),
                                           QString::number(problem.origin.line), toQt(problem.message));
}

int heightOfProblem(const Diagnostic& problem, int width) {
    return QFontMetrics(sizedFont(11))
               .boundingRect(QRect(0, 0, width - problemIndent, 0), Qt::TextWordWrap, wordsOfProblem(problem))
               .height() +
           3;
}

int problemsWidthOf(const ShownRow& row, const QRect& area) {
    return area.right() - 6 - wordsPlaceOf(row, area).left();
}

int heightAboveProblems(const ShownRow& row, const QRect& area) {
    const QRect words = wordsPlaceOf(row, area);
    return words.top() - area.top() + std::max(words.height(), static_cast<int>(row.notes.size()) * noteHeight);
}

void paintLead(QPainter& painter, const QRect& place, const ShownRow& row) {
    if (row.sort == RowSort::Option) {
        const QPointF centre(place.left() + optionIndent / 2.0 - 1, place.center().y() + 1);
        painter.setPen(QPen(row.isTaken ? theme().accent : theme().dimText, 1.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 5.5, 5.5);
        painter.setBrush(theme().accent);
        if (row.isTaken)
            painter.drawEllipse(centre, 2.2, 2.2);
        return;
    }
    const bool speaks = row.sort == RowSort::Line || row.sort == RowSort::Reply;
    painter.setFont(sizedFont(speaks ? 11 : 10, speaks ? QFont::Bold : QFont::DemiBold));
    painter.setPen(speaks && row.actor ? actorColor(*row.actor) : theme().dimText);
    painter.drawText(place.adjusted(0, 1, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(toQt(row.lead).toUpper(), Qt::ElideRight, leadWidth - 5));
}

void paintNotes(QPainter& painter, const QRect& place, const ShownRow& row) {
    painter.setFont(sizedFont(11));
    for (int top = place.top(); const std::string& note : row.notes) {
        const QString text = painter.fontMetrics().elidedText(toQt(note), Qt::ElideMiddle, place.width() - 18);
        const int wide = painter.fontMetrics().horizontalAdvance(text) + 12;
        const QRect chip(place.right() - wide, std::exchange(top, top + noteHeight), wide, noteHeight - 1);
        paintBoxed(painter, chip, text, mixed(theme().dimText, theme().text, 0.5), withAlpha(theme().dimText, 0.16), 4);
    }
}

void paintProblems(QPainter& painter, const QRect& area, const ShownRow& row) {
    const int width = problemsWidthOf(row, area);
    QPoint corner(wordsPlaceOf(row, area).left(), area.top() + heightAboveProblems(row, area) + 3);
    painter.setFont(sizedFont(11));
    for (const Diagnostic& problem : row.problems) {
        const bool isError = problem.severity == Severity::Error;
        const int height = heightOfProblem(problem, width);
        themedIcon(isError ? "error" : "warning", isError ? &Theme::danger : &Theme::warning)
            .paint(&painter, QRect(corner + QPoint(0, 1), QSize(12, 12)));
        painter.setPen(isError ? theme().danger : theme().warning);
        painter.drawText(QRect(corner, QSize(width, height)).adjusted(problemIndent, 0, 0, 0), Qt::TextWordWrap,
                         wordsOfProblem(problem));
        corner.ry() += height;
    }
}

} // namespace

QFont wordsFontOf(const ScreenplayRow& row) {
    return row.sort == RowSort::Title                                  ? sizedFont(16, QFont::DemiBold)
           : row.sort == RowSort::Option || row.sort == RowSort::Actor ? sizedFont(13, QFont::DemiBold)
           : row.sort == RowSort::Line || row.sort == RowSort::Reply   ? sizedFont(13)
                                                                       : sizedFont(12);
}

QString promptOf(const ScreenplayRow& row) {
    switch (row.sort) {
    case RowSort::Title:
        return QObject::tr("Name the scene");
    case RowSort::Line:
        return QObject::tr("Type the line");
    case RowSort::Choice:
        return QObject::tr("What is decided");
    case RowSort::Option:
        return QObject::tr("What the player chooses");
    default:
        return QObject::tr("A name");
    }
}

QString summaryOf(const ShownRow& row) {
    QStringList parts{toQt(row.lead), toQt(row.plainWords())};
    std::ranges::transform(row.notes, std::back_inserter(parts), toQt);
    std::ranges::transform(row.problems, std::back_inserter(parts), wordsOfProblem);
    parts.removeAll(QString());
    return parts.join(" | ");
}

int heightOf(const ShownRow& row, int width) {
    const QRect area(0, 0, width, 1);
    int height = heightAboveProblems(row, area) + rowPadding;
    for (const Diagnostic& problem : row.problems)
        height += heightOfProblem(problem, problemsWidthOf(row, area));
    return height;
}

QRect wordsPlaceOf(const ShownRow& row, const QRect& area) {
    const int left = leftOfRow(row, area.width()) + (row.sort == RowSort::Title    ? 0
                                                     : row.sort == RowSort::Option ? optionIndent + 4
                                                                                   : leadWidth);
    const int width = std::max(area.width() - left - notesWidthOf(row, area.width()) - 8, 40);
    return {area.left() + left, area.top() + rowPadding * (row.sort == RowSort::Title ? 2 : 1), width,
            RowWords(row, width).height};
}

void paintRow(QPainter& painter, const QRect& area, const ShownRow& row, bool isSelected, bool isSpoken) {
    const QRect words = wordsPlaceOf(row, area);
    const int firstLine = QFontMetrics(wordsFontOf(row)).height();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isSelected || isSpoken)
        painter.fillRect(area, mixed(theme().panel, isSelected ? theme().accent : actorColor(row.actor.value_or(0)),
                                     isSelected ? 0.16 : 0.12));
    for (int depth = 0; depth < row.depth - (row.sort == RowSort::Option ? 1 : 0); ++depth)
        if (const int left = rowMargin + depth * optionIndent + 5; left < leftOfRow(row, area.width()))
            painter.fillRect(QRect(area.left() + left, area.top(), 2, area.height()), theme().border);
    if (isSpoken) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawPolygon(
            QPolygonF({{0, -4.5}, {7, 0}, {0, 4.5}}).translated(area.left() + 4, words.top() + firstLine / 2.0));
    }
    paintProblems(painter, area, row);
    painter.setOpacity(!row.isDimmed ? 1 : isSelected || row.sort == RowSort::Option ? 0.7 : 0.42);
    paintLead(painter, QRect(area.left() + leftOfRow(row, area.width()), words.top(), leadWidth, firstLine), row);
    const int notes = notesWidthOf(row, area.width());
    paintNotes(painter, QRect(area.right() - 6 - notes, words.top(), notes, 0), row);
    const bool isEmpty = row.plainWords().empty();
    painter.setPen(isEmpty                                            ? mixed(theme().dimText, theme().panel, 0.3)
                   : row.sort == RowSort::Actor                       ? actorColor(row.actor.value_or(0))
                   : row.sort == RowSort::Choice || !row.takesWords() ? mixed(theme().dimText, theme().text, 0.35)
                                                                      : theme().text);
    if (!row.typed)
        RowWords(row, words.width()).layout.draw(&painter, words.topLeft());
    painter.restore();
}

void paintKeys(QPainter& painter, const QRect& room) {
    constexpr int lineHeight = 19;
    constexpr int keysWidth = 100;
    const std::vector<std::pair<QString, QString>> keys{
        {QObject::tr("Return"), QObject::tr("the next line")},
        {QObject::tr("Tab, or Name:"), QObject::tr("another speaker")},
        {QObject::tr("(insult 0.6)"), QObject::tr("what the line does to its hearers")},
        {QObject::tr("(if furious)"), QObject::tr("said only in that state")},
        {QObject::tr("* and a space"), QObject::tr("a choice, or its next option")},
        {QObject::tr("Return, twice"), QObject::tr("leave the choice")},
        {QObject::tr("Ctrl+Return"), QObject::tr("play from here")}};
    QRect line(room.left() + rowMargin, room.bottom() - 8 - static_cast<int>(keys.size()) * lineHeight,
               room.width() - rowMargin, lineHeight);
    if (line.top() < room.top() + lineHeight)
        return;
    painter.setPen(theme().dimText);
    for (const auto& [key, meaning] : keys) {
        painter.setFont(sizedFont(11, QFont::DemiBold));
        painter.drawText(line, Qt::AlignVCenter, key);
        painter.setFont(sizedFont(11));
        painter.drawText(line.adjusted(keysWidth, 0, 0, 0), Qt::AlignVCenter, meaning);
        line.translate(0, lineHeight);
    }
}

} // namespace durative
