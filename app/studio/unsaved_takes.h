#pragma once

#include "editors/document/document.h"
#include "editors/document/unsaved_work.h"
#include "editors/stage/tape.h"

namespace durative {

class MessageBar;

/// Counts each take that is not on the tape as unsaved work. Saving puts it among the recorded ones, and leaves the
/// character alone.
void keepTakes(UnsavedWork& work, Document& document, Playback& playback, Tape& tape, MessageBar& messages);

} // namespace durative
