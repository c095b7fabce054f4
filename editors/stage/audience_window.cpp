#include "editors/stage/audience_window.h"
#include <QtWidgets>

namespace durative {
namespace {

constexpr const char* audiencePlaceKey = "audience/geometry";

} // namespace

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
    constexpr QPoint belowTheDesksBars(0, 90); // over its face, and clear of its controls
    setGeometry(QSettings()
                    .value(audiencePlaceKey, QRect(desk.geometry().topLeft() + belowTheDesksBars, QSize(640, 480)))
                    .toRect());
    if (!QGuiApplication::screenAt(geometry().center()))
        move(desk.geometry().topLeft() + belowTheDesksBars);
    takeAnotherScreen();
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &AudienceWindow::takeAnotherScreen);
    // A projector that is unplugged must not leave the face covering the desk.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &AudienceWindow::takeAnotherScreen, Qt::QueuedConnection);
}

/// Its place is kept at once, since a capture must find it as it was after a crash.
bool AudienceWindow::event(QEvent* event) {
    if ((event->type() == QEvent::Move || event->type() == QEvent::Resize) && event->spontaneous() && !isFullScreen())
        QSettings().setValue(audiencePlaceKey, geometry());
    return QWidget::event(event);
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
