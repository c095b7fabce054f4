#include "app/studio/shared_panels.h"

#include "editors/contract/personality_panel.h"
#include "editors/document/grid_view.h"
#include "editors/inspector/inspector.h"
#include "editors/network/matrix_model.h"
#include "editors/network/network_view.h"
#include "editors/pad/pad.h"
#include "editors/problems/problem_list.h"
#include "editors/timeline/event_model.h"
#include "editors/timeline/timeline_tool.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/why/why_panel.h"

#include "editors/arena/arena_panel.h"
#include "editors/face/expression_editor.h"
#include "editors/face/look_editor.h"
#include "editors/face/signal_editor.h"
#include "editors/mind/mind_panel.h"
#include "editors/research/research_panel.h"
#include "editors/stage/remote_panel.h"
#include "viewers/arena/arena_log_view.h"
#include <QHBoxLayout>
#include <QHeaderView>
#include <QStackedWidget>

namespace durative {

Panels::Panels(Document& document, Playback& playback, ContractWatch& watch, Tuner& tuner, FaceModel& faceModel,
               RemoteControl& remoteControl, ArenaSession& arenaSession)
    : graph(new NetworkView(document, playback)),
      matrix(new GridView(document, new MatrixModel(document, playback),
                          QObject::tr("Add an impulse and a dimension, and their gains appear here."))),
      personality(new PersonalityPanel(document, playback, watch, tuner)), mind(new MindPanel(document, playback)),
      plots(new PlotPanel(playback)), timelineTool(new TimelineTool(document, playback, plots->impulseLane())),
      events(new GridView(document, new EventModel(document, playback),
                          QObject::tr("No events. Double-click the lane of impulses to add one."))),
      network(new QStackedWidget), faceEditor(new QStackedWidget), timeline(new QWidget),
      face(new FaceView(playback, faceModel)), inspector(new QStackedWidget),
      problems(new ProblemList(document, playback, watch)), pad(new Pad(playback)),
      research(new ResearchPanel(document, playback, faceModel)), remote(new RemotePanel(remoteControl)),
      arena(new ArenaPanel(document, arenaSession)), arenaLog(new ArenaLogView) {
    matrix->setAccessibleName(QObject::tr("Matrix"));
    matrix->setTakesOnlyNumbers();
    matrix->horizontalHeader()->setMinimumSectionSize(55);
    matrix->horizontalHeader()->setDefaultSectionSize(66);
    network->addWidget(graph);
    network->addWidget(matrix);
    network->addWidget(personality);
    network->addWidget(mind);

    faceEditor->setAttribute(Qt::WA_StyledBackground);
    faceEditor->setProperty("role", "panel");

    faceEditor->addWidget(new ExpressionEditor(document, faceModel));
    faceEditor->addWidget(new SignalEditor(document, faceModel));
    faceEditor->addWidget(new LookEditor(document, faceModel));

    auto* why = new WhyPanel(playback, plots->timeView());
    inspector->addWidget(new Inspector(document, playback));
    inspector->addWidget(why);
    QObject::connect(&playback, &Playback::probeChanged, inspector,
                     [stack = inspector, &playback] { stack->setCurrentIndex(playback.probe() ? 1 : 0); });
    QObject::connect(&document, &Document::selectionChanged, inspector, [&document, &playback] {
        if (!document.selection().empty())
            playback.setProbe({});
    });
    QObject::connect(why, &WhyPanel::effectChosen, &document, [&document, &playback](NodeId effect) {
        playback.setProbe({});
        document.select({effect});
    });

    events->setAccessibleName(QObject::tr("Events"));
    events->setSelectionBehavior(QAbstractItemView::SelectRows);
    events->verticalHeader()->hide();
    events->horizontalHeader()->setDefaultSectionSize(58);
    events->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    events->horizontalHeader()->setStretchLastSection(true);
    events->setColumnWidth(EventModel::Name, 80);
    events->hide();
    auto* layout = new QHBoxLayout(timeline);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(plots, 3);
    layout->addWidget(events, 2);
}

} // namespace durative
