#include "viewers/playback/people.h"

#include "viewers/theme/text.h"

#include <QFontMetrics>
#include <QObject>

namespace durative {
namespace {

/// Whether any of the impulse's effects is, or is not, one that needs a target.
bool hasEffectOf(const Character& character, const Impulse& impulse, bool needingTarget) {
    for (const Dimension& dimension : character.dimensions)
        for (const Effect& effect : dimension.effects)
            if (!effect.muted &&
                (effect.valence ? effect.valence == impulse.valence : effect.impulse == impulse.name) &&
                (dimension.isDirected && !effect.reachesAll) == needingTarget)
                return true;
    return false;
}

} // namespace

bool reachesSender(const Character& character, const Impulse& impulse) {
    return hasEffectOf(character, impulse, true);
}

bool worksWithoutSender(const Character& character, const Impulse& impulse) {
    return hasEffectOf(character, impulse, false);
}

std::vector<std::string> peopleAt(const Moment& moment) {
    std::vector<std::string> names;
    for (const Company::Member& member : moment.state().company().members())
        names.push_back(member.name);
    if (names.empty()) // without a directed level it keeps no company
        for (const Person& person : moment.runSet->character->people)
            names.push_back(person.name);
    return names;
}

std::vector<Event> releasesAt(const Moment& moment, const std::string& also) {
    const State& state = moment.state();
    std::vector<Event> releases;
    if (state.habits().isUnused())
        return releases;
    std::vector<std::string> holders = peopleAt(moment);
    for (const std::string& holder : {std::string(), also})
        if (std::ranges::find(holders, holder) == holders.end())
            holders.push_back(holder);
    for (const auto& [impulse, number] : state.network().impulseByName)
        for (const std::string& holder : holders)
            if (Event release{.kind = EventKind::Release, .name = impulse, .target = holder};
                state.habits().holdOf(toTrigger(state.network(), release), state.network()) != 0)
                releases.push_back(std::move(release));
    return releases;
}

QString stateInWords(const State& state) {
    const Target faced = state.company().facing();
    const std::optional<std::size_t> current = state.stateTowards(faced);
    const QString word = toQt(state.network().stateName(current));
    return word.isEmpty() || current == state.stateTowards(nobody)
               ? word
               : QObject::tr("%1 towards %2").arg(word, toQt(state.company().members()[faced].name));
}

QString fittedName(const QString& name, const State& state, const QFontMetrics& metrics, QSize room) {
    const auto line = [&](const QString& text) { return metrics.elidedText(text, Qt::ElideRight, room.width()); };
    const QString word = toQt(state.stateNameTowards(state.company().facing()));
    const auto withState = [&name](const QString& words) { return words.isEmpty() ? name : name + ": " + words; };
    for (const QString& text : {withState(stateInWords(state)), withState(word)})
        if (line(text) == text)
            return text;
    if (room.height() < 2 * metrics.height() || (word.isEmpty() && !name.contains(' ')))
        return line(withState(word));
    return word.isEmpty() ? line(name.section(' ', 0, 0)) + '\n' + line(name.section(' ', 1))
                          : line(name) + '\n' + line(word);
}

} // namespace durative
