#pragma once

#include "editors/document/document.h"
#include <QPlainTextEdit>

namespace durative {

/// The words of one line or reply, with their tags, as the user types them. Return or leaving it changes the line; Esc
/// does not.
class LineText : public QPlainTextEdit {
    Q_OBJECT
public:
    LineText(Document& document, NodeId line);

    /// Marks the selected words, or else the word at the cursor.
    void mark(SignalFunction function);
    /// Before the word at the cursor.
    void insertImpulse(const std::string& name);

signals:
    /// Why what was typed cannot be the line; empty once it can.
    void objected(const QString& objection);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void refresh();
    /// Changes the line, or returns why not.
    QString enter();
    void commit();

    Document& _document;
    NodeId _line;
};

} // namespace durative
