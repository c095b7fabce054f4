#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

#include <QScrollArea>

namespace durative {

/// The fields and curves of whatever is selected.
class Inspector : public QScrollArea {
    Q_OBJECT
public:
    Inspector(Document& document, Playback& playback);

private:
    /// Makes a new page unless the present one shows the same elements.
    void follow();
    /// Once another script or path is shown, nothing of a hidden one stays selected.
    void followScript();
    [[nodiscard]] std::vector<NodeId> structure() const;

    Document& _document;
    Playback& _playback;
    QWidget* _page = nullptr;
    NodeId _shownScript = 0;
    Path _shownPath;
    FilterTarget _shownFilter = FilterTarget::Peak;
    std::vector<NodeId> _structure;
};

} // namespace durative
