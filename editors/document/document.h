#pragma once

#include "core/edit/tree_edit.h"
#include "editors/document/opened_file.h"

#include <QUndoStack>

#include <functional>
#include <memory>

namespace durative {

/// The open file: its XML tree, the character read from that, and the undo history. Every change goes through here.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(TreeEdit&)>;

    Document();

    [[nodiscard]] const XmlNode& tree() const { return _tree; }
    [[nodiscard]] const std::shared_ptr<const Character>& character() const { return _character; }
    /// Empty where the document has no file of the user's yet.
    [[nodiscard]] const QString& path() const { return _path; }
    /// The file's name, or the one that it would be saved under.
    [[nodiscard]] const QString& fileName() const { return _fileName; }
    [[nodiscard]] bool isModified() const { return !_history.isClean(); }
    QUndoStack& history() { return _history; }

    /// The file must hold a valid character.
    void open(OpenedFile file);
    /// Throws `FileError`, leaving the old file and the document as they were.
    void saveAs(const QString& path);
    /// One undo step, called `text` in the menu.
    void edit(const QString& text, const Change& change);

signals:
    void opened();
    void edited();
    /// The path, or whether there are unsaved edits.
    void fileStateChanged();

private:
    class Command;

    void reread();

    XmlNode _tree;
    NodeId _lastId = 0;
    std::shared_ptr<const Character> _character = std::make_shared<Character>();
    QString _path;
    QString _fileName;
    QUndoStack _history;
};

} // namespace durative
