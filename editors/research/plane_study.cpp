#include "editors/research/plane_study.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

PlaneStudy::PlaneStudy(Bench& shared)
    : Study(shared), _across(addChoice("x", tr("Across"))), _upwards(addChoice("y", tr("Upwards"))),
      _everyPreset(addTick("presets", tr("Every preset"))) {
    addBelow(wrappedLabel(tr("Where the script takes two dimensions together. The ring is at the playhead."), "dim"));
    finish();
    connect(&bench.playback, &Playback::momentChanged, this, &PlaneStudy::ringPlayhead);
    connect(&bench.view, &FigureView::presented, this, &PlaneStudy::ringPlayhead);
}

void PlaneStudy::refresh() {
    const std::shared_ptr<const Outcome> outcome = playedOutcome();
    if (!outcome)
        return;
    QStringList usual;
    for (const Kind kind : {Kind::Mood, Kind::Emotion, Kind::Drive, Kind::Activation})
        for (const Dimension& dimension : outcome->character->dimensions)
            if (dimension.kind == kind)
                usual << toQt(dimension.name);
    offer(_across, namesIn(namesOf(outcome->character->dimensions)), usual.value(0));
    offer(_upwards, namesIn(namesOf(outcome->character->dimensions)), usual.value(1));
    bench.draw([outcome, across = _across->currentIndex(), upwards = _upwards->currentIndex(),
                every = _everyPreset->isChecked()](const Progress& progress) {
        return planeFigure(RunSpec(outcome->run()), across, upwards, every, progress);
    });
}

void PlaneStudy::ringPlayhead() {
    const Moment& moment = bench.playback.moment();
    if (!isVisible() || !moment.outcome || bench.view.figure().isEmpty() ||
        std::ssize(moment.chosenLevels()) != _across->count())
        return;
    bench.view.setMarkers(
        {{moment.chosenLevels()[_across->currentIndex()], moment.chosenLevels()[_upwards->currentIndex()]}});
}

} // namespace durative
