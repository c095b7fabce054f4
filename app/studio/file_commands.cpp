#include "app/studio/file_commands.h"

#include "app/studio/actions.h"
#include "app/studio/gallery.h"
#include "app/studio/message_bar.h"
#include "core/base/files.h"
#include "core/document/edit/outline.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"
#include "core/formats/export/line_recordings.h"
#include "core/live/show/show_xml.h"
#include "editors/document/questions.h"
#include "editors/face/look_editor.h"
#include "editors/face/recordings.h"
#include "editors/research/figure_file.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace durative {
namespace {

constexpr const char* recentKey = "recentFiles";

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

bool isOfKind(const QString& path, const QString& ending, std::string_view kind) {
    return path.endsWith(ending, Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && kindOfFile(nativePath(path)) == kind);
}

bool isArenaFile(const QString& path) {
    return path.endsWith(".arena.xml", Qt::CaseInsensitive);
}

} // namespace

QString FileCommands::lastFile() {
    for (const QString& path : recentFiles())
        if (QFileInfo::exists(path) && !holdsShow(path))
            return path;
    return {};
}

void FileCommands::remember(const QString& path) {
    constexpr int mostRecent = 8;
    if (path.isEmpty())
        return;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

bool holdsScene(const QString& path) {
    return isOfKind(path, ".scene.xml", sceneKind);
}

bool holdsShow(const QString& path) {
    return isOfKind(path, toQt(showFileEnding), showKind);
}

bool holdsFigure(const QString& path) {
    return isOfKind(path, figureFileEnding, figureKind);
}

bool isTableFile(const QString& path) {
    return QStringList{"csv", "tsv", "txt", "dat"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool holdsCharacterOrScript(const QString& path) {
    return !isAvatarFile(path) && !isSoundFile(nativePath(path)) && !isTableFile(path) && !isArenaFile(path) &&
           !holdsScene(path) && !isDialogueFile(path) && !holdsFigure(path) && !holdsShow(path);
}

QString fileStemOf(const std::string& title) {
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    return toQt(title).toLower().split(between, Qt::SkipEmptyParts).join('-').left(60);
}

QString freePathIn(const QDir& folder, const QString& stem, const QString& ending) {
    QString path = folder.absoluteFilePath(stem + ending);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.absoluteFilePath(stem + '-' + QString::number(number) + ending);
    return path;
}

FileCommands::FileCommands(Document& document, UnsavedWork& work, Playback& playback, FaceModel& face,
                           MessageBar& messages, QMenu* menu)
    : _document(document), _work(work), _playback(playback), _face(face), _messages(messages),
      _shelf(document, work, [this] { return save(); }), _overlay(document, playback) {
    addNewMenu(menu->addMenu(tr("&New")));
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [this] {
        chooseAndOpen(tr("Open a character, a script, a scene, a show, dialogue, an avatar or data"),
                      tr("Files that open (*.xml *.emotionml *.csv *.tsv *.srt *.vtt *.ink *.ink.json *.yarn *.glb "
                         "*.gltf *.vrm)"));
    });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QMenu* examples = menu->addMenu(tr("&Examples"));
    examples->setObjectName("examples");
    for (const QFileInfo& example : QDir(":/examples").entryInfoList())
        examples->addAction(example.baseName(), this, [this, path = example.filePath()] { open({path}); });
    menu->addSeparator();
    QMenu* imports = menu->addMenu(tr("&Import"));
    imports->setObjectName("import");
    addCommand(imports, "importDialogue", tr("&Dialogue as a Scene…"), {}, [this] {
        chooseAndOpen(tr("Import dialogue"),
                      tr("Subtitles, tables and Ink (*.srt *.vtt *.csv *.tsv *.ink *.ink.json)"));
    });
    menu->addMenu(tr("E&xport"))->setObjectName("export");
    menu->addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [this] { emit saveWanted(); });
    addCommand(menu, "saveAs", tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), [this] { saveAs(); });

    connect(&_shelf, &Shelf::saved, this, [this](const QString& what) {
        _messages.hide();
        tellSaved(what);
    });
    connect(&_shelf, &Shelf::failed, this, [this](const QString& headline, const QString& details) {
        _messages.tell(Severity::Error, headline, details);
    });
    connect(&work, &UnsavedWork::settling, this, [this] { _document.commitPreview(tr("Drag")); });

    _messages.relay(_reader, &LatestJob::failed, Severity::Error, tr("The file was not opened"));
    _messages.relay(_overlay, &Overlay::failed, Severity::Error, tr("The characters cannot be overlaid"));
}

void FileCommands::open(QStringList paths, const std::function<void()>& then) {
    if (paths.isEmpty())
        return then();
    const QString path = paths.takeFirst();
    if (QFileInfo(path).isDir())
        return emit folderOffered(path, [this, paths, then] { open(paths, then); });
    if (holdsShow(path))
        return emit showOffered(path, [this, paths, then] { open(paths, then); });
    if (_shelf.offers(path))
        return open(_shelf.switchTo(path) ? paths : QStringList(), then);
    if (isDialogueFile(path) || isTableFile(path)) {
        _reader.cancel();
        return _reader.start([path](const Progress& progress) { return openDialogue(path, progress); },
                             [this, path, paths, then](const std::optional<OpenedDialogue>& dialogue) {
                                 _messages.hide();
                                 if (dialogue)
                                     emit dialogueRead(path, *dialogue);
                                 else
                                     emit tableOffered(path);
                                 open(paths, then);
                             });
    }
    if (!holdsCharacterOrScript(path)) {
        _messages.hide();
        if (isAvatarFile(path))
            useAvatar(_document, _face, path);
        else if (isSoundFile(nativePath(path)) && _playback.isOfScene())
            emit soundOffered(path);
        else if (isSoundFile(nativePath(path)))
            useRecording(_document, _playback, _playback.playhead().time() / 100'000 * 100'000, path);
        else if (holdsFigure(path))
            emit figureOffered(path);
        else if (isArenaFile(path))
            emit arenaOffered(path);
        else
            emit sceneOffered(path);
        return open(paths, then);
    }
    _reader.cancel();
    _reader.start(
        [path, player = _document.character()](const Progress& progress) { return openFile(path, *player, progress); },
        [this, paths, then](OpenedFile file) { open(take(std::move(file)) ? paths : QStringList(), then); });
}

void FileCommands::openTemplate(const QString& path) {
    if (mayDiscard())
        openUntitled(readFileOrResource(nativePath(path)), ":/templates");
}

void FileCommands::openKeptRun(const StoredRun& source) {
    if (!mayDiscard())
        return;
    openUntitled(source.characterXml, folder(), [this, source] {
        Diagnostics ignored;
        const std::optional<XmlNode> script = parseXml(source.scriptXml, ignored);
        if (!script || !_document.isValid())
            return;
        const XmlNode& played = rootElement(*script);
        const Script* own = findNamed(_document.character()->scripts, textOf(played, "name"));
        if (own && writeXml(toXml(*own)) == writeXml(toXml(readScript(*script, *_document.character(), ignored))))
            _playback.chooseScript(own->name);
        else
            addScript(played, "run");
        _playback.choosePreset(findNamed(_document.character()->presets, source.preset) ? source.preset : "");
        _playback.changeLineup([&](Lineup& lineup) { lineup.memories = specOf(source).memories; });
        emit _document.notice(tr("This is the character as it was in that run. Saving makes a new file."));
    });
}

void FileCommands::addScript(const XmlNode& script, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const std::string own = textOf(script, "name");
    const std::string wanted = own.empty() ? name.section('.', 0, 0, QString::SectionSkipEmpty).toStdString() : own;
    NodeId added = 0;
    _work.settle();
    _document.edit(tr("Add Script"), [&](TreeEdit& edit) { added = addNamed(edit, script, wanted); });
    if (const Script* playable = findByNode(_playback.character().scripts.all(), added))
        _playback.chooseScript(playable->name);
    emit _document.notice(tr("Added the script of %1 to the character.").arg(name));
}

void FileCommands::chooseAndOverlay() {
    // Among the built-in examples there is no folder to choose from, so the rest of the family is taken.
    const auto ancestorOf = [](const QString& path, const QStringList& bases) {
        return bases.isEmpty() ? path : bases.back();
    };
    QStringList paths;
    for (const QFileInfo& example :
         isBuiltIn(_document.location()) ? QDir(":/examples").entryInfoList() : QFileInfoList())
        if (const QString path = example.filePath();
            path != _document.location() &&
            ancestorOf(path, openFile(path).bases) == ancestorOf(_document.location(), _document.bases()))
            paths << path;
    if (paths.isEmpty()) {
        paths = QFileDialog::getOpenFileNames(_messages.window(), tr("Characters to overlay on this script"), folder(),
                                              tr("Characters (*.xml);;All files (*)"));
    }
    if (!paths.isEmpty())
        _overlay.show(paths);
}

void FileCommands::addNewMenu(QMenu* menu) {
    addCommand(menu, "new", tr("From the &Gallery…"), QKeySequence::New, [this] {
        auto* gallery = new Gallery(_messages.window());
        connect(gallery, &Gallery::chosen, this, &FileCommands::openTemplate, Qt::QueuedConnection);
        gallery->open();
    });
    addCommand(menu, "newChild", tr("A &Child of This Character"), {}, [this] { openChild(); });
    QAction* sibling = addCommand(menu, "newSibling", tr("Another Child of Its Ba&se"), {}, [this] {
        if (mayDiscard())
            openChildOf(QFileInfo(_document.bases().front()));
    });
    connect(&_document, &Document::fileStateChanged, sibling,
            [this, sibling] { sibling->setEnabled(!_document.bases().isEmpty()); });
    sibling->setEnabled(false);
}

void FileCommands::openChild() {
    if (!mayDiscard())
        return;
    if (!QFileInfo::exists(_document.location()) && !saveAs()) // a base must be a file
        return;
    openChildOf(QFileInfo(_document.location()));
}

void FileCommands::openChildOf(const QFileInfo& base) {
    const XmlNode child{
        .text = "character",
        .attributes = {{"format", std::to_string(limits::formatVersion)}, {"extends", base.fileName().toStdString()}}};
    openUntitled(writeXml(child), base.path(), [this, name = base.fileName()] {
        emit _document.notice(tr("This is a new child of %1. Give it a name, and change what differs.").arg(name));
        emit childBegun();
    });
}

void FileCommands::openText(std::string text) {
    if (mayDiscard())
        openUntitled(std::move(text), folder());
}

void FileCommands::openUntitled(std::string bytes, const QString& folder, const std::function<void()>& then) {
    const QString location = freePathIn(folder, "untitled", ".der.xml");
    _reader.cancel();
    _reader.start([bytes = std::move(bytes),
                   location](const Progress& progress) { return openBytes(bytes, location, {}, progress); },
                  [this, then](OpenedFile file) {
                      if (!file.tree || file.isScript())
                          return _messages.tell(Severity::Error, tr("The character was not opened"),
                                                file.report(_document.fileName()));
                      _document.open(std::move(file), true);
                      _messages.hide();
                      then();
                  });
}

bool FileCommands::save() {
    _work.settle();
    if (_document.path().isEmpty())
        return saveAs();
    if (_shelf.goesWithOthers(_document.path()))
        return _shelf.save({_document.path()});
    return saveUnlessChanged(
        _messages.window(), _document.path(), _document.fileDigest(), [this] { return saveTo(_document.path()); },
        [this] { return saveAs(); });
}

bool FileCommands::saveInto(const QDir& folder) {
    if (!_document.path().isEmpty())
        return !_document.isModified() || save();
    return folder.exists(_document.fileName()) ? saveAs() : saveTo(folder.filePath(_document.fileName()));
}

bool FileCommands::mayDiscard() {
    return _work.mayDrop({WorkKind::Character, WorkKind::Arena, WorkKind::Take, WorkKind::Show});
}

void FileCommands::chooseAndOpen(const QString& title, const QString& filter) {
    const QString path =
        QFileDialog::getOpenFileName(_messages.window(), title, folder(), filter + tr(";;All files (*)"));
    if (!path.isEmpty())
        open({path});
}

bool FileCommands::saveAs() {
    _work.settle();
    const QString named = fileStemOf(_document.character()->name) + ".der.xml";
    const bool hasOwnName = !named.startsWith('.') && (!_document.root().base || overrides(_document.root(), "name"));
    const bool isNew = _document.fileName().startsWith("untitled") && hasOwnName;
    const QString path = askSavePath(
        _messages.window(), tr("Save the character"),
        QDir(folder()).filePath(isNew && !QDir(folder()).exists(named) ? named : _document.fileName()), "character",
        [this](const QString& chosen) {
            if (std::ranges::any_of(_document.bases(), [&](const QString& base) {
                    return QFileInfo::exists(base) && QFileInfo(base) == QFileInfo(chosen);
                }))
                throw FileError(
                    tr("%1: this character extends that file; give it another name").arg(chosen).toStdString());
        });
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    const bool copiesBase = isBuiltIn(_document.bases().value(0));
    try {
        _shelf.saveOpenAs(path);
    } catch (const FileError& error) {
        _messages.tell(Severity::Error, tr("The character was not saved"),
                       tr("%1\nThe file is as it was, and your changes are still here. %2")
                           .arg(QString::fromUtf8(error.what()), path == _document.path()
                                                                     ? tr("Try File > Save As.")
                                                                     : tr("Try another folder or name.")));
        return false;
    }
    _messages.hide();
    remember(_document.path());
    tellSaved(copiesBase ? tr("%1, and beside it its base, %2")
                               .arg(_document.fileName(), QFileInfo(_document.bases().front()).fileName())
                         : _document.fileName());
    if (_document.isModified())
        _messages.tell(Severity::Warning, tr("What you were typing was not saved"),
                       tr("The inspector says what is wrong with it. Mend it, or press Esc there to drop it."));
    return !_document.isModified();
}

void FileCommands::tellSaved(const QString& name) {
    QStringList others;
    for (const Unsaved& one : _work.list())
        others << one.what;
    emit _document.notice(others.isEmpty() ? tr("Saved %1.").arg(name)
                                           : tr("Saved %1. Still unsaved: %2.").arg(name, others.join("; ")));
}

bool FileCommands::take(OpenedFile file) {
    const QString name = QFileInfo(file.path).fileName();
    const QString report = file.report(name);
    const Severity severity = file.diagnostics.hasErrors() ? Severity::Error : Severity::Warning;
    if (!file.tree || (file.isScript() && severity == Severity::Error)) {
        _messages.tell(Severity::Error, tr("%1 was not opened").arg(name), report);
        return false;
    }
    if (file.isScript()) {
        addScript(rootElement(*file.tree), file.path);
    } else {
        const bool hadEdits = _document.isModified() || !_shelf.unsavedPaths().isEmpty();
        if (!mayDiscard())
            return false;
        if (hadEdits) // this file or its base may have been saved just now
            if (OpenedFile again = openFile(file.path); again.tree && !again.isScript())
                file = std::move(again);
        _document.open(std::move(file));
        _playback.playhead().setPlaying(_document.isValid());
        remember(_document.path());
    }
    _messages.hide();
    if (!report.isEmpty())
        _messages.tell(severity,
                       (severity == Severity::Error ? tr("%1 has errors, and cannot play until they are mended")
                                                    : tr("%1 was opened, with warnings"))
                           .arg(name),
                       report);
    return severity != Severity::Error;
}

void FileCommands::fillRecentMenu(QMenu* menu) {
    menu->clear();
    for (const QString& path : recentFiles())
        menu->addAction(plainMenuText(menu->fontMetrics().elidedText(path, Qt::ElideLeft, 420)), this,
                        [this, path] { open({path}); });
    if (menu->isEmpty())
        menu->addAction(tr("No files yet"))->setEnabled(false);
}

QString FileCommands::folder() const {
    const QString last = isBuiltIn(_document.location()) ? recentFiles().value(0) : _document.location();
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path();
}

} // namespace durative
