#pragma once

#include "core/engine/sim/trace.h"
#include <QString>

class QFont;
class QPainter;
class QRect;

namespace durative {

/// The line being spoken, or as much of it as fits under a face; else a recent label of an event or a pose.
QString captionAt(const Script& script, const Trace& trace, Micros time, bool showsHeardLines = true);

/// The line being spoken, or as much of it as fits; empty in a pause.
QString spokenCaptionAt(const Script& script, Micros time);

QFont captionFont(const QRect& area, Qt::Alignment edge);

/// In a dark box at the bottom of `area`, or at its top, on the left unless `edge` says right. Its size follows the
/// area's.
void paintCaption(QPainter& painter, const QRect& area, const QString& caption, Qt::Alignment edge = Qt::AlignBottom);

} // namespace durative
