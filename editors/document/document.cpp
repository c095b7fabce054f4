#include "editors/document/document.h"

#include "core/io/character_xml.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace durative {

/// Its changes are in the tree already when it is pushed.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, std::vector<TreeChange> changes)
        : QUndoCommand(text), _document(document), _changes(std::move(changes)) {}

    void undo() override {
        durative::undo(_document._tree, _changes);
        _document.reread();
    }

    void redo() override {
        if (std::exchange(_pushed, true))
            durative::redo(_document._tree, _changes);
        _document.reread();
    }

private:
    Document& _document;
    std::vector<TreeChange> _changes;
    bool _pushed = false;
};

Document::Document()
    : _tree{.type = XmlNode::Type::Document, .children = {{.origin = {.node = 1}, .text = "character"}}}, _lastId(1) {
    connect(&_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::open(OpenedFile file) {
    _history.clear();
    _tree = std::move(*file.tree);
    _lastId = highestId(_tree);
    _character = std::make_shared<const Character>(std::move(file.character));
    _path = isBuiltIn(file.path) ? QString() : QFileInfo(file.path).absoluteFilePath();
    _fileName = QFileInfo(file.path).fileName();
    emit opened();
    emit fileStateChanged();
}

void Document::saveAs(const QString& path) {
    writeFile(nativePath(path), writeXml(_tree));
    _path = QFileInfo(path).absoluteFilePath();
    _fileName = QFileInfo(path).fileName();
    _history.setClean();
    emit fileStateChanged();
}

void Document::edit(const QString& text, const Change& change) {
    TreeEdit edit(_tree, _lastId);
    change(edit);
    if (std::vector<TreeChange> changes = edit.takeChanges(); !changes.empty())
        _history.push(new Command(*this, text, std::move(changes)));
}

void Document::reread() {
    Diagnostics diagnostics;
    _character = std::make_shared<const Character>(readCharacter(_tree, diagnostics));
    emit edited();
}

} // namespace durative
