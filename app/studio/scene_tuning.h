#pragma once

#include "app/studio/workspace.h"
#include "editors/contract/tuner.h"
#include "editors/scene/scene_session.h"

namespace durative {

/// Tunes an actor's character until the scene's demands on it hold on every path. That character becomes the open one,
/// so the change is an edit of it like any other, which the scene's undo reaches too.
class SceneTuning : public QObject {
    Q_OBJECT
public:
    SceneTuning(const StudioParts& studio, SceneSession& session);

    Tuner& tuner() { return _tuner; }
    /// Of the actor who is being tuned.
    [[nodiscard]] const QString& actorName() const { return _name; }
    /// For the followed actor if it breaks anything, and else for the first who does.
    void start();
    /// Makes an actor's character the open one, and then goes on unless the user declined.
    void openCharacter(std::size_t actor, const std::function<void()>& then);
    [[nodiscard]] bool isOpeningCharacter() const { return _isOpening; }

signals:
    /// What tuning is about to mend.
    void failureTaken(const durative::PathFinding& finding);

private:
    void keepStep();

    const StudioParts& _studio;
    SceneSession& _session;
    Tuner _tuner;
    std::size_t _actor = 0;
    QString _name;
    bool _isOpening = false;
};

} // namespace durative
