#include "editors/scene/row_editor.h"

#include "core/document/edit/outline.h"
#include "core/document/scene/scene_edits.h"
#include "core/document/xml/line_markup.h"
#include "editors/document/keys.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {

RowEditor::RowEditor(SceneSession& session, QWidget* parent)
    : QPlainTextEdit(parent), _session(session), _document(session.document()) {
    setObjectName("rowEditor");
    setAccessibleName(tr("Words of the row"));
    setFrameShape(NoFrame);
    setUndoRedoEnabled(false); // that is the scene's
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(document(), &QTextDocument::contentsChanged, this, &RowEditor::enter);
}

void RowEditor::follow() {
    const XmlNode* element = _document.selected();
    if (_isBusy || !element)
        return;
    const QScopedValueRollback busy(_isBusy, true);
    const QString words = toQt(typedWords(*element));
    if (std::exchange(_element, element->origin.node) != element->origin.node || words != toPlainText().trimmed()) {
        setPlainText(words);
        moveCursor(QTextCursor::End);
    }
}

void RowEditor::mark(SignalFunction function) {
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection())
        cursor.select(QTextCursor::WordUnderCursor);
    _document.endTyping();
    if (isOfLine())
        cursor.insertText(QString("<%1>%2</%1>").arg(toQt(nameOf(function)), cursor.selectedText()));
}

bool RowEditor::event(QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Tab && key != Qt::Key_Backtab)
        return !offersUndoKey(*event) && QPlainTextEdit::event(event);
    const int direction = key == Qt::Key_Tab ? 1 : -1;
    if (isOfLine())
        passToNextSpeaker(direction);
    else
        emit stepWanted(direction);
    return true;
}

void RowEditor::keyPressEvent(QKeyEvent* event) {
    const bool isUp = event->key() == Qt::Key_Up;
    if (isReturnKey(*event))
        return finishRow();
    if (event->key() == Qt::Key_Escape)
        return emit left();
    if (event->key() == Qt::Key_Backspace && toPlainText().isEmpty() && isOfLine())
        return event->isAutoRepeat() ? void() : removeRow();
    if (event->key() == Qt::Key_Space && textCursor().selectionStart() == 0)
        return;
    if ((isUp || event->key() == Qt::Key_Down) &&
        !textCursor().movePosition(isUp ? QTextCursor::Up : QTextCursor::Down)) {
        objectToMarkup();
        return emit stepWanted(isUp ? -1 : 1);
    }
    QPlainTextEdit::keyPressEvent(event);
    event->accept();
    if (isOfLine() && (event->text() == ":" || event->text() == ")"))
        takeDirections();
    if (isOfLine() && event->text() == " " && toPlainText() == "* ") {
        _document.edit(tr("Add Option"), [line = _element](TreeEdit& edit) {
            const NodeId option = addOption(edit, line);
            edit.remove({line});
            return option;
        });
        emit rowBegun();
    }
}

void RowEditor::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    _document.endTyping();
    const Qt::FocusReason reason = event->reason();
    if (reason != Qt::PopupFocusReason && reason != Qt::MenuBarFocusReason && reason != Qt::ActiveWindowFocusReason) {
        objectToMarkup();
        emit left();
    }
}

/// Each line of the text is a line of the scene.
void RowEditor::insertFromMimeData(const QMimeData* source) {
    static const QRegularExpression breaks(R"(\s*[\r\n\x{2028}\x{2029}]\s*)");
    QStringList lines = source->text().split(breaks, Qt::SkipEmptyParts);
    if (lines.isEmpty() || !isOfLine())
        return insertPlainText(lines.join(' '));
    if (lines.size() == 1 && !toPlainText().isEmpty())
        return insertPlainText(lines.front());
    lines.front().prepend(toPlainText().left(textCursor().selectionStart()));
    lines.back().append(toPlainText().mid(textCursor().selectionEnd()));
    _document.edit(tr("Paste Lines"), [&](TreeEdit& edit) {
        NodeId line = 0;
        for (const QString& words : lines) {
            line = line == 0 ? _element : addSpeech(edit, line);
            writeLine(edit, line, words.toStdString(), *_session.scene());
        }
        return line;
    });
}

bool RowEditor::isOfLine() const {
    const XmlNode* element = _document.selected();
    return element && element->isElement("say");
}

void RowEditor::enter() {
    if (_isBusy || _element != _document.selection())
        return;
    const QScopedValueRollback busy(_isBusy, true);
    _document.type(tr("Typing"), this, [this](TreeEdit& edit) {
        setTypedWords(edit, _element, toPlainText().toStdString());
        return 0;
    });
}

void RowEditor::takeDirections() {
    const std::string before = toPlainText().left(textCursor().position()).toStdString();
    if (directionsIn(before, *_session.scene()).length != before.size())
        return;
    _document.edit(tr("Direct Line"), [this](TreeEdit& edit) {
        writeLine(edit, _element, toPlainText().toStdString(), *_session.scene());
        return 0;
    });
    moveCursor(QTextCursor::Start);
}

void RowEditor::finishRow() {
    const XmlNode* element = _document.selected();
    if (!element)
        return;
    objectToMarkup();
    const auto holdsLine = [](const XmlNode& parent) {
        return std::ranges::any_of(parent.children, [](const XmlNode& child) { return child.isElement("say"); });
    };
    if (isOfLine() && toPlainText().trimmed().isEmpty()) {
        _document.edit(tr("Leave the Choice"), [this](TreeEdit& edit) { return moveOutOfChoice(edit, _element); });
    } else if (isOfLine() || (!element->isElement("choice") &&
                              !holdsLine(element->isElement("option") ? *element : _document.root()))) {
        _document.edit(tr("Add Line"), [this](TreeEdit& edit) { return addSpeech(edit, _element); });
    } else {
        emit stepWanted(1);
        return;
    }
    emit rowBegun();
}

void RowEditor::removeRow() {
    const NodeId line = _element;
    emit stepWanted(-1);
    _document.edit(tr("Delete"), [line](TreeEdit& edit) {
        removeFromScene(edit, line);
        return 0;
    });
}

void RowEditor::passToNextSpeaker(int direction) {
    const std::vector<std::string> names = actorNamesIn(_document.root());
    if (names.empty())
        return;
    const auto place = std::ranges::find(names, textOf(*_document.selected(), "speaker")) - names.begin();
    _document.edit(tr("Change Speaker"), [&](TreeEdit& edit) {
        setSceneField(edit, _element, "speaker", names[(place + direction + std::ssize(names)) % std::ssize(names)]);
        return 0;
    });
}

void RowEditor::objectToMarkup() {
    if (Diagnostics found; isOfLine() && !parseLineMarkup(toPlainText().toStdString(), found))
        emit notice(tr("The line's tags count as words, since %1.").arg(toQt(found.inLineOrder().front().message)));
}

} // namespace durative
