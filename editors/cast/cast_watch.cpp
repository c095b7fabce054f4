#include "editors/cast/cast_watch.h"

#include "viewers/theme/text.h"

#include <QFileInfo>

namespace durative {
namespace {

QString memberName(const CastFile& file, const QString& path) {
    const std::string* own = file.own ? rootElement(*file.own).attribute("name") : nullptr;
    return own && !own->empty() ? toQt(*own) : QFileInfo(path).fileName().section('.', 0, 0, QString::SectionSkipEmpty);
}

} // namespace

CastWatch::CastWatch(Document& document, Shelf& shelf) : _document(document), _shelf(shelf) {
    _calm.setSingleShot(true);
    _calm.setInterval(150);
    connect(&_disk, &QFileSystemWatcher::fileChanged, &_calm, qOverload<>(&QTimer::start));
    connect(&_disk, &QFileSystemWatcher::directoryChanged, &_calm, qOverload<>(&QTimer::start));
    connect(&_calm, &QTimer::timeout, this, &CastWatch::refresh);
    connect(&shelf, &Shelf::changed, this, [this] {
        if (!isOpen())
            return;
        followShelf();
        emit changed(false);
        refresh();
    });
    const auto giveUp = [this] { open({}); };
    connect(&_opener, &LatestJob::abandoned, this, giveUp);
    for (const LatestJob* job : {&_opener, &_follower}) {
        connect(job, &LatestJob::failed, this, &CastWatch::failed);
        connect(job, &LatestJob::failed, this, giveUp);
    }
}

void CastWatch::open(CastFolder folder, std::function<void()> then) {
    _opener.cancel();
    _follower.cancel();
    _shelf.setFolder(std::move(folder));
    adopt({});
    const std::function<void()> earlier = std::exchange(_afterOpening, std::move(then));
    _isOpening = isOpen();
    _isStale = false;
    emit folderChanged();
    if (isOpen())
        _opener.start([where = _shelf.folder(), others = _shelf.unsavedPaths(), read = _document.reader()](
                          const Progress& progress) { return contentsOf(where, others, read, {}, progress); },
                      [this](Contents contents) {
                          adopt(std::move(contents));
                          endOpening();
                      });
    if (earlier)
        earlier();
}

void CastWatch::setWatched(bool watched) {
    if (!std::exchange(_isWatched, watched) && watched) // the open scene may have changed too
        refresh();
}

void CastWatch::refresh() {
    _isStale = isOpen() && (!_isWatched || _isOpening);
    if (_isStale || !isOpen())
        return;
    _follower.start(
        [where = _shelf.folder(), others = _shelf.unsavedPaths(), read = _document.reader(),
         earlier = _contents](const Progress& progress) { return contentsOf(where, others, read, earlier, progress); },
        [this](Contents contents) { adopt(std::move(contents)); });
}

CastWatch::Contents CastWatch::contentsOf(const CastFolder& folder, const QStringList& others, const FileReader& read,
                                          const Contents& earlier, const Progress& progress) {
    std::vector<std::filesystem::path> paths = castFilesIn(nativePath(folder.path), folder.depth, progress);
    std::ranges::transform(others, std::back_inserter(paths), nativePath);
    std::erase_if(paths, [](const std::filesystem::path& path) { // a take can be long, and is not shown
        const std::string_view kind = kindOfFile(path);
        return kind == scriptKind || kind == takeKind;
    });
    Contents contents{readCast(paths, read, earlier.cast, progress)};
    std::map<const CastFile*, std::shared_ptr<const std::vector<CastValue>>> known;
    for (const CastMember& member : earlier.characters)
        known[member.file.get()] = member.values;
    const auto memberOf = [&folder](const std::shared_ptr<const CastFile>& file) {
        const QString path = QFile(file->path).fileName();
        return CastMember{.file = file,
                          .path = path,
                          .name = memberName(*file, path),
                          .isElsewhere = QDir(folder.path).relativeFilePath(path).startsWith("../")};
    };
    for (const auto& [place, depth] : familyTree(contents.cast)) {
        progress(1);
        CastMember& member = contents.characters.emplace_back(memberOf(contents.cast.files[place]));
        const CastFile& file = *member.file;
        member.depth = depth;
        member.values = known[&file];
        if (!member.values)
            member.values = std::make_shared<const std::vector<CastValue>>(
                file.own ? valuesOf(rootElement(file.merged), *file.character) : std::vector<CastValue>());
    }
    for (const std::shared_ptr<const CastFile>& file : contents.cast.files)
        if (file->kind == CastFile::Kind::Scene)
            contents.scenes.push_back(memberOf(file));
    return contents;
}

void CastWatch::adopt(Contents contents) {
    const auto isSame = [](const CastMember& one, const CastMember& other) {
        return one.path == other.path && one.depth == other.depth;
    };
    const bool reshapes = !std::ranges::equal(contents.characters, _contents.characters, isSame) ||
                          !std::ranges::equal(contents.scenes, _contents.scenes, isSame);
    emit aboutToChange(reshapes);
    _contents = std::move(contents);
    followShelf();
    watchDisk();
    emit changed(reshapes);
}

void CastWatch::followShelf() {
    const auto fileAt = [this](const QString& path) {
        const std::optional<std::size_t> place = cast().placeOf(nativePath(path));
        return place ? cast().files[*place].get() : nullptr;
    };
    _unsaved.clear();
    for (const QString& path : _shelf.unsavedPaths())
        _unsaved.insert(fileAt(path));
    const auto found = std::ranges::find(characters(), fileAt(_document.path()),
                                         [](const CastMember& member) { return member.file.get(); });
    _openPlace = found == characters().end() ? -1 : static_cast<int>(found - characters().begin());
}

/// The folders too, since a save by renaming ends the watch on a file.
void CastWatch::watchDisk() {
    QSet<QString> wanted;
    if (isOpen())
        wanted << _shelf.folder().path;
    for (const std::vector<CastMember>* members : {&characters(), &scenes()})
        for (const CastMember& member : *members)
            wanted << member.path << QFileInfo(member.path).path();
    for (const QString& path : _disk.files() + _disk.directories())
        if (!wanted.remove(path))
            _disk.removePath(path);
    if (!wanted.isEmpty())
        _disk.addPaths(wanted.values());
}

void CastWatch::endOpening() {
    _isOpening = false;
    if (_isStale)
        refresh();
    if (const std::function<void()> then = std::exchange(_afterOpening, {}))
        then();
}

} // namespace durative
