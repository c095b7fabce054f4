#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

namespace durative {

/// The declared people, each with their own resting level of every directed dimension.
QWidget* makePeoplePanel(Document& document);

/// The states, with those that hold at the playhead marked, and beside them the replies.
QWidget* makeStatesPanel(Document& document, const Playback& playback);

} // namespace durative
