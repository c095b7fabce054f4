#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

class QStackedWidget;

namespace durative {

class ArenaLogView;
class ArenaPanel;
class ArenaSession;
class ContractWatch;
class FaceModel;
class FaceView;
class GridView;

class MindPanel;
class NetworkView;
class Pad;
class PersonalityPanel;
class PlotPanel;
class ProblemList;
class RemoteControl;
class RemotePanel;
class ResearchPanel;
class TimelineTool;
class Tuner;

/// The studio's panels. The workspaces take over the last eleven.
struct Panels {
    Panels(Document& document, Playback& playback, ContractWatch& watch, Tuner& tuner, FaceModel& faceModel,
           RemoteControl& remoteControl, ArenaSession& arenaSession);

    NetworkView* graph;
    GridView* matrix;
    PersonalityPanel* personality;
    MindPanel* mind;
    PlotPanel* plots;
    TimelineTool* timelineTool;
    GridView* events;

    /// The graph, the matrix, the personality or the mind.
    QStackedWidget* network;
    /// Expressions, signals or the look.
    QStackedWidget* faceEditor;
    /// The plots, beside the table of events.
    QWidget* timeline;
    FaceView* face;
    /// The inspector, or in its place why a level is what it is.
    QStackedWidget* inspector;
    ProblemList* problems;
    Pad* pad;
    ResearchPanel* research;
    RemotePanel* remote;
    ArenaPanel* arena;
    ArenaLogView* arenaLog;
};

} // namespace durative
