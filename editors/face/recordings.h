#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

class QWidget;

namespace durative {

/// Of the document's scripts or replies. Null where it has none such.
const Line* findLine(const Document& document, NodeId id);

/// Aligns the file in the background, and then gives it to the line as one undo step. The status bar says how it went.
void useRecording(Document& document, NodeId line, const QString& path);
/// The same for the line that is selected, or else for a new one without words at that time.
void useRecording(Document& document, const Playback& playback, Micros at, const QString& path);
void chooseRecording(Document& document, NodeId line, QWidget* parent);

} // namespace durative
