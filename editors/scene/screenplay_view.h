#pragma once

#include "editors/scene/row_painter.h"
#include "editors/scene/scene_session.h"

#include <QListWidget>

namespace durative {

class RowEditor;

/// The open scene as a screenplay. Selecting a row picks the path that it is on, and goes to its time.
class ScreenplayView : public QListWidget {
    Q_OBJECT
public:
    ScreenplayView(SceneSession& session, Playback& playback);

    [[nodiscard]] const std::vector<ShownRow>& rows() const { return _rows; }
    /// The element of the line that is being spoken, or 0.
    [[nodiscard]] NodeId spoken() const { return _spoken; }
    RowEditor& editor() { return *_editor; }

    /// Of the selected row, if it takes any. With `replaces`, they are selected.
    void typeWords(bool replaces = false);
    void removeSelected();

signals:
    void notice(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void updateGeometries() override;

private:
    class Painter;

    /// -1 where it has no row.
    [[nodiscard]] int rowOf(NodeId element) const;
    void readRows();
    void placeProblems();
    void markPath();
    void markSpoken();
    /// Makes the items agree with the rows.
    void measure();
    void followSelection();
    void goToSelected();
    void step(int direction);
    void endTyping();

    SceneSession& _session;
    SceneDocument& _document;
    Playback& _playback;
    std::vector<ShownRow> _rows;
    std::unordered_map<NodeId, int> _places;
    NodeId _spoken = 0;
    RowEditor* _editor;
    bool _isTyping = false;
    /// The items are being made to follow the scene.
    bool _isFollowing = false;
};

} // namespace durative
