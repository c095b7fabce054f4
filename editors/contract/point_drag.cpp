#include "editors/contract/point_drag.h"

#include "core/analysis/tune/contract_edits.h"
#include "viewers/theme/text.h"

namespace durative {

PointDrag::PointDrag(Document& document) : _document(document) {
    connect(&document, &Document::synchronised, &_job, &LatestJob::cancel); // its ids may mean other elements now
    connect(&document.history(), &QUndoStack::indexChanged, &_job, &LatestJob::cancel);
    connect(&_job, &LatestJob::abandoned, &document, &Document::cancelPreview);
}

Gesture::Handlers PointDrag::begin(CurveLane& lane, const CurveLane::Spot& spot, QPointF pixel) {
    _job.cancel();
    _document.commitPreview(tr("Drag a Curve"));
    _parameters.clear();
    _released = false;
    const std::shared_ptr<const Samples> samples = lane.samples();
    const double levelsAPixel = lane.yAxis->pixelToCoord(0) - lane.yAxis->pixelToCoord(1);
    const auto move = [=, this](QPointF, QPointF moved, Qt::KeyboardModifiers) {
        const Network::Node& node = samples->network().nodeOf(spot.subject);
        solve(*samples, spot, std::clamp(spot.level - moved.y() * levelsAPixel, node.min, node.max));
    };
    const auto finish = [this, &lane, pixel](bool dragged) {
        _released = true;
        commitIfDone();
        if (!dragged)
            lane.click(pixel);
    };
    const auto cleanUp = [this] {
        if (!_released)
            _job.cancel();
    };
    return {.move = move, .finish = finish, .cleanUp = cleanUp, .commitsItself = true};
}

void PointDrag::solve(const Samples& samples, const CurveLane::Spot& spot, double level) {
    const Pull wanted{samples.names.nameOf(spot.subject), spot.at, level, _parameters};
    _job.start(
        [runSet = samples.runSet, run = spot.run, wanted](const Progress& progress) {
            const std::span<const Trigger> triggers = runSet->runs[run].trace.triggers();
            return pull(*runSet->character, {triggers.begin(), triggers.end()}, runSet->duration, wanted, progress);
        },
        [this](const Pulled& pulled) {
            show(pulled);
            commitIfDone();
        });
}

void PointDrag::show(const Pulled& pulled) {
    _document.preview([&](TreeEdit& edit) { applyAdjustments(edit, pulled.adjustments); });
    QStringList words;
    for (const Adjustment& adjustment : pulled.adjustments)
        words << toQt(describe(adjustment));
    if (!pulled.adjustments.empty()) {
        _parameters.clear();
        std::ranges::transform(pulled.adjustments, std::back_inserter(_parameters), &Adjustment::parameter);
    }
    emit _document.notice(pulled.arrives    ? words.join("; ")
                          : words.isEmpty() ? tr("No parameter that is free can move this point.")
                                            : tr("As near as it gets: %1").arg(words.join("; ")));
}

void PointDrag::commitIfDone() {
    if (_released && !_job.isRunning())
        _document.commitPreview(tr("Drag a Curve"));
}

} // namespace durative
