#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

namespace durative {

class PlotPanel;
class StateLane;

/// Makes the lane of states edit the character: a click selects a state, whose thresholds the plots then show, and a
/// right click expects one.
class StateTool : public QObject {
    Q_OBJECT
public:
    /// It acts only while `isEnabled` says so.
    StateTool(Document& document, Playback& playback, PlotPanel& plots, std::function<bool()> isEnabled);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& _document;
    Playback& _playback;
    StateLane* _lane;
    std::function<bool()> _isEnabled;
};

} // namespace durative
