#include "app/studio/scene_tuning.h"

#include "app/studio/file_commands.h"
#include "core/base/paths.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

/// In a scene's history, it stands for the latest step of the open character.
class CharacterStep : public QUndoCommand {
public:
    CharacterStep(const QString& text, Document& character)
        : QUndoCommand(text), _character(character), _location(character.location()),
          _name(character.history().undoText()), _index(character.history().index()) {}

    void undo() override { moveBetween(_index, _index - 1); }

    void redo() override {
        if (std::exchange(_pushed, true))
            moveBetween(_index - 1, _index);
    }

private:
    void moveBetween(int from, int to) {
        QUndoStack& history = _character.history();
        const bool isSame = _character.location() == _location || isBuiltIn(_location); // which saving moves
        if (isSame && history.index() == from && history.text(_index - 1) == _name)
            history.setIndex(to);
        else if (!isSame || history.index() != to)
            emit _character.notice(
                QObject::tr("%1 stays as it is, since it has been edited or left since. Its own undo is in "
                            "the Author workspace.")
                    .arg(QFileInfo(_location).fileName()));
    }

    Document& _character;
    QString _location;
    QString _name;
    int _index;
    bool _pushed = false;
};

} // namespace

SceneTuning::SceneTuning(const StudioParts& studio, SceneSession& session)
    : _studio(studio), _session(session), _tuner(studio.document, studio.playback, studio.contract) {
    connect(&session.document(), &SceneDocument::changed, &_tuner, &Tuner::discard);
    connect(&_tuner, &Tuner::changed, this, [this] { _session.propose(_actor, _tuner.proposal()); });
    connect(&_tuner, &Tuner::accepted, this, &SceneTuning::keepStep);
}

void SceneTuning::start() {
    const std::shared_ptr<const PathSurvey> survey = _session.survey();
    if (!survey || !_session.isCurrent() || _session.isChecking())
        return emit _studio.document.notice(tr("The paths have not been checked yet, so there is nothing to tune."));
    const std::shared_ptr<const Scene> scene = _session.scene();
    const auto rank = [&](const PathFinding& finding) {
        return !finding.failure                                             ? 3
               : scene->actors[finding.failure->actor].isStandIn()          ? 2
               : finding.failure->actor != _studio.playback.followedActor() ? 1
                                                                            : 0;
    };
    const auto first = std::ranges::min_element(survey->findings, {}, rank);
    const std::optional<PathFinding::Failure> failure = first == survey->findings.end() ? std::nullopt : first->failure;
    if (!failure)
        return emit _studio.document.notice(
            tr("Nothing is broken, so there is nothing to tune. Add a bound or an expectation first."));
    openCharacter(failure->actor, [this, scene, actor = failure->actor, finding = *first] {
        _actor = actor;
        _name = toQt(scene->actors[actor].name);
        emit failureTaken(finding);
        _tuner.start([scene, actor](const Character& character, const Progress& progress) {
            return tuneActor(recast(*scene, actor, character), actor, 1, progress);
        });
    });
}

void SceneTuning::openCharacter(std::size_t actor, const std::function<void()>& then) {
    const Actor& played = _session.scene()->actors.at(actor);
    if (played.isStandIn())
        return emit _studio.document.notice(
            tr("%1 is played by the stand-in, which cannot be changed. Give that actor a character first.")
                .arg(toQt(played.name)));
    const auto isOpen = [this, file = QFileInfo(toQt(utf8Of(played.file)))] {
        return QFileInfo(_studio.document.location()) == file;
    };
    if (isOpen())
        return then();
    _isOpening = true;
    _studio.files.open({toQt(utf8Of(played.file))}, [this, isOpen, then] {
        _isOpening = false;
        _studio.playback.playhead().setPlaying(false);
        if (isOpen())
            then();
    });
}

void SceneTuning::keepStep() {
    _session.document().history().push(new CharacterStep(tr("Tune %1").arg(_name), _studio.document));
    emit _studio.document.notice(tr("%1 is changed, and not saved yet. Save writes it, and Undo takes it back.")
                                     .arg(_studio.document.fileName()));
}

} // namespace durative
