#include "app/studio/scene_files.h"

#include "app/studio/disk_watch.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "core/document/edit/outline.h"
#include "core/document/scene/scene_edits.h"
#include "editors/document/questions.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QScopedValueRollback>

namespace durative {
namespace {

XmlNode documentOf(std::vector<XmlNode> nodes) {
    return {.type = XmlNode::Type::Document, .children = std::move(nodes)};
}

/// Gives the elements the values that they have in a copy, which may name the characters' files in another way.
void copyValues(TreeEdit& edit, const XmlNode& element, const XmlNode& copy) {
    for (const XmlAttribute& attribute : copy.attributes)
        if (attribute.name != "character")
            edit.set(element, attribute.name, attribute.value);
    const auto isAnyElement = [](const XmlNode& node) { return node.type == XmlNode::Type::Element; };
    auto other = copy.children.begin();
    for (const XmlNode& child : element.children) {
        other = std::find_if(other, copy.children.end(), isAnyElement);
        if (isAnyElement(child) && other != copy.children.end())
            copyValues(edit, child, *other++);
    }
}

} // namespace

SceneFiles::SceneFiles(const StudioParts& studio, SceneSession& session)
    : _studio(studio), _session(session), _scene(session.document()) {
    keepUnsaved();
    followRenames();
    _calm.setSingleShot(true);
    _calm.setInterval(120);
    connect(&_watcher, &QFileSystemWatcher::fileChanged, &_calm, qOverload<>(&QTimer::start));
    connect(&_watcher, &QFileSystemWatcher::directoryChanged, &_calm, qOverload<>(&QTimer::start));
    connect(&_calm, &QTimer::timeout, this, &SceneFiles::followDisk);
    connect(&session, &SceneSession::sceneRead, this, &SceneFiles::watch);
    connect(&studio.document, &Document::changed, this, [this] {
        _character = {_studio.document.character(), _studio.document.location()};
        if (_studio.playback.isOfScene())
            readCast();
    });
    connect(&studio.document, &Document::synchronised, this, &SceneFiles::followCharacter);
    connect(&studio.files, &FileCommands::sceneOffered, this, &SceneFiles::open);
    connect(&studio.files, &FileCommands::dialogueRead, this, &SceneFiles::takeDialogue);
    studio.messages.relay(_reader, &LatestJob::failed, Severity::Error, tr("The scene was not opened"));
}

void SceneFiles::open(const QString& path) {
    _reader.cancel();
    _reader.start([path](const Progress& progress) { return readSceneFile(path, progress); },
                  [this](SceneFile file) {
                      if (!mayLeave())
                          return;
                      const auto renamed = _studio.files.shelf().release(file.location);
                      if (Diagnostics none; renamed)
                          file = {parseXml(renamed->first, none).value(), file.location, false, renamed->second};
                      show(std::move(file), renamed.has_value());
                      FileCommands::remember(_scene.path());
                      followDisk(); // the question may have saved to this very file
                  });
}

bool SceneFiles::openBlank() {
    return take({blankScene(), freePathIn(_studio.files.folder(), "untitled", ".scene.xml"), true}, false);
}

bool SceneFiles::openUnsaved(XmlNode tree, const QString& folder, const QString& name) {
    return take({tree.type == XmlNode::Type::Document ? std::move(tree) : documentOf({std::move(tree)}),
                 freePathIn(folder, name, ".scene.xml"), true},
                true);
}

void SceneFiles::takeDialogue(const QString& path, const OpenedDialogue& dialogue) {
    const QFileInfo file(path);
    if (!dialogue.scene)
        return _studio.messages.tell(Severity::Error, tr("%1 was not opened").arg(file.fileName()), dialogue.report);
    if (!openUnsaved(*dialogue.scene, file.absolutePath(), file.baseName()))
        return;
    emit _studio.document.notice(tr("A new scene from %1: %2.").arg(file.fileName(), dialogue.summary));
    if (!dialogue.report.isEmpty())
        _studio.messages.tell(dialogue.hasErrors ? Severity::Error : Severity::Warning,
                              (dialogue.hasErrors ? tr("The scene from %1 cannot play until its errors are mended")
                                                  : tr("%1 was read, with warnings"))
                                  .arg(file.fileName()),
                              dialogue.report);
}

void SceneFiles::openExample() {
    take(readSceneFile(":/scenes/quarrel.scene.xml"), false);
}

bool SceneFiles::save() {
    const Document& character = _studio.document;
    if ((_scene.isModified() || _scene.path().isEmpty()) && !saveScene())
        return false;
    QStringList cast = _session.castFiles();
    std::ranges::transform(cast, cast.begin(), QDir::cleanPath);
    QStringList saved{_scene.fileName()};
    if (character.isModified() && cast.contains(character.location())) {
        if (!_studio.files.save())
            return false;
        saved << character.fileName();
    }
    QStringList others = _studio.files.shelf().unsavedPaths();
    others.removeIf([&cast](const QString& path) { return !cast.contains(path); });
    if (!others.isEmpty() && !_studio.files.shelf().save(others))
        return false;
    for (const QString& path : others)
        saved << QFileInfo(path).fileName();
    _studio.files.tellSaved(QLocale(QLocale::English).createSeparatedList(saved));
    return true;
}

bool SceneFiles::saveAs() {
    const QDir folder =
        isBuiltIn(_scene.location()) ? QDir(_studio.files.folder()) : QFileInfo(_scene.location()).dir();
    const QString named = fileStemOf(textOf(_scene.root(), "name"));
    const QString path = askSavePath(_studio.messages.window(), tr("Save the scene"),
                                     _scene.fileName().startsWith("untitled") && !named.isEmpty()
                                         ? freePathIn(folder, named, ".scene.xml")
                                         : folder.filePath(_scene.fileName()),
                                     "scene");
    return !path.isEmpty() && saveTo(path);
}

void SceneFiles::readCast() {
    const Document& character = _studio.document;
    _session.setReader([location = nativePath(character.location()), edited = character.text(),
                        read = character.reader()](const std::filesystem::path& file) {
        return file.lexically_normal() == location ? edited : read(file); // it may be a built-in one
    });
}

bool SceneFiles::mayLeave() {
    const QScopedValueRollback leaving(_isLeaving, true);
    return _studio.work.mayDrop({WorkKind::Scene});
}

bool SceneFiles::take(SceneFile file, bool isUnsaved) {
    if (!mayLeave())
        return false;
    show(std::move(file), isUnsaved);
    return true;
}

void SceneFiles::show(SceneFile file, bool isUnsaved) {
    _scene.open(std::move(file));
    if (isUnsaved)
        _scene.markModified();
    readCast();
    _studio.messages.hide();
    emit opened();
}

void SceneFiles::followRenames() {
    const auto text = [this] { return writeXml(_scene.treeAt(_scene.location())); };
    const auto rewrite = [this, text, before = std::string()](const std::string& renamed) mutable {
        // A rename that is taken back at once leaves no trace.
        if (QUndoStack& history = _scene.history();
            std::exchange(before, text()) == renamed && history.undoText() == tr("Follow a Rename"))
            return history.undo();
        Diagnostics none;
        const XmlNode copy = parseXml(renamed, none).value();
        _scene.edit(tr("Follow a Rename"), [&copy](TreeEdit& edit) {
            copyValues(edit, edit.root(), rootElement(copy));
            return 0;
        });
    };
    _studio.files.shelf().setGuest({[this] { return _scene.location(); }, text, rewrite});
}

bool SceneFiles::saveScene() {
    if (_scene.path().isEmpty())
        return saveAs();
    return saveUnlessChanged(
        _studio.messages.window(), _scene.path(), _scene.fileDigest(), [this] { return saveTo(_scene.path()); },
        [this] { return saveAs(); });
}

bool SceneFiles::saveTo(const QString& path) {
    try {
        saveBuiltInsIn(QFileInfo(path).dir());
        _scene.saveAs(path);
    } catch (const FileError& error) {
        _studio.messages.tell(
            Severity::Error, tr("The scene was not saved"),
            tr("%1\nThe file is as it was, and your changes are still here. Try another folder or name.")
                .arg(QString::fromUtf8(error.what())));
        return false;
    }
    _studio.messages.hide();
    FileCommands::remember(_scene.path());
    _studio.files.tellSaved(_scene.fileName());
    watch();
    return true;
}

void SceneFiles::saveBuiltInsIn(const QDir& folder) {
    std::set<QString> builtIns;
    for (const XmlNode& child : _scene.root().children)
        if (child.isElement("actor") && isBuiltIn(_scene.fileOf(child)))
            builtIns.insert(_scene.fileOf(child));
    for (const QString& file : builtIns) {
        const QString path = freePathIn(folder, QFileInfo(file).baseName(), ".der.xml");
        if (file == _studio.document.location()) {
            _studio.document.saveAs(path);
        } else if (OpenedFile opened = openFile(file); opened.tree) {
            Document copy;
            copy.open(std::move(opened));
            copy.saveAs(path);
            replaceCharacter(file, path);
        }
    }
}

void SceneFiles::replaceCharacter(const QString& file, const QString& other) {
    _scene.edit(tr("Change Character"), [&](TreeEdit& edit) {
        for (const XmlNode& child : edit.root().children)
            if (child.isElement("actor") && _scene.fileOf(child) == file)
                edit.set(child, "character", _scene.nameFor(other));
        return 0;
    });
}

/// A built-in character that is saved takes its part along to its new file.
void SceneFiles::followCharacter() {
    const Document& character = _studio.document;
    const QString before = std::exchange(_character.second, character.location());
    if (_scene.isOpen() && _character.first == character.character() && isBuiltIn(before) &&
        before != character.location())
        replaceCharacter(before, character.location());
}

void SceneFiles::keepUnsaved() {
    const auto content = [this] {
        return XmlNode{.text = "draft",
                       .attributes = {{"untitled", _scene.path().isEmpty() ? "true" : "false"},
                                      {"digest", std::to_string(_scene.fileDigest())}},
                       .children = _scene.treeAt(_scene.location()).children};
    };
    const auto list = [this, content]() -> std::vector<Unsaved> {
        if (!_scene.isModified())
            return {};
        const bool hasCast = _isLeaving && !_studio.work.list({WorkKind::Character}).empty();
        return {{tr("the changes to the scene %1").arg(_scene.fileName()),
                 (_scene.path().isEmpty() ? tr("The scene has no file yet, so you choose one.")
                                          : tr("They go into the scene's file.")) +
                     (hasCast ? tr(" Changes to its characters are saved with it.") : QString()),
                 [this, hasCast] { return hasCast ? save() : saveScene(); }, _scene.location().toStdString(), content}};
    };
    const auto recover = [this](const std::string& location, const XmlNode& stored) {
        const XmlNode& draft = rootElement(stored);
        if (std::ranges::none_of(draft.children, [](const XmlNode& child) { return child.isElement("scene"); }))
            throw std::runtime_error(tr("The draft's scene is damaged.").toStdString());
        take({documentOf(draft.children), toQt(location), draft.isTrue("untitled"),
              static_cast<std::size_t>(toQt(textOf(draft, "digest")).toULongLong())},
             true);
        followDisk();
    };
    _studio.work.keep(WorkKind::Scene, {list, recover});
    connect(&_scene, &SceneDocument::fileStateChanged, &_studio.work, &UnsavedWork::changed);
}

/// The folders too, since a save by renaming ends the watch on a file.
void SceneFiles::watch() {
    QMap<QString, std::int64_t> times;
    for (const QString& file : _session.castFiles())
        times[file] = _castTimes.contains(file) ? _castTimes[file] : modificationTime(file);
    _castTimes = times;
    const QStringList watched = _watcher.files() + _watcher.directories();
    for (const QString& file : _session.castFiles() + QStringList{_scene.path()})
        for (const QString& path : {file, QFileInfo(file).path()})
            if (!file.isEmpty() && !isBuiltIn(file) && !watched.contains(path) && QFileInfo::exists(path))
                _watcher.addPath(path);
}

void SceneFiles::followDisk() {
    watch();
    bool castHasChanged = false;
    for (auto file = _castTimes.begin(); file != _castTimes.end(); ++file)
        castHasChanged |= std::exchange(*file, modificationTime(file.key())) != modificationTime(file.key());
    if (castHasChanged)
        readCast();
    if (!_scene.path().isEmpty() && !_scene.isModified() && !QFileInfo::exists(_scene.path()))
        _scene.markModified(); // this is now the only copy
    const std::size_t digest = digestOfFile(_scene.path()).value_or(_scene.fileDigest());
    if (digest == _scene.fileDigest() || std::exchange(_askedAbout, digest) == digest)
        return;
    if (!_scene.isModified())
        return reload();
    askAboutChangedFile(
        _studio.messages, _scene.fileName(), [this] { reload(); }, [this] { _scene.acceptFile(); });
}

void SceneFiles::reload() {
    try {
        // Elements are numbered in file order, so these still hold where only values have changed.
        const Path path = _session.path();
        const NodeId selection = _scene.selection();
        _scene.open(readSceneFile(_scene.path()));
        _session.choosePath(path);
        if (findNode(_scene.root(), selection))
            _scene.select(selection);
        _askedAbout.reset();
        emit _studio.document.notice(tr("Followed a change on disk."));
    } catch (const std::runtime_error& error) {
        _scene.markModified(); // this is now the only good copy
        _studio.messages.tell(
            Severity::Warning, tr("%1 has changed on disk, and cannot be read now").arg(_scene.fileName()),
            QString::fromUtf8(error.what()).trimmed() + '\n' + tr("The scene is still here as it was."));
    }
}

} // namespace durative
