#pragma once

#include "app/studio/dialogue_files.h"
#include "app/studio/workspace.h"
#include "editors/scene/scene_session.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace durative {

/// Opens and saves the scene, keeps it among the unsaved work, and follows its file and its cast's on disk.
class SceneFiles : public QObject {
    Q_OBJECT
public:
    SceneFiles(const StudioParts& studio, SceneSession& session);

    /// In the background. All three ask first about a scene that is not saved.
    void open(const QString& path);
    bool openBlank();
    /// A scene that is in no file yet, and counts as unsaved. `tree` is a document or a `<scene>`, and its characters'
    /// paths are relative to `folder`. `name` is what its file would be called, without an ending.
    bool openUnsaved(XmlNode tree, const QString& folder, const QString& name = "untitled");
    /// The built-in one, at once.
    void openExample();

    /// With those of its characters and their bases that have unsaved edits.
    bool save();
    bool saveAs();

    /// Has the session read the cast as the window has it now.
    void readCast();

signals:
    /// A scene has been opened or recovered.
    void opened();

private:
    /// Asks about the scene alone, so saving it then saves its characters too, as `save` does.
    bool mayLeave();
    bool take(SceneFile file, bool isUnsaved);
    /// The same without a question.
    void show(SceneFile file, bool isUnsaved);
    /// Lets a rename in a character reach the open scene.
    void followRenames();
    void takeDialogue(const QString& path, const OpenedDialogue& dialogue);
    bool saveScene();
    bool saveTo(const QString& path);
    /// A file cannot name a character that is built in, so each is saved beside it.
    void saveBuiltInsIn(const QDir& folder);
    void replaceCharacter(const QString& file, const QString& other);
    void followCharacter();
    void keepUnsaved();
    void watch();
    void followDisk();
    void reload();

    const StudioParts& _studio;
    SceneSession& _session;
    SceneDocument& _scene;
    /// The open character and its location, as of its last change.
    std::pair<std::shared_ptr<const Character>, QString> _character;
    /// When each file of the cast was last changed.
    QMap<QString, std::int64_t> _castTimes;
    /// What the scene's file held when the user was last asked about it.
    std::optional<std::size_t> _askedAbout;
    bool _isLeaving = false;
    QFileSystemWatcher _watcher;
    /// Editors save in several steps.
    QTimer _calm;
    LatestJob _reader{tr("Reading the scene")};
};

} // namespace durative
