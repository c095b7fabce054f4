#include "editors/game/game_session.h"

#include "core/base/hashes.h"
#include "viewers/theme/text.h"

#include <QNetworkProxy>

namespace durative {
namespace {

constexpr int askMilliseconds = 16;
constexpr int listMilliseconds = 400;

} // namespace

GameSession::GameSession(Document& document, Playback& playback) : _document(document), _playback(playback) {
    _socket.setProxy(QNetworkProxy::NoProxy);
    _ticker.setInterval(askMilliseconds);
    connect(&_ticker, &QTimer::timeout, this, &GameSession::tick);
    connect(&_socket, &QTcpSocket::connected, this, [this] { _socket.setSocketOption(QTcpSocket::LowDelayOption, 1); });
    connect(&_socket, &QTcpSocket::readyRead, this, &GameSession::read);
    connect(&_socket, &QTcpSocket::errorOccurred, this, [this](QTcpSocket::SocketError error) {
        const bool isClosed = error == QTcpSocket::RemoteHostClosedError;
        lose(error == QTcpSocket::ConnectionRefusedError || (isClosed && _isLinked) ? QString()
             : isClosed ? tr("what listens there is not a game with this version of Durative")
                        : _socket.errorString());
    });
    connect(&playback, &Playback::orderedInGame, this, &GameSession::obey);
    connect(&playback, &Playback::gameLeft, this, [this] {
        _wantedName.reset();
        _mirror = GameMirror();
        emit changed();
    });
    connect(&document, &Document::opened, this, &GameSession::matchDocument);
    connect(&document, &Document::changed, this, [this] {
        if (const QString name = toQt(_document.character()->name); !_names.contains(name))
            _names << name;
        if (_unedited && _unedited != _document.character()) {
            _unedited.reset();
            emit changed();
        }
    });
    matchDocument();
}

GameSession::~GameSession() {
    _socket.disconnect(this);
}

void GameSession::attach(const Endpoint& endpoint) {
    detach();
    _endpoint = endpoint;
    _unedited.reset();
    _wantedName.emplace();
    _sinceList.invalidate();
    _ticker.start();
    emit changed();
}

void GameSession::detach() {
    _ticker.stop();
    _endpoint.reset();
    _playback.playGame({});
    _mirror = GameMirror();
    lose({});
}

void GameSession::follow(std::uint64_t instance) {
    const auto listed = std::ranges::find(_instances, instance, &ListedInstance::instance);
    if (listed == _instances.end())
        return _playback.playGame({});
    _wantedName = listed->name;
    _mirror = GameMirror(instance);
    _playback.setProbe({}); // it was about another instance
    _presses.clear();
    emit changed();
}

void GameSession::tick() {
    constexpr int longestSilence = 2000; // milliseconds
    if (const bool stalls = _isLinked && _asked && _sinceAsked.hasExpired(longestSilence);
        std::exchange(_isStalled, stalls) != stalls)
        emit changed();
    if (_socket.state() == QTcpSocket::ConnectedState && !_asked) {
        ask();
    } else if (_socket.state() == QTcpSocket::UnconnectedState && _endpoint &&
               (!_sinceList.isValid() || _sinceList.hasExpired(listMilliseconds))) {
        _sinceList.start();
        _socket.connectToHost(toQt(_endpoint->host), _endpoint->port);
    }
}

void GameSession::ask() {
    GameRequest request = _mirror.request();
    request.wantsList = !_isLinked || _sinceList.hasExpired(listMilliseconds);
    request.events = std::exchange(_presses, {});
    if (const CharacterVersion* own = ownVersion();
        own && !documentText().empty() && !_unedited && _digest != _refusedDigest && own->digest != _digest) {
        request.editedName = own->name;
        request.edit = _text;
    }
    _sinceAsked.start();
    _socket.write(QByteArray::fromStdString(messageOf(request)));
    _asked = std::move(request);
}

void GameSession::read() {
    _received += _socket.readAll().toStdString();
    try {
        if (wholeMessageSize(_received) > 0 && _asked)
            take(answerIn(std::exchange(_received, {})));
    } catch (const std::runtime_error& failure) {
        lose(QString::fromUtf8(failure.what()));
    }
}

void GameSession::take(const GameAnswer& answer) {
    const GameRequest asked = std::exchange(_asked, {}).value_or(GameRequest());
    _characters = answer.characters;
    if (!answer.refusal.empty()) {
        _refusedDigest = asked.edit.empty() ? _refusedDigest : hashOfBytes(asked.edit);
        emit refused(toQt(answer.refusal));
    }
    const GameRequest& wanted = _mirror.request();
    if (asked.instance == wanted.instance && asked.digest == wanted.digest && answer.journal != 0) {
        const bool begins = !_mirror.hasRun();
        _mirror.take(answer);
        if (begins) {
            emit aboutToFollow();
            emit changed();
        }
        if (answer.snapshot) // the plots begin afresh, without the moment that was asked about
            _playback.setProbe({});
        show();
        if (begins && _mirror.hasRun())
            emit followed();
        if (answer.snapshot)
            emit changed();
    }
    if (asked.wantsList)
        takeList(answer);
}

void GameSession::takeList(const GameAnswer& answer) {
    _sinceList.start();
    _problem.clear();
    const bool isNews =
        !std::exchange(_isLinked, true) || _instances != answer.instances || _instanceCount != answer.instanceCount;
    _instances = answer.instances;
    _instanceCount = answer.instanceCount;
    if (_wantedName && std::ranges::count(_instances, _mirror.request().instance, &ListedInstance::instance) == 0) {
        if (_mirror.hasRun() && _mirror.request().instance == 0 && !_instances.empty() &&
            !findNamed(_characters, _mirror.run().character->name))
            _wantedName->clear(); // this is another game, so the one that was followed will not come back
        const std::string& own = _document.character()->name;
        auto next = std::ranges::find_if(_instances, [&](const ListedInstance& one) {
            return _wantedName->empty() ? one.name.starts_with(own) : one.name == *_wantedName;
        });
        if (next == _instances.end() && _wantedName->empty())
            next = _instances.begin();
        if (next != _instances.end())
            follow(next->instance);
    }
    if (isNews)
        emit changed();
}

/// What was shown stays, so that the end of a playtest can still be asked about.
void GameSession::lose(const QString& problem) {
    _socket.abort();
    _received.clear();
    _asked.reset();
    _presses.clear();
    _instances.clear();
    _characters.clear();
    _instanceCount = _refusedDigest = 0;
    _mirror.lose();
    _isLinked = false;
    _problem = problem;
    emit changed();
}

void GameSession::show() {
    if (!_mirror.hasRun())
        return;
    RunSpec run = _mirror.run();
    if (sendsEdits() && documentText() == _mirror.text())
        run.character = _written; // whose parts the editors know
    _playback.playGame(std::move(run));
}

void GameSession::obey(const Order& order) {
    if (!_isLinked || !sendsEdits())
        return emit _document.notice(_isLinked
                                         ? tr("This instance is not of the open character, so its buttons do nothing.")
                                         : tr("The game is not running."));
    if (std::holds_alternative<CueOrder>(order))
        return emit _document.notice(tr("A script cannot be fired in a game."));
    Take take;
    take.obey(order, *_document.character(), nullptr, 0);
    _presses.insert(_presses.end(), take.events().begin(), take.events().end());
    _playback.playhead().setPlaying(true);
}

void GameSession::matchDocument() {
    const bool revertsGame = std::exchange(_location, _document.location()) == _document.location() && ownVersion() &&
                             ownVersion()->digest == _digest;
    _written.reset();
    _text.clear();
    _names = {toQt(_document.character()->name)};
    _unedited = _endpoint && !revertsGame ? _document.character() : nullptr;
    if (_playback.isOfGame())
        _playback.setProbe({});
    documentText();
    emit changed();
}

const CharacterVersion* GameSession::ownVersion() const {
    for (const QString& name : _names)
        if (const CharacterVersion* own = findNamed(_characters, name.toStdString()))
            return own;
    return nullptr;
}

const std::string& GameSession::documentText() {
    if (_document.isValid() && _written != _document.character()) {
        _written = _document.character();
        _text = textWithoutBase(_document.tree());
        _digest = hashOfBytes(_text);
    }
    return _text;
}

} // namespace durative
