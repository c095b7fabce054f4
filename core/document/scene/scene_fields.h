#pragma once

#include "core/model/fields.h"

// What a scene's file may hold. Its lines, events, poses, expectations and bounds are those of a script or a character,
// with a few more attributes that say whose they are.

namespace durative {

inline constexpr int sceneFormat = 1;

/// The attributes that only a scene gives to an element with this tag. Those that name a part of an actor's character
/// say so in `refersTo`.
std::vector<Field> sceneOnlyFields(std::string_view tag);

/// What an element of a scene is in a script or a character, if it is anything there.
std::optional<ElementType> borrowedType(std::string_view tag);

/// Both kinds together. None where a scene has no such element.
std::vector<Field> sceneFields(std::string_view tag);

/// Whether the field's value is an actor's name. An event's `target` may be one too.
bool namesActor(const Field& field);

/// What may stand in a `<scene>` or an `<option>`, besides the actors, contagions and bounds of the first.
std::vector<std::string_view> beatTags();

} // namespace durative
