#pragma once

#include "app/studio/workspace.h"

namespace durative {

class GridView;
class Pad;
class PlotPanel;
class ProblemList;
class TimelineTool;

/// The panels that several workspaces show. One that a single workspace shows belongs to that.
struct SharedPanels {
    SharedPanels(Document& document, Playback& playback, ContractWatch& watch, FaceModel& face, Docks& docks);

    /// Once all menus are there: the buttons in their title bars, and the tools that edit in the plots.
    void addTools(const StudioParts& studio) const;

    PlotPanel* plots;
    TimelineTool* timelineTool;
    GridView* events;
    ProblemList* problems;
    Pad* pad;

    /// The plots, beside the table of events.
    QDockWidget* timelineDock;
    QDockWidget* faceDock;
    /// The inspector, or in its place why a level is what it is.
    QDockWidget* inspectorDock;
    QDockWidget* problemsDock;
    QDockWidget* padDock;
};

} // namespace durative
