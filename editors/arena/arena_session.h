#pragma once

#include "core/arena/replay.h"
#include "editors/document/document.h"
#include "editors/document/unsaved_work.h"
#include "viewers/playback/playback.h"

namespace durative {

/// The open arena and its run. The document is the followed agent's character, and while the session is active, the
/// performance plays what the world does to that agent. Any change runs the world again in the background.
class ArenaSession : public QObject {
    Q_OBJECT
public:
    ArenaSession(Document& document, UnsavedWork& work, Playback& playback);

    void setActive(bool active);

    [[nodiscard]] bool isOpen() const { return _setup.design != nullptr; }
    /// With the document's character in its roles.
    [[nodiscard]] ArenaSetup setup() const;
    /// Null without an arena. Just after a change, still the one from before.
    [[nodiscard]] const std::shared_ptr<const ArenaReplay>& replay() const { return _replay; }
    /// The run before the last edit of the character, until anything else changes.
    [[nodiscard]] const std::shared_ptr<const ArenaReplay>& ghost() const { return _ghost; }
    [[nodiscard]] Playhead& playhead() const { return _playback.playhead(); }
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
    /// Those whose characters are not what the arena's file names.
    [[nodiscard]] QStringList changedRoles() const;

    /// The arena's file as it was last read or written, which may be a built-in one.
    [[nodiscard]] const QString& path() const { return _stored.path; }
    [[nodiscard]] std::size_t fileDigest() const { return _stored.digest; }
    /// Whether its interventions or its roles' files differ from that.
    [[nodiscard]] bool isModified() const;
    /// Those differences, and what is being watched, for a draft.
    [[nodiscard]] XmlNode changes() const;
    /// Opens the arena with such changes at once. The document must be the one that was open with them. Throws
    /// `std::runtime_error`.
    void recover(const QString& path, const XmlNode& changes);

    /// A built-in arena by its name, or a file, after asking about the work that it replaces. Without a condition's
    /// name, it takes the first.
    void open(const QString& nameOrPath, const QString& condition = {});
    void close();
    /// Throws `FileError`.
    void save(const QString& path);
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
    void redo();
    /// Whether the next step to undo, or to redo, is one of the world and not of the character.
    [[nodiscard]] bool undoesNext() const;
    [[nodiscard]] bool redoesNext() const;
    void clearInterventions();

signals:
    /// Another arena, condition or seed, or none; or a choice that was not made after all.
    void arenaChanged();
    /// The run begins anew.
    void started();
    void replayChanged();
    void selectionChanged();
    void failed(const QString& headline, const QString& details);
    void notice(const QString& text);

private:
    /// What the arena's file holds.
    struct Stored {
        QString path;
        std::size_t digest = 0;
        std::vector<Role> roles;
        /// Those that are not the `_setup`'s arena's own.
        std::vector<Intervention> interventions;
    };

    /// The interventions on one side of a change, and where the character's history stood when that was made.
    struct Step {
        std::vector<Intervention> interventions;
        int edits = 0;
    };

    static Stored storedAs(const ArenaDesign& design, const QString& path,
                           std::vector<Intervention> interventions = {});
    /// Shows a run from its start, following this agent.
    void begin(const std::shared_ptr<const ArenaReplay>& replay, const ThingView* agent);
    /// Runs `then` once the document is this file, unless it cannot be used or the user keeps the present one. Where
    /// the user has `letGo` of the document's character already, the file is read afresh.
    void editCharacter(const std::filesystem::path& file, const std::function<void()>& then,
                       const std::shared_ptr<const Character>& letGo = {});
    /// Makes the document, as it is stored, the character of its roles.
    void adoptDocument();
    void followEdit();
    void obey(const Order& order);
    /// As a step that can be taken back.
    void change(std::vector<Intervention> interventions);
    void step(std::vector<Step>& from, std::vector<Step>& to);
    void forgetSteps();
    void setInterventions(std::vector<Intervention> interventions);
    void rerun();
    void runOn(Micros until);
    void feed();

    Document& _document;
    UnsavedWork& _work;
    Playback& _playback;
    bool _active = false;
    bool _opensCharacter = false;
    ArenaSetup _setup;
    /// The open arena's roles as they were read.
    std::vector<Role> _firstRoles;
    Stored _stored;
    /// The roles' file that the document stands for, and its last valid character.
    std::filesystem::path _editedFile;
    std::shared_ptr<const Character> _edited;
    std::vector<Step> _earlier;
    std::vector<Step> _undone;
    std::shared_ptr<const ArenaReplay> _replay;
    /// Whether only its interventions can differ from the setup's.
    bool _replayServes = false;
    std::shared_ptr<const ArenaReplay> _ghost;
    ThingId _followed = noThing;
    int _followedRole = 0;
    ThingId _selected = noThing;
    /// What was just placed, to be selected once it is there.
    std::optional<Intervention> _placed;
    LatestJob _reader{tr("Reading the arena")};
    LatestJob _runner{tr("Running the arena")};
};

} // namespace durative
