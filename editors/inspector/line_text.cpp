#include "editors/inspector/line_text.h"
#include "core/document/edit/line_edits.h"
#include "core/document/xml/line_markup.h"
#include "core/model/fields.h"
#include "core/model/script_parts.h"
#include "editors/document/editing.h"
#include "editors/document/keys.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {

namespace {

class TagHighlighter : public QSyntaxHighlighter {
public:
    explicit TagHighlighter(QTextDocument* text) : QSyntaxHighlighter(text) {
        connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &QSyntaxHighlighter::rehighlight);
    }

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression pattern("</?[a-z][^<>]*>");
        for (const QRegularExpressionMatch& tag : pattern.globalMatch(text))
            setFormat(static_cast<int>(tag.capturedStart()), static_cast<int>(tag.capturedLength()), theme().accent);
    }
};

} // namespace

LineText::LineText(Document& document, NodeId line) : _document(document), _line(line) {
    setAccessibleName(tr("Words"));
    setPlaceholderText(tr("What the character says"));
    setTabChangesFocus(true);
    setMinimumHeight(44);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    new TagHighlighter(QPlainTextEdit::document());
    document.keepUp(this, [this] { refresh(); });
    const auto follow = [this] {
        if (QPlainTextEdit::document()->isModified())
            _document.beginTyping(this, [this] { enter(); });
        else
            _document.endTyping(this);
    };
    connect(this, &QPlainTextEdit::textChanged, this, follow);
    connect(this, &QPlainTextEdit::modificationChanged, this, follow);
    connect(this, &QObject::destroyed, &document, &Document::endTyping);
}

void LineText::mark(SignalFunction function) {
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection())
        cursor.select(QTextCursor::WordUnderCursor);
    cursor.insertText(QString("<%1>%2</%1>").arg(toQt(nameOf(function)), cursor.selectedText()));
    commit();
}

void LineText::insertImpulse(const std::string& name) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.selectionStart());
    if (cursor.position() > 0 && QPlainTextEdit::document()->characterAt(cursor.position()).isLetterOrNumber())
        cursor.movePosition(QTextCursor::StartOfWord);
    cursor.insertText(QString(R"(<impulse name="%1" intensity="0.8"/>)").arg(toQt(name).toHtmlEscaped()));
    commit();
}

bool LineText::event(QEvent* event) {
    if (offersUndoKey(*event) && !QPlainTextEdit::document()->isModified())
        return false; // with nothing being typed, undo is the document's
    return QPlainTextEdit::event(event);
}

void LineText::keyPressEvent(QKeyEvent* event) {
    if (isReturnKey(*event)) {
        commit();
        if (!QPlainTextEdit::document()->isModified())
            clearFocus();
    } else if (event->key() == Qt::Key_Escape) {
        QPlainTextEdit::document()->setModified(false);
        refresh();
        clearFocus();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void LineText::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        commit();
}

void LineText::refresh() {
    const XmlNode* say = findNode(_document.root(), _line);
    if (!say || QPlainTextEdit::document()->isModified())
        return;
    if (const QString markup = toQt(lineMarkup(*say)); markup != toPlainText())
        setPlainText(markup);
    QPlainTextEdit::document()->setModified(false);
    emit objected({});
}

QString LineText::enter() {
    const std::shared_ptr<const Character> character = _document.character();
    if (findByNode(character->replies, _line))
        return setTypedReply(_document, _line, toPlainText());
    const std::string markup = toPlainText().toStdString();
    QString objection = toQt(objectionToLine(*character, markup));
    for (const Script* part : allParts(*character))
        if (objection.isEmpty() && findByNode(part->lines, _line))
            _document.edit(tr("Change Line"), [&](TreeEdit& edit) { setLineMarkup(edit, *part, _line, markup); });
    return objection;
}

void LineText::commit() {
    if (!QPlainTextEdit::document()->isModified())
        return;
    QPlainTextEdit::document()->setModified(false);
    if (const QString objection = enter(); !objection.isEmpty()) {
        QPlainTextEdit::document()->setModified(true);
        emit objected(objection);
        emit _document.notice(tr("The line was not changed: %1").arg(objection));
    }
    refresh();
}

} // namespace durative
