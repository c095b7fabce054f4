#pragma once

#include "core/live/run/take.h"
#include "viewers/playback/latest_job.h"
#include "viewers/playback/outcome.h"
#include "viewers/playback/playhead.h"

#include <map>
#include <memory>

namespace durative {

/// A press near the end of a script lengthens it, so that the answer is seen.
inline constexpr Micros afterLastPress = 10 * microsPerSecond;

/// A point of a curve that the user asks about.
struct Probe {
    std::string dimension;
    Micros at = 0;
};

/// A script that comes from elsewhere, with the character that it was made for.
struct Feed {
    std::shared_ptr<const Character> character;
    std::shared_ptr<const Script> script;
};

/// What is playing. Any change runs the script again in the background and keeps the playhead.
class Performance : public QObject {
    Q_OBJECT
public:
    static constexpr std::size_t mostComparedPresets = 6;

    Performance();

    Playhead& playhead() { return _playhead; }
    [[nodiscard]] const Character& character() const { return *_character; }
    [[nodiscard]] const std::shared_ptr<const Character>& sharedCharacter() const { return _character; }
    /// Empty for a live performance, without a script.
    [[nodiscard]] const std::string& scriptName() const { return _scriptName; }
    /// Empty for none.
    [[nodiscard]] const std::string& presetName() const { return _presetName; }
    [[nodiscard]] const Script* script() const { return findNamed(_character->scripts, _scriptName); }
    /// What was done by hand, or asked for from outside. Each script has a take of its own.
    [[nodiscard]] const Take& take() const;
    [[nodiscard]] const Take& liveTake() const { return takeOf({}); }
    /// By their scripts' names. Some may be empty.
    [[nodiscard]] const std::map<std::string, Take>& takes() const { return _takes; }
    /// As much of a script's take as suits the character now, to be stored.
    [[nodiscard]] Script takenScript(const std::string& script) const;
    [[nodiscard]] Script takenScript() const { return isFed() ? Script() : takenScript(_scriptName); }
    /// How long the script and the take last together.
    [[nodiscard]] Micros duration() const;
    /// Null until the first run ends. Just after a change, still the one from before.
    [[nodiscard]] const std::shared_ptr<const Outcome>& outcome() const { return _outcome; }
    [[nodiscard]] const Moment& moment() const { return _moment; }
    /// Whether the moment comes from the character, the choices and the take as they are now.
    [[nodiscard]] bool isCurrent() const {
        return _outcome && _moment.outcome == _outcome && _outcome->character == _character && !_runner.isRunning();
    }

    /// Begins afresh with a valid character: its first script, no preset and no takes.
    void open(std::shared_ptr<const Character> character);
    /// The same character after an edit. It must be valid.
    void update(std::shared_ptr<const Character> character);
    /// Starts it from the beginning.
    void chooseScript(const std::string& name);
    void choosePreset(const std::string& name);
    void setComparesPresets(bool compares);
    /// What every run starts with.
    void setMemories(Memories memories);
    [[nodiscard]] const Memories& memories() const { return _memories; }
    /// They take the place of other presets in the comparison.
    void setCompanions(std::vector<Companion> companions);
    [[nodiscard]] bool hasCompanions() const { return !_companions.empty(); }
    /// Keeps the present outcome, to be drawn faintly beside those after an edit, until anything else changes.
    void holdGhost() { _ghost = _outcome; }
    void dropGhost() { _ghost.reset(); }
    [[nodiscard]] const std::shared_ptr<const Outcome>& ghost() const { return _ghost; }
    /// Plays a character with other parameters beside this one, until the next edit. Null ends that.
    void propose(std::shared_ptr<const Character> character);

    /// It plays alone, in place of script, preset and take, until an empty one brings those back or a script is chosen.
    void setFeed(Feed feed);
    [[nodiscard]] bool isFed() const { return _feed.script != nullptr; }

    /// Pauses at a time of a script under a preset.
    void goTo(const std::string& script, const std::string& preset, Micros time);
    [[nodiscard]] const std::optional<Probe>& probe() const { return _probe; }
    void setProbe(std::optional<Probe> probe);

    /// Adds to the take at the playhead, and plays on so that the effect shows. The order must meet no objection.
    void obey(const Order& order);
    /// The same for one that the operator did not give: it joins the present without ending a replay.
    void obeyUnseen(const Order& order);
    /// The same for any event, without playing on.
    void addEvent(Event event);
    /// Adds a set to the take at the playhead. A quick series, as from a slider, is thinned.
    void setLevel(const std::string& dimension, double level);
    /// Marks the live take at the playhead.
    void mark();
    /// In place of the one that the script has.
    void setTake(const std::string& script, Take take);
    /// Until the next press, it can be brought back.
    void clearTake(const std::string& script);
    [[nodiscard]] bool canRestoreTake() const { return _cleared.contains(_scriptName) && take().empty(); }
    void restoreTake() { setTake(_scriptName, _cleared[_scriptName]); }

    /// On stage a live performance only grows: an order during a replay returns to the present first.
    void setOnStage(bool onStage);
    [[nodiscard]] bool isOnStage() const { return _onStage; }
    [[nodiscard]] bool isLiveOnStage() const { return _onStage && _scriptName.empty(); }
    /// How far the live performance has come.
    [[nodiscard]] Micros present() const { return _present; }
    [[nodiscard]] bool isReplaying() const;
    [[nodiscard]] bool isAtPresentOnStage() const { return isLiveOnStage() && !isReplaying(); }
    void returnToPresent();
    /// Otherwise what is stored of a typed line is the impulse that it became.
    void setKeepsWords(bool keeps) { _keepsWords = keeps; }
    [[nodiscard]] bool keepsWords() const { return _keepsWords; }
    /// Those who draw the past say how far back they look.
    void setEarliestShown(Micros time);
    /// For a performance that nobody will replay: what the face no longer needs is dropped from the take.
    void forgetThePast() { _forgets = true; }

signals:
    /// Before the live take is cleared, or goes with its character.
    void liveTakeEnding();
    /// Something was added to the live take at this time. `takeChanged` follows.
    void liveTakeGrew(durative::Micros at);
    void characterChanged();
    void choiceChanged();
    void takeChanged();
    void outcomeChanged();
    void momentChanged();
    void probeChanged();
    /// An order goes to whoever makes the feed.
    void orderedWhileFed(const durative::Order& order);
    /// A script was chosen or added, and has taken the feed's place.
    void feedDisplaced();
    void failed(const QString& message);

private:
    [[nodiscard]] const Take& takeOf(const std::string& script) const;
    void followRenames(const Character& edited);
    /// After a change that is no edit.
    void restart();
    void displaceFeed();
    void rerun();
    /// The run of script, preset and take as they are chosen.
    [[nodiscard]] RunRequest chosenRun();
    void addToTake(const std::function<void(Take&, Micros)>& add, bool endsReplay = true);
    [[nodiscard]] bool needsOnlyRecentPast() const;
    [[nodiscard]] Micros earliestNeeded() const;
    [[nodiscard]] bool canGoOnFromRecentStart() const;
    /// Runs again where the outcome does not reach as far back or ahead as it now must.
    void widenIfNeeded();
    void observe();

    Playhead _playhead;
    std::shared_ptr<const Character> _character = std::make_shared<Character>();
    std::string _scriptName;
    std::string _presetName;
    Feed _feed;
    /// The script that played before the feed.
    std::string _scriptBeforeFeed;
    bool _comparesPresets = false;
    std::map<std::string, Take> _takes;
    std::map<std::string, Take> _cleared;
    bool _onStage = false;
    bool _forgets = false;
    bool _keepsWords = false;
    Micros _present = 0;
    Micros _earliestShown = never;
    /// A state of the live performance, from which it can be run on. Only orders after it leave it true.
    std::optional<RecentStart> _recentStart;
    /// Counts the changes that end a `_recentStart`.
    int _revision = 0;
    bool _askedForPart = false;
    Micros _askedUntil = 0;
    /// Orders came during a run. They wait for it, since cancelling it at each one could starve the face.
    bool _ordersWait = false;
    Memories _memories;
    std::vector<Companion> _companions;
    std::shared_ptr<const Outcome> _ghost;
    std::shared_ptr<const Character> _proposal;
    std::optional<Probe> _probe;
    std::shared_ptr<const Outcome> _outcome;
    Moment _moment;
    LatestJob _runner{tr("Running the script")};
    LatestJob _observer;
};

} // namespace durative
