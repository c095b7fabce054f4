#pragma once

#include "core/document/edit/tree_edit.h"

#include <QDir>
#include <QUndoStack>

#include <functional>

namespace durative {

/// A scene's tree, and where it comes from.
struct SceneFile {
    XmlNode tree;
    /// Its characters' paths are relative to this file, which need not exist.
    QString location;
    /// It has no file of the user's yet.
    bool untitled = false;
    /// The `digestOf` its file.
    std::size_t digest = 0;
};

/// The path may be a Qt resource. Throws `std::runtime_error` unless it holds a scene that can be edited, which may
/// have errors.
SceneFile readSceneFile(const QString& path, const Progress& progress = {});

/// The open scene: its XML tree, the selection and the undo history. Every change goes through here.
class SceneDocument : public QObject {
    Q_OBJECT
public:
    /// Gives the element to select, or 0 to leave the selection as it is.
    using Change = std::function<NodeId(TreeEdit&)>;

    SceneDocument();
    ~SceneDocument() override;

    [[nodiscard]] bool isOpen() const { return !_location.isEmpty(); }
    [[nodiscard]] const XmlNode& tree() const { return _tree; }
    [[nodiscard]] const XmlNode& root() const { return rootElement(_tree); }
    /// Empty where it has no file of the user's yet.
    [[nodiscard]] QString path() const { return _untitled ? QString() : _location; }
    /// Its file; without one, the path that it was made from.
    [[nodiscard]] const QString& location() const { return _location; }
    [[nodiscard]] QString fileName() const { return QFileInfo(_location).fileName(); }
    /// The folder that it was read from, which the tree's paths stay relative to.
    [[nodiscard]] const QDir& home() const { return _home; }
    /// The whole path of an actor's character; empty for the stand-in.
    [[nodiscard]] QString fileOf(const XmlNode& actor) const;
    /// What the tree calls that file.
    [[nodiscard]] std::string nameFor(const QString& file) const;
    /// What a save to that file would write.
    [[nodiscard]] XmlNode treeAt(const QString& location) const;

    [[nodiscard]] bool isModified() const { return _version != _savedVersion; }
    void markModified();
    [[nodiscard]] std::size_t fileDigest() const { return _fileDigest; }
    /// Counts the file as it is now as the one that the scene was edited from.
    void acceptFile();
    QUndoStack& history() { return _history; }

    /// The undo history ends here.
    void open(SceneFile file);
    /// Throws `FileError`, leaving the old file and the scene as they were.
    void saveAs(const QString& path);

    /// One undo step, called `text` in the menu.
    void edit(const QString& text, const Change& change);
    /// The same, but in place of the last step if that was typed into the same `field`. So every key is in the scene at
    /// once, and the change must not depend on the one that it replaces.
    void type(const QString& text, const QObject* field, const Change& change);
    /// What is typed next is a step of its own.
    void endTyping() { _typedIn = nullptr; }

    /// 0 for none.
    [[nodiscard]] NodeId selection() const { return _selection; }
    /// Null for none.
    [[nodiscard]] const XmlNode* selected() const { return isOpen() ? findNode(root(), _selection) : nullptr; }
    void select(NodeId id);

signals:
    /// Another scene, or another version of it, took the place of this one. `changed` follows.
    void opened();
    void changed();
    void selectionChanged();
    /// The path, or whether there are unsaved edits.
    void fileStateChanged();

private:
    class Step;

    void announce(NodeId selection);

    XmlNode _tree;
    NodeId _lastId = 0;
    QString _location;
    QDir _home;
    bool _untitled = true;
    std::size_t _fileDigest = 0;
    /// Each state of the tree has a number of its own. The history also holds steps that leave the tree as it is.
    std::size_t _version = 0;
    std::size_t _lastVersion = 0;
    std::size_t _savedVersion = 0;
    NodeId _selection = 0;
    const QObject* _typedIn = nullptr;
    /// The latest step, while `_typedIn` is set.
    Step* _typed = nullptr;
    QUndoStack _history;
};

} // namespace durative
