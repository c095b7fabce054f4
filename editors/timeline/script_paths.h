#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"
#include "viewers/scene/paths_panel.h"

namespace durative {

class FaceModel;

/// How each path of the playing script ends, under the chosen preset. It works only while it is shown.
class ScriptPaths : public PathsPanel {
    Q_OBJECT
public:
    ScriptPaths(Document& document, Playback& playback, const FaceModel& face);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void showSurvey();
    void play(const Path& path);
    void goTo(const PathFinding& finding);

    Document& _document;
    Playback& _playback;
    const FaceModel& _face;
    /// What the latest survey was asked for.
    Lineup _askedLineup;
    std::string _askedScript;
    std::shared_ptr<const PathSurvey> _scriptSurvey;
    QString _note;
    LatestJob _surveyor{tr("Playing every path")};
};

} // namespace durative
