#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

class QMenu;

namespace durative {

// Each adds entries to a menu, which put something into the playing script at a time.

void offerEvent(QMenu& menu, const QString& text, Document& document, const Playback& playback, const Event& event);
/// A line and a pose.
void offerActing(QMenu& menu, Document& document, const Playback& playback, Micros at);
/// What the character's faculties can take in.
void offerMindEvents(QMenu& menu, Document& document, const Playback& playback, Micros at);

} // namespace durative
