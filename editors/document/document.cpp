#include "editors/document/document.h"

#include "core/document/edit/outline.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"
#include "core/model/advice.h"

#include <QDir>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace durative {
namespace {

/// Copies a built-in character and its ancestors into a folder, without replacing a different file.
QStringList copyBuiltIns(const QStringList& bases, const QString& child) {
    const QDir folder = QFileInfo(child).dir();
    QStringList copies;
    QString copied;
    for (auto base = bases.rbegin(); base != bases.rend(); ++base) {
        XmlNode tree = parsedText(readFileOrResource(nativePath(*base)));
        if (!copied.isEmpty())
            rootElement(tree).setAttribute("extends", QFileInfo(copied).fileName().toStdString());
        const std::string bytes = writeXml(tree);
        const QFileInfo source(*base);
        copied = folder.filePath(source.fileName());
        for (int number = 2; copied == child || (QFileInfo::exists(copied) && readFile(nativePath(copied)) != bytes);
             ++number)
            copied = folder.filePath(source.baseName() + '-' + QString::number(number) + '.' + source.completeSuffix());
        if (!QFileInfo::exists(copied))
            writeFile(nativePath(copied), bytes);
        copies.prepend(copied);
    }
    return copies;
}

std::string movedText(const std::string& text, const QString& from, const QString& to) {
    XmlNode tree = parsedText(text);
    keepBaseInReach(tree, nativePath(from), nativePath(to));
    return writeXml(tree);
}

} // namespace

/// Its changes are in the tree already when it is pushed. They hold for one tree only, so all steps become texts before
/// the tree is read anew.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, std::vector<TreeChange> ofTree, Consequence ofOthers)
        : QUndoCommand(text), changes(std::move(ofTree)), consequence(std::move(ofOthers)), _document(document) {}

    void undo() override { replay(false); }

    void redo() override {
        if (std::exchange(_pushed, true))
            replay(true);
    }

    /// Empty once it has the texts.
    std::vector<TreeChange> changes;
    std::string before;
    std::string after;
    Consequence consequence;

private:
    void replay(bool stands) {
        if (_document._isTakingHistory)
            return;
        _document.rollBackPreview();
        emit _document.aboutToChange();
        emit _document.notice({}); // it may be about what is undone
        if (consequence)
            consequence(stands);
        if (changes.empty())
            return _document.become(stands ? after : before);
        (stands ? durative::redo : durative::undo)(_document._tree, changes);
        _document.note(changes);
        _document.reread();
    }

    Document& _document;
    bool _pushed = false;
};

Document::Document()
    : _tree{.type = XmlNode::Type::Document, .children = {{.origin = {.node = 1}, .text = "character"}}}, _lastId(1) {
    connect(&_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    _history.disconnect(this); // it reports its own clearing as it goes
}

const CharacterColors& Document::colors() const {
    if (const std::pair wanted(_character, &theme()); std::exchange(_colored, wanted) != wanted)
        _colors = CharacterColors(*_character);
    return _colors;
}

std::vector<Diagnostic> Document::problems() const {
    Diagnostics all = _diagnostics;
    if (isValid()) {
        if (!_pointlessInScripts) {
            _pointlessInScripts.emplace();
            for (const Script& script : _character->scripts)
                findPointless(script, *_character, *_pointlessInScripts);
        }
        findPointlessOutsideScripts(*_character, all);
        all.adopt(*_pointlessInScripts);
    }
    std::vector<Diagnostic> sorted = all.inLineOrder();
    std::ranges::stable_sort(sorted, std::greater(), &Diagnostic::severity);
    return sorted;
}

std::size_t Document::behaviour() const {
    XmlNode felt{.text = "character", .attributes = {{"day", textOf(root(), "day")}}};
    for (const XmlNode& child : root().children) {
        if (child.isContent() && !child.isElement("script") && !child.isElement("preset") &&
            !child.isElement("bound") && !child.isElement("face"))
            std::erase_if(felt.children.emplace_back(child).attributes, [](const XmlAttribute& attribute) {
                return attribute.name == "x" || attribute.name == "y" || attribute.name == "color" ||
                       attribute.name == "description";
            });
    }
    return digestOf(writeXml(felt));
}

void Document::setLocked(bool locked) {
    if (std::exchange(_locked, locked) && !locked)
        emit unlocked();
}

QString Document::fileName() const {
    return QFileInfo(_location).fileName();
}

QString Document::suggestedPath(const QString& ending) const {
    return (_untitled ? QDir::current() : QFileInfo(_location).dir()).filePath(fileName().section('.', 0, 0) + ending);
}

std::string Document::text() const {
    return textAt(_location, _bases.value(0));
}

void Document::acceptFile() {
    _fileTime = modificationTime(_location);
    _fileDigest = digestOfFile(_location).value_or(0);
    emit fileStateChanged();
}

Draft Document::draft() {
    Draft draft{.location = _location.toStdString(),
                .untitled = _untitled,
                .xml = text(),
                .fileTime = _fileTime,
                .edited = isModified()};
    if (_typedIn)
        tryOut(_enterTyped, [&] { draft.xml = text(); });
    return draft;
}

void Document::open(OpenedFile file, bool untitled) {
    _untitled = untitled || isBuiltIn(file.path);
    take(std::move(file));
    emit opened();
    emit changed();
}

void Document::reload(OpenedFile file) {
    // An unsaved rename that is dropped here must not live on in other files.
    if (std::ranges::any_of(commands(), [](const Command* step) { return step->consequence != nullptr; })) {
        while (_history.index() > std::max(_history.cleanIndex(), 0))
            _history.undo();
        while (_history.index() < _history.cleanIndex())
            _history.redo();
    }
    emit aboutToChange();
    take(std::move(file));
    emit changed();
}

void Document::rebase(OpenedFile file) {
    TextHistory kept = textHistory();
    emit aboutToChange();
    take(std::move(file));
    takeHistory(std::move(kept));
    emit changed();
}

TextHistory Document::textHistory() {
    constexpr std::size_t mostBytes = std::size_t{256} << 20U;
    commitPreview(tr("Drag"));
    TextHistory kept{.texts = {text()}, .saved = _savedText};
    if (_history.count() > 0 && kept.text().size() * _history.count() <= mostBytes) {
        writeDownSteps();
        kept.texts = {commands().front()->before};
        for (const Command* step : commands()) {
            kept.texts.push_back(step->after);
            kept.steps.push_back({step->text(), step->consequence});
        }
        kept.index = _history.index();
    }
    if (_history.isClean())
        kept.saved = kept.text();
    else if (_history.cleanIndex() >= 0 && !kept.steps.empty())
        kept.saved = kept.texts[_history.cleanIndex()];
    else if (!kept.isModified())
        kept.saved.reset(); // the file has gone or changed meanwhile
    return kept;
}

void Document::resume(OpenedFile file, TextHistory kept) {
    _untitled = false;
    take(std::move(file));
    takeHistory(std::move(kept));
    emit opened();
    emit changed();
}

void Document::markSaved() {
    _savedNames = namesIn(root());
    _savedText.reset();
    _history.setClean();
    acceptFile();
    emit synchronised();
}

void Document::saveAs(const QString& path) {
    commitPreview(tr("Drag"));
    const QString location = absolutePath(path);
    if (std::ranges::any_of(_bases, [&](const QString& base) {
            return QFileInfo::exists(base) && QFileInfo(base) == QFileInfo(location);
        }))
        throw FileError(tr("%1: this character extends that file, so it cannot replace it").arg(path).toStdString());
    const QStringList bases = !_bases.isEmpty() && isBuiltIn(_bases.front()) ? copyBuiltIns(_bases, location) : _bases;
    saveFile(nativePath(location), textAt(location, bases.value(0)));
    for (Command* step : location == _location ? std::vector<Command*>() : commands())
        if (step->changes.empty())
            for (std::string* own : {&step->before, &step->after})
                *own = movedText(*own, _location, location);
    _location = location;
    _bases = bases;
    _untitled = false;
    markSaved();
}

void Document::edit(const QString& text, const Change& change) {
    passes(tryEdit(text, change));
}

QString Document::tryEdit(const QString& text, const Change& change) {
    if (_lookAtTrial) {
        std::vector<TreeChange> changes = changeTree(change);
        if (!changes.empty())
            _lookAtTrial();
        undo(_tree, changes);
        return {};
    }
    commitPreview(tr("Drag"));
    if (_locked) {
        preview(change); // which says so
        return {};
    }
    const NamesById names = namesIn(root());
    std::vector<TreeChange> changes = changeTree(change);
    if (changes.empty())
        return {};
    Consequence consequence;
    if (const std::vector<Renaming> renamings = renamingsSince(names, root());
        renamings.size() == 1 && !_untitled && _surroundings.followRenaming) {
        undo(_tree, changes);
        try {
            consequence = _surroundings.followRenaming(renamings.front());
        } catch (const std::runtime_error& error) {
            return QString::fromUtf8(error.what());
        }
        redo(_tree, changes);
    }
    note(changes);
    _preview = std::move(changes);
    emit aboutToChange();
    reread();
    commitPreview(text, std::move(consequence));
    return {};
}

void Document::editAndSelect(const QString& text, const std::function<NodeId(TreeEdit&)>& change) {
    NodeId element = 0;
    edit(text, [&](TreeEdit& made) { element = change(made); });
    select({element});
}

bool Document::passes(const QString& objection) {
    if (!objection.isEmpty())
        emit notice(tr("Not changed: %1").arg(objection));
    return objection.isEmpty();
}

void Document::preview(const Change& change) {
    if (_locked)
        return emit notice(tr("The character is locked. Play > Stage > Lock undoes that."));
    const bool continues = _preview && !_preview->empty();
    rollBackPreview();
    _preview = changeTree(change);
    note(*_preview);
    if (!continues && !_preview->empty())
        emit aboutToChange();
    if (continues || !_preview->empty())
        reread();
}

void Document::commitPreview(const QString& text, Consequence consequence) {
    if (auto changes = std::exchange(_preview, std::nullopt); changes && !changes->empty())
        _history.push(new Command(*this, text, std::move(*changes), std::move(consequence)));
}

void Document::cancelPreview() {
    preview([](TreeEdit&) {});
    _preview.reset();
}

void Document::beginTyping(const QObject* field, std::function<void()> enter) {
    _typedIn = field;
    _enterTyped = std::move(enter);
    emit fileStateChanged();
}

bool Document::wouldChange(const std::function<void()>& enter) {
    bool changes = false;
    tryOut(enter, [&changes] { changes = true; });
    return changes;
}

void Document::endTyping(const QObject* field) {
    if (_typedIn == field)
        beginTyping(nullptr, {});
}

void Document::select(NodeIds ids) {
    ids.erase(0); // no element
    if (ids == _selection)
        return;
    _selection = std::move(ids);
    emit selectionChanged();
}

void Document::keepUp(const QObject* context, const std::function<void()>& refresh) {
    connect(this, &Document::changed, context, refresh);
    refresh();
}

void Document::take(OpenedFile file) {
    _location = absolutePath(file.path);
    if (file.time) {
        _fileTime = *file.time;
        _fileDigest = file.digest;
    }
    takeTree(std::move(file));
    _savedText.reset();
    _history.clear();
    select({});
    emit fileStateChanged();
    emit synchronised();
}

void Document::takeTree(OpenedFile file) {
    _preview.reset();
    _tree = std::move(*file.tree);
    _lastId = highestId(_tree);
    _savedNames = _untitled ? NamesById() : namesIn(root()); // no game has saved a character that has no file
    _character = std::make_shared<const Character>(std::move(file.character));
    _diagnostics = std::move(file.diagnostics);
    _scripts.reset();
    _pointlessInScripts.reset();
    if (_diagnostics.inLineOrder().empty())
        _scripts = {_character->scripts};
    _lacksBase = file.lacksBase;
    _home = QFileInfo(_location).dir();
    _typedIn = nullptr;
    _bases.clear();
    std::ranges::transform(file.bases, std::back_inserter(_bases), absolutePath);
}

void Document::takeHistory(TextHistory kept) {
    const QScopedValueRollback taking(_isTakingHistory, true);
    const auto clean = kept.isModified() ? std::ranges::find(kept.texts, kept.saved) : kept.texts.begin() + kept.index;
    if (clean != kept.texts.begin())
        _history.resetClean();
    for (std::size_t i = 0; i < kept.steps.size(); ++i) {
        auto* step = new Command(*this, kept.steps[i].name, {}, std::move(kept.steps[i].consequence));
        step->before = kept.texts[i];
        step->after = kept.texts[i + 1];
        _history.push(step);
        if (clean == kept.texts.begin() + i + 1)
            _history.setClean();
    }
    _history.setIndex(static_cast<int>(kept.index));
    _savedText = std::move(kept.saved);
}

std::vector<Document::Command*> Document::commands() const {
    std::vector<Command*> all;
    all.reserve(_history.count());
    for (int i = 0; i < _history.count(); ++i)
        all.push_back(static_cast<Command*>(const_cast<QUndoCommand*>(_history.command(i))));
    return all;
}

/// Those steps are the last ones, and all before them stand.
void Document::writeDownSteps() {
    const std::vector<Command*> all = commands();
    const auto standing = static_cast<std::size_t>(_history.index());
    std::size_t first = all.size();
    while (first > 0 && !all[first - 1]->changes.empty())
        --first;
    if (first == all.size())
        return;
    for (std::size_t i = standing; i < all.size(); ++i)
        redo(_tree, all[i]->changes);
    std::string own = text();
    for (std::size_t i = all.size(); i-- > first;) {
        undo(_tree, all[i]->changes);
        all[i]->after = std::exchange(own, text());
        all[i]->before = own;
    }
    for (std::size_t i = first; i < all.size(); ++i) {
        if (i < standing)
            redo(_tree, all[i]->changes);
        all[i]->changes.clear();
    }
}

void Document::become(const std::string& own) {
    writeDownSteps();
    const XmlNode former = _selection.empty() ? XmlNode() : _tree;
    takeTree(openBytes(own, _location, {}, {}, reader()));
    NodeIds surviving = _selection;
    std::erase_if(surviving, [&](NodeId id) {
        const XmlNode* was = findNode(former, id);
        const XmlNode* is = findNode(_tree, id);
        return !was || !is || was->text != is->text || textOf(*was, "name") != textOf(*is, "name");
    });
    select(std::move(surviving));
    emit synchronised();
    emit changed();
}

void Document::tryOut(const std::function<void()>& enter, std::function<void()> look) {
    const QSignalBlocker unseen(this);
    const QScopedValueRollback onlyThere(_lookAtTrial, std::move(look));
    const QScopedValueRollback selection(_selection);
    enter();
}

std::vector<TreeChange> Document::changeTree(const Change& change) {
    TreeEdit edit(_tree, _lastId);
    changeKeepingVersions(edit, _savedNames, change);
    return edit.takeChanges();
}

void Document::rollBackPreview() {
    if (auto changes = std::exchange(_preview, std::nullopt)) {
        undo(_tree, *changes);
        note(*changes);
    }
}

void Document::note(std::span<const TreeChange> changes) {
    if (!onlyTunes(_tree, changes))
        _scripts.reset();
}

void Document::reread() {
    Diagnostics diagnostics;
    const bool isOnlyTuned = _scripts.has_value();
    if (!isOnlyTuned)
        _pointlessInScripts.reset();
    _character =
        std::make_shared<const Character>(readCharacter(_tree, diagnostics, nativePath(_home.path()), _scripts));
    if (!_lacksBase)
        _diagnostics = std::move(diagnostics);
    NodeIds surviving = isOnlyTuned ? _selection : NodeIds();
    if (!isOnlyTuned && !_selection.empty()) {
        forEachElement(root(), [&](const std::vector<Located>& path) {
            if (_selection.contains(path.back().node->origin.node))
                surviving.insert(path.back().node->origin.node);
        });
    }
    const bool selectionShrank = std::exchange(_selection, surviving) != surviving;
    emit changed();
    if (selectionShrank)
        emit selectionChanged();
}

/// With the paths of its base, its avatar and its recordings as they are written, unless those no longer lead there.
std::string Document::textAt(const QString& location, const QString& base) const {
    const QDir folder = QFileInfo(location).dir();
    if (base.isEmpty() && folder == _home)
        return writeXml(_tree);
    XmlNode own = base.isEmpty() ? _tree : ownPart(_tree);
    if (!base.isEmpty() && absolutePath(folder.filePath(QString::fromStdString(textOf(root(), "extends")))) != base)
        rootElement(own).setAttribute("extends", folder.relativeFilePath(base).toStdString());
    if (folder != _home)
        changeMediaPaths(own, [&](std::filesystem::path& file) {
            file = nativePath(folder.relativeFilePath(
                QDir::cleanPath(_home.absoluteFilePath(QString::fromStdU16String(file.u16string())))));
        });
    return writeXml(own);
}

} // namespace durative
