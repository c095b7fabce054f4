#include "editors/scene/scene_document.h"

#include "core/document/edit/outline.h"
#include "core/document/scene/scene_xml.h"
#include "editors/document/opened_file.h"
#include "viewers/theme/text.h"

namespace durative {

SceneFile readSceneFile(const QString& path, const Progress& progress) {
    std::string bytes = readFileOrResource(nativePath(path));
    const std::size_t digest = digestOf(bytes);
    Diagnostics diagnostics;
    std::optional<XmlNode> tree = parseXmlOf("scene", std::move(bytes), diagnostics, progress);
    if (!tree || !checkRoot(*tree, "scene", diagnostics))
        throw std::runtime_error(diagnostics.report(QFileInfo(path).fileName().toStdString()));
    return {std::move(*tree), path, isBuiltIn(path), digest};
}

/// Its changes are in the tree already when it is pushed.
class SceneDocument::Step : public QUndoCommand {
public:
    Step(SceneDocument& document, const QString& text, std::vector<TreeChange> made)
        : QUndoCommand(text), changes(std::move(made)), _document(document), _otherVersion(document._version),
          _otherSelection(document._selection) {}

    void undo() override { replay(durative::undo); }

    void redo() override {
        if (std::exchange(_pushed, true))
            replay(durative::redo);
    }

    std::vector<TreeChange> changes;

private:
    void replay(void (*direction)(XmlNode&, std::vector<TreeChange>&)) {
        direction(_document._tree, changes);
        _document.endTyping();
        std::swap(_document._version, _otherVersion);
        _document.announce(std::exchange(_otherSelection, _document._selection));
    }

    SceneDocument& _document;
    std::size_t _otherVersion;
    NodeId _otherSelection;
    bool _pushed = false;
};

SceneDocument::SceneDocument() {
    connect(&_history, &QUndoStack::indexChanged, this, &SceneDocument::endTyping);
}

SceneDocument::~SceneDocument() {
    _history.disconnect(); // it reports its own clearing as it goes
}

QString SceneDocument::fileOf(const XmlNode& actor) const {
    const QString given = toQt(textOf(actor, "character"));
    return given.isEmpty() ? given : QDir::cleanPath(_home.absoluteFilePath(given));
}

std::string SceneDocument::nameFor(const QString& file) const {
    const bool isApart = isBuiltIn(_home.path()) != isBuiltIn(file);
    return (file.isEmpty() || isApart ? file : _home.relativeFilePath(file)).toStdString();
}

XmlNode SceneDocument::treeAt(const QString& location) const {
    XmlNode moved = _tree;
    const QDir folder = QFileInfo(location).dir();
    for (XmlNode& child : rootElement(moved).children) // from among the built-in files, any other has its whole path
        if (const QString file = child.isElement("actor") ? fileOf(child) : QString();
            !file.isEmpty() && !isBuiltIn(file) && isBuiltIn(_home.path()) && !isBuiltIn(location))
            child.setAttribute("character", folder.relativeFilePath(file).toStdString());
    if (folder != _home && !isBuiltIn(_home.path()))
        keepCastInReach(moved, nativePath(_home.filePath(fileName())), nativePath(location));
    return moved;
}

void SceneDocument::markModified() {
    _savedVersion = ++_lastVersion;
    emit fileStateChanged();
}

void SceneDocument::acceptFile() {
    _fileDigest = digestOfFile(_location).value_or(0);
    emit fileStateChanged();
}

void SceneDocument::open(SceneFile file) {
    _history.clear();
    endTyping();
    _tree = std::move(file.tree);
    _lastId = 0;
    const std::function<void(XmlNode&)> number = [&](XmlNode& node) { // a tree that was not parsed has no ids
        for (XmlNode& child : node.children) {
            child.origin.node = ++_lastId;
            number(child);
        }
    };
    number(_tree);
    _location = absolutePath(file.location);
    _home = QFileInfo(_location).dir();
    _untitled = file.untitled;
    _fileDigest = file.digest;
    _version = _savedVersion = ++_lastVersion;
    _selection = 0;
    emit opened();
    announce(root().origin.node);
}

void SceneDocument::saveAs(const QString& path) {
    const QString location = absolutePath(path);
    saveFile(nativePath(location), writeXml(treeAt(location)));
    endTyping();
    _location = location;
    _untitled = false;
    _savedVersion = _version;
    acceptFile();
}

void SceneDocument::edit(const QString& text, const Change& change) {
    type(text, nullptr, change);
}

void SceneDocument::type(const QString& text, const QObject* field, const Change& change) {
    Step* step = field && field == _typedIn ? _typed : nullptr;
    if (step)
        undo(_tree, step->changes);
    TreeEdit edit(_tree, _lastId);
    const NodeId chosen = change(edit);
    if (step) {
        step->changes = edit.takeChanges();
    } else if (std::vector<TreeChange> changes = edit.takeChanges(); !changes.empty()) {
        step = new Step(*this, text, std::move(changes));
        _history.push(step);
    } else {
        return select(chosen == 0 ? _selection : chosen);
    }
    _typedIn = field;
    _typed = step;
    _version = ++_lastVersion;
    announce(chosen == 0 ? _selection : chosen);
}

void SceneDocument::select(NodeId id) {
    if (std::exchange(_selection, id) == id)
        return;
    endTyping();
    emit selectionChanged();
}

void SceneDocument::announce(NodeId selection) {
    const NodeId before = std::exchange(_selection, findNode(root(), selection) ? selection : 0);
    emit changed();
    emit fileStateChanged();
    if (_selection != before)
        emit selectionChanged();
}

} // namespace durative
