#include "editors/timeline/script_paths.h"

#include "editors/timeline/choice_commands.h"
#include "viewers/face/face_model.h"

namespace durative {

ScriptPaths::ScriptPaths(Document& document, Playback& playback, const FaceModel& face)
    : _document(document), _playback(playback), _face(face) {
    const auto giveUp = [this](const QString& why) {
        _scriptSurvey.reset();
        _note = why;
        showSurvey();
    };
    connect(&playback, &Playback::choiceChanged, this, &ScriptPaths::follow);
    connect(&face, &FaceModel::rigChanged, this, &ScriptPaths::showSurvey);
    connect(&_surveyor, &LatestJob::failed, this, giveUp);
    connect(&_surveyor, &LatestJob::abandoned, this, [giveUp] { giveUp(tr("Cancelled.")); });
    connect(this, &PathsPanel::pathPicked, this, &ScriptPaths::play);
    connect(this, &PathsPanel::findingPicked, this, &ScriptPaths::goTo);
}

void ScriptPaths::showEvent(QShowEvent* event) {
    PathsPanel::showEvent(event);
    follow();
}

void ScriptPaths::follow() {
    if (!isVisible())
        return;
    const Lineup& lineup = _playback.lineup();
    const Script* script = findNamed(lineup.character->scripts, _playback.scriptName());
    if (script)
        setPlayed(_playback.script()->path);
    const bool isSameScript = std::exchange(_askedScript, _playback.scriptName()) == _playback.scriptName();
    if (std::exchange(_askedLineup, lineup) == lineup && isSameScript)
        return;
    const bool branches = script && script->branches;
    if (!branches || !isSameScript) {
        _surveyor.cancel();
        _scriptSurvey.reset();
        _note = branches ? tr("Playing every path…")
                         : tr("This script has no choices. Add one with Edit > Script, and its paths appear here.");
        showSurvey();
    }
    if (!branches)
        return;
    const RunSpec run{lineup.character, {lineup.character, script}, lineup.preset, lineup.memories};
    _surveyor.start(
        [run](const Progress& progress) { return std::make_shared<const PathSurvey>(surveyScript(run, progress)); },
        [this](std::shared_ptr<const PathSurvey> made) {
            _scriptSurvey = std::move(made);
            showSurvey();
        });
}

void ScriptPaths::showSurvey() {
    present(_face.rig() ? _scriptSurvey : nullptr, {_face.rig()}, _note);
    if (const Script* script = _playback.script())
        setPlayed(script->path);
}

void ScriptPaths::play(const Path& path) {
    if (const Script* script = _playback.script())
        _playback.changeScriptPath([script, path](ChosenPath& chosen) { chosen.take(*script, path); });
}

void ScriptPaths::goTo(const PathFinding& finding) {
    const std::shared_ptr<const PathSurvey> shown = _scriptSurvey;
    const std::optional<PathFinding::Failure> failure = finding.failure;
    const NodeId element = finding.element;
    playPathTo(_document, _playback, element);
    _document.select({element});
    if (!failure || !shown || failure->path >= shown->outcomes.size())
        return;
    play(shown->outcomes[failure->path].path);
    _playback.goTo(_playback.scriptName(), _playback.lineup().preset, failure->at);
    if (!failure->level.empty())
        _playback.setProbe(Probe{failure->level, failure->at});
}

} // namespace durative
