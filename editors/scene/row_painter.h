#pragma once

#include "core/document/scene/screenplay.h"

#include <QFont>
#include <QRect>

class QPainter;

// How a row of a screenplay is laid out and drawn.

namespace durative {

struct ShownRow : ScreenplayRow {
    std::vector<Diagnostic> problems;
    /// While it is being typed: the text in its editor, which takes the place of its words.
    std::optional<QString> typed;
    /// It is not played on the present path.
    bool isDimmed = false;
    /// Of an option: it is on that path.
    bool isTaken = false;
};

QFont wordsFontOf(const ScreenplayRow& row);
/// What stands in its place while it has no words.
QString promptOf(const ScreenplayRow& row);
/// All that it says, on one line.
QString summaryOf(const ShownRow& row);

int heightOf(const ShownRow& row, int width);
/// `area` is the whole row's.
QRect wordsPlaceOf(const ShownRow& row, const QRect& area);
void paintRow(QPainter& painter, const QRect& area, const ShownRow& row, bool isSelected, bool isSpoken);
/// How to write, at the bottom of `room` if that is high enough.
void paintKeys(QPainter& painter, const QRect& room);

} // namespace durative
