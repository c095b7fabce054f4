#pragma once

#include "core/document/scene/screenplay.h"
#include "editors/scene/scene_session.h"

#include <QPlainTextEdit>

namespace durative {

/// The words of the selected row as they are typed. Each key is in the scene at once, and the keys that end a line lead
/// on to the next.
class RowEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    RowEditor(SceneSession& session, QWidget* parent);

    /// Shows the selected element's words, unless they are those that are being typed.
    void follow();
    /// Marks the selected words, or else the word at the cursor.
    void mark(SignalFunction function);

signals:
    /// The row before or after that takes words.
    void stepWanted(int direction);
    /// The selected row is new, and its words are to be typed.
    void rowBegun();
    void left();
    void notice(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    [[nodiscard]] bool isOfLine() const;
    void enter();
    void takeDirections();
    void finishRow();
    void removeRow();
    void passToNextSpeaker(int direction);
    void objectToMarkup();

    SceneSession& _session;
    SceneDocument& _document;
    NodeId _element = 0;
    /// The text and the scene are being made to agree.
    bool _isBusy = false;
};

} // namespace durative
