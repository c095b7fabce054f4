#include "app/studio/kiosk.h"
#include "editors/document/opened_file.h"
#include "editors/pad/pad.h"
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

void requireNoObjection(const char* flag, const Order& order, const Character& character) {
    if (const std::string objection = objectionTo(order, character); !objection.empty())
        throw std::runtime_error(flag + (": " + objection));
}

} // namespace

Kiosk::Kiosk(const QString& path, const KioskOptions& options) {
    connect(&_playback, &Playback::failed, logProblem);
    connect(&_face, &FaceModel::failed, logProblem);
    connect(&_feed, &SoundFeed::cannotSpeak, logProblem);
    load(path, options);
    layOut();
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
    qApp->installEventFilter(this);
    _playback.playhead().setPlaying(true);
}

Kiosk::~Kiosk() {
    // They refer to members, which go before the base class would delete them.
    delete _view;
    delete _side;
}

void Kiosk::flushRecording() {
    if (_recording)
        _recording->flush();
}

void Kiosk::load(const QString& path, const KioskOptions& options) {
    OpenedFile file = openFile(path);
    if (!file.tree || file.isScript() || file.diagnostics.hasErrors())
        throw std::runtime_error(
            (file.isScript() ? tr("%1: this is a script; give a character").arg(path) : file.report(path).trimmed())
                .toStdString());
    const auto character = std::make_shared<const Character>(std::move(file.character));
    const std::string usual = findNamed(character->scripts, "attract") ? "attract"
                              : character->scripts.empty()             ? ""
                                                                       : character->scripts.front().name;
    const std::string attract = options.attract.value_or(usual);
    if (!attract.empty())
        requireNoObjection("--attract", CueOrder{.name = attract}, *character);
    _idleRoutine = IdleRoutine(options.patience, attract);
    _playback.setOnStage(true);
    _playback.open(character);
    if (options.preset) {
        requireNoObjection("--preset", PresetOrder{.name = *options.preset}, *character);
        _playback.choosePreset(*options.preset);
    }
    _face.follow(character->appearance, QFileInfo(path).dir());
}

void Kiosk::layOut() {
    const QString name = toQt(_playback.character().name);
    setWindowTitle(name.isEmpty() ? "Durative" : name);
    setWindowIcon(QIcon(":/icons/durative.svg"));
    auto* view = new FaceView(_playback, _face);
    view->showToAudience();
    _view = view;
    _pad = new Pad(_playback);
    _pad->setForm(Pad::Form::Visitors);
    QLabel* title = wrappedLabel(name.isEmpty() ? tr("How does it feel?") : name);
    title->setFont(sizedFont(34, QFont::DemiBold));
    QLabel* hint = wrappedLabel(tr("Touch a feeling, or hold it to make it stronger."), "dim");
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
    auto* layout = new QBoxLayout(QBoxLayout::LeftToRight, this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(_view, 3);
    layout->addWidget(_side, 2);
    _pad->textLine().setFocus();
}

void Kiosk::closeEvent(QCloseEvent* event) {
    event->setAccepted(_mayClose || qApp->isSavingSession());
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
