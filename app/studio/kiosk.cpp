#include "app/studio/kiosk.h"
#include "core/base/paths.h"
#include "editors/document/opened_file.h"
#include "editors/pad/pad.h"
#include "editors/pad/screen_keyboard.h"
#include "editors/pad/text_line.h"
#include "viewers/face/face_view.h"
#include "viewers/playback/live_source.h"
#include "viewers/theme/text.h"
#include <QtWidgets>
#include <iostream>

namespace durative {
namespace {

void logProblem(const QString& problem) {
    std::cerr << QTime::currentTime().toString().toStdString() << ' ' << problem.trimmed().toStdString() << '\n';
}

QString usualInvitation(bool hasTextBox, bool hasButtons) {
    return !hasTextBox  ? QObject::tr("Touch a button, or hold it to make it stronger.")
           : hasButtons ? QObject::tr("Type something, or touch a button.")
                        : QObject::tr("Type something, and I will answer.");
}

} // namespace

Kiosk::Kiosk(Show show, const KioskOptions& options) {
    connect(&_playback, &Playback::failed, logProblem);
    connect(&_face, &FaceModel::failed, logProblem);
    connect(&_feed, &SoundFeed::cannotSpeak, logProblem);
    connect(&_player, &ShowPlayer::failed, logProblem);
    const KioskSetUp setUp = show.kiosk.value_or(KioskSetUp());
    const QString path = toQt(utf8Of(show.character));
    show.kiosk = setUp;
    load(show);
    _idleRoutine = IdleRoutine(setUp.patience, setUp.attractOf(_playback.character()), !show.memory.empty());
    if (!options.secret.empty())
        _remote.setSecret(options.secret);
    try {
        connectAlso(show.connections);
    } catch (const LinkError& error) {
        logProblem(QString::fromUtf8(error.what())); // visitors need none of them
    }
    layOut(setUp, !show.buttons || !show.buttons->empty());
    _pad->setButtons(show.buttons);
    _player.play(std::move(show), options.keepsWords);
    _player.beginRemembering(true);
    if (const std::optional<QString>& folder = options.recordingFolder) {
        if (!QDir().mkpath(*folder) || !QFileInfo(*folder).isWritable())
            throw std::runtime_error(tr("--record: cannot write in the folder %1").arg(*folder).toStdString());
        _recording.emplace(_playback,
                           [path, folder] { return TakeRecording::pathFor(QFileInfo(path).fileName(), *folder); });
        _playback.takes().setKeepsWords(options.keepsWords);
        _recording->forgetWhatIsWritten();
        connect(&*_recording, &TakeRecording::failed, logProblem);
        connect(&*_recording, &TakeRecording::resumed, [] { logProblem(tr("The recording has resumed.")); });
    }
    connect(&_remote, &RemoteControl::ordersCame, this, &Kiosk::visit);
    connect(&_playback.playhead(), &Playhead::moved, this, &Kiosk::attend, Qt::QueuedConnection);
    connect(new QShortcut(QKeySequence("Ctrl+Shift+Alt+Q"), this), &QShortcut::activated, this, [this] {
        _mayClose = true;
        close();
    });
    connect(_pad, &Pad::used, this, &Kiosk::visit);
    qApp->installEventFilter(this);
    _playback.playhead().setPlaying(true);
    if (!options.restart.isEmpty())
        _guardian.emplace(options.restart);
}

Kiosk::~Kiosk() {
    // They refer to members, which go before the base class would delete them.
    delete _view;
    delete _side;
}

void Kiosk::connectAlso(const Connections& connections) {
    const std::string before = _remote.status().pageLink;
    _remote.open(connections);
    if (const std::string link = _remote.status().pageLink; link != before)
        std::cerr << tr("The remote's page is at ").toStdString() << link << '\n';
}

void Kiosk::fill(QScreen& screen) {
    setGeometry(screen.geometry()); // without a window manager, nothing else gives it that size
    showFullScreen();
    activateWindow();
}

void Kiosk::leave() {
    _guardian.reset();
    _player.endRemembering();
    if (_recording)
        _recording->flush();
}

void Kiosk::load(const Show& show) {
    const QString path = toQt(utf8Of(show.character));
    OpenedFile file = openFile(path);
    if (!file.tree || file.isScript() || file.diagnostics.hasErrors())
        throw std::runtime_error(
            (file.isScript() ? tr("%1: this is a script; give a character").arg(path) : file.report(path).trimmed())
                .toStdString());
    const auto character = std::make_shared<const Character>(std::move(file.character));
    if (const std::vector<std::string> problems = problemsOf(show, *character); !problems.empty())
        throw std::runtime_error(problems.front());
    _playback.setOnStage(true);
    _playback.open(character);
    _playback.choosePreset(show.preset);
    _face.follow(character->appearance, QFileInfo(path).dir());
}

void Kiosk::layOut(const KioskSetUp& setUp, bool hasButtons) {
    const QString name = toQt(_playback.character().name);
    setWindowTitle(name.isEmpty() ? "Durative" : name);
    setWindowIcon(QIcon(":/icons/durative.svg"));
    auto* view = new FaceView(_playback, _face);
    connect(&_player, &ShowPlayer::changed, view, [this, view] { view->showToAudience(_player.look()); });
    _view = view;
    _pad = new Pad(_playback);
    _pad->setForm(Pad::Form::Visitors);
    _pad->setHasTextLine(setUp.hasTextBox);
    QLabel* title = wrappedLabel(name.isEmpty() ? tr("How does it feel?") : name);
    title->setFont(sizedFont(34, QFont::DemiBold));
    QLabel* hint = wrappedLabel(
        setUp.invitation.empty() ? usualInvitation(setUp.hasTextBox, hasButtons) : toQt(setUp.invitation), "dim");
    hint->setFont(sizedFont(18));
    _side = new QWidget;
    _side->setAttribute(Qt::WA_StyledBackground);
    _side->setProperty("role", "panel");
    auto* column = new QVBoxLayout(_side);
    column->setContentsMargins(32, 28, 32, 20);
    column->addWidget(title);
    column->addWidget(hint);
    column->addSpacing(16);
    column->addWidget(_pad, 1);
    if (setUp.hasTextBox && setUp.hasKeyboard)
        column->addWidget(makeScreenKeyboard(*_pad->textLine().focusProxy()));
    auto* layout = new QBoxLayout(QBoxLayout::LeftToRight, this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(_view, 3);
    layout->addWidget(_side, 2);
    _pad->textLine().setFocus();
    if (setUp.hasTextBox) // no key and no touch may take the keyboard from it
        connect(
            qApp, &QApplication::focusChanged, _pad,
            [this] {
                if (isActiveWindow() && !_pad->textLine().hasFocus())
                    _pad->textLine().setFocus();
            },
            Qt::QueuedConnection);
}

void Kiosk::closeEvent(QCloseEvent* event) {
    event->setAccepted(_mayClose || qApp->isSavingSession());
    if (event->isAccepted())
        emit ending();
}

void Kiosk::resizeEvent(QResizeEvent*) {
    static_cast<QBoxLayout*>(layout())->setDirection(height() > width() ? QBoxLayout::TopToBottom
                                                                        : QBoxLayout::LeftToRight);
}

bool Kiosk::eventFilter(QObject* watched, QEvent* event) {
    const bool isTouch = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress;
    if (isTouch && watched->isWidgetType() && static_cast<QWidget*>(watched)->window() == this)
        visit();
    return false;
}

void Kiosk::visit() {
    if (const std::optional<Order> order = _idleRoutine.visit(_playback.playhead().time()))
        _playback.obey(*order);
}

void Kiosk::attend() {
    constexpr std::size_t mostKept = 1000;
    if (!_recording && _playback.take().size() > mostKept)
        _playback.live()->forgetPast();
    if (const std::optional<Order> order = _idleRoutine.due(_playback.playhead().time(), _playback.take())) {
        _playback.obey(*order);
        _pad->textLine().wipe();
        for (const QClipboard::Mode mode : {QClipboard::Clipboard, QClipboard::Selection})
            QGuiApplication::clipboard()->clear(mode);
        _pad->textLine().setFocus();
    }
}

} // namespace durative
