#include "editors/research/plane_study.h"
#include "viewers/figures/named_levels.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

PlaneStudy::PlaneStudy(Bench& shared) : Study(shared) {
    StudyForm form;
    planeChoices(form, blankRun());
    addControls(form.rows());
    addBelow(wrappedLabel(tr("Where the script takes two dimensions together. The ring is at the playhead."), "dim"));
    finish();
    connect(&bench.playback, &Playback::momentChanged, this, &PlaneStudy::ringPlayhead);
    connect(&bench.view, &FigureView::presented, this, &PlaneStudy::ringPlayhead);
}

void PlaneStudy::refresh(StudyForm& form) {
    const PlaneChoices chosen = planeChoices(form, playing());
    _across = chosen.across;
    _upwards = chosen.upwards;
    bench.draw(chosen.work);
}

void PlaneStudy::ringPlayhead() {
    const Moment& moment = bench.playback.moment();
    if (!isVisible() || !moment.runSet || bench.view.figure().isEmpty())
        return;
    const LevelNames names(moment.state());
    const std::optional<LevelId> across = findLevel(names, _across);
    const std::optional<LevelId> upwards = findLevel(names, _upwards);
    if (across && upwards)
        bench.view.setMarkers({{moment.state().level(*across), moment.state().level(*upwards)}});
}

} // namespace durative
