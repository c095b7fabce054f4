#pragma once

#include "core/analysis/scene/path_survey.h"
#include "editors/document/opened_file.h"
#include "editors/scene/scene_document.h"
#include "viewers/film/scene_film.h"
#include "viewers/playback/playback.h"

namespace durative {

/// What follows from the open scene, kept up in the background while it is active: what is read from it, the path that
/// plays, and how all paths turn out.
class SceneSession : public QObject {
    Q_OBJECT
public:
    SceneSession(SceneDocument& document, Playback& playback);

    SceneDocument& document() { return _document; }
    /// While it is, the playback is its.
    void setActive(bool active);

    /// As much of it as could be read. Just after an edit, still the one from before.
    [[nodiscard]] const std::shared_ptr<const Scene>& scene() const { return _scene; }
    /// Whether the scene is valid, and is what plays.
    [[nodiscard]] bool isCurrent() const;
    /// Why the playback does not show the scene as it is, or nothing.
    [[nodiscard]] QString obstacle() const;
    /// Errors, loops, what is broken and what is never said.
    [[nodiscard]] std::vector<Diagnostic> problems() const;

    [[nodiscard]] Path path() const { return pathThrough(_scene->choices, _wanted); }
    /// Takes this option, and those that it is inside.
    void choose(NodeId option);
    void choosePath(const Path& path);
    /// Once the scene plays as it is now, with nothing else asked for meanwhile.
    void whenStaged(std::function<void()> then);

    /// Null while there is none, and then `surveyNote` says why.
    [[nodiscard]] const std::shared_ptr<const PathSurvey>& survey() const { return _survey; }
    [[nodiscard]] const QString& surveyNote() const { return _surveyNote; }
    [[nodiscard]] bool isChecking() const { return _checker.isRunning(); }
    [[nodiscard]] const Rigs& rigs() const { return _rigs; }

    /// What gives the characters and their bases, with their unsaved edits, on any thread. They are read again.
    void setReader(FileReader reader);
    /// The files of the cast and their bases, as last read.
    [[nodiscard]] QStringList castFiles() const;
    /// Another version of an actor's character, for the plots. Null for none.
    void propose(std::size_t actor, std::shared_ptr<const Character> character);

signals:
    void sceneRead();
    void pathChanged();
    void staged();
    void surveyed();
    void problemsChanged();

private:
    struct Cast;
    struct Reading;

    void read();
    void stage();
    void check();
    void setSurvey(std::shared_ptr<const PathSurvey> survey, const QString& note);

    SceneDocument& _document;
    Playback& _playback;
    bool _active = false;
    FileReader _readFile = readFileOrResource;
    std::shared_ptr<const Cast> _cast;
    std::shared_ptr<const Scene> _scene = std::make_shared<Scene>();
    Diagnostics _diagnostics;
    Rigs _rigs;
    std::set<NodeId> _wanted;
    /// It is chosen again after each reading, since it may have been too new for the last.
    NodeId _lastChosen = 0;
    std::size_t _proposedActor = 0;
    std::shared_ptr<const Character> _proposal;
    /// What stopped the path that plays, and what stopped any.
    std::optional<Diagnostic> _stagingFailure;
    std::optional<Diagnostic> _checkFailure;
    std::function<void()> _whenStaged;
    std::shared_ptr<const PathSurvey> _survey;
    QString _surveyNote;
    LatestJob _reader{tr("Reading the scene")};
    LatestJob _stager{tr("Staging the scene")};
    LatestJob _checker{tr("Checking the paths")};
};

} // namespace durative
