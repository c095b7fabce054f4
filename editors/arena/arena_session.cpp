#include "editors/arena/arena_session.h"

#include "core/arena/design_file.h"
#include "core/arena/placement_xml.h"
#include "core/base/paths.h"
#include "core/document/edit/outline.h"
#include "viewers/theme/text.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace durative {
namespace {

/// This much past the playhead is run first, so that an answer does not wait for the whole.
constexpr Micros runFirst = 60 * microsPerSecond;

constexpr std::size_t mostTakenBack = 100;

const ThingView* lastOfKind(const Snapshot& snapshot, ThingKind kind) {
    const auto found = std::find_if(snapshot.things.rbegin(), snapshot.things.rend(),
                                    [kind](const ThingView& thing) { return thing.kind == kind; });
    return found == snapshot.things.rend() ? nullptr : &*found;
}

std::size_t conditionNamed(const ArenaDesign& design, const std::string& name) {
    const Condition* condition = name.empty() ? design.conditions.data() : findNamed(design.conditions, name);
    if (!condition)
        throw std::runtime_error("unknown condition " + inQuotes(name) + advice(name, namesOf(design.conditions)));
    return condition - design.conditions.data();
}

/// Null where there is none.
const ThingView* firstAgent(const ArenaReplay& replay) {
    const std::vector<ThingView>& things = replay.stepAt(0).things;
    const auto agent = std::ranges::find(things, ThingKind::Agent, &ThingView::kind);
    return agent == things.end() ? nullptr : &*agent;
}

const std::filesystem::path& firstCharacterFile(const ArenaReplay& replay) {
    const ThingView* agent = firstAgent(replay);
    return replay.setup().design->roles[agent ? agent->role : 0].file;
}

ArenaSetup withCharacter(ArenaSetup setup, const std::filesystem::path& of, const std::filesystem::path& file,
                         const std::shared_ptr<const Character>& character) {
    auto design = std::make_shared<ArenaDesign>(*setup.design);
    for (Role& role : design->roles) {
        if (role.file == of) {
            role.file = file;
            role.character = character;
        }
    }
    setup.design = std::move(design);
    return setup;
}

} // namespace

ArenaSession::ArenaSession(Document& document, UnsavedWork& work, Playback& playback)
    : _document(document), _work(work), _playback(playback) {
    connect(&document, &Document::opened, this, [this] {
        if (!_opensCharacter)
            close();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        for (std::vector<Step>* steps : {&_earlier, &_undone}) // that history may have ended, or lost its later steps
            for (Step& one : *steps)
                one.edits = std::min(one.edits, _document.history().count());
    });
    connect(&document, &Document::aboutToChange, this, [this] { _ghost = _replay; });
    connect(&document, &Document::changed, this, &ArenaSession::followEdit);
    connect(&document, &Document::synchronised, this, &ArenaSession::adoptDocument);
    connect(&playback, &Playback::orderedInArena, this, &ArenaSession::obey);
    connect(&_reader, &LatestJob::failed, this, [this](const QString& message) {
        emit failed(tr("The arena was not opened"), message);
        emit arenaChanged();
    });
    connect(&_runner, &LatestJob::failed, this,
            [this](const QString& message) { emit failed(tr("The arena cannot run with this character"), message); });
}

void ArenaSession::setActive(bool active) {
    if (std::exchange(_active, active) == active)
        return;
    if (!active) {
        _reader.cancel();
        _runner.cancel();
        _playback.playArena({});
    } else if (isOpen()) {
        feed();
        rerun();
        emit started();
    }
}

ArenaSetup ArenaSession::setup() const {
    return isOpen() ? withCharacter(_setup, _editedFile, _editedFile, _edited) : _setup;
}

const ThingView* ArenaSession::thing(ThingId id) const {
    return _replay ? findThing(_replay->stepAt(playhead().time()), id) : nullptr;
}

const ThingView* ArenaSession::player() const {
    return _replay ? lastOfKind(_replay->stepAt(playhead().time()), ThingKind::Player) : nullptr;
}

QStringList ArenaSession::changedRoles() const {
    QStringList names;
    for (std::size_t i = 0; isOpen() && i < _firstRoles.size(); ++i)
        if (const Role& role = _setup.design->roles[i];
            role.file != _firstRoles[i].file || (role.file == _editedFile && hasUnsavedCharacter()))
            names << toQt(role.name);
    return names;
}

bool ArenaSession::isModified() const {
    return isOpen() && (_setup.interventions != _stored.interventions ||
                        !std::ranges::equal(_setup.design->roles, _stored.roles, {}, &Role::file, &Role::file));
}

XmlNode ArenaSession::changes() const {
    const ArenaDesign design = _setup.whole();
    XmlNode element{.text = "changes",
                    .attributes = {{"condition", design.conditions[_setup.condition].name},
                                   {"seed", std::to_string(_setup.seed)},
                                   {"edited", utf8Of(_editedFile)}}};
    for (const Role& role : design.roles)
        element.children.push_back({.text = "role", .attributes = {{"name", role.name}, {"file", utf8Of(role.file)}}});
    for (const Intervention& intervention : design.interventions)
        element.children.push_back(toXml(intervention));
    return element;
}

void ArenaSession::recover(const QString& path, const XmlNode& changes) {
    const auto design = std::make_shared<ArenaDesign>(loadArena(path.toStdString()));
    Stored stored = storedAs(*design, path, std::exchange(design->interventions, {})); // the changes hold those too
    for (const XmlNode& child : changes.children) {
        const auto role = std::ranges::find(design->roles, textOf(child, "name"), &Role::name);
        if (!child.isElement("role") || role == design->roles.end() || role->file == textOf(child, "file"))
            continue;
        OpenedFile file = openFile(toQt(textOf(child, "file")));
        if (!file.tree || file.isScript() || file.diagnostics.hasErrors())
            throw std::runtime_error(file.report(file.path).toStdString());
        role->file = nativePath(file.path);
        role->character = std::make_shared<const Character>(std::move(file.character));
    }
    Diagnostics diagnostics;
    const Condition* condition = findNamed(design->conditions, textOf(changes, "condition"));
    const ArenaSetup setup{design, condition ? conditionNamed(*design, condition->name) : 0,
                           toQt(textOf(changes, "seed")).toULongLong(),
                           readInterventions(changes, *design, diagnostics)};
    const auto edited = std::ranges::find(design->roles, pathFromUtf8(textOf(changes, "edited")), &Role::file);
    if (diagnostics.hasErrors() || edited == design->roles.end())
        throw std::runtime_error(
            tr("%1 has changed, and your changes do not fit it any more.").arg(path).toStdString());
    const auto replay = std::make_shared<const ArenaReplay>(setup);
    const std::vector<ThingView>& things = replay->stepAt(0).things;
    const auto agent = std::ranges::find_if(things, [&](const ThingView& thing) {
        return thing.kind == ThingKind::Agent && design->roles[thing.role].file == edited->file;
    });
    _setup = setup;
    forgetSteps();
    const std::vector<Intervention>& all = setup.interventions;
    if (all != stored.interventions) {
        _earlier.push_back({stored.interventions});
        const auto firstNew = std::ranges::mismatch(all, stored.interventions).in1;
        for (auto end = firstNew; end != all.end(); ++end)
            if (end != firstNew && std::cmp_less(all.end() - end, mostTakenBack))
                _earlier.push_back({{all.begin(), end}});
    }
    _firstRoles = stored.roles;
    _stored = std::move(stored);
    _editedFile = edited->file;
    _edited = _document.isValid() ? _document.character() : edited->character;
    begin(replay, agent == things.end() ? nullptr : &*agent);
    playhead().setPlaying(false);
    playhead().seek(hasInterventions() ? setup.interventions.back().at : 0);
}

ArenaSession::Stored ArenaSession::storedAs(const ArenaDesign& design, const QString& path,
                                            std::vector<Intervention> interventions) {
    return {QFileInfo(path).absoluteFilePath(), digestOfFile(path).value_or(0), design.roles, std::move(interventions)};
}

void ArenaSession::open(const QString& nameOrPath, const QString& condition) {
    if (!_work.mayDrop({WorkKind::Character, WorkKind::Arena, WorkKind::Take}))
        return;
    _reader.cancel();
    _reader.start(
        [nameOrPath, condition](const Progress&) {
            const QFileInfo file(nameOrPath); // a draft may be recovered in another folder
            const auto design = std::make_shared<const ArenaDesign>(
                loadArena((file.isFile() ? file.absoluteFilePath() : nameOrPath).toStdString()));
            return std::pair(storedAs(*design, toQt(utf8Of(design->file))),
                             std::make_shared<const ArenaReplay>(
                                 ArenaSetup{design, conditionNamed(*design, condition.toStdString())}));
        },
        [this, letGo = _document.character()](const std::pair<Stored, std::shared_ptr<const ArenaReplay>>& read) {
            editCharacter(
                firstCharacterFile(*read.second),
                [this, read] {
                    _stored = read.first;
                    _firstRoles = _stored.roles;
                    _setup = read.second->setup();
                    forgetSteps();
                    begin(read.second, firstAgent(*read.second));
                },
                letGo);
        });
}

void ArenaSession::close() {
    _reader.cancel();
    _runner.cancel();
    _setup = {};
    _editedFile.clear();
    forgetSteps();
    _replay = _ghost = nullptr;
    _playback.playArena({});
    emit arenaChanged();
    emit replayChanged();
    emit _work.changed();
}

void ArenaSession::save(const QString& path) {
    saveArena(_setup.whole(), nativePath(path));
    _stored = storedAs(*_setup.design, path, _setup.interventions);
    emit _work.changed();
}

void ArenaSession::choose(std::size_t condition, std::uint64_t seed) {
    if (hasInterventions())
        emit notice(tr("Your changes happen in this run too. Research > Arena > Take All Back removes them."));
    _reader.start([setup = ArenaSetup{_setup.design, condition, seed, _setup.interventions}](
                      const Progress&) { return std::make_shared<const ArenaReplay>(setup); },
                  [=, this](const std::shared_ptr<const ArenaReplay>& replay) {
                      editCharacter(firstCharacterFile(*replay), [=, this] {
                          _setup.condition = condition;
                          _setup.seed = seed;
                          begin(replay, firstAgent(*replay));
                      });
                  });
}

void ArenaSession::begin(const std::shared_ptr<const ArenaReplay>& replay, const ThingView* agent) {
    _replay = replay;
    _ghost.reset();
    _replayServes = false;
    _selected = _followed = agent ? agent->id : noThing;
    _followedRole = agent ? agent->role : 0;
    feed();
    playhead().seek(0);
    rerun();
    emit arenaChanged();
    emit replayChanged();
    emit started();
}

void ArenaSession::editCharacter(const std::filesystem::path& file, const std::function<void()>& then,
                                 const std::shared_ptr<const Character>& letGo) {
    if (file == _editedFile && !letGo)
        return then();
    _reader.start(
        [path = toQt(utf8Of(file))](const Progress& progress) { return openFile(path, {}, progress); },
        [this, file, then, letGo](OpenedFile opened) {
            const QString name = QFileInfo(opened.path).fileName();
            const std::size_t before = _document.fileDigest();
            if (!opened.tree || opened.isScript() || opened.diagnostics.hasErrors()) {
                emit failed(tr("%1 is not a character that can play").arg(name), opened.report(name));
            } else if (letGo == _document.character() || _work.mayDrop({WorkKind::Character, WorkKind::Take})) {
                if (_document.fileDigest() != before) // it was saved just now, and may be this one's base
                    return editCharacter(file, then, _document.character());
                const QScopedValueRollback opening(_opensCharacter, true);
                _document.open(std::move(opened));
                _editedFile = file;
                _edited = _document.character();
                _ghost.reset();
                return then();
            }
            emit arenaChanged();
        });
}

void ArenaSession::adoptDocument() {
    if (!isOpen() || _document.path().isEmpty() || _document.character() != _edited)
        return;
    const std::filesystem::path saved = nativePath(_document.path());
    _setup = withCharacter(_setup, _editedFile, saved, _edited);
    _editedFile = saved;
    emit _work.changed();
}

void ArenaSession::followEdit() {
    if (!isOpen() || _opensCharacter || !_document.isValid() || _document.character() == _edited)
        return;
    _edited = _document.character();
    _replayServes = false;
    rerun();
}

void ArenaSession::markSelected(ThingId id) {
    _selected = id;
    emit selectionChanged();
}

void ArenaSession::select(ThingId id) {
    markSelected(id);
    const ThingView* agent = thing(id);
    if (!agent || agent->kind != ThingKind::Agent || id == _followed)
        return;
    const std::filesystem::path before = _editedFile;
    editCharacter(_setup.design->roles[agent->role].file, [this, id, before, role = agent->role] {
        _followed = id;
        _followedRole = role;
        _playback.dropGhost();
        feed();
        if (_editedFile != before) { // edits may have been discarded
            _replayServes = false;
            rerun();
        }
        emit selectionChanged();
    });
}

void ArenaSession::recast(const QString& path) {
    editCharacter(nativePath(QFileInfo(path).absoluteFilePath()), [this] {
        auto design = std::make_shared<ArenaDesign>(*_setup.design);
        design->roles[_followedRole].file = _editedFile;
        design->roles[_followedRole].character = _edited;
        _setup.design = std::move(design);
        _ghost = _replay;
        _replayServes = false;
        rerun();
    });
}

void ArenaSession::intervene(Intervention intervention) {
    if (!isOpen())
        return;
    const ArenaDesign& design = *_setup.design;
    intervention.at = std::min(playhead().time(), design.duration - 1) / design.step * design.step;
    std::vector<Intervention> all = _setup.interventions;
    if (std::erase_if(all, [&](const Intervention& other) { return other.at > intervention.at; }) > 0)
        emit notice(tr("The run goes on from here, without your later changes. Ctrl+Z restores them."));
    if (intervention.kind == InterventionKind::Place)
        _placed = intervention;
    all.push_back(std::move(intervention));
    change(std::move(all));
}

void ArenaSession::stepIn() {
    intervene({.what = ThingKind::Player, .spot = freeSpot(_replay->stepAt(playhead().time()))});
}

void ArenaSession::doDeed(const std::string& deed, ThingId agent) {
    if (!player() && !(_placed && _placed->what == ThingKind::Player))
        stepIn();
    intervene({.kind = InterventionKind::Deed, .thing = agent, .name = deed});
    playhead().setPlaying(true);
}

void ArenaSession::takeBack() {
    step(_earlier, _undone);
}

void ArenaSession::redo() {
    step(_undone, _earlier);
}

bool ArenaSession::undoesNext() const {
    return canTakeBack() && _earlier.back().edits >= _document.history().index();
}

bool ArenaSession::redoesNext() const {
    return !_undone.empty() && _undone.back().edits <= _document.history().index();
}

void ArenaSession::clearInterventions() {
    change({});
}

void ArenaSession::change(std::vector<Intervention> interventions) {
    if (_earlier.size() >= mostTakenBack)
        _earlier.erase(_earlier.begin());
    _earlier.push_back({_setup.interventions, _document.history().index()});
    _undone.clear();
    setInterventions(std::move(interventions));
}

void ArenaSession::step(std::vector<Step>& from, std::vector<Step>& to) {
    Step next = std::move(from.back());
    from.pop_back();
    to.push_back({_setup.interventions, _document.history().index()});
    setInterventions(std::move(next.interventions));
}

void ArenaSession::forgetSteps() {
    _earlier.clear();
    _undone.clear();
}

void ArenaSession::obey(const Order& order) {
    const Event* impulse = eventIn(order, EventKind::Impulse);
    if (!impulse)
        return emit notice(tr("In an arena, the world decides that. Only impulses can be sent."));
    intervene({.kind = InterventionKind::Impulse, .thing = _followed, .name = impulse->name, .value = impulse->value});
    playhead().setPlaying(true);
}

void ArenaSession::setInterventions(std::vector<Intervention> interventions) {
    _setup.interventions = std::move(interventions);
    _ghost.reset();
    _playback.dropGhost();
    rerun();
}

void ArenaSession::rerun() {
    emit _work.changed();
    if (_active)
        runOn(playhead().time() + runFirst);
}

void ArenaSession::runOn(Micros until) {
    _runner.start(
        [setup = setup(), known = _replayServes ? _replay : nullptr, until](const Progress& progress) {
            auto replay = known ? std::make_shared<ArenaReplay>(*known) : std::make_shared<ArenaReplay>(setup);
            replay->amend(setup.interventions);
            replay->runTo(until, progress);
            return replay;
        },
        [this, design = _setup.design, edited = _edited](std::shared_ptr<const ArenaReplay> replay) {
            const ArenaSetup& run = replay->setup();
            if (design != _setup.design || run.condition != _setup.condition || run.seed != _setup.seed)
                return rerun();
            _replayServes = edited == _edited;
            const bool isLatest = _replayServes && run.interventions == _setup.interventions;
            _replay = std::move(replay);
            feed();
            emit replayChanged();
            if (isLatest && !_replay->isWhole())
                runOn(never);
            if (const auto placed = isLatest ? std::exchange(_placed, {}) : std::nullopt)
                if (const ThingView* added = lastOfKind(_replay->stepAt(placed->at), placed->what))
                    select(added->id);
        });
}

void ArenaSession::feed() {
    if (_active && _replay)
        _playback.playArena({_replay->setup().design->roles[_followedRole].character,
                             std::make_shared<const Script>(_replay->scriptOf(_followed))});
}

} // namespace durative
