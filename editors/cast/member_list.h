#pragma once

#include "editors/cast/member_model.h"

#include <QListView>

namespace durative {

/// The cast as a family tree with faces, and under it the scenes. A click chooses one, and a tick compares it.
class MemberList : public QListView {
    Q_OBJECT
public:
    /// Takes the model over.
    explicit MemberList(MemberModel* members);

    [[nodiscard]] MemberModel& members() const { return *_members; }
    /// Shows only those whose name or file has this text.
    void setFilter(const QString& text);
    /// Of a row's tick, in the viewport.
    [[nodiscard]] QRect tickOf(int row) const;

signals:
    void chosen(const QString& path);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void toggle(const QModelIndex& index);
    void followOpen();

    MemberModel* _members;
    QString _filter;
    int _followed = -1;
};

} // namespace durative
