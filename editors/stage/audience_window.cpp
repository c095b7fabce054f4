#include "editors/stage/audience_window.h"
#include <QtWidgets>

namespace durative {

AudienceWindow::AudienceWindow(const Document& document, Playback& playback, FaceModel& face, const QWidget& desk)
    : _document(document), _desk(desk) {
    setWindowFlag(Qt::WindowDoesNotAcceptFocus);
    setWindowTitle(tr("Audience – Durative"));
    setWindowIcon(desk.windowIcon());
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    auto* view = new FaceView(playback, face);
    view->showToAudience();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view);
    resize(720, 540);
    takeAnotherScreen();
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &AudienceWindow::takeAnotherScreen);
    // A projector that is unplugged must not leave the face covering the desk.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &AudienceWindow::takeAnotherScreen, Qt::QueuedConnection);
}

void AudienceWindow::mouseDoubleClickEvent(QMouseEvent*) {
    setFillsScreen(!isFullScreen());
}

void AudienceWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!_document.isLocked() || qApp->isSavingSession());
}

void AudienceWindow::takeAnotherScreen() {
    for (QScreen* other : QGuiApplication::screens()) {
        if (other == _desk.screen())
            continue;
        setScreen(other);
        move(other->geometry().topLeft());
        return setFillsScreen(true);
    }
    setFillsScreen(false);
}

void AudienceWindow::setFillsScreen(bool fills) {
    setCursor(fills ? Qt::BlankCursor : Qt::ArrowCursor);
    if (fills)
        showFullScreen();
    else
        showNormal();
}

} // namespace durative
