#pragma once

#include "core/live/run/game_mirror.h"
#include "core/live/transport/endpoint.h"
#include "editors/document/document.h"
#include "viewers/playback/playback.h"
#include "viewers/theme/text.h"

#include <QTcpSocket>

namespace durative {

/// The studio's side of the link to a running game. It plays one of the game's instances, and where the game has the
/// document's character, it sends it each edit. It waits for a game that is not running yet, or has ended.
class GameSession : public QObject {
    Q_OBJECT
public:
    GameSession(Document& document, Playback& playback);
    ~GameSession() override;

    void attach(const Endpoint& endpoint);
    void detach();
    [[nodiscard]] const std::optional<Endpoint>& endpoint() const { return _endpoint; }
    /// Whether a game has answered, and is still there.
    [[nodiscard]] bool isLinked() const { return _isLinked; }
    /// Why it is not, where more is known than that no game listens.
    [[nodiscard]] const QString& problem() const { return _problem; }

    [[nodiscard]] const std::vector<ListedInstance>& instances() const { return _instances; }
    /// Also of those that are too many to be listed.
    [[nodiscard]] std::size_t instanceCount() const { return _instanceCount; }
    /// One of them, or with 0 none.
    void follow(std::uint64_t instance);
    [[nodiscard]] const GameMirror& mirror() const { return _mirror; }
    /// Whether the instance is of the document's character.
    [[nodiscard]] bool sendsEdits() const {
        return _mirror.hasRun() && _names.contains(toQt(_mirror.run().character->name));
    }
    /// A file that was opened while attached changes nothing in the game until it is edited. Whether that hides a
    /// difference.
    [[nodiscard]] bool holdsBack() const { return _unedited && ownVersion() && ownVersion()->digest != _digest; }
    /// The game is there, and has not answered for a while.
    [[nodiscard]] bool isStalled() const { return _isStalled; }

signals:
    void changed();
    /// Before and after the playback begins to show an instance.
    void aboutToFollow();
    void followed();
    void refused(const QString& reason);

private:
    void tick();
    void ask();
    void read();
    void take(const GameAnswer& answer);
    void takeList(const GameAnswer& answer);
    void lose(const QString& problem);
    void show();
    void obey(const Order& order);
    void matchDocument();
    /// The game's version of the document's character, or null.
    [[nodiscard]] const CharacterVersion* ownVersion() const;
    /// Of the document's last valid version.
    const std::string& documentText();

    Document& _document;
    Playback& _playback;
    std::optional<Endpoint> _endpoint;
    QTcpSocket _socket;
    QTimer _ticker;
    QElapsedTimer _sinceList;
    std::string _received;
    /// The one that is not answered yet.
    std::optional<GameRequest> _asked;
    bool _isLinked = false;
    QString _problem;

    std::vector<ListedInstance> _instances;
    std::size_t _instanceCount = 0;
    std::vector<CharacterVersion> _characters;
    GameMirror _mirror;
    /// The instance that is followed again when the game comes back. Nothing once the user has left the game.
    std::optional<std::string> _wantedName;
    /// All that the document's character has been called since it was opened, the first name first.
    QStringList _names;
    /// Of the document as it was last opened.
    QString _location;
    /// As it was opened, while that was during this link and it has not been edited. Opening again the file whose
    /// edits the game runs takes them back there too.
    std::shared_ptr<const Character> _unedited;
    QElapsedTimer _sinceAsked;
    bool _isStalled = false;
    std::vector<Event> _presses;

    std::shared_ptr<const Character> _written;
    std::string _text;
    std::uint64_t _digest = 0;
    std::uint64_t _refusedDigest = 0;
};

} // namespace durative
