#include "editors/arena/arena_session.h"

#include "core/arena/scene_file.h"
#include "viewers/theme/text.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace durative {
namespace {

/// This much past the playhead is run first, so that an answer does not wait for the whole.
constexpr Micros runFirst = 60 * microsPerSecond;

const ThingView* lastOfKind(const Snapshot& snapshot, ThingKind kind) {
    const auto found = std::find_if(snapshot.things.rbegin(), snapshot.things.rend(),
                                    [kind](const ThingView& thing) { return thing.kind == kind; });
    return found == snapshot.things.rend() ? nullptr : &*found;
}

std::size_t conditionNamed(const ArenaScene& scene, const std::string& name) {
    const Condition* condition = name.empty() ? scene.conditions.data() : findNamed(scene.conditions, name);
    if (!condition)
        throw std::runtime_error("unknown condition " + inQuotes(name) + advice(name, namesOf(scene.conditions)));
    return condition - scene.conditions.data();
}

ArenaSetup withCharacter(ArenaSetup setup, const std::filesystem::path& of, const std::filesystem::path& file,
                         const std::shared_ptr<const Character>& character) {
    auto scene = std::make_shared<ArenaScene>(*setup.scene);
    for (Role& role : scene->roles) {
        if (role.file == of) {
            role.file = file;
            role.character = character;
        }
    }
    setup.scene = std::move(scene);
    return setup;
}

} // namespace

ArenaSession::ArenaSession(Document& document, Performance& performance)
    : _document(document), _performance(performance) {
    connect(&document, &Document::opened, this, [this] {
        if (!_opensCharacter)
            close();
    });
    connect(&document, &Document::aboutToChange, this, [this] { _ghost = _replay; });
    connect(&document, &Document::changed, this, &ArenaSession::followEdit);
    connect(&document, &Document::synchronised, this, &ArenaSession::adoptDocument);
    connect(&performance, &Performance::orderedWhileFed, this, &ArenaSession::obey);
    connect(&_reader, &LatestJob::failed, this, [this](const QString& message) {
        emit failed(tr("The arena was not opened"), message);
        emit sceneChanged();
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
        _performance.setFeed({});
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
        if (const Role& role = _setup.scene->roles[i];
            role.file != _firstRoles[i].file || (role.file == _editedFile && hasUnsavedCharacter()))
            names << toQt(role.name);
    return names;
}

void ArenaSession::open(const QString& nameOrPath, const QString& condition) {
    _reader.cancel();
    _reader.start(
        [nameOrPath, condition](const Progress&) {
            const auto scene = std::make_shared<const ArenaScene>(loadScene(nameOrPath.toStdString()));
            return ArenaSetup{scene, conditionNamed(*scene, condition.toStdString())};
        },
        [this, condition](ArenaSetup setup) {
            rememberInterventions();
            // Where the file's own interventions differ, it has been saved with them or written anew.
            if (const auto left = _left.find(setup.scene->file);
                left != _left.end() && left->second.scene->interventions == setup.scene->interventions) {
                setup.interventions = left->second.interventions;
                setup.seed = left->second.seed;
                if (condition.isEmpty() && left->second.condition < setup.scene->conditions.size())
                    setup.condition = left->second.condition;
                emit notice(tr("Your changes to this scene are still here. Arena > Take All Back removes them."));
            }
            begin(std::move(setup));
        });
}

void ArenaSession::rememberInterventions() {
    if (hasInterventions())
        _left[_setup.scene->file] = _setup;
    else if (isOpen())
        _left.erase(_setup.scene->file);
}

void ArenaSession::close() {
    rememberInterventions();
    _reader.cancel();
    _runner.cancel();
    _setup = {};
    _editedFile.clear();
    _earlier.clear();
    _replay = _ghost = nullptr;
    _performance.setFeed({});
    emit sceneChanged();
    emit replayChanged();
}

void ArenaSession::save(const QString& path) const {
    saveScene(_setup.whole(), nativePath(path));
}

void ArenaSession::choose(std::size_t condition, std::uint64_t seed) {
    if (hasInterventions())
        emit notice(tr("Your changes happen in this run too. Arena > Take All Back removes them."));
    begin({_setup.scene, condition, seed, _setup.interventions});
}

void ArenaSession::begin(ArenaSetup setup) {
    _reader.start([setup = std::move(setup)](const Progress&) { return std::make_shared<const ArenaReplay>(setup); },
                  [this](const std::shared_ptr<const ArenaReplay>& replay) {
                      const std::vector<ThingView>& things = replay->stepAt(0).things;
                      const auto agent = std::ranges::find(things, ThingKind::Agent, &ThingView::kind);
                      const bool isSame = replay->setup().scene == _setup.scene;
                      const ThingId id = agent == things.end() ? noThing : agent->id;
                      const int role = agent == things.end() ? 0 : agent->role;
                      editCharacter(replay->setup().scene->roles[role].file, [=, this] {
                          const std::shared_ptr<const ArenaScene> known =
                              _setup.scene; // it may just have been saved to
                          _setup = replay->setup();
                          if (isSame)
                              _setup.scene = known;
                          else
                              _firstRoles = _setup.scene->roles;
                          _earlier.clear();
                          _replay = replay;
                          _ghost.reset();
                          _replayServes = false;
                          _selected = _followed = id;
                          _followedRole = role;
                          feed();
                          playhead().seek(0);
                          rerun();
                          emit sceneChanged();
                          emit replayChanged();
                          emit started();
                      });
                  });
}

void ArenaSession::editCharacter(const std::filesystem::path& file, const std::function<void()>& then) {
    if (file == _editedFile)
        return then();
    _reader.start([path = toQt(file.string())](const Progress& progress) { return openFile(path, {}, progress); },
                  [this, file, then](OpenedFile opened) {
                      const QString name = QFileInfo(opened.path).fileName();
                      if (!opened.tree || opened.isScript() || opened.diagnostics.hasErrors()) {
                          emit failed(tr("%1 is not a character that can play").arg(name), opened.report(name));
                      } else if (_mayDiscard()) {
                          const QScopedValueRollback opening(_opensCharacter, true);
                          _document.open(std::move(opened));
                          _editedFile = file;
                          _edited = _document.character();
                          _ghost.reset();
                          return then();
                      }
                      emit sceneChanged();
                  });
}

void ArenaSession::adoptDocument() {
    if (!isOpen() || _document.path().isEmpty() || _document.character() != _edited)
        return;
    const std::filesystem::path saved = nativePath(_document.path());
    _setup = withCharacter(_setup, _editedFile, saved, _edited);
    _editedFile = saved;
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
    editCharacter(_setup.scene->roles[agent->role].file, [this, id, before, role = agent->role] {
        _followed = id;
        _followedRole = role;
        _performance.dropGhost();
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
        auto scene = std::make_shared<ArenaScene>(*_setup.scene);
        scene->roles[_followedRole].file = _editedFile;
        scene->roles[_followedRole].character = _edited;
        _setup.scene = std::move(scene);
        _ghost = _replay;
        _replayServes = false;
        rerun();
    });
}

void ArenaSession::intervene(Intervention intervention) {
    if (!isOpen())
        return;
    const ArenaScene& scene = *_setup.scene;
    intervention.at = std::min(playhead().time(), scene.duration - 1) / scene.step * scene.step;
    std::vector<Intervention> all = _setup.interventions;
    if (std::erase_if(all, [&](const Intervention& other) { return other.at > intervention.at; }) > 0)
        emit notice(tr("The run goes on from here, without your later changes. Arena > Take Back restores them."));
    if (intervention.kind == InterventionKind::Place)
        _placed = intervention;
    all.push_back(std::move(intervention));
    _earlier.push_back(_setup.interventions);
    setInterventions(std::move(all));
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
    std::vector<Intervention> before = std::move(_earlier.back());
    _earlier.pop_back();
    setInterventions(std::move(before));
}

void ArenaSession::clearInterventions() {
    _earlier.push_back(_setup.interventions);
    setInterventions({});
}

void ArenaSession::obey(const Order& order) {
    if (order.verb != Order::Verb::Impulse)
        return emit notice(tr("In an arena, the world decides that. Only impulses can be sent."));
    intervene({.kind = InterventionKind::Impulse, .thing = _followed, .name = order.name, .value = order.value});
    playhead().setPlaying(true);
}

void ArenaSession::setInterventions(std::vector<Intervention> interventions) {
    constexpr std::size_t mostTakenBack = 100;
    if (_earlier.size() > mostTakenBack)
        _earlier.erase(_earlier.begin());
    _setup.interventions = std::move(interventions);
    _ghost.reset();
    _performance.dropGhost();
    rerun();
}

void ArenaSession::rerun() {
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
        [this, scene = _setup.scene, edited = _edited](std::shared_ptr<const ArenaReplay> replay) {
            const ArenaSetup& run = replay->setup();
            if (scene != _setup.scene || run.condition != _setup.condition || run.seed != _setup.seed)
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
        _performance.setFeed({_replay->setup().scene->roles[_followedRole].character,
                              std::make_shared<const Script>(_replay->scriptOf(_followed))});
}

} // namespace durative
