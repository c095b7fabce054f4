#pragma once

#include "core/analysis/verdict.h"
#include "core/export/act.h"
#include "viewers/playback/latest_job.h"
#include "viewers/playback/playhead.h"

#include <map>
#include <memory>

namespace durative {

/// A character's answer to a script and a take, under one preset or several, or beside other characters. Immutable.
struct Outcome {
    struct Run {
        /// Its preset's, or where characters are overlaid, its character's. Empty for no preset.
        std::string name;
        Trace trace;
        Animator animator;
        /// On the script with the take. Empty for another character.
        Verdict verdict;
        /// The same run of a proposed character, where there is one.
        std::optional<Trace> proposed;
    };

    std::shared_ptr<const Character> character;
    /// The script's own events, then those of the take.
    std::shared_ptr<const Script> script;
    std::size_t firstTakeEvent = 0;
    /// For a live performance, which has no end, a while after its last event.
    Micros duration = 0;
    bool live = false;
    std::vector<Run> runs;
    /// The run of the chosen preset, which the face shows.
    std::size_t chosen = 0;

    [[nodiscard]] const Trace& trace() const { return runs[chosen].trace; }
    [[nodiscard]] Act act(std::size_t run) const {
        return {character, script, runs[run].name, runs[run].trace, runs[run].animator, duration};
    }
};

/// An outcome at one time.
struct Moment {
    std::shared_ptr<const Outcome> outcome;
    Micros time = 0;
    /// By run, then by dimension.
    std::vector<std::vector<double>> levels;
    /// By run.
    std::vector<Pose> poses;

    [[nodiscard]] const std::vector<double>& chosenLevels() const { return levels[outcome->chosen]; }
};

/// Another character, to be overlaid on the same script.
struct Companion {
    std::string name;
    std::shared_ptr<const Character> character;
};

/// A point of a curve that the user asks about.
struct Probe {
    std::string dimension;
    Micros at = 0;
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
    /// Presses and sets made by hand. Each script has a take of its own.
    [[nodiscard]] std::vector<Event> take() const;
    /// How long the script and the take last together.
    [[nodiscard]] Micros duration() const;
    /// Null until the first run ends. Just after a change, still the one from before.
    [[nodiscard]] const std::shared_ptr<const Outcome>& outcome() const { return _outcome; }
    [[nodiscard]] const Moment& moment() const { return _moment; }
    /// Whether the moment comes from the character, the choices and the take as they are now.
    [[nodiscard]] bool isCurrent() const {
        return _outcome && _moment.outcome == _outcome && _outcome->character == _character && !_runner.isRunning();
    }

    /// Begins afresh with a valid character: its first script, its `neutral` preset if it has one, and no takes.
    void open(std::shared_ptr<const Character> character);
    /// The same character after an edit. It must be valid.
    void update(std::shared_ptr<const Character> character);
    /// Starts it from the beginning.
    void chooseScript(const std::string& name);
    void choosePreset(const std::string& name);
    void setComparesPresets(bool compares);
    /// They take the place of other presets in the comparison.
    void setCompanions(std::vector<Companion> companions);
    [[nodiscard]] bool hasCompanions() const { return !_companions.empty(); }
    /// Keeps the present outcome, to be drawn faintly beside those after an edit, until anything else changes.
    void holdGhost() { _ghost = _outcome; }
    [[nodiscard]] const std::shared_ptr<const Outcome>& ghost() const { return _ghost; }
    /// Plays a character with other parameters beside this one, until the next edit. Null ends that.
    void propose(std::shared_ptr<const Character> character);

    /// Pauses at a time of a script under a preset.
    void goTo(const std::string& script, const std::string& preset, Micros time);
    [[nodiscard]] const std::optional<Probe>& probe() const { return _probe; }
    void setProbe(std::optional<Probe> probe);

    /// Adds an impulse to the take at the playhead, and plays on so that its effect shows.
    void press(const std::string& impulse, double intensity);
    /// Adds a set to the take at the playhead. A quick series, as from a slider, is thinned.
    void setLevel(const std::string& dimension, double level);
    /// Until the next press, it can be brought back.
    void clearTake(const std::string& script);
    [[nodiscard]] bool canRestoreTake() const { return _cleared.contains(_scriptName) && take().empty(); }
    void restoreTake();

signals:
    void characterChanged();
    void choiceChanged();
    void takeChanged();
    void outcomeChanged();
    void momentChanged();
    void probeChanged();
    void failed(const QString& message);

private:
    void followRenames(const Character& edited);
    /// After a change that is no edit.
    void restart();
    void rerun();
    void observe();

    Playhead _playhead;
    std::shared_ptr<const Character> _character = std::make_shared<Character>();
    std::string _scriptName;
    std::string _presetName;
    bool _comparesPresets = false;
    std::map<std::string, std::vector<Event>> _takes;
    std::map<std::string, std::vector<Event>> _cleared;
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
