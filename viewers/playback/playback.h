#pragma once

#include "viewers/playback/chosen_path.h"
#include "viewers/playback/latest_job.h"
#include "viewers/playback/playhead.h"
#include "viewers/playback/run_set.h"
#include "viewers/playback/takes.h"

namespace durative {

class LiveSource;
struct ShownScene;

/// A point of a curve that the user asks about.
struct Probe {
    /// The name of a level, such as "trust[Bren]". Without a person, a directed one is towards whoever was last dealt
    /// with.
    std::string dimension;
    Micros at = 0;
};

/// What is playing, and where it has come to. The runs come from one of five sources, in the background.
class Playback : public QObject {
    Q_OBJECT
public:
    enum class Source {
        /// The chosen script, or none, with its take. Any change plays it again from the start, and keeps the playhead.
        Script,
        /// On stage without a script: a live run, which only grows.
        Live,
        /// What an agent perceived in an arena.
        Arena,
        /// An instance in a running game, on that game's clock.
        Game,
        /// The actors of a scene. The run set is that of the one who is followed.
        Scene
    };

    Playback();
    ~Playback() override;

    Playhead& playhead() { return _playhead; }
    Takes& takes() { return _takes; }
    [[nodiscard]] const Takes& takes() const { return _takes; }
    [[nodiscard]] Source source() const;
    [[nodiscard]] bool isLive() const { return source() == Source::Live; }
    [[nodiscard]] bool isOfArena() const { return source() == Source::Arena; }
    [[nodiscard]] bool isOfGame() const { return source() == Source::Game; }
    [[nodiscard]] bool isOfScene() const { return source() == Source::Scene; }
    /// Whether what plays is no script or take of the open character's.
    [[nodiscard]] bool isOfOthers() const { return _agent.script || _scene; }

    [[nodiscard]] const Lineup& lineup() const { return _lineup; }
    [[nodiscard]] const Character& character() const { return *_lineup.character; }
    /// Empty for none.
    [[nodiscard]] const std::string& scriptName() const { return _scriptName; }
    /// On the chosen path.
    [[nodiscard]] const Script* script() const;
    [[nodiscard]] const ChosenPath& scriptPath() const { return _scriptPath; }
    /// The one that is playing.
    [[nodiscard]] const Take& take() const;
    /// How long the script and the take last together.
    [[nodiscard]] Micros duration() const;

    /// Null until the first run ends. Just after a change, still the one from before.
    [[nodiscard]] const std::shared_ptr<const RunSet>& runSet() const { return _runSet; }
    [[nodiscard]] const Moment& moment() const { return _moment; }
    /// Whether the moment comes from the character, the choices and the take as they are now.
    [[nodiscard]] bool isCurrent() const;

    /// Begins afresh with a valid character: its first script, no preset and no takes.
    void open(const std::shared_ptr<const Character>& character, std::size_t behaviour = 0);
    /// The same character after an edit. It must be valid. For `behaviour`, see `Lineup`.
    void update(const std::shared_ptr<const Character>& edited, std::size_t behaviour = 0);
    /// Starts it from the beginning.
    void chooseScript(const std::string& name);
    void choosePreset(const std::string& name);
    /// The playhead stays.
    void changeScriptPath(const std::function<void(ChosenPath&)>& change);
    /// For the memories, and for what is compared. A proposal lasts until the next edit.
    void changeLineup(const std::function<void(Lineup&)>& change);
    /// It plays alone until one without a script brings the open character back, or a script is chosen.
    void playArena(RunSpec agent);
    /// The same for an instance in a game, whose present is its duration.
    void playGame(RunSpec instance);
    /// It plays until null brings the open character back, or a script is chosen.
    void playScene(std::shared_ptr<const ShownScene> shown);
    /// Null for another source.
    [[nodiscard]] const std::shared_ptr<const ShownScene>& scene() const { return _scene; }
    [[nodiscard]] std::size_t followedActor() const { return _actor; }
    /// The probe is about that actor.
    void followActor(std::size_t actor, std::optional<Probe> probe = {});
    /// Pauses at a time of a script under a preset.
    void goTo(const std::string& script, const std::string& preset, Micros time);

    /// Keeps the present run set, to be drawn faintly beside those after an edit, until anything else changes.
    void holdGhost() { _ghost = _runSet; }
    void dropGhost() { _ghost.reset(); }
    [[nodiscard]] const std::shared_ptr<const RunSet>& ghost() const { return _ghost; }
    [[nodiscard]] const std::optional<Probe>& probe() const { return _probe; }
    void setProbe(std::optional<Probe> probe);

    /// Who gives an order, which decides what else it does.
    enum class Hand {
        /// It ends a replay, and plays on so that the effect shows.
        Press,
        /// It ends a replay but not a pause. Off stage a quick series of sets is thinned.
        Slider,
        /// A fader somewhere else, which the operator may not know of: it joins the present without ending a replay.
        Stream
    };
    /// Adds to the take, at the playhead or on stage at the present. The order must meet no objection.
    void obey(const Order& given, Hand hand = Hand::Press);
    void setManners(Manners manners) { _manners = std::move(manners); }

    /// Who presses, types and is slid towards; empty for nobody. Until one is picked, the first of the character's
    /// people.
    [[nodiscard]] std::string from() const;
    void setFrom(const std::string& person);

    void setOnStage(bool onStage);
    [[nodiscard]] bool isOnStage() const { return _onStage; }
    /// Null before the first time on stage, and after the live take has been rewritten off stage.
    [[nodiscard]] LiveSource* live() const { return _live.get(); }
    [[nodiscard]] bool isReplaying() const;
    [[nodiscard]] bool isAtPresent() const { return isLive() && !isReplaying(); }
    void returnToPresent();
    /// Those who draw the past say how far back they look.
    void setEarliestShown(Micros time);

signals:
    void characterChanged();
    void choiceChanged();
    void runSetChanged();
    void momentChanged();
    void probeChanged();
    /// `characterChanged` may change it too.
    void fromChanged();
    /// It is still there, for whoever records it.
    void liveRunEnding();
    /// It goes to the arena's agent.
    void orderedInArena(const durative::Order& order);
    /// It goes to the game's instance.
    void orderedInGame(const durative::Order& order);
    /// Something else has taken the game's place.
    void gameLeft();
    /// A script was chosen or added, and has taken the arena's place.
    void arenaLeft();
    /// The same for a scene.
    void sceneLeft();
    void failed(const QString& message);

private:
    void playAgent(RunSpec agent);
    void leaveAgent();
    void followPlayhead();
    [[nodiscard]] bool showsRecentPast() const;
    /// After a change that is no edit.
    void restart();
    void rerun();
    void showActor();
    /// The same once a run that is under way has ended, since cancelling it at each order could starve the face.
    void rerunSoon();
    void observe();

    Playhead _playhead;
    Takes _takes;
    Lineup _lineup;
    std::string _scriptName;
    ChosenPath _scriptPath;
    /// Of an arena or a game.
    RunSpec _agent;
    bool _isAgentOfGame = false;
    std::string _scriptBeforeAgent;
    std::shared_ptr<const ShownScene> _scene;
    std::size_t _actor = 0;
    std::optional<std::string> _from;
    Manners _manners;
    bool _onStage = false;
    std::unique_ptr<LiveSource> _live;
    Micros _earliestShown = never;
    /// What the last run was asked for.
    bool _askedForRecent = false;
    Micros _askedUntil = 0;
    bool _rerunWaits = false;

    std::shared_ptr<const RunSet> _ghost;
    std::optional<Probe> _probe;
    std::shared_ptr<const RunSet> _runSet;
    Moment _moment;
    LatestJob _runner{tr("Running the script")};
    LatestJob _observer;
};

} // namespace durative
