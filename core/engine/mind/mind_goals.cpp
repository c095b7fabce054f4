// The part of `Mind` that turns goals and plans into impulses.

#include "core/base/limits.h"
#include "core/engine/mind/mind.h"

#include <fmt/format.h>

namespace durative {
namespace {

Faculty facultyOf(const Goal& goal) {
    return goal.fact.empty() ? Faculty::Goals : Faculty::Plan;
}

} // namespace

std::shared_ptr<const Mind::Makeup> Mind::makeupOf(const Character& character, std::shared_ptr<const Network> network) {
    Makeup makeup{std::move(network),
                  {.impulses = character.impulses, .mind = character.mind, .replies = character.replies}};
    for (std::size_t emotion = 0; emotion < goalEmotionNames.size(); ++emotion)
        makeup.reactions.push_back(reactionTo(static_cast<GoalEmotion>(emotion), character));
    for (const Dimension& dimension : character.dimensions)
        makeup.character.dimensions.push_back({.name = dimension.name,
                                               .min = -limits::magnitude,
                                               .max = limits::magnitude,
                                               .isDirected = dimension.isDirected});
    return std::make_shared<const Makeup>(std::move(makeup));
}

void Mind::begin(Happenings& out) {
    _hasBegun = true;
    _planner.repair(out.notes);
    for (std::size_t i = 0; i < _likelihoods.size(); ++i) {
        const Goal& goal = faculties().goals.goals[i];
        if (!goal.fact.empty())
            _likelihoods[i] = _planner.likelihoodOf(goal);
        out.notes.push_back(
            {NoteKind::Likelihood,
             goal.name,
             {},
             _likelihoods[i],
             fmt::format("the likelihood of {} starts at {:.3g}", inQuotes(goal.name), _likelihoods[i])});
        for (const GoalFeeling& feeling : prospectOf(goal, _likelihoods[i]))
            feel(goal, feeling, {.name = goal.name, .origin = goal.origin}, out);
    }
    _recollection.learn({}, out.notes);
}

/// Whoever is responsible answers for the change as they left it; joy and distress are for what remains after repair.
void Mind::reviewPlan(Event& event, Happenings& out) {
    const std::vector<Goal>& goals = faculties().goals.goals;
    event.target = _planner.learn(event, out.notes);
    std::vector<double> afterDeed(goals.size());
    for (std::size_t i = 0; i < goals.size(); ++i)
        if (!goals[i].fact.empty())
            afterDeed[i] = _planner.likelihoodOf(goals[i]);
    _planner.repair(out.notes);
    for (std::size_t i = 0; i < goals.size(); ++i)
        if (!goals[i].fact.empty())
            takeNews(i, {_likelihoods[i], _planner.likelihoodOf(goals[i]), event.target, afterDeed[i]}, event, out);
}

void Mind::takeNews(std::size_t goal, const GoalNews& news, const Event& event, Happenings& out) {
    const Goal& subject = faculties().goals.goals[goal];
    _likelihoods[goal] = news.after;
    if (std::abs(news.after - news.before) > tolerance) {
        const std::string words = changeWords(subject, news.before, news.after);
        out.notes.push_back({NoteKind::Likelihood, subject.name, news.by, news.after, words});
        for (const std::size_t dimension : _state.network().prospectDimensions) {
            if (std::optional<Event> set = _state.feelings().endOfProspect(subject.name, dimension, _state)) {
                set->origin = event.origin;
                apply({std::move(*set),
                       {.faculty = facultyOf(subject),
                        .goal = subject.name,
                        .reason = fmt::format("what is left without the earlier hope and fear: {}", words),
                        .isProspect = true}},
                      out);
            }
        }
    }
    for (const GoalFeeling& feeling : feelingsOn(subject, news))
        feel(subject, feeling, event, out);
}

void Mind::feel(const Goal& goal, const GoalFeeling& feeling, const Event& event, Happenings& out) {
    const GoalReaction& reaction = _makeup->reactions[static_cast<std::size_t>(feeling.emotion)];
    if (reaction.impulse.empty() || reaction.gain == 0)
        return;
    apply({{.name = reaction.impulse,
            .value = std::min(feeling.intensity * reaction.gain, 1.0),
            .cause = std::string(causeOf(event)),
            .target = feeling.target,
            .origin = event.origin},
           {.faculty = facultyOf(goal),
            .goal = goal.name,
            .reason = feeling.reason + (reaction.gain == 1 ? "" : fmt::format(" and a gain of {}", reaction.gain)),
            .isProspect = feeling.isProspect()}},
          out);
}

} // namespace durative
