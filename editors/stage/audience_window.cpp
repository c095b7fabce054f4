#include "editors/stage/audience_window.h"
#include <QtWidgets>

namespace durative {

AudienceWindow::AudienceWindow(const Document& document, Playback& playback, FaceModel& face, const ShowPlayer& player,
                               const QWidget& desk)
    : _document(document), _desk(desk) {
    setWindowFlag(Qt::WindowDoesNotAcceptFocus);
    setWindowTitle(tr("Audience – Durative"));
    setWindowIcon(desk.windowIcon());
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    auto* view = new FaceView(playback, face);
    view->showToAudience(player.look());
    connect(&player, &ShowPlayer::changed, view, [view, &player] { view->showToAudience(player.look()); });
    if (player.look().backdrop == QColor(Qt::transparent)) {
        setWindowFlag(Qt::FramelessWindowHint);
        setAttribute(Qt::WA_TranslucentBackground);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view);
    resize(720, 540);
    takeAnotherScreen();
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &AudienceWindow::takeAnotherScreen);
    // A projector that is unplugged must not leave the face covering the desk.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &AudienceWindow::takeAnotherScreen, Qt::QueuedConnection);
}

void AudienceWindow::mouseMoveEvent(QMouseEvent*) {
    if (windowFlags().testFlag(Qt::FramelessWindowHint) && !isFullScreen())
        windowHandle()->startSystemMove();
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
