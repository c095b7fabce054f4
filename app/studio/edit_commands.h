#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

class QAction;
class QMenu;

namespace durative {

class NetworkView;
class TimelineTool;

/// The Edit menu: what acts on the selection, wherever that was made.
class EditCommands : public QObject {
    Q_OBJECT
public:
    EditCommands(Document& document, Playback& playback, NetworkView& network, TimelineTool& timeline, QMenu* menu,
                 QMenu* characterMenu);

    /// For context menus.
    [[nodiscard]] const QList<QAction*>& selectionActions() const { return _selectionActions; }
    /// Switches every command off, as in Perform.
    void setEnabled(bool enabled);

private:
    [[nodiscard]] std::string copied() const;
    bool copy();
    /// Events go to `time`, or else a second after where they were.
    void paste(const QString& text, const std::string& xml, std::optional<Micros> time);
    void remove();
    void rename();
    void refresh();

    Document& _document;
    Playback& _playback;
    NetworkView& _network;
    QMenu* _menu;
    QList<QAction*> _selectionActions;
    QList<QAction*> _otherActions;
    bool _enabled = true;
};

} // namespace durative
