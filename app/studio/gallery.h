#pragma once

#include "viewers/face/face_renderer.h"

#include <QDialog>

class QListWidget;

namespace durative {

inline constexpr const char* blankCharacter = ":/templates/blank.der.xml";

/// The characters that a new one can begin as, each with its face and a sentence. The faces come in the background.
class Gallery : public QDialog {
    Q_OBJECT
public:
    explicit Gallery(QWidget* parent);

signals:
    /// After it has closed.
    void chosen(const QString& path);

private:
    void choose();
    /// And then the next.
    void drawFace(int row);

    QListWidget* _cards;
    std::vector<std::shared_ptr<const Character>> _characters;
    /// Of the faces so far.
    std::vector<Pose> _poses;
    FaceRenderer _renderer;
    LatestJob _actor;
};

} // namespace durative
