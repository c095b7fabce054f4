#pragma once

#include "core/document/stores/draft_store.h"
#include "core/document/xml/xml.h"

#include <QObject>

#include <set>

class QUndoStack;

namespace durative {

/// In the order in which they are saved: an arena and a scene name their characters' files.
enum class WorkKind { Character, Arena, Scene, Fit, Mapping, Take, Figure, Show };
inline constexpr std::array<std::string_view, 8> workKindNames{"character", "arena", "scene",  "fit",
                                                               "mapping",   "take",  "figure", "show"};

/// One thing that the user has made, and that is in no file.
struct Unsaved {
    /// Such as "the changes to actor.der.xml".
    QString what;
    /// Where saving puts it, as a sentence.
    QString whereTo;
    /// False where that failed, which it tells, or was cancelled.
    std::function<bool()> save;
    /// What a draft keeps of it, as in `DraftPart`. The character needs neither, since every draft holds it.
    std::string source;
    std::function<XmlNode()> content;
    /// A sentence on what saving would leave out, or nothing. It may be null.
    std::function<QString()> leftOut;
};

/// All that one window could lose. The title, the draft and the question before anything is dropped follow this list,
/// so a new kind of work needs only a `Keeper`.
class UnsavedWork : public QObject {
    Q_OBJECT
public:
    using Kinds = std::set<WorkKind>;

    struct Keeper {
        std::function<std::vector<Unsaved>()> list;
        /// Brings a draft's part back, so that `list` has it at once. Throws `std::runtime_error`.
        std::function<void(const std::string& source, const XmlNode& content)> recover;
    };

    explicit UnsavedWork(QWidget& window);

    /// That of the window which the widget belongs to.
    static UnsavedWork& of(const QWidget& widget);

    [[nodiscard]] QWidget& window() const { return _window; }
    void keep(WorkKind kind, Keeper keeper) { _keepers[kind] = std::move(keeper); }

    /// Of these kinds, or without any of all.
    [[nodiscard]] std::vector<Unsaved> list(const Kinds& kinds = {}) const;
    [[nodiscard]] bool isEmpty() const { return list().empty(); }
    [[nodiscard]] std::vector<DraftPart> draftParts() const;
    /// Throws `std::runtime_error`.
    void recover(const DraftPart& part);

    /// Enters what is being typed, and ends whatever else is under way.
    void settle();
    /// Asks once about all of these kinds, where there is any, and saves what the user chooses. False where the user
    /// wants to go on with it, or it was not saved. With a `source`, it asks only about that one.
    bool mayDrop(const Kinds& kinds = {}, const std::optional<std::string>& source = {});

signals:
    /// Keepers emit it when their list, or what is in it, may have changed.
    void changed();
    void settling();

private:
    QWidget& _window;
    std::map<WorkKind, Keeper> _keepers;
};

/// For work that an edit takes into the character: calls `react(false)` whenever the history's latest step is undone,
/// and `react(true)` when it is redone, until that step or `context` is gone.
void followLatestStep(QUndoStack& history, QObject& context, std::function<void(bool)> react);

} // namespace durative
