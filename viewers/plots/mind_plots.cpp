#include "viewers/plots/mind_plots.h"
#include "core/engine/mind/mind_log.h"
#include "core/model/events.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

/// Gathers the rows of one span of time.
class MindRowMaker {
public:
    MindRowMaker(const RunSet& runSet, Micros from, Micros to)
        : _runSet(runSet), _log(*runSet.run().mind), _from(from), _to(to) {}

    std::vector<BlockRow> rows() {
        addEvents("Heard");
        addEvents("News");
        addNotes(QObject::tr("Mind"), {NoteKind::Repair, NoteKind::Ignored, NoteKind::Stored, NoteKind::Recalled});
        addEvents("Here");

        addSpells(QObject::tr("Stance"), NoteKind::Stance);
        addSpells(QObject::tr("Focus"), NoteKind::Focus);
        addSpells(QObject::tr("Doing"), NoteKind::Pursuit);
        return std::move(_rows);
    }

private:
    /// The row is there whether or not the block is in view.
    void add(const QString& title, Micros from, Micros to, const std::function<Block()>& make) {
        if (_rows.empty() || _rows.back().title != title)
            _rows.push_back({title});
        if (to < _from || from > _to || _rows.back().blocks.size() == mostBlocks)
            return;
        Block block = make();
        block.from = from;
        block.to = to;
        std::vector<Block>& blocks = _rows.back().blocks;
        const bool overlaps = !blocks.empty() && (blocks.back().from == from || from < blocks.back().to);
        if (!overlaps) {
            blocks.push_back(std::move(block));
        } else if (blocks.back().words != block.words) { // they would hide each other
            blocks.back().words += ", " + block.words;
            blocks.back().detail += "; " + block.detail;
            blocks.back().to = std::max(blocks.back().to, to);
        }
    }

    void addEvents(std::string_view lane) {
        const QString title = toQt(lane);
        std::vector<std::int32_t> places;
        const std::vector<Event>& events = _log.written->events;
        std::ranges::copy_if(_log.order, std::back_inserter(places),
                             [&](std::int32_t i) { return specOf(events[i].kind).lane == lane; });
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Event& event = events[places[i]];
            const bool lasts = event.kind == EventKind::Present && !event.name.empty();
            const Micros next = i + 1 < places.size() ? events[places[i + 1]].at : _runSet.duration;
            add(title, event.at, lasts ? next : event.at, [&] {
                const QString what = shortText(wordsFor(event));
                const bool isLabelled = !event.label.empty() && event.kind != EventKind::Present;
                return Block{.words = isLabelled ? shortText(event.label) : what,
                             .detail = detailOf(places[i], event.at, what),
                             .color = colorOf(event),
                             .node = event.origin.node};
            });
        }
    }

    void addNotes(const QString& title, std::initializer_list<NoteKind> kinds) {
        for (const Note& note : _log.notes) {
            if (std::ranges::count(kinds, note.kind) == 0)
                continue;
            add(title, note.at, note.at, [&] {
                const QString words = note.kind == NoteKind::Repair
                                          ? (note.value > 0 ? QObject::tr("adds %1") : QObject::tr("drops %1"))
                                      : note.kind == NoteKind::Ignored ? QObject::tr("ignores %1")
                                      : note.kind == NoteKind::Stored  ? QObject::tr("stores %1")
                                                                       : QObject::tr("recalls %1");
                return Block{.words = words.arg(shortText(note.subject)),
                             .detail = shortText(note.words),
                             .color = note.kind == NoteKind::Stored || note.kind == NoteKind::Ignored ? theme().dimText
                                                                                                      : theme().accent};
            });
        }
    }

    void addSpells(const QString& title, NoteKind kind) {
        std::vector<std::string> subjects;
        for (const Spell& spell : _log.spells(kind, _runSet.duration)) {
            const auto place = static_cast<std::size_t>(std::ranges::find(subjects, spell.subject) - subjects.begin());
            if (place == subjects.size())
                subjects.push_back(spell.subject);
            add(title, spell.from, spell.to, [&] {
                const QString words =
                    shortText(spell.object.empty() ? spell.subject : spell.subject + ": " + spell.object);
                return Block{.words = words,
                             .detail = TimeWords(_runSet.character->day, toSeconds(_runSet.duration))
                                           .reworded(QObject::tr("%1, from %2 s to %3 s")
                                                         .arg(words, QString::number(toSeconds(spell.from), 'f', 3),
                                                              QString::number(toSeconds(spell.to), 'f', 3))),
                             .color = colorOf(kind, spell.subject, place)};
            });
        }
    }

    /// What the mind made of an event, in its own words.
    [[nodiscard]] QString detailOf(std::int32_t source, Micros at, const QString& otherwise) const {
        for (const Note& note : between(std::span(_log.notes), at, at))
            if (note.source == source && note.kind != NoteKind::Present)
                return shortText(note.words);
        return otherwise;
    }

    [[nodiscard]] QColor colorOf(const Event& event) const {
        for (const HeardLine& heard : between(std::span(_log.heard), event.at, event.at))
            if (const Impulse* impulse = findNamed(_runSet.character->impulses, heard.appraisal.impulse);
                impulse && heard.text == event.name)
                return _colors.impulses[impulse - _runSet.character->impulses.data()];
        return event.kind == EventKind::Interrupt ? theme().warning : theme().dimText;
    }

    /// A drive has the colour of its need.
    [[nodiscard]] QColor colorOf(NoteKind kind, const std::string& subject, std::size_t place) const {
        const Character& character = *_runSet.character;
        if (kind == NoteKind::Focus)
            return mixed(theme().dimText, theme().warning,
                         static_cast<double>(std::ranges::find(focusModeNames, subject) - focusModeNames.begin()) / 2);
        const Drive* drive = kind == NoteKind::Pursuit ? findNamed(character.mind.drives.drives, subject) : nullptr;
        const Dimension* need = drive ? findNamed(character.dimensions, drive->dimension) : nullptr;
        return need ? _colors.dimensions[need - character.dimensions.data()] : drive ? theme().dimText : hue(place + 4);
    }

    const RunSet& _runSet;
    const MindLog& _log;
    CharacterColors _colors{*_runSet.character};
    Micros _from;
    Micros _to;
    std::vector<BlockRow> _rows;
};

} // namespace

std::vector<BlockRow> mindRows(const RunSet& runSet, Micros from, Micros to) {
    return runSet.run().mind ? MindRowMaker(runSet, from, to).rows() : std::vector<BlockRow>();
}

std::vector<Track> goalTracks(const RunSet& runSet, std::span<const Micros> times, const Progress& progress) {
    const Faculties& faculties = runSet.character->mind;
    std::vector<Track> tracks;
    if (!runSet.run().mind)
        return tracks;
    for (const Goal& goal : faculties.goals.goals)
        tracks.push_back({toQt(goal.name), QObject::tr("likelihood of %1").arg(toQt(goal.name)),
                          faculties.groups.size() + tracks.size() + 6, Qt::DashLine});
    MindPlayer player = runSet.run().mind->playerAt(times.front());
    for (std::size_t done = 0; const Micros at : times) {
        progress(static_cast<double>(done++) / static_cast<double>(times.size()));
        player.playTo(std::min(at, runSet.duration));
        for (std::size_t i = 0; i < tracks.size(); ++i)
            tracks[i].curve.push_back({at, player.mind.likelihood(i)});
    }
    return tracks;
}

} // namespace durative
