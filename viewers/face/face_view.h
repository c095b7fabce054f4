#pragma once

#include "viewers/face/face_model.h"
#include "viewers/face/face_renderer.h"
#include "viewers/playback/playback.h"

#include <QWidget>

namespace durative {

/// What an audience sees besides the face.
struct AudienceLook {
    /// In place of the stage's. It may be transparent.
    std::optional<QColor> backdrop;
    bool showsTypedWords = false;
    bool isBlackedOut = false;
};

/// The face at the playhead, with its subtitles; where runs are compared, one face for each.
/// A drag orbits, the wheel zooms, and a double click looks from the front again.
class FaceView : public QWidget {
    Q_OBJECT
public:
    FaceView(Playback& playback, FaceModel& face, QWidget* parent = nullptr);

    /// For an audience: the chosen run's face alone, with no editor's preview, and no answer to the mouse.
    void showToAudience(const AudienceLook& look);
    /// Why the panel is empty, or nothing.
    [[nodiscard]] const QString& problem() const { return _renderer.problem(); }
    [[nodiscard]] const std::vector<QImage>& pictures() const { return _pictures; }
    /// The state in a word, as it stands beside the face. An audience sees it only with the subtitles.
    [[nodiscard]] QString shownState() const;
    [[nodiscard]] QSize sizeHint() const override { return {400, 400}; }

signals:
    /// A new picture of the face at that moment has been painted.
    void frameShown(const durative::Moment& moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// One for each of so many faces, in the rows and columns that make them largest.
    [[nodiscard]] std::vector<QRect> tiles(std::size_t count) const;
    void orbit(QPointF pixels);
    /// An overlaid character has its own, once that has loaded, and another character in a game its built-in look.
    [[nodiscard]] std::shared_ptr<const Rig> rigOf(const RunSet& runSet, std::size_t run) const;
    void requestFrame();
    void paintWords(QPainter& painter) const;

    Playback& _playback;
    FaceModel& _face;
    FaceRenderer _renderer;
    bool _forAudience = false;
    AudienceLook _look;
    std::vector<QImage> _pictures;
    std::optional<Moment> _unpainted;
    std::pair<std::vector<Shot>, QSize> _requested;
    QPointF _pressedAt;
    QPointF _draggedTo;
};

} // namespace durative
