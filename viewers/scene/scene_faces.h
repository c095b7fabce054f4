#pragma once

#include "viewers/face/face_model.h"
#include "viewers/face/face_renderer.h"
#include "viewers/playback/playback.h"

#include <QWidget>

namespace durative {

/// The actors of the playing scene at the playhead, as a video of it would show them, each with its state.
class SceneFaces : public QWidget {
    Q_OBJECT
public:
    /// `face` says whether there are subtitles.
    SceneFaces(Playback& playback, const FaceModel& face);

    /// Why the scene cannot play as it is now, or nothing.
    void setProblem(const QString& problem);
    [[nodiscard]] const QString& problem() const { return _problem; }
    /// By actor.
    [[nodiscard]] const std::vector<QImage>& pictures() const { return _frame.pictures; }
    [[nodiscard]] QSize sizeHint() const override { return {400, 300}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Frame {
        std::shared_ptr<const ShownScene> scene;
        Micros time = 0;
        std::vector<Shot> shots;
        std::vector<State> states;
        std::vector<QImage> pictures;
    };

    void pose();
    void draw(Frame frame);

    Playback& _playback;
    const FaceModel& _face;
    QString _problem;
    Frame _frame;
    FaceRenderer _renderer;
    LatestJob _poser;
};

} // namespace durative
