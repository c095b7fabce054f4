#pragma once

#include "app/studio/workspace.h"
#include "editors/cast/cast_watch.h"

class QStackedWidget;

namespace durative {

class MemberList;
class ValueTable;

/// A folder of characters: their family tree, and a table of their parameters.
class CastWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit CastWorkspace(const StudioParts& parts);

    /// The family tree, which Author shows too while a cast is open.
    [[nodiscard]] QDockWidget* membersDock() const { return _membersDock; }
    [[nodiscard]] const CastWatch& cast() const { return _cast; }

    void addTools() override;
    void placeDocks() override;
    void sizeDocks() override;
    void setShown(bool shown) override;
    void save() override;
    [[nodiscard]] QString subject() const override;

private:
    QWidget* makeMembersPanel();
    QWidget* makeValuesPanel();
    void addCommands();
    void openFolder(const QString& path, const std::function<void()>& then);
    void addRelative(int base);
    void renameEverywhere();
    void offerMenuOfMember(const QPoint& at);
    /// What plays, and with whom it is compared, stays when another character is opened.
    void keepTheStageAcrossSwitches();
    void followFolder();

    Shelf& _shelf;
    CastWatch _cast;
    MemberList* _members;
    ValueTable* _table;
    QStackedWidget* _pages = nullptr;
    QDockWidget* _membersDock = nullptr;
    QDockWidget* _valuesDock = nullptr;
    /// The latest new relative, after which a sibling is likelier than a child.
    QString _newest;
};

} // namespace durative
