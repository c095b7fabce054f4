#pragma once

#include "editors/document/document.h"
#include "editors/document/unsaved_work.h"

namespace durative {

/// A folder that is open as a cast.
struct CastFolder {
    /// Absolute; empty for none.
    QString path;
    /// How many levels of subfolders count.
    int depth = 0;
};

/// The files that a window holds besides the open character: characters that were put aside with their undo histories,
/// and whatever a rename has reached. Opening anything in another way than `switchTo` empties it.
class Shelf : public QObject {
    Q_OBJECT
public:
    /// A file that another editor of the window has open, and keeps among the unsaved work itself.
    struct Guest {
        /// Empty while there is none.
        std::function<QString()> path = [] { return QString(); };
        std::function<std::string()> text;
        /// With a text that differs from its own only in the values of attributes.
        std::function<void(const std::string&)> rewrite;
    };

    /// `saveOpen` saves the open character in the ordinary way.
    Shelf(Document& document, UnsavedWork& work, std::function<bool()> saveOpen);

    [[nodiscard]] const CastFolder& folder() const { return _folder; }
    void setFolder(CastFolder folder) { _folder = std::move(folder); }

    /// Renames then reach it where it is open.
    void setGuest(Guest guest) { _guest = std::move(guest); }
    /// For a file that is becoming the guest: gives up its unsaved text, if it has one, along with the digest of the
    /// file that this was made from.
    std::optional<std::pair<std::string, std::size_t>> release(const QString& path);

    /// Whether it is another character of the cast or the shelf, which is opened with `switchTo`.
    [[nodiscard]] bool offers(const QString& path) const;
    [[nodiscard]] bool isOpen(const QString& path) const;
    /// The open character's too.
    [[nodiscard]] QStringList unsavedPaths() const;

    /// Makes it the open character, and keeps the present one. False where it cannot be edited, which it tells, or the
    /// user wants to go on with work that cannot be put aside.
    bool switchTo(const QString& path);

    /// Whether saving this file saves others: those that share a rename with it, and unsaved bases that it relies on.
    [[nodiscard]] bool goesWithOthers(const QString& path) const { return withDependents({path}).size() > 1; }
    /// Saves these and what goes with them, all or none. False where that failed, which it tells, or was cancelled.
    bool save(const QStringList& paths);
    /// As `Document::saveAs`. An unsaved rename stays in the old file too, since the relatives go on extending that.
    void saveOpenAs(const QString& path);

signals:
    /// What `Document::reader` gives, or what is unsaved.
    void changed();
    void aboutToSwitch();
    /// `former` is empty where the character had no file.
    void switched(const QString& former);
    /// Such as "mara.der.xml and 6 other files".
    void saved(const QString& what);
    void failed(const QString& headline, const QString& details);

private:
    struct Entry {
        QString path;
        TextHistory history;
        /// Of the file on disk, as in `OpenedFile`.
        std::int64_t time = 0;
        std::size_t digest = 0;
    };

    /// One file's part in a rename.
    struct Rewrite {
        QString path;
        std::string before;
        std::string after;
    };

    [[nodiscard]] FileReader reader() const;
    /// Null where there is none, or it has no edits and its file has changed since.
    [[nodiscard]] const Entry* entryOf(const QString& path) const;
    [[nodiscard]] bool isUnsaved(const QString& path) const;
    [[nodiscard]] bool isGuest(const QString& path) const;
    [[nodiscard]] Entry entryOfOpen();

    Consequence followRenaming(const Renaming& renaming);
    /// What it does to the other files. Throws `std::runtime_error`.
    [[nodiscard]] std::vector<Rewrite> rewritesFor(const Renaming& renaming) const;
    void apply(const std::vector<Rewrite>& rewrites, const Renaming& renaming);

    /// Bases come first.
    [[nodiscard]] QStringList withDependents(QStringList paths) const;
    [[nodiscard]] QStringList unsavedAmong(QStringList paths) const;
    bool saveCopy(const QString& path);
    [[nodiscard]] std::vector<Unsaved> list();
    [[nodiscard]] Unsaved unsavedOf(const QStringList& paths, const QString& whereTo);
    void recover(const XmlNode& content);

    Document& _document;
    UnsavedWork& _work;
    std::function<bool()> _saveOpen;
    Guest _guest;
    CastFolder _folder;
    /// By `fileIdentity`.
    std::map<std::filesystem::path, Entry> _entries;
    /// The files that renames have reached since those were last saved, bases first.
    QStringList _tied;
    bool _isSwitching = false;
};

} // namespace durative
