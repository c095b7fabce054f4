#pragma once

#include <QFont>
#include <QMap>
#include <QString>

class QCPAxis;
class QCustomPlot;

// Keeps the texts of a figure from running into each other, or off its edge.

namespace durative {

/// Round numbers, of which 1 stands for `unit` on the axis. Like the next, it labels only as many as have room.
void tickNumbers(QCPAxis& axis, int count = 5, double unit = 1);
/// By their places.
void tickNames(QCPAxis& axis, const QMap<double, QString>& names);

/// Lays the plot out for its viewport, which tells its axes how much room they have.
void settleLayout(QCustomPlot& plot);
/// Gives every text this family, unless that is empty, and breaks labels and titles into lines that fit.
void fitTexts(QCustomPlot& plot, const QString& family);

/// An empty family leaves it as it is.
QFont inFamily(QFont font, const QString& family);

/// With line breaks between its words, so that no line is wider than this, unless one word is.
QString wrapped(const QString& text, const QFont& font, int pixels);

} // namespace durative
