#pragma once

#include "editors/document/gesture.h"
#include "editors/network/graph_painter.h"
#include "editors/network/viewport.h"

#include <QPixmap>
#include <QWidget>

class QScrollBar;

namespace durative {

/// The network as nodes and wires, to be looked at and drawn. network_gestures.cpp has what the left button does.
class NetworkView : public QWidget {
    Q_OBJECT
public:
    NetworkView(Document& document, Playback& playback);

    [[nodiscard]] const Graph& graph() const { return _graph; }
    [[nodiscard]] const Viewport& viewport() const { return _viewport; }
    /// Why the wire being drawn cannot end where it is, or what it would make.
    [[nodiscard]] const QString& hint() const { return _hint; }

    /// A large network is shown whole, or from its top at a size that can be read.
    enum class Fit { Whole, Readable };
    /// It keeps doing so until the user pans or zooms.
    void fit(Fit how = Fit::Whole);
    void zoom(double factor);
    /// Opens the search. Without a place, the node goes to its column.
    void offerNodes(std::optional<QPointF> pixel = {});
    /// Edits the name of the one selected node in place. False where there is no such node.
    bool renameSelected();
    void selectAll();

signals:
    /// The keyboard is to go on in the inspector.
    void inspectionWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// What a wire from `source` would make if it ended at a point.
    struct Landing {
        const Graph::Node* node = nullptr;
        const Graph::Wire* effect = nullptr;
        QString words;

        explicit operator bool() const { return node || effect; }
    };

    void add(const XmlNode& element, std::optional<QPointF> pixel);
    void rebuild();
    void followSelection();
    void emphasise();
    void viewportMoved();
    void followViewport();
    void paintGesture(QPainter& painter) const;
    [[nodiscard]] NodeId itemAt(QPointF pixel) const;
    [[nodiscard]] QString describe(NodeId id) const;
    void stepSelection(QPointF direction);

    void pressAt(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void beginNodeDrag(QPointF pixel, Graph::Node node, bool fromPort);
    void beginWireDrag(QPointF pixel, const Graph::Wire& wire);
    /// Forgets the wire that was being drawn.
    void dropLooseWire();
    void beginBoxSelection(QPointF pixel, const NodeIds& kept);
    [[nodiscard]] Landing landingOf(const Graph::Node& source, QPointF pixel) const;
    /// Where a wire that is dropped at a point would have one of its ends.
    [[nodiscard]] Landing newEndOf(const Graph::Wire& wire, QPointF pixel) const;
    void moveWire(const Graph::Wire& wire, QPointF pixel);
    void land(const Graph::Node& source, QPointF pixel);

    Document& _document;
    Playback& _playback;
    Graph _graph;
    Viewport _viewport;
    std::optional<Fit> _fit = Fit::Readable;
    Emphasis _emphasis;
    NodeId _hovered = 0;
    /// What `paintGraph` drew.
    QPixmap _still;
    bool _stale = true;
    Gesture _gesture;
    QScrollBar* _scrollBar;
    std::optional<QPointF> _panFrom;
    /// The wire being drawn: its source, and its loose end in pixels.
    std::optional<std::pair<Graph::Node, QPointF>> _loose;
    QRectF _box;
    QString _hint;
};

} // namespace durative
