#include "editors/scene/scene_session.h"

#include "core/base/paths.h"
#include "core/document/scene/scene_xml.h"
#include "viewers/face/face_model.h"
#include "viewers/playback/shown_scene.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

/// Its result, or else null and what stopped it. A loop is told at its contagion.
template <class Work>
auto orFailure(Work work) -> std::pair<decltype(work()), std::optional<Diagnostic>> {
    try {
        return {work(), std::nullopt};
    } catch (const EndlessLoop& loop) {
        return {nullptr, Diagnostic{Severity::Error, loop.origin, loop.what()}};
    } catch (const std::runtime_error& error) {
        return {nullptr, Diagnostic{Severity::Error, {}, error.what()}};
    }
}

} // namespace

/// What has been read of the characters, so that an edit of the scene reads none again.
struct SceneSession::Cast {
    struct Face {
        std::shared_ptr<const Rig> rig;
        /// Why it is the built-in head, and not the avatar.
        std::string problem;
        bool isAvatar = true;
    };

    std::map<std::filesystem::path, std::shared_ptr<const Character>> characters;
    std::set<QString> files;
    /// By `faceKey`.
    std::map<QString, Face> faces;

    const Face& faceOf(const Actor& actor, const Progress& progress) {
        const Appearance& appearance = actor.character->appearance;
        Face& face = faces[faceKey(appearance, QDir(toQt(utf8Of(actor.file.parent_path()))))];
        if (face.rig)
            return face;
        const auto [rig, failure] = orFailure([&] { return rigOf(actor, progress); });
        if (failure)
            return face = {rigFor(withoutAvatar(appearance), {}), failure->message};
        return face = {rig, {}, !appearance.avatar.empty()};
    }
};

struct SceneSession::Reading {
    Cast cast;
    Scene scene;
    Diagnostics diagnostics;
    Rigs rigs;

    void read(const XmlNode& tree, const QString& location, const FileReader& readText, const Progress& progress) {
        const CharacterSource fromFiles = charactersFrom([&](const std::filesystem::path& file) {
            cast.files.insert(toQt(utf8Of(file)));
            return readText(file);
        });
        scene = readScene(tree, nativePath(location), diagnostics,
                          [&](const std::filesystem::path& file, Diagnostics& ofCharacter) {
                              std::shared_ptr<const Character>& known = cast.characters[file];
                              return known ? known : known = fromFiles(file, ofCharacter);
                          });
        for (const Actor& actor : scene.actors) {
            const Cast::Face& face = cast.faceOf(actor, partOf(progress, 0, 0));
            rigs.push_back(face.rig);
            if (!face.problem.empty())
                diagnostics.warning(actor.origin, "the avatar was not loaded: " + face.problem);
        }
    }
};

SceneSession::SceneSession(SceneDocument& document, Playback& playback)
    : _document(document), _playback(playback), _cast(std::make_shared<Cast>()) {
    connect(&document, &SceneDocument::opened, this, [this] {
        for (LatestJob* job : {&_reader, &_stager, &_checker})
            job->cancel();
        _cast = std::make_shared<Cast>();
        _scene = std::make_shared<Scene>();
        _diagnostics = {};
        _wanted.clear();
        _lastChosen = 0;
        _stagingFailure = _checkFailure = std::nullopt;
        _whenStaged = nullptr;
        setSurvey({}, {});
        if (_active) {
            _playback.playhead().setPlaying(false);
            _playback.playScene(std::make_shared<ShownScene>());
        }
    });
    connect(&document, &SceneDocument::changed, this, &SceneSession::read);
    const auto standStill = [this] {
        if (_active && !obstacle().isEmpty())
            _playback.playhead().setPlaying(false);
    };
    connect(this, &SceneSession::problemsChanged, this, standStill);
    connect(&playback.playhead(), &Playhead::settingsChanged, this, standStill);
    connect(&_checker, &LatestJob::abandoned, this,
            [this] { setSurvey({}, tr("The check was cancelled. The next edit starts it again.")); });
}

void SceneSession::setActive(bool active) {
    if (std::exchange(_active, active) == active)
        return;
    for (LatestJob* job : {&_reader, &_stager, &_checker})
        job->cancel();
    _playback.playScene(active ? std::make_shared<ShownScene>() : nullptr);
    read();
}

bool SceneSession::isCurrent() const {
    return _playback.scene() && _playback.scene()->scene == _scene && !_reader.isRunning() && !_stager.isRunning() &&
           obstacle().isEmpty();
}

QString SceneSession::obstacle() const {
    return _diagnostics.hasErrors() ? tr("The scene has errors, and cannot play until they are mended. They are marked "
                                         "in the screenplay.")
           : _stagingFailure        ? tr("This path cannot be played: %1.").arg(toQt(_stagingFailure->message))
                                    : QString();
}

std::vector<Diagnostic> SceneSession::problems() const {
    std::vector<Diagnostic> all = _diagnostics.inLineOrder();
    if (const std::optional<Diagnostic>& failure = _stagingFailure ? _stagingFailure : _checkFailure)
        all.push_back(*failure);
    for (std::size_t i = 0; _survey && i < _survey->findings.size(); ++i) {
        const PathFinding& finding = _survey->findings[i];
        // Few scenes bring an actor to all of its states, so that is left to the list of findings.
        if (finding.element != 0 && !findByNode(_scene->actors, finding.element))
            all.push_back({finding.failure ? Severity::Error : Severity::Warning,
                           {.node = finding.element},
                           finding.failure ? "broken: " + finding.cause : finding.words});
    }
    return all;
}

void SceneSession::choose(NodeId option) {
    const Path before = path();
    _wanted = choosing(_scene->choices, _wanted, _lastChosen = option);
    if (path() != before) {
        stage();
        emit pathChanged();
    }
}

void SceneSession::choosePath(const Path& path) {
    const bool isNew = path != this->path();
    _wanted = path.options();
    _lastChosen = 0;
    if (isNew) {
        stage();
        emit pathChanged();
    }
}

void SceneSession::whenStaged(std::function<void()> then) {
    _whenStaged = std::move(then);
    if (isCurrent())
        std::exchange(_whenStaged, nullptr)();
}

QStringList SceneSession::castFiles() const {
    return {_cast->files.begin(), _cast->files.end()};
}

void SceneSession::setReader(FileReader reader) {
    _readFile = std::move(reader);
    Cast kept{.files = _cast->files, .faces = _cast->faces};
    std::erase_if(kept.faces, [](const auto& entry) { return entry.second.isAvatar; });
    _cast = std::make_shared<const Cast>(std::move(kept));
    _reader.cancel();
    read();
}

void SceneSession::propose(std::size_t actor, std::shared_ptr<const Character> character) {
    _proposedActor = actor;
    if (character == _proposal)
        return;
    _proposal = std::move(character);
    stage();
}

void SceneSession::read() {
    if (!_active || !_document.isOpen())
        return;
    _reader.start(
        [tree = _document.tree(), location = _document.home().filePath(_document.fileName()), cast = _cast,
         readText = _readFile](const Progress& progress) {
            Reading reading{*cast};
            reading.read(tree, location, readText, progress);
            return reading;
        },
        [this](Reading reading) {
            _cast = std::make_shared<const Cast>(std::move(reading.cast));
            _scene = std::make_shared<const Scene>(std::move(reading.scene));
            _diagnostics = std::move(reading.diagnostics);
            _rigs = std::move(reading.rigs);
            _wanted = choosing(_scene->choices, _wanted, _lastChosen);
            stage();
            check();
            emit sceneRead();
            emit pathChanged();
            emit problemsChanged();
        });
}

void SceneSession::stage() {
    if (!_active || _diagnostics.hasErrors() || _scene->actors.empty()) {
        _stager.cancel();
        _stagingFailure.reset();
        return;
    }
    _stager.start(
        [scene = _scene, taken = path(), rigs = _rigs, actor = _proposedActor,
         proposal = _proposal](const Progress& progress) {
            return orFailure([&] {
                const Progress pulse = partOf(progress, 0, 0);
                std::optional<StagedScene> proposed;
                if (proposal && actor < scene->actors.size())
                    proposed = Stage(std::make_shared<const Scene>(recast(*scene, actor, *proposal)))(taken, pulse);
                ShownScene shown = shownScene(Stage(scene)(taken, pulse), proposed ? &*proposed : nullptr, progress);
                shown.rigs = rigs;
                return std::make_shared<const ShownScene>(std::move(shown));
            });
        },
        [this](const auto& result) {
            _stagingFailure = result.second;
            if (!_stagingFailure)
                _playback.playScene(result.first);
            emit staged();
            emit problemsChanged();
            if (_whenStaged && isCurrent())
                std::exchange(_whenStaged, nullptr)();
        });
}

void SceneSession::check() {
    if (_diagnostics.hasErrors()) {
        _checker.cancel();
        _checkFailure.reset();
        return setSurvey({}, tr("The paths are checked once the scene has no errors."));
    }
    if (!_survey)
        setSurvey({}, tr("Checking the paths…"));
    _checker.start(
        [scene = _scene](const Progress& progress) {
            return orFailure([&] { return std::make_shared<const PathSurvey>(surveyScene(scene, progress)); });
        },
        [this](const auto& result) {
            const auto& [survey, failure] = result;
            _checkFailure = failure;
            setSurvey(survey, failure ? tr("The paths cannot be checked: %1.").arg(toQt(failure->message)) : QString());
        });
}

void SceneSession::setSurvey(std::shared_ptr<const PathSurvey> survey, const QString& note) {
    _survey = std::move(survey);
    _surveyNote = note;
    emit surveyed();
    emit problemsChanged();
}

} // namespace durative
