#pragma once

#include "core/document/edit/references.h"

// Edits of people, states and replies.

namespace durative {

/// Where a directed dimension rests towards a person. Without a level, it rests where it does for strangers.
void setPersonalRest(TreeEdit& edit, NodeId person, const std::string& dimension,
                     const std::optional<std::string>& level);

/// "anger above 0.8 and trust below 0.2"; empty for none.
std::string conditionsText(const std::vector<When>& whens);

/// Reads such words, and also "anger > 0.8, trust < 20%". Throws `std::runtime_error`, which says what to type.
std::vector<When> parseConditions(std::string_view text, const Character& character);

/// Gives a state these conditions and no others. One that watches the same level as before keeps its margin.
void setConditions(TreeEdit& edit, NodeId state, const std::vector<When>& whens);

/// Why this cannot be the content of a reply; empty where it can.
std::string objectionToReply(const Character& character, std::string_view markup);

/// Replaces a reply's content, unless the markup is the same or does not parse.
void setReplyMarkup(TreeEdit& edit, NodeId reply, std::string_view markup);

} // namespace durative
