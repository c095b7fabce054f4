#pragma once

#include "core/document/edit/version_edits.h"
#include "core/document/stores/draft_store.h"
#include "core/document/xml/character_xml.h"
#include "editors/document/opened_file.h"
#include "viewers/theme/colors.h"

#include <QUndoStack>

#include <QDir>
#include <functional>
#include <memory>

namespace durative {

/// What an undo step does to other files. It is called before the step is redone (true) or undone (false).
using Consequence = std::function<void(bool stands)>;

/// A file's undo history as whole texts, which stay good while it is not open, and when its base changes.
struct TextHistory {
    struct Step {
        QString name;
        Consequence consequence;
    };

    /// Before the first step, and after each.
    std::vector<std::string> texts;
    std::vector<Step> steps;
    /// How many steps stand.
    std::size_t index = 0;
    /// What counts as being in the file, where that is known.
    std::optional<std::string> saved;

    [[nodiscard]] const std::string& text() const { return texts[index]; }
    [[nodiscard]] bool isModified() const { return saved != text(); }
};

/// The open file: its XML tree, the character read from that, the selection and the undo history.
/// Every change goes through here.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(TreeEdit&)>;

    /// What it needs of the other files in its window.
    struct Surroundings {
        std::function<FileReader()> reader = [] { return readFileOrResource; };
        /// Called while the document still has the old name. Throws `std::runtime_error` to refuse the new one.
        std::function<Consequence(const Renaming&)> followRenaming;
    };

    Document();
    ~Document() override;

    [[nodiscard]] const XmlNode& tree() const { return _tree; }
    [[nodiscard]] const XmlNode& root() const { return rootElement(_tree); }
    /// As much of it as can be read. It can be run only where the document is valid.
    [[nodiscard]] const std::shared_ptr<const Character>& character() const { return _character; }
    /// Of that character, in the current theme. They last until either changes.
    [[nodiscard]] const CharacterColors& colors() const;
    [[nodiscard]] bool isValid() const { return !_diagnostics.hasErrors(); }
    /// Errors first, then what is ignored or pointless.
    [[nodiscard]] std::vector<Diagnostic> problems() const;
    /// Empty where the document has no file of the user's yet.
    [[nodiscard]] QString path() const { return _untitled ? QString() : _location; }
    /// Its file; without one, the path that it was made from, and that its base is relative to.
    [[nodiscard]] const QString& location() const { return _location; }
    [[nodiscard]] const QStringList& bases() const { return _bases; }
    /// The folder that it was read from, which the tree's paths to an avatar and to recordings stay relative to.
    [[nodiscard]] QDir home() const { return _home; }
    [[nodiscard]] QString fileName() const;
    /// For something exported from it: its own path, with another ending.
    [[nodiscard]] QString suggestedPath(const QString& ending) const;
    /// What is being typed counts.
    [[nodiscard]] bool isModified() const { return !_history.isClean() || _typedIn; }
    /// The `digestOf` what its file held when it was last read or written.
    [[nodiscard]] std::size_t fileDigest() const { return _fileDigest; }
    /// Its `modificationTime` then.
    [[nodiscard]] std::int64_t fileTime() const { return _fileTime; }
    /// Counts the file as it is now as the one that the document was edited from.
    void acceptFile();
    QUndoStack& history() { return _history; }
    /// What a save to `location()` would write.
    [[nodiscard]] std::string text() const;
    /// With what is being typed, as if it had been entered.
    [[nodiscard]] Draft draft();

    void setSurroundings(Surroundings surroundings) { _surroundings = std::move(surroundings); }
    /// Reads any file as the window has it now, with its unsaved edits. It does not follow later ones, so any thread
    /// may use it.
    [[nodiscard]] FileReader reader() const { return _surroundings.reader(); }

    /// The file must have a tree, and hold a character.
    void open(OpenedFile file, bool untitled = false);
    /// The same document, read again. The undo history ends here.
    void reload(OpenedFile file);
    /// The same document over a base that has changed. The undo history goes on.
    void rebase(OpenedFile file);
    /// To be kept while another file is open. One of more than 256 MB is cut down to its present text.
    [[nodiscard]] TextHistory textHistory();
    /// Opens a file that was read from the history's present text, and goes on with that history.
    void resume(OpenedFile file, TextHistory kept);
    /// Its `text` has been written to its file.
    void markSaved();
    /// Also saves a built-in base beside it. Throws `FileError`, leaving the old file and the document as they were.
    void saveAs(const QString& path);

    /// While it is locked, edits are refused with a notice.
    void setLocked(bool locked);
    /// A digest of all in it that decides what the character feels: see `Lineup::behaviour`.
    [[nodiscard]] std::size_t behaviour() const;
    [[nodiscard]] bool isLocked() const { return _locked; }

    /// One undo step, called `text` in the menu. It includes what `changeKeepingVersions` adds.
    void edit(const QString& text, const Change& change);
    /// The same. Returns why a rename in it was refused for the sake of another file, where `edit` gives a notice.
    QString tryEdit(const QString& text, const Change& change);
    /// The same as `edit`, and selects the element that `change` gives.
    void editAndSelect(const QString& text, const std::function<NodeId(TreeEdit&)>& change);
    /// Gives a notice of why an edit was refused, if it was. Returns whether there was no objection.
    bool passes(const QString& objection);
    /// Shows a change in place of the last preview, as a drag does at each move. It must not depend on that preview.
    void preview(const Change& change);
    [[nodiscard]] bool isPreviewing() const { return _preview.has_value(); }
    /// Makes the preview one undo step.
    void commitPreview(const QString& text, Consequence consequence = {});
    void cancelPreview();

    /// Says that a field holds text which is not entered yet. `enter` makes its edit, and must change no widget.
    void beginTyping(const QObject* field, std::function<void()> enter);
    /// Whether `enter` would change anything. Nothing is changed, and nothing is signalled.
    [[nodiscard]] bool wouldChange(const std::function<void()>& enter);
    /// Its text was entered or dropped.
    void endTyping(const QObject* field);

    [[nodiscard]] const NodeIds& selection() const { return _selection; }
    /// 0 unless exactly one element is selected.
    [[nodiscard]] NodeId soleSelection() const { return _selection.size() == 1 ? *_selection.begin() : 0; }
    void select(NodeIds ids);

    /// Calls `refresh` now, and after each change for as long as `context` lives.
    void keepUp(const QObject* context, const std::function<void()>& refresh);

signals:
    void unlocked();
    /// Another document took the place of this one. `changed` follows.
    void opened();
    /// Before the first change of a gesture, an undo or a reload.
    void aboutToChange();
    void changed();
    void selectionChanged();
    /// The path, or whether there are unsaved edits.
    void fileStateChanged();
    /// The file on disk and the document have just been made to agree.
    void synchronised();
    /// A line for the status bar, from any editor.
    void notice(const QString& text);

private:
    class Command;

    void take(OpenedFile file);
    void takeTree(OpenedFile file);
    void takeHistory(TextHistory kept);
    [[nodiscard]] std::vector<Command*> commands() const;
    /// Turns the steps that are changes of the tree into texts.
    void writeDownSteps();
    /// For a step that is a text.
    void become(const std::string& own);
    void tryOut(const std::function<void()>& enter, std::function<void()> look);
    std::vector<TreeChange> changeTree(const Change& change);
    void rollBackPreview();
    /// Of changes that have just been made or taken back.
    void note(std::span<const TreeChange> changes);
    void reread();
    [[nodiscard]] std::string textAt(const QString& location, const QString& base) const;

    XmlNode _tree;
    NodeId _lastId = 0;
    std::shared_ptr<const Character> _character = std::make_shared<Character>();
    mutable CharacterColors _colors;
    /// What those were worked out for.
    mutable std::pair<std::shared_ptr<const Character>, const Theme*> _colored;
    Diagnostics _diagnostics;
    /// Those of the tree, while it has only been tuned since they were read.
    std::optional<ReadScripts> _scripts;
    /// What is pointless in them, once that has been asked.
    mutable std::optional<Diagnostics> _pointlessInScripts;
    bool _lacksBase = false;
    QString _location = "untitled.der.xml";
    bool _untitled = true;
    bool _locked = false;
    QDir _home;
    std::int64_t _fileTime = 0;
    std::size_t _fileDigest = 0;
    const QObject* _typedIn = nullptr;
    std::function<void()> _enterTyped;
    /// While it is set, an edit is taken back at once. This looks at it first, if it changed anything.
    std::function<void()> _lookAtTrial;
    /// As in the file when it was last opened or saved.
    NamesById _savedNames;
    QStringList _bases;
    std::optional<std::vector<TreeChange>> _preview;
    NodeIds _selection;
    Surroundings _surroundings;
    /// Of a history that was taken over: what is in the file, even if no step leads there.
    std::optional<std::string> _savedText;
    bool _isTakingHistory = false;
    QUndoStack _history;
};

} // namespace durative
