#pragma once

#include "core/arena/replay.h"
#include "editors/document/document.h"
#include "viewers/playback/performance.h"

namespace durative {

/// The open scene and its run. The document is the followed agent's character, and while the session is active, the
/// performance plays what the world does to that agent. Any change runs the world again in the background.
class ArenaSession : public QObject {
    Q_OBJECT
public:
    ArenaSession(Document& document, Performance& performance);

    /// Asked before another agent's character takes the document's place. False stops that.
    void setMayDiscard(std::function<bool()> mayDiscard) { _mayDiscard = std::move(mayDiscard); }
    void setActive(bool active);

    [[nodiscard]] bool isOpen() const { return _setup.scene != nullptr; }
    /// With the document's character in its roles.
    [[nodiscard]] ArenaSetup setup() const;
    /// Null without a scene. Just after a change, still the one from before.
    [[nodiscard]] const std::shared_ptr<const ArenaReplay>& replay() const { return _replay; }
    /// The run before the last edit of the character, until anything else changes.
    [[nodiscard]] const std::shared_ptr<const ArenaReplay>& ghost() const { return _ghost; }
    [[nodiscard]] Playhead& playhead() const { return _performance.playhead(); }
    [[nodiscard]] ThingId followed() const { return _followed; }
    [[nodiscard]] ThingId selected() const { return _selected; }
    /// At the playhead, or null.
    [[nodiscard]] const ThingView* thing(ThingId id) const;
    [[nodiscard]] const ThingView* player() const;
    [[nodiscard]] bool isRunning() const { return _runner.isRunning(); }
    [[nodiscard]] bool isReading() const { return _reader.isRunning(); }
    /// Whether the document that is being opened is an agent's.
    [[nodiscard]] bool opensCharacter() const { return _opensCharacter; }

    [[nodiscard]] bool hasInterventions() const { return !_setup.interventions.empty(); }
    [[nodiscard]] bool hasUnsavedCharacter() const { return _document.isModified(); }
    /// Those whose characters are not what the scene's file names.
    [[nodiscard]] QStringList changedRoles() const;

    /// A built-in scene by its name, or a file. Without a condition's name, it takes the first. One that was left with
    /// interventions goes on with them.
    void open(const QString& nameOrPath, const QString& condition = {});
    void close();
    /// Throws `FileError`.
    void save(const QString& path) const;
    /// Starts again, with the same interventions.
    void choose(std::size_t condition, std::uint64_t seed);
    /// An agent is followed too.
    void select(ThingId id);
    /// The same without following, as at the start of a drag.
    void markSelected(ThingId id);
    /// Gives all agents of the followed one's role the character in this file.
    void recast(const QString& path);

    /// At the playhead, in place of all later ones.
    void intervene(Intervention intervention);
    /// Places the player where there is room.
    void stepIn();
    /// The player steps in if need be, walks up to the agent and does it.
    void doDeed(const std::string& deed, ThingId agent);
    [[nodiscard]] bool canTakeBack() const { return !_earlier.empty(); }
    void takeBack();
    void clearInterventions();

signals:
    /// Another scene, condition or seed, or none; or a choice that was not made after all.
    void sceneChanged();
    /// The run begins anew.
    void started();
    void replayChanged();
    void selectionChanged();
    void failed(const QString& headline, const QString& details);
    void notice(const QString& text);

private:
    void rememberInterventions();
    void begin(ArenaSetup setup);
    /// Runs `then` once the document is this file, unless it cannot be used or the user keeps the present one.
    void editCharacter(const std::filesystem::path& file, const std::function<void()>& then);
    /// Makes the document, as it is stored, the character of its roles.
    void adoptDocument();
    void followEdit();
    void obey(const Order& order);
    void setInterventions(std::vector<Intervention> interventions);
    void rerun();
    void runOn(Micros until);
    void feed();

    Document& _document;
    Performance& _performance;
    std::function<bool()> _mayDiscard = [] { return true; };
    bool _active = false;
    bool _opensCharacter = false;
    ArenaSetup _setup;
    /// The open scene's roles as they were read.
    std::vector<Role> _firstRoles;
    /// By their files, the scenes that were left with interventions.
    std::map<std::filesystem::path, ArenaSetup> _left;
    /// The roles' file that the document stands for, and its last valid character.
    std::filesystem::path _editedFile;
    std::shared_ptr<const Character> _edited;
    std::vector<std::vector<Intervention>> _earlier;
    std::shared_ptr<const ArenaReplay> _replay;
    /// Whether only its interventions can differ from the setup's.
    bool _replayServes = false;
    std::shared_ptr<const ArenaReplay> _ghost;
    ThingId _followed = noThing;
    int _followedRole = 0;
    ThingId _selected = noThing;
    /// What was just placed, to be selected once it is there.
    std::optional<Intervention> _placed;
    LatestJob _reader{tr("Reading the scene")};
    LatestJob _runner{tr("Running the arena")};
};

} // namespace durative
