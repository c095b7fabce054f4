#pragma once

#include "core/document/cast/cast_values.h"
#include "editors/document/shelf.h"
#include "viewers/playback/latest_job.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace durative {

/// A character or a scene of the open cast.
struct CastMember {
    /// It stays the same object for as long as nothing that it was read from changes.
    std::shared_ptr<const CastFile> file;
    QString path;
    /// Its own, or else that of its file.
    QString name;
    /// In the family tree.
    int depth = 0;
    /// It is not in the cast's folder, but something there needs it.
    bool isElsewhere = false;
    std::shared_ptr<const std::vector<CastValue>> values;
};

/// Reads the shelf's folder in the background, and again after each edit and each change on disk.
class CastWatch : public QObject {
    Q_OBJECT
public:
    CastWatch(Document& document, Shelf& shelf);

    /// An empty path closes the cast. `then` runs once it has been read, or has failed to be.
    void open(CastFolder folder, std::function<void()> then = {});
    [[nodiscard]] bool isOpen() const { return !_shelf.folder().path.isEmpty(); }
    /// While nothing shows the cast, changes are only noted.
    void setWatched(bool watched);
    void refresh();

    [[nodiscard]] const Cast& cast() const { return _contents.cast; }
    /// Each is followed by its descendants.
    [[nodiscard]] const std::vector<CastMember>& characters() const { return _contents.characters; }
    [[nodiscard]] const std::vector<CastMember>& scenes() const { return _contents.scenes; }
    /// The open character's place among the characters, or -1.
    [[nodiscard]] int openPlace() const { return _openPlace; }
    [[nodiscard]] bool isUnsaved(const CastMember& member) const { return _unsaved.contains(member.file.get()); }

signals:
    /// Before the members are replaced. With `reshapes`, they are others or in another order.
    void aboutToChange(bool reshapes);
    void changed(bool reshaped);
    void folderChanged();
    void failed(const QString& message);

private:
    struct Contents {
        Cast cast;
        std::vector<CastMember> characters;
        std::vector<CastMember> scenes;
    };

    static Contents contentsOf(const CastFolder& folder, const QStringList& others, const FileReader& read,
                               const Contents& earlier, const Progress& progress);
    void adopt(Contents contents);
    void followShelf();
    void watchDisk();
    void endOpening();

    Document& _document;
    Shelf& _shelf;
    Contents _contents;
    int _openPlace = -1;
    std::set<const CastFile*> _unsaved;
    bool _isWatched = false;
    bool _isStale = false;
    bool _isOpening = false;
    std::function<void()> _afterOpening;
    QFileSystemWatcher _disk;
    /// Programs save in several steps.
    QTimer _calm;
    LatestJob _opener{tr("Reading the cast")};
    LatestJob _follower;
};

} // namespace durative
