#pragma once

#include "core/face/speech/sound.h"
#include "editors/document/gesture.h"
#include "viewers/playback/latest_job.h"
#include <QWidget>

namespace durative {

/// A line's recording, with its words over it. A drag moves the edge of a word, and the wheel zooms.
class Waveform : public QWidget {
    Q_OBJECT
public:
    Waveform(Document& document, NodeId line);

    [[nodiscard]] double pixelOf(Micros time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();
    void paintSound(QPainter& painter, const QRect& room) const;
    [[nodiscard]] Micros length() const;
    [[nodiscard]] Micros timeAt(double pixel) const;
    /// As `withEdgeAt` counts them.
    [[nodiscard]] std::optional<std::size_t> edgeAt(double pixel) const;

    Document& _document;
    NodeId _node;
    Line _line;
    std::shared_ptr<const Sound> _sound;
    QString _problem;
    /// Shares of the recording.
    double _first = 0;
    double _shown = 1;
    Gesture _gesture;
    LatestJob _reader;
};

} // namespace durative
