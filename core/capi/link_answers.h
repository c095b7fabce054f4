#pragma once

#include "core/capi/world.h"
#include "core/engine/sim/game_messages.h"

namespace durative {

/// The game's side of the link to the studio. It does what the request asks, but only offers an edit to the worlds.
GameAnswer answerTo(const GameRequest& request, std::span<durative_world* const> worlds);

} // namespace durative
