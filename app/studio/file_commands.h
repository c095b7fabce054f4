#pragma once

#include "app/studio/dialogue_files.h"
#include "core/analysis/library/stored_run.h"
#include "editors/document/document.h"
#include "editors/document/overlay.h"
#include "editors/document/shelf.h"
#include "viewers/playback/playback.h"

class QDir;
class QMenu;

namespace durative {

class FaceModel;
class MessageBar;

inline constexpr const char* firstExample = ":/examples/actor.der.xml";

/// Whether the file's name says that it is delimited text.
bool isTableFile(const QString& path);
/// By its name, or else by how it begins.
bool holdsScene(const QString& path);
bool holdsShow(const QString& path);
bool holdsFigure(const QString& path);
/// Whether it is not an avatar, a table, an arena, a scene, dialogue, a figure or a show.
bool holdsCharacterOrScript(const QString& path);

/// In lower case, with dashes between its words. It may be empty.
QString fileStemOf(const std::string& title);
/// With a number after the stem, where that is taken.
QString freePathIn(const QDir& folder, const QString& stem, const QString& ending);

/// The File menu: the gallery, opening, saving, recent files and the examples.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Document& document, UnsavedWork& work, Playback& playback, FaceModel& face, MessageBar& messages,
                 QMenu* menu);

    /// Opens characters, and adds scripts or an avatar to the open one, in the background and in order. It stops at a
    /// file that cannot be edited, and leaves the document as it was. `then` runs at the end either way.
    void open(
        QStringList paths, const std::function<void()>& then = [] {});
    /// An untitled copy of a built-in character.
    void openTemplate(const QString& path);
    /// As an untitled character, after asking about the open one.
    void openText(std::string text);
    /// As an untitled character, playing its script under its preset.
    void openKeptRun(const StoredRun& source);
    /// Under its own name or that of its file, and plays it.
    void addScript(const XmlNode& script, const QString& path);
    Shelf& shelf() { return _shelf; }
    Overlay& overlay() { return _overlay; }
    void chooseAndOverlay();
    bool save();
    /// Makes sure that the character is in a file as it is. One that has none goes into that folder, unless its name is
    /// taken.
    bool saveInto(const QDir& folder);
    /// Says so in the status bar, along with what is still unsaved.
    void tellSaved(const QString& name);
    /// Puts it first among the recent files.
    static void remember(const QString& path);
    /// The latest of them that is still there and is no show, since a show opens ports and windows. Empty for none.
    static QString lastFile();
    /// Where a dialog for files starts.
    [[nodiscard]] QString folder() const;

signals:
    /// File > Save, which in an arena is about the arena too.
    void saveWanted();
    /// It was opened or dropped, and may be a script or data.
    void tableOffered(const QString& path);
    void figureOffered(const QString& path);
    void arenaOffered(const QString& path);
    void sceneOffered(const QString& path);
    /// While a scene is shown.
    void soundOffered(const QString& path);
    /// `then` must run once it is open, or has failed to.
    void folderOffered(const QString& path, const std::function<void()>& then);
    void showOffered(const QString& path, const std::function<void()>& then);
    void dialogueRead(const QString& path, const durative::OpenedDialogue& dialogue);
    /// A new child is open, and has no name of its own yet.
    void childBegun();

private:
    /// Asks about all that goes with the open character.
    bool mayDiscard();
    void addNewMenu(QMenu* menu);
    void openChild();
    void openChildOf(const QFileInfo& base);
    void openUntitled(
        std::string bytes, const QString& folder, const std::function<void()>& then = [] {});
    void chooseAndOpen(const QString& title, const QString& filter);
    bool saveAs();
    bool saveTo(const QString& path);
    bool take(OpenedFile file);
    void fillRecentMenu(QMenu* menu);

    Document& _document;
    UnsavedWork& _work;
    Playback& _playback;
    FaceModel& _face;
    MessageBar& _messages;
    Shelf _shelf;
    Overlay _overlay;
    LatestJob _reader{tr("Reading the file")};
};

} // namespace durative
