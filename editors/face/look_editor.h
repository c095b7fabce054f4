#pragma once

#include "editors/document/document.h"
#include "viewers/face/face_model.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace durative {

/// Whether the file's name says that it is a glTF or a VRM.
bool isAvatarFile(const QString& path);

/// Loads it, and only if that works makes it the character's face, as one undo step.
void useAvatar(Document& document, FaceModel& face, const QString& path);
void chooseAvatar(Document& document, FaceModel& face, QWidget* parent);

/// The likeness of the built-in figure, or the character's own avatar and its mapping.
class LookEditor : public QWidget {
    Q_OBJECT
public:
    LookEditor(Document& document, FaceModel& face);

private:
    QWidget* makeBuiltInPage();
    void refresh();

    Document& _document;
    FaceModel& _face;
    QComboBox* _look;
    QLabel* _lookLabel;
    QLabel* _source;
    QToolButton* _builtIn;
    QStackedWidget* _pages;
};

} // namespace durative
