#pragma once

#include "editors/document/document.h"
#include "viewers/playback/contract_watch.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QScrollArea;
class QToolButton;

namespace durative {

/// The choices on the playing script's path, where a click takes an option, and the place that new events go. It takes
/// no room while the script has no choices.
class PathBar : public QWidget {
    Q_OBJECT
public:
    PathBar(Document& document, Playback& playback, const ContractWatch& watch);

    /// Without editing, it only picks the path.
    void setEdits(bool edits);
    /// At its right end.
    void addTool(QWidget* tool);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void rebuild(const std::vector<const Choice*>& choices);
    QToolButton* optionButton(const Option& option, NodeId choice);
    void showState(const Script& script);
    void pick(NodeId option);

    Document& _document;
    Playback& _playback;
    const ContractWatch& _watch;
    bool _edits = true;
    QBoxLayout* _layout;
    QScrollArea* _scroller;
    QWidget* _adding;
    QComboBox* _holder;
    /// The elements and names that have buttons now.
    std::vector<std::pair<NodeId, std::string>> _shown;
    std::map<NodeId, QToolButton*> _options;
};

} // namespace durative
