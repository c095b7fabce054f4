#pragma once

#include "editors/document/document.h"
#include "editors/document/unsaved_work.h"
#include "editors/stage/take_recording.h"

namespace durative {

class MessageBar;

/// What keeping or saving a take leaves out, such as the presses of a deleted impulse, as a sentence. Empty for
/// nothing.
QString wordsOnIdleEvents(const Playback& playback, const std::string& script);

/// Counts each take that is not on the take recording as unsaved work. Saving puts it among the recorded ones, and
/// leaves the character alone.
void keepTakes(UnsavedWork& work, Document& document, Playback& playback, TakeRecording& takeRecording,
               MessageBar& messages);

} // namespace durative
