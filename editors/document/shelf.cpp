#include "editors/document/shelf.h"

#include "core/document/cast/renaming.h"
#include "core/document/edit/outline.h"
#include "core/document/xml/versions.h"
#include "editors/document/questions.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace durative {
namespace {

std::filesystem::path identityOf(const QString& path) {
    return fileIdentity(nativePath(path));
}

QString filesInWords(const QStringList& paths) {
    const QString first = QFileInfo(paths.front()).fileName();
    return paths.size() == 1   ? first
           : paths.size() == 2 ? Shelf::tr("%1 and %2").arg(first, QFileInfo(paths.back()).fileName())
                               : Shelf::tr("%1 and %2 other files").arg(first, QString::number(paths.size() - 1));
}

} // namespace

Shelf::Shelf(Document& document, UnsavedWork& work, std::function<bool()> saveOpen)
    : _document(document), _work(work), _saveOpen(std::move(saveOpen)) {
    document.setSurroundings(
        {[this] { return reader(); }, [this](const Renaming& renaming) { return followRenaming(renaming); }});
    work.keep(WorkKind::Character,
              {[this] { return list(); }, [this](const std::string&, const XmlNode& content) { recover(content); }});
    connect(&document, &Document::opened, this, [this] {
        if (_isSwitching)
            return;
        _entries.clear();
        _tied.clear();
    });
    connect(&document, &Document::changed, this, &Shelf::changed);
    connect(&document, &Document::fileStateChanged, this, &Shelf::changed);
    connect(this, &Shelf::changed, &work, &UnsavedWork::changed);
}

std::optional<std::pair<std::string, std::size_t>> Shelf::release(const QString& path) {
    const auto taken = _entries.extract(identityOf(path));
    if (!taken || !taken.mapped().history.isModified())
        return std::nullopt;
    emit changed();
    return std::pair(taken.mapped().history.text(), taken.mapped().digest);
}

bool Shelf::offers(const QString& path) const {
    const QString within = QDir(_folder.path).relativeFilePath(QFileInfo(path).absoluteFilePath());
    const bool isOfCast =
        !_folder.path.isEmpty() && !isBuiltIn(path) && !within.startsWith("../") && within.count('/') <= _folder.depth;
    return (isOfCast || entryOf(path)) && !isOpen(path) && kindOfFile(nativePath(path)) == characterKind;
}

bool Shelf::isOpen(const QString& path) const {
    return !_document.path().isEmpty() &&
           (path == _document.path() || identityOf(path) == identityOf(_document.path()));
}

QStringList Shelf::unsavedPaths() const {
    QStringList paths;
    if (_document.isModified() && !_document.path().isEmpty())
        paths << _document.path();
    for (const auto& [identity, entry] : _entries)
        if (entry.history.isModified())
            paths << entry.path;
    return paths;
}

bool Shelf::switchTo(const QString& path) {
    if (isOpen(path))
        return true;
    if (_document.isLocked()) {
        emit _document.notice(tr("The character is locked. Play > Stage > Lock undoes that."));
        return false;
    }
    const bool hasFile = !_document.path().isEmpty();
    if (!_work.mayDrop({WorkKind::Arena, WorkKind::Take}) || (!hasFile && !_work.mayDrop({WorkKind::Character}, "")))
        return false;
    if (isOpen(path)) // it was saved there just now
        return true;

    const Entry* kept = entryOf(path);
    OpenedFile file =
        kept ? openBytes(kept->history.text(), kept->path, {}, {}, reader()) : openFile(path, {}, {}, reader());
    if (!file.tree || file.isScript()) {
        const QString name = QFileInfo(path).fileName();
        emit failed(tr("%1 was not opened").arg(name), file.report(name));
        return false;
    }
    emit aboutToSwitch();
    const QString former = _document.path();
    std::optional<TextHistory> history;
    if (kept) {
        file.time = kept->time;
        file.digest = kept->digest;
        history = kept->history;
    }
    std::optional<Entry> left = former.isEmpty() ? std::nullopt : std::optional(entryOfOpen());
    _entries.erase(identityOf(path));
    if (left && (left->history.isModified() || !left->history.steps.empty()))
        _entries[identityOf(former)] = std::move(*left);
    {
        const QScopedValueRollback switching(_isSwitching, true);
        if (history)
            _document.resume(std::move(file), std::move(*history));
        else
            _document.open(std::move(file));
    }
    emit switched(former);
    return true;
}

bool Shelf::save(const QStringList& paths) {
    _work.settle();
    const QStringList all = withDependents(paths);
    std::vector<FileChange> changes;
    for (const QString& path : all) {
        const Entry* entry = isOpen(path) ? nullptr : entryOf(path);
        bool isElsewhere = false;
        if (!saveUnlessChanged(
                &_work.window(), path, entry ? entry->digest : _document.fileDigest(), [] { return true; },
                [&] { return isElsewhere = saveCopy(path); }))
            return false;
        if (isElsewhere) { // the others rely on this very file
            if (entry && all.size() == 1)
                _entries.erase(identityOf(path));
            emit changed();
            return entry && all.size() == 1;
        }
        changes.push_back({nativePath(path), entry ? entry->history.text() : _document.text()});
    }
    try {
        saveTogether(changes);
    } catch (const FileError& error) {
        emit failed(tr("Nothing was saved"), tr("%1\nThe files are as they were, and your changes are still here.")
                                                 .arg(QString::fromUtf8(error.what())));
        return false;
    }
    for (const QString& path : all) {
        _tied.removeAll(path);
        if (const auto found = _entries.find(identityOf(path)); found != _entries.end()) {
            Entry& entry = found->second;
            entry.history.saved = entry.history.text();
            entry.time = modificationTime(path);
            entry.digest = digestOf(entry.history.text());
        }
    }
    if (std::ranges::any_of(all, [this](const QString& path) { return isOpen(path); }))
        _document.markSaved();
    emit changed();
    if (!all.isEmpty())
        emit saved(filesInWords(all));
    return std::ranges::none_of(all, [this](const QString& path) { return isUnsaved(path); });
}

void Shelf::saveOpenAs(const QString& path) {
    const QStringList tied = unsavedAmong(_tied);
    std::optional<Entry> left;
    if (tied.size() > 1 && tied.contains(_document.path()) && !isOpen(path))
        left = entryOfOpen();
    _document.saveAs(path);
    _entries.erase(identityOf(path));
    if (left)
        _entries[identityOf(left->path)] = *left;
    emit changed();
}

FileReader Shelf::reader() const {
    auto texts = std::make_shared<std::map<std::filesystem::path, std::string>>();
    for (const auto& [identity, entry] : _entries)
        if (entry.history.isModified())
            (*texts)[identity] = entry.history.text();
    if (!_document.path().isEmpty())
        (*texts)[identityOf(_document.path())] = _document.text();
    if (!_guest.path().isEmpty())
        (*texts)[identityOf(_guest.path())] = _guest.text();
    return [texts](const std::filesystem::path& path) {
        const auto found = texts->find(fileIdentity(path));
        return found == texts->end() ? readFileOrResource(path) : found->second;
    };
}

const Shelf::Entry* Shelf::entryOf(const QString& path) const {
    const auto found = _entries.empty() ? _entries.end() : _entries.find(identityOf(path));
    if (found == _entries.end())
        return nullptr;
    return found->second.history.isModified() || digestOfFile(path) == found->second.digest ? &found->second : nullptr;
}

bool Shelf::isUnsaved(const QString& path) const {
    const auto found = _entries.find(identityOf(path));
    return found == _entries.end() ? isOpen(path) && _document.isModified() : found->second.history.isModified();
}

bool Shelf::isGuest(const QString& path) const {
    return !_guest.path().isEmpty() && identityOf(path) == identityOf(_guest.path());
}

Shelf::Entry Shelf::entryOfOpen() {
    return {_document.path(), _document.textHistory(), _document.fileTime(), _document.fileDigest()};
}

Consequence Shelf::followRenaming(const Renaming& renaming) {
    const auto last = std::make_shared<std::vector<Rewrite>>(rewritesFor(renaming));
    apply(*last, renaming);
    if (!last->empty()) {
        QStringList reached;
        std::ranges::transform(*last, std::back_inserter(reached), &Rewrite::path);
        emit _document.notice(tr("The new name has reached %1 too.").arg(filesInWords(reached)));
    }
    return [this, renaming, last, declarer = _document.path()](bool stands) {
        if (!isOpen(declarer)) // it has been saved under another name
            return;
        const Renaming turn = stands ? renaming : renaming.reversed();
        std::vector<Rewrite> rewrites;
        try {
            rewrites = rewritesFor(turn);
        } catch (const std::runtime_error& error) {
            emit failed(tr("The name has not changed in every file"), QString::fromUtf8(error.what()));
        }
        // A file that has not been edited since gets back its very text.
        const FileReader read = reader();
        for (const Rewrite& earlier : *last) {
            if ((entryOf(earlier.path) || isGuest(earlier.path)) && read(nativePath(earlier.path)) == earlier.after) {
                std::erase_if(rewrites, [&](const Rewrite& one) { return one.path == earlier.path; });
                rewrites.push_back({earlier.path, earlier.after, earlier.before});
            }
        }
        apply(rewrites, turn);
        *last = std::move(rewrites);
    };
}

std::vector<Shelf::Rewrite> Shelf::rewritesFor(const Renaming& renaming) const {
    std::vector<std::filesystem::path> paths{nativePath(_document.path())};
    std::ranges::transform(unsavedPaths(), std::back_inserter(paths), nativePath);
    if (!_guest.path().isEmpty())
        paths.push_back(nativePath(_guest.path()));
    for (const CastFolder& folder : {CastFolder{QFileInfo(_document.path()).path()}, _folder}) {
        try {
            if (!folder.path.isEmpty())
                std::ranges::copy(castFilesIn(nativePath(folder.path), folder.depth), std::back_inserter(paths));
        } catch (const FileError&) { // whatever is in there reaches the part by its former name
            continue;
        }
    }
    const Cast cast = readCast(paths, reader());
    std::vector<Rewrite> rewrites;
    if (!cast.files.front()->own)
        return rewrites;
    for (FileChange& change : planRename(cast, {0}, renaming).changes)
        if (const std::size_t place = cast.placeOf(change.path).value_or(0); place != 0)
            rewrites.push_back(
                {QFile(change.path).fileName(), writeXml(*cast.files[place]->own), std::move(change.text)});
    return rewrites;
}

void Shelf::apply(const std::vector<Rewrite>& rewrites, const Renaming& renaming) {
    if (!rewrites.empty() && !_tied.contains(_document.path()))
        _tied.prepend(_document.path());
    for (const Rewrite& rewrite : rewrites) {
        if (isGuest(rewrite.path)) {
            _guest.rewrite(rewrite.after);
            continue;
        }
        if (!entryOf(rewrite.path))
            _entries[identityOf(rewrite.path)] = {rewrite.path,
                                                  {.texts = {rewrite.before}, .saved = rewrite.before},
                                                  modificationTime(rewrite.path),
                                                  digestOfFile(rewrite.path).value_or(0)};
        Entry& entry = _entries[identityOf(rewrite.path)];
        // Undoing a relative's own earlier edit must not bring the old name back.
        for (std::size_t i = 0; !entry.history.steps.empty() && i < entry.history.texts.size(); ++i) {
            XmlNode tree = parsedText(entry.history.texts[i]);
            usePresentNames(rootElement(tree), ElementType::Character, renaming.asFormerNames());
            entry.history.texts[i] = writeXml(tree);
        }
        entry.history.texts[entry.history.index] = rewrite.after;
        if (!_tied.contains(entry.path))
            _tied << entry.path;
    }
}

QStringList Shelf::withDependents(QStringList paths) const {
    paths = unsavedAmong(paths);
    if (_entries.empty())
        return paths;
    const FileReader read = reader();
    const QStringList tied = unsavedAmong(_tied);
    bool hasTied = false;
    for (QStringList waiting = paths; !waiting.isEmpty();) {
        const QString path = waiting.takeFirst();
        const auto add = [&](const QString& other) {
            if (!paths.contains(other))
                waiting << other;
            paths.removeAll(other);
            paths.prepend(other);
        };
        if (tied.contains(path) && !std::exchange(hasTied, true))
            std::for_each(tied.rbegin(), tied.rend(), add);
        const std::string text = read(nativePath(path));
        const OpenedFile shown = openBytes(text, path, {}, {}, read);
        QStringList bases;
        std::ranges::transform(shown.bases, std::back_inserter(bases), QDir::cleanPath);
        bases.removeIf([&](const QString& base) { return paths.contains(base) || !isUnsaved(base); });
        if (!bases.isEmpty() && openBytes(text, path).report({}) != shown.report({}))
            std::ranges::for_each(bases, add);
    }
    return paths;
}

QStringList Shelf::unsavedAmong(QStringList paths) const {
    paths.removeIf([this](const QString& path) { return !isUnsaved(path); });
    return paths;
}

bool Shelf::saveCopy(const QString& path) {
    XmlNode tree = parsedText(reader()(nativePath(path)));
    const QString copy = askSavePath(&_work.window(), tr("Save under another name"), path, rootElement(tree).text);
    if (copy.isEmpty())
        return false;
    (isScene(tree) ? keepCastInReach : keepBaseInReach)(tree, nativePath(path), nativePath(copy));
    try {
        saveFile(nativePath(copy), writeXml(tree));
        return true;
    } catch (const FileError& error) {
        emit failed(tr("Nothing was saved"), QString::fromUtf8(error.what()));
        return false;
    }
}

std::vector<Unsaved> Shelf::list() {
    constexpr qsizetype mostListed = 5;
    std::vector<Unsaved> all;
    QStringList tied = unsavedAmong(_tied);
    if (tied.size() > 1)
        all.push_back(unsavedOf(tied, tr("They share a new name, so they go into their files together.")));
    else
        tied.clear();
    if (_document.isModified() && !tied.contains(_document.path()))
        all.push_back({tr("the changes to %1").arg(_document.fileName()),
                       _document.path().isEmpty() ? tr("The character has no file yet, so you choose one.")
                                                  : tr("They go into the character's file."),
                       _saveOpen});
    QStringList others = unsavedPaths();
    others.removeIf([&](const QString& path) { return path == _document.path() || tied.contains(path); });
    if (others.size() > mostListed)
        all.push_back(unsavedOf(others, tr("They go into their own files.")));
    else
        for (const QString& path : others)
            all.push_back(unsavedOf({path}, tr("They go into that file.")));
    return all;
}

Unsaved Shelf::unsavedOf(const QStringList& paths, const QString& whereTo) {
    const auto content = [this, paths] {
        XmlNode files{.text = "files"};
        for (const QString& path : paths) {
            XmlNode& file =
                files.children.emplace_back(XmlNode{.text = "file", .attributes = {{"path", path.toStdString()}}});
            if (_tied.contains(path))
                file.setAttribute("tied", "true");
            if (const Entry* entry = entryOf(path)) { // the draft has the open one's text already
                file.setAttribute("time", std::to_string(entry->time));
                file.setAttribute("text", entry->history.text());
            }
        }
        return files;
    };
    return {tr("the changes to %1").arg(filesInWords(paths)), whereTo, [this, paths] { return save(paths); },
            paths.front().toStdString(), content};
}

void Shelf::recover(const XmlNode& content) {
    for (const XmlNode& file : rootElement(content).children) {
        const QString path = toQt(textOf(file, "path"));
        const std::string* text = file.attribute("text");
        if (Diagnostics diagnostics; path.isEmpty() || (text && !parseXml(*text, diagnostics)))
            throw std::runtime_error(tr("The draft of %1 is damaged.").arg(path).toStdString());
        if (file.isTrue("tied"))
            _tied << path;
        const std::int64_t time = toQt(textOf(file, "time")).toLongLong();
        if (text)
            _entries[identityOf(path)] = {
                path, {.texts = {*text}}, time, modificationTime(path) == time ? digestOfFile(path).value_or(0) : 0};
    }
    if (!_document.bases().isEmpty())
        _document.rebase(openBytes(_document.text(), _document.location(), {}, {}, reader()));
    emit changed();
}

} // namespace durative
