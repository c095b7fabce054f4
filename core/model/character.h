#pragma once

#include "core/base/diagnostic.h"
#include "core/base/time.h"
#include "core/model/appearance.h"
#include "core/model/choices.h"
#include "core/model/faculties.h"
#include "core/model/former_names.h"
#include "core/model/line.h"
#include "core/model/mind_expectation.h"
#include "core/model/named_state.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A character as plain values. It may be invalid: see validate.h. fields.cpp gives each value's unit and range.

namespace durative {

enum class Kind { Activation, Emotion, Mood, Drive };
enum class Shape { Exponential, Linear, Gaussian, Steady };
enum class FilterTarget { Peak, Onset, Sustain, Decay };
enum class SigmoidPart { Low, High, Midpoint, Slope };
enum class Side { Both, Left, Right };

struct Sigmoid {
    double low = 0;
    double high = 1;
    double midpoint = 0.5;
    double slope = 8;

    double operator()(double intensity) const;
    double& operator[](SigmoidPart part);
};

/// The time course of a stimulus, in seconds; `decay` is a half-life.
struct Envelope {
    double onset = 0;
    double sustain = 0;
    double decay = 1;
    Shape shape = Shape::Exponential;

    bool operator==(const Envelope&) const = default;
};

/// What tuning must leave alone in an element.
struct Locks {
    /// Everything in it, its children included.
    bool all = false;
    std::vector<std::string> fields;
};

/// Of a node in the network editor.
struct Position {
    double x = 0;
    double y = 0;
};

/// Gives a valence a node in the network editor. Effects may answer a valence that has none.
struct Valence {
    int value = 0;
    std::optional<Position> position;
    Origin origin;
};

struct Impulse {
    std::string name;
    int valence = 0;
    std::optional<Position> position;
    Origin origin;
    /// How much of its strength one full repetition wears off, and the half-life of that weariness in seconds.
    double habituation = 0;
    double recovery = endless;
    std::string description;
};

struct Influence {
    std::string from;
    SigmoidPart on = SigmoidPart::Midpoint;
    double gain = 0;
    bool muted = false;
    Locks locks;
    Origin origin;
};

struct Filter {
    FilterTarget on = FilterTarget::Peak;
    Sigmoid sigmoid;
    std::vector<Influence> influences;
    Locks locks;
    Origin origin;
};

/// Answers events with this `valence` where it has one, else events of this `impulse`.
struct Effect {
    std::string impulse;
    std::optional<int> valence;
    double gain = 1;
    bool muted = false;
    std::vector<Filter> filters;
    Locks locks;
    Origin origin;
    /// In a directed dimension: it reaches every known target, and not only the event's.
    bool reachesAll = false;
};

struct Dimension {
    std::string name;
    Kind kind = Kind::Emotion;
    double min = 0;
    double max = 1;
    double rest = 0;
    Envelope envelope;
    std::optional<double> threshold;
    double refractory = 0;
    std::string expression;
    std::string color;
    std::optional<Position> position;
    std::vector<Effect> effects;
    Locks locks;
    Origin origin;
    /// It has a level of its own towards each target.
    bool isDirected = false;
    std::string description;
};

/// Where a directed dimension rests towards one person.
struct PersonalRest {
    std::string dimension;
    double level = 0;
    Origin origin;
};

/// A target that is known from the start.
struct Person {
    std::string name;
    std::vector<PersonalRest> rests;
    Origin origin;
    std::string description;
};

/// What a trait does to one parameter: times `by` to the power of its value, or plus `by` times its value.
struct TraitLink {
    bool scales = true;
    /// See parameter_names.h.
    std::string parameter;
    double by = 1;
    Origin origin;
};

/// One slider over many parameters. `compile` applies it; a character's own numbers stay as they are written.
struct Trait {
    std::string name;
    double value = 0;
    /// Words for its two ends.
    std::string low;
    std::string high;
    std::vector<TraitLink> links;
    Locks locks;
    Origin origin;
    std::string description;
};

/// A line that answers an impulse or some words, perhaps only in one state. An empty condition always holds.
struct Reply {
    std::string impulse;
    /// Phrases with commas between, of which any one will do.
    std::string words;
    std::string state;
    /// At time 0.
    Line line;
    Origin origin;
};

struct ExpressionUnit {
    int actionUnit = 0;
    Side side = Side::Both;
    double weight = 1;
    /// The weight in the resting face while an emotion with this expression is at its maximum.
    double resting = 0;
    Origin origin;
};

struct Expression {
    std::string name;
    double attack = 0;
    double hold = 0;
    double release = 0;
    std::vector<ExpressionUnit> units;
    Origin origin;
};

/// Shares of a full movement. A negative `tilt` is to the character's left.
struct HeadMotion {
    double nod = 0;
    double shake = 0;
    double tilt = 0;
};

/// How a function looks while a dimension is above or below a level. Without a dimension, how it looks otherwise.
struct SignalRow {
    SignalFunction function = SignalFunction::Emphasis;
    std::string dimension;
    std::optional<double> above;
    std::optional<double> below;
    std::vector<ExpressionUnit> units;
    HeadMotion head;
    Origin origin;
};

/// Action units that a script sets directly. They form during `attack`, which is part of `duration`.
struct HeldPose {
    Micros at = 0;
    Micros duration = 0;
    double attack = 0.3;
    double release = 0.5;
    std::string label;
    std::vector<ExpressionUnit> units;
    Origin origin;

    /// When it has been let go.
    [[nodiscard]] Micros end() const { return at + duration + toMicros(release); }
};

/// Each has a row in the table of events.h.
enum class EventKind : std::uint8_t {
    Impulse,
    Set,
    /// Ends the hold of an impulse.
    Release,
    // The rest happen to a mind. An event's `target` is then who brought it about.
    /// `name` is the line of text.
    Hear,
    /// `name` is the goal or step; `value` is how likely it now is, or for an outcome 1 for success and 0 for failure.
    GoalLikelihood,
    GoalOutcome,
    StepProbability,
    StepOutcome,
    /// `value` is 1 where it now holds, else 0.
    Fact,
    /// `name` lists all that is now present: see `objectsIn`.
    Present,
    Interrupt,
    /// `name` is the object, or empty for everything.
    Forget,
};

/// Whether the network takes it as it is, without a mind.
constexpr bool isOrdinary(EventKind kind) {
    return kind <= EventKind::Release;
}

struct Event {
    EventKind kind = EventKind::Impulse;
    /// Of an impulse: its stimuli stay at their peak until it is released.
    bool held = false;
    /// Of an impulse inside a line: that line.
    NodeId line = 0;
    Micros at = 0;
    /// The impulse, or the dimension that is set.
    std::string name;
    /// The impulse's intensity, or the level that is set.
    double value = 1;
    std::optional<int> valence;
    std::string label;
    std::string cause;
    std::string target;
    Origin origin;
    /// Inside a line: the time of its word, from which an offset may move it.
    Micros wordAt = 0;
    /// Of a set: how many seconds the level takes to get there.
    double over = 0;
};

/// What is blamed for its stimuli: its cause, else its label, else its name, or "set".
std::string_view causeOf(const Event& event);

struct Preset {
    std::string name;
    std::vector<Event> sets;
    Origin origin;
};

struct Bound {
    /// Or a group.
    std::string dimension;
    std::optional<double> min;
    std::optional<double> max;
    double grace = 0;
    Origin origin;
    /// Of a directed level: the one target that it is about, or empty for each.
    std::string target;
};

/// About a state where it has one, about an activation where it has `fires`, and else about a level.
struct Expectation {
    Micros at = 0;
    std::string preset;
    std::string dimension;
    std::optional<bool> fires;
    std::optional<double> min;
    std::optional<double> max;
    Origin origin;
    /// Without one, a directed level is expected towards each target, and a state towards nobody.
    std::string target;
    std::string state;
    /// False where it must not be in that state.
    bool holds = true;
};

/// A moment that an operator wants to come back to. It changes nothing in a run.
struct Mark {
    Micros at = 0;
    Origin origin;
};

struct Branches;

/// One with choices is its first path: see `scriptOn` for the others.
struct Script {
    std::string name;
    std::optional<Micros> statedDuration;
    /// In file order.
    std::vector<Event> events;
    std::vector<Expectation> expectations;
    std::vector<Line> lines;
    std::vector<HeldPose> poses;
    Origin origin;
    std::vector<MindExpectation> mindExpectations;
    std::vector<Mark> marks;
    /// Only a script that a mind has lived through has these: one derivation for each event, and focus in time order.
    std::vector<Derivation> derivations;
    std::vector<FocusChange> focus;
    /// The way through its choices, or through those of the scene that it is a part in.
    Path path;
    /// Null without choices of its own.
    std::shared_ptr<const Branches> branches;

    [[nodiscard]] Choices choices() const;

    /// Whether it holds a mind expectation, or an event that is not ordinary.
    [[nodiscard]] bool needsMind() const;
    [[nodiscard]] Micros duration() const;
    /// Whether something of its own that starts then is acted.
    [[nodiscard]] bool reaches(Micros at) const { return !statedDuration || at <= *statedDuration; }
};

/// All of a script that has choices.
struct Branches {
    std::vector<Choice> choices;
    /// What each option holds itself, by its element.
    std::map<NodeId, Script> parts;
};

/// What happens in it on one path.
Script scriptOn(const Script& script, Path path);

/// Adds what one script holds to another, `later` than it was.
void append(Script& script, const Script& more, Micros later = 0);

/// A character's scripts. Copies share them, since they may hold a million events.
class ScriptList {
public:
    ScriptList() = default;
    ScriptList(std::vector<Script> scripts) : _scripts(std::make_shared<std::vector<Script>>(std::move(scripts))) {}

    [[nodiscard]] const std::vector<Script>& all() const;
    operator const std::vector<Script>&() const { return all(); }
    [[nodiscard]] auto begin() const { return all().begin(); }
    [[nodiscard]] auto end() const { return all().end(); }
    [[nodiscard]] bool empty() const { return all().empty(); }
    [[nodiscard]] std::size_t size() const { return all().size(); }
    [[nodiscard]] const Script& front() const { return all().front(); }
    [[nodiscard]] const Script& operator[](std::size_t place) const { return all()[place]; }

    /// Makes them its own first. The reference must not be used once the list has been copied.
    std::vector<Script>& edit();

private:
    std::shared_ptr<std::vector<Script>> _scripts;
};

struct Character {
    std::string name;
    std::vector<Impulse> impulses;
    std::vector<Valence> valences;
    std::vector<Dimension> dimensions;
    std::vector<Expression> expressions;
    std::vector<Preset> presets;
    std::vector<Bound> bounds;
    ScriptList scripts;
    /// Its own: see `signalTable`.
    std::vector<SignalRow> signalRows;
    Appearance appearance;
    Faculties mind;
    std::vector<Person> people;
    std::vector<NamedState> states;
    std::vector<Trait> traits;
    std::vector<Reply> replies;
    FormerNames formerNames;
    /// In seconds: what the unit `d` stands for.
    double day = usualDay;
    std::string description;
};

/// All that `compile` reads, which is cheap to copy.
Character networkOf(const Character& character);

/// The one that it states, or else that of the impulse which is named like the emotion, if it has one.
GoalReaction reactionTo(GoalEmotion emotion, const Character& character);

/// Whether it has a dimension or a group with a level for each target.
bool hasDirected(const Character& character);

/// "trust[Bren]", or without a target "trust".
std::string levelName(std::string_view dimension, std::string_view target);

/// The dimension or group, and the target, of a name such as "trust[Bren]". A name of the character's stays whole.
std::pair<std::string, std::string> splitLevelName(std::string_view name, const Character& character);

template <class Named>
const Named* findNamed(const std::vector<Named>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Named::name);
    return found == items.end() ? nullptr : &*found;
}

inline const Script* findNamed(const ScriptList& scripts, std::string_view name) {
    return findNamed(scripts.all(), name);
}

template <class Item>
const Item* findByNode(const std::vector<Item>& items, NodeId node) {
    const auto found = std::ranges::find(items, node, [](const Item& item) { return item.origin.node; });
    return found == items.end() ? nullptr : &*found;
}

/// Views into `items`.
template <class Named>
std::vector<std::string_view> namesOf(const std::vector<Named>& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const Named& item : items)
        names.emplace_back(item.name);
    return names;
}

/// A part of the network, and those that it is inside. What is not on the way to it is null.
struct Place {
    const Dimension* dimension = nullptr;
    const Effect* effect = nullptr;
    const Filter* filter = nullptr;
    const Influence* influence = nullptr;
    /// In place of all those.
    const Trait* trait = nullptr;
};

Place placeOf(const Character& character, NodeId node);

/// Those of 1, 0 and -1 that have a node or that an effect answers.
std::vector<int> valencesInUse(const Character& character);

/// `wanted`, or the first of "wanted 2", "wanted 3"... that is not taken.
std::string freshName(std::string_view wanted, const std::vector<std::string_view>& taken);

} // namespace durative
