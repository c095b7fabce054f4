#include "app/studio/shared_panels.h"

#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "editors/contract/curve_tool.h"
#include "editors/contract/state_tool.h"
#include "editors/document/grid_view.h"
#include "editors/inspector/inspector.h"
#include "editors/pad/pad.h"
#include "editors/problems/problem_list.h"
#include "editors/timeline/block_tool.h"
#include "editors/timeline/event_model.h"
#include "editors/timeline/path_bar.h"
#include "editors/timeline/timeline_tool.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/block_lane.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/icons.h"
#include "viewers/why/why_panel.h"

#include <QtWidgets>

namespace durative {
namespace {

QWidget* makeTimeline(PathBar* path, PlotPanel* plots, GridView* events) {
    events->setAccessibleName(QObject::tr("Events"));
    events->setSelectionBehavior(QAbstractItemView::SelectRows);
    events->verticalHeader()->hide();
    events->horizontalHeader()->setDefaultSectionSize(58);
    events->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    events->horizontalHeader()->setStretchLastSection(true);
    for (const int column : {EventModel::Time, EventModel::Value, EventModel::Who, EventModel::Held})
        events->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    events->horizontalHeader()->setResizeContentsPrecision(50);
    events->setColumnWidth(EventModel::Name, 84);
    events->hide();
    auto* timeline = new QWidget;
    auto* rows = new QVBoxLayout(timeline);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(path);
    auto* layout = new QHBoxLayout;
    rows->addLayout(layout, 1);
    layout->setSpacing(2);
    layout->addWidget(plots, 3);
    layout->addWidget(events, 2);
    return timeline;
}

QWidget* makeInspector(Document& document, Playback& playback, TimeView& times) {
    auto* stack = new QStackedWidget;
    auto* why = new WhyPanel(playback, times);
    stack->addWidget(new Inspector(document, playback));
    stack->addWidget(why);
    QObject::connect(&playback, &Playback::probeChanged, stack,
                     [stack, &playback] { stack->setCurrentIndex(playback.probe() ? 1 : 0); });
    QObject::connect(&document, &Document::selectionChanged, stack, [&document, &playback] {
        if (!document.selection().empty())
            playback.setProbe({});
    });
    QObject::connect(why, &WhyPanel::effectChosen, &document, [&document, &playback](NodeId effect) {
        playback.setProbe({});
        document.select({effect});
    });
    return stack;
}

} // namespace

SharedPanels::SharedPanels(Document& document, Playback& playback, ContractWatch& watch, FaceModel& face, Docks& docks)
    : plots(new PlotPanel(playback)), timelineTool(new TimelineTool(document, playback, plots->impulseLane())),
      events(new GridView(document, new EventModel(document, playback),
                          QObject::tr("No events. Double-click the lane of impulses to add one."))),
      problems(new ProblemList(document, playback, watch, face)), pad(new Pad(playback)),
      timelineDock(docks.addPanel("timeline", QObject::tr("Timeline"),
                                  makeTimeline(new PathBar(document, playback, watch), plots, events))),
      faceDock(docks.addPanel("face", QObject::tr("Face"), new FaceView(playback, face))),
      inspectorDock(docks.addPanel("inspectorDock", QObject::tr("Inspector"),
                                   makeInspector(document, playback, plots->timeView()), false)),
      problemsDock(docks.addPanel("problems", QObject::tr("Problems"), problems)),
      padDock(docks.addPanel("pad", QObject::tr("Impulse pad"), pad, false)) {
    docks.makePassing(problemsDock);
}

void SharedPanels::addTools(const StudioParts& studio) const {
    Docks& docks = studio.docks;
    const auto command = [&](const char* id) { return studio.window.menuBar()->findChild<QAction*>(id); };
    for (const char* id : {"sideBySide", "voice", "front"}) {
        QToolButton* button = buttonFor(command(id), "bare");
        Docks::addTool(faceDock, button);
        QObject::connect(&docks, &Docks::workspaceChanged, button,
                         [button, &docks] { button->setVisible(docks.current().traits.hasFaceTools); });
    }
    for (const char* id : {"endOverlay", "single", "overlaid", "stacked", "units", "eventTable", "fit"}) {
        QToolButton* button = buttonFor(command(id), "bare");
        Docks::addTool(timelineDock, button);
        const auto show = [button, &docks, isForStage = id == std::string_view("fit")] {
            button->setVisible(button->defaultAction()->isEnabled() && (docks.canEditScript() || isForStage));
        };
        QObject::connect(command(id), &QAction::enabledChanged, button, show);
        QObject::connect(&docks, &Docks::workspaceChanged, button, show);
        show();
    }
    QAction* showsProblems = problemsDock->toggleViewAction();
    QToolButton* hide = iconButton("close", QObject::tr("Hide the problems"));
    QObject::connect(hide, &QToolButton::clicked, showsProblems, &QAction::trigger);
    Docks::addTool(problemsDock, hide);
    QObject::connect(&studio.document, &Document::opened, problems, [&studio, showsProblems] {
        if (!studio.document.isValid() && !showsProblems->isChecked())
            showsProblems->trigger();
    });

    const auto canEditScript = [&studio] { return studio.docks.canEditScript() && !studio.playback.isOfGame(); };
    new BlockTool(studio.document, studio.playback, plots->lineLane(), BlockTool::Adds::Lines, canEditScript);
    new BlockTool(studio.document, studio.playback, plots->mindLane(), BlockTool::Adds::MindEvents, canEditScript);
    new StateTool(studio.document, studio.playback, *plots, [&docks] { return docks.canEdit(); });
    QObject::connect(plots, &PlotPanel::laneAdded, plots, [&studio](CurveLane* lane) {
        new CurveTool(studio.document, studio.playback, lane, [&studio] { return studio.docks.canEdit(); });
    });
    const auto offerEdits = [this, canEditScript] {
        timelineTool->setEnabled(canEditScript());
        timelineDock->findChild<PathBar*>()->setEdits(canEditScript());
    };
    QObject::connect(&studio.playback, &Playback::choiceChanged, plots, offerEdits);
    QObject::connect(&docks, &Docks::workspaceChanged, plots, offerEdits);
    QObject::connect(&docks, &Docks::workspaceChanged, plots, qOverload<>(&QWidget::setFocus));
    QObject::connect(pad, &Pad::contentsChanged, &docks, &Docks::sizeDocks);
    QObject::connect(&studio.face, &FaceModel::previewBegan, faceDock, [this, &docks] {
        if (faceDock->isHidden()) {
            faceDock->show();
            docks.sizeDocks();
        }
    });
}

} // namespace durative
