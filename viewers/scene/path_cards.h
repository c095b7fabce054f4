#pragma once

#include "core/analysis/scene/path_survey.h"
#include "viewers/face/face_renderer.h"
#include "viewers/film/scene_film.h"

#include <QListWidget>

namespace durative {

/// A card for each path: its choices, how each actor looks and feels at its end, and its verdict. Only those in view
/// are played and drawn.
class PathCards : public QListWidget {
    Q_OBJECT
public:
    PathCards();

    /// The rigs go by actor. A null survey shows nothing.
    void present(std::shared_ptr<const PathSurvey> survey, Rigs rigs);
    void setPlayed(const Path& path);

    struct Ending {
        /// By actor.
        QStringList states;
        /// Empty where the state is that towards whoever is faced.
        QStringList towards;
        std::vector<Shot> shots;
        std::vector<QImage> faces;
    };
    /// Null until that card has been in view.
    [[nodiscard]] const Ending* endingOf(int card) const;

signals:
    void pathPicked(const durative::Path& path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Painter;

    void fitCards();
    void playNextInView();

    std::shared_ptr<const PathSurvey> _survey;
    Rigs _rigs;
    Path _played;
    /// By card. Those from before the last survey stay on show until their own have come.
    std::map<int, Ending> _endings;
    std::set<int> _current;
    bool _isPlaying = false;
    FaceRenderer _renderer;
    LatestJob _player;
};

} // namespace durative
