#pragma once

#include "editors/scene/screenplay_view.h"

class QMenu;

namespace durative {

/// The commands that write a scene: they add, move and remove the rows of its screenplay.
class SceneCommands : public QObject {
    Q_OBJECT
public:
    SceneCommands(SceneSession& session, ScreenplayView& view, QMenu* menu);

    [[nodiscard]] QMenu* addMenu() const { return _add; }
    /// They are off in other workspaces, which leaves their keys to others.
    void setEnabled(bool enabled);

private:
    void addRows(QMenu* menu);
    void addDemands(QMenu* menu);
    void addRowCommands(QMenu* menu);
    void offerEvents(QMenu& menu);
    /// After the selected row.
    void add(const QString& text, const XmlNode& element);
    /// The speaker of the selected row or of the last before it, or else the first actor. Null without a cast.
    [[nodiscard]] const Actor* actorInMind() const;

    SceneSession& _session;
    SceneDocument& _document;
    ScreenplayView& _view;
    QMenu* _add;
    QList<QAction*> _all;
};

} // namespace durative
