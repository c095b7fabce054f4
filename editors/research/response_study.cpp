#include "editors/research/response_study.h"
#include "core/base/limits.h"
#include "viewers/figures/response_figures.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

/// The first three follow `ResponsePlan::Family`.
enum ResponseView { ByIntensity, ByPreset, ByMood, Summation, FilterShift };

} // namespace

ResponseStudy::ResponseStudy(Bench& shared)
    : Study(shared), _show(addChoice("show", tr("Show"),
                                     {tr("intensities"), tr("presets"), tr("moods"), tr("sum of stimuli (figure 3)"),
                                      tr("filter shifting (figure 4)")})),
      _dimension(addChoice("dimension", tr("Dimension"))), _impulse(addChoice("impulse", tr("Impulse"))),
      _mood(addChoice("mood", tr("Mood"))), _intensity(addField("intensity", tr("Intensity"), "0.8")),
      _duration(addField("duration", tr("Duration"), tr("until it fades"))) {
    addBelow(wrappedLabel(tr("One impulse at time 0, from the chosen preset. On a logarithmic axis an exponential "
                             "decay is a straight line."),
                          "dim"));
    finish();
}

void ResponseStudy::refresh() {
    const std::shared_ptr<const Outcome> outcome = playedOutcome();
    if (!outcome)
        return;
    const std::shared_ptr<const Character> character = outcome->character;
    const auto& dimensions = character->dimensions;
    const auto mood = std::ranges::find(dimensions, Kind::Mood, &Dimension::kind);
    offer(_dimension, namesIn(namesOf(dimensions)), toQt(dimensions[usualDimension(*character)].name));
    offer(_impulse, QStringList(tr("the strongest")) + namesIn(namesOf(character->impulses)));
    offer(_mood, namesIn(namesOf(dimensions)), mood == dimensions.end() ? QString() : toQt(mood->name));
    const int view = _show->currentIndex();
    showRow(_impulse, view <= ByMood);
    showRow(_mood, view == ByMood);
    showRow(_intensity, view == ByPreset || view == ByMood);
    showRow(_duration, view <= ByMood);

    ResponsePlan plan{.dimension = static_cast<std::size_t>(_dimension->currentIndex()),
                      .family = static_cast<ResponsePlan::Family>(std::min<int>(view, ByMood)),
                      .varied = static_cast<std::size_t>(_mood->currentIndex()),
                      .intensity = numberIn(_intensity, 0, 1).value_or(ResponsePlan().intensity),
                      .preset = bench.playback.lineup().preset};
    if (_impulse->currentIndex() > 0)
        plan.impulse = _impulse->currentIndex() - 1;
    if (const std::optional<double> seconds = numberIn(_duration, 0.001, limits::magnitude))
        plan.duration = toMicros(*seconds);
    bench.draw([character, plan, view](const Progress& progress) {
        return view == Summation     ? summationFigure(*character, plan.dimension, progress)
               : view == FilterShift ? sigmoidFigure(*character, plan.dimension)
                                     : responseFigure(*character, plan, progress);
    });
}

} // namespace durative
