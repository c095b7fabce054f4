#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/fields.h"

// Edits of a scene's tree. Those that add or move something give its id.

namespace durative {

/// A document with two stand-ins and a line without words.
XmlNode blankScene();

std::vector<std::string> actorNamesIn(const XmlNode& root);

/// A stand-in, under a name that is free.
NodeId addActor(TreeEdit& edit);
/// Gives an actor a character's file, or without one the stand-in. An actor who still has the name that `addActor` gave
/// takes `name`, if that is free.
void castActor(TreeEdit& edit, NodeId actor, const std::string& file, const std::string& name);

/// A contagion or a bound goes after the cast. Anything else follows `after`: first inside it where that is an option,
/// and last in the scene where that is no beat.
NodeId addToScene(TreeEdit& edit, NodeId after, XmlNode element);
/// A `<say>` or a `<reply>`, for whoever's turn it is.
NodeId addSpeech(TreeEdit& edit, NodeId after, std::string tag = "say");
/// Gives its first option.
NodeId addChoice(TreeEdit& edit, NodeId after);
/// To the choice that the element is or is inside. Where there is none, to a new one after it.
NodeId addOption(TreeEdit& edit, NodeId near);

/// An option takes its content along, and the last one its choice. An actor's lines stay.
void removeFromScene(TreeEdit& edit, NodeId id);
/// One place up or down. A beat goes into and out of the options that it meets.
NodeId moveInScene(TreeEdit& edit, NodeId id, bool down);
/// Moves a beat to just after the choice that it is in.
NodeId moveOutOfChoice(TreeEdit& edit, NodeId id);

/// Sets a field to what was typed; nothing means the default. An actor's new name reaches all that names it, and one
/// that is empty or taken changes nothing.
void setSceneField(TreeEdit& edit, NodeId id, std::string_view field, std::string_view typed);

/// What a writer types in an element's row: a line's markup, or else its name.
std::string typedWords(const XmlNode& element);
/// Markup that does not parse is kept as plain words.
void setTypedWords(TreeEdit& edit, NodeId id, std::string_view typed);

} // namespace durative
