#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

class QMenu;

namespace durative {

// Each adds entries to a menu, which put something into the playing script at a time.

/// Each impulse, each as a hold until `releaseAt`, and a set of each dimension. Where it matters who did it, an entry
/// opens on the people.
void offerOrdinaryEvents(QMenu& menu, Document& document, const Playback& playback, Micros at, double intensity,
                         Micros releaseAt);
/// A line and a pose.
void offerActing(QMenu& menu, Document& document, const Playback& playback, Micros at);
/// What the character's faculties can take in.
void offerMindEvents(QMenu& menu, Document& document, const Playback& playback, Micros at);

} // namespace durative
