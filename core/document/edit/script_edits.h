#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/character.h"

#include <span>
#include <unordered_map>

namespace durative {

/// Adds a copy of a `<script>` or a `<preset>` to the character, under `name` or a free name like it.
NodeId addNamed(TreeEdit& edit, const XmlNode& element, std::string_view name);

/// A `<script>` that replays a performance: the script that was playing, which may be null, with the take added.
/// Left behind are its expectations, since the take changes what happens, and events after its end, which never ran.
/// Its times are in plain seconds; `day` is the character's.
XmlNode scriptFromTake(const XmlNode* played, Micros playedDuration, std::vector<XmlNode> take, Micros duration,
                       double day);

/// Moves all of a `<script>` earlier, so that the first thing in it comes within a second.
void trimIdleStart(XmlNode& script);

/// A `<preset>` of these sets, with tidy levels, and without those of activations.
XmlNode presetOf(const Character& character, std::span<const Event> sets);

/// Adds an event, a line or a pose to a script, after those that are no later.
NodeId addTimed(TreeEdit& edit, NodeId script, Micros at, XmlNode element);
NodeId addEvent(TreeEdit& edit, NodeId script, const Event& event);

/// How much later each of some events comes.
using EventShifts = std::unordered_map<NodeId, Micros>;

/// An expectation of an activation is about the impulses at its time, so it goes where they all go.
void moveExpectationsAlong(TreeEdit& edit, const Script& script, const EventShifts& shifts);

/// Moves the events among `ids` from where `script` has them: in time, and in value as a share of their range.
/// Each stays in range. Those that move in value are rounded to a hundredth of it. Expectations of activations
/// move with their impulses. Lines and poses move in time only. An impulse inside a line goes with the line; moved
/// alone, it keeps its word and gets an offset from it. A held impulse takes the rest of its hold along, and a release
/// that moves alone stays after its impulse.
void moveEvents(TreeEdit& edit, const Character& character, const Script& script, const NodeIds& ids, Micros later,
                double higher);

/// Moves the impulse that begins a hold, but not its release, which it stays before.
void moveHoldStart(TreeEdit& edit, const Character& character, const Script& script, NodeId impulse, Micros later,
                   double higher);

/// Adds the release that ends the hold of this impulse at a time, or just after it begins.
NodeId addRelease(TreeEdit& edit, NodeId script, const Event& held, Micros at);

/// Where no script has an event that the effect would answer, adds one to `script` in its widest gap, so that a new
/// wire shows. Returns the event.
std::optional<Event> auditionEffect(TreeEdit& edit, const Character& character, const Script& script,
                                    const Effect& effect);

} // namespace durative
