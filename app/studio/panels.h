#pragma once

#include "editors/document/document.h"
#include "viewers/playback/performance.h"

class QStackedWidget;

namespace durative {

class FaceView;
class GridView;
class Inspector;
class NetworkView;
class Pad;
class PlotPanel;
class ProblemList;
class TimelineTool;

/// The studio's panels. The workspaces take over the last six.
struct Panels {
    Panels(Document& document, Performance& performance);

    NetworkView* graph;
    GridView* matrix;
    PlotPanel* plots;
    TimelineTool* timelineTool;
    GridView* events;

    /// The graph or the matrix.
    QStackedWidget* network;
    /// The plots, beside the table of events.
    QWidget* timeline;
    FaceView* face;
    Inspector* inspector;
    ProblemList* problems;
    Pad* pad;
};

} // namespace durative
