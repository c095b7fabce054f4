#pragma once

#include "core/analysis/scene/path_survey.h"
#include "viewers/film/scene_film.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace durative {

class PathCards;

/// How all the paths of a scene or a script turn out: what is broken and by which choices, what is never reached, and
/// the paths side by side.
class PathsPanel : public QWidget {
    Q_OBJECT
public:
    PathsPanel();

    /// The rigs go by actor. Without a survey it shows the note.
    void present(std::shared_ptr<const PathSurvey> survey, Rigs rigs, const QString& note = {});
    void setPlayed(const Path& path);

signals:
    void pathPicked(const durative::Path& path);
    void findingPicked(const durative::PathFinding& finding);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitFindings();

    std::shared_ptr<const PathSurvey> _survey;
    QLabel* _headline;
    QListWidget* _findings;
    PathCards* _cards;
};

} // namespace durative
