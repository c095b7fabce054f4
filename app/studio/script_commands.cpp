#include "app/studio/script_commands.h"

#include "app/studio/actions.h"
#include "app/studio/unsaved_takes.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/edit/script_edits.h"
#include "editors/document/editing.h"
#include "editors/timeline/choice_commands.h"
#include "viewers/theme/text.h"

#include "core/live/run/recorder.h"
#include <QInputDialog>

namespace durative {

ScriptCommands::ScriptCommands(Document& document, Playback& playback, ElementType type, QMenu* menu)
    : QObject(menu), _document(document), _playback(playback), _type(type), _window(menu->parentWidget()->window()) {
    const bool ofScripts = type == ElementType::Script;
    const QString noun = ofScripts ? tr("Script") : tr("Preset");
    const auto add = [&](const char* verb, const QString& text, std::function<void()> run) {
        return addCommand(menu, (std::string(verb) + (ofScripts ? "Script" : "Preset")).c_str(), text, {},
                          std::move(run));
    };
    add("new", tr("&New %1…").arg(noun), [=, this] {
        addAndChoose(tr("New %1").arg(noun),
                     ofScripts ? XmlNode{.text = "script", .attributes = {{"duration", "30"}}}
                               : XmlNode{.text = "preset"},
                     ofScripts ? "script" : "preset");
    });
    QAction* keep = nullptr;
    if (ofScripts) {
        keep = addCommand(menu, "keepTake", tr("&Keep the Take as a Script…"), QKeySequence("Ctrl+K"),
                          [this] { keepTake(); });
        keep->setIconText(tr("Keep…"));
        keep->setToolTip(tr("Keep what is playing, with your presses, as a new script"));
    } else {
        keep =
            addCommand(menu, "keepLevels", tr("&Keep the Present Levels as a Preset…"), {}, [this] { keepLevels(); });
    }
    menu->addSeparator();
    QList<QAction*> needingOne{
        add("inspect", tr("&Show in the Inspector"), [this] { _document.select({chosen()->origin.node}); }),
        add("rename", tr("&Rename…"), [this] { rename(); }),
        add("duplicate", tr("D&uplicate…"),
            [=, this] { addAndChoose(tr("Duplicate %1").arg(noun), XmlNode(*chosen()), textOf(*chosen(), "name")); }),
        add("delete", tr("&Delete"), [=, this] {
            const NodeId id = chosen()->origin.node;
            _document.edit(tr("Delete %1").arg(noun), [id](TreeEdit& edit) { removeWithReferences(edit, {id}); });
        })};

    if (ofScripts) {
        menu->addSeparator();
        needingOne << addCommand(menu, "addScriptChoice", tr("Add a &Choice"), {},
                                 [this] { addChoiceInto(_document, _playback, chosen()->origin.node); });
        needingOne.back()->setToolTip(tr("Let the script branch: each option holds events of its own"));
    }

    const auto refresh = [=, this] {
        for (QAction* action : needingOne)
            action->setEnabled(chosen() != nullptr);
        keep->setEnabled(_document.isValid() && (!ofScripts || !_playback.take().empty()));
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&playback.takes(), &Takes::changed, this, refresh);
    connect(&playback, &Playback::choiceChanged, this, refresh);
    refresh();
}

const XmlNode* ScriptCommands::chosen() const {
    const Script* script = _playback.script();
    const Preset* preset = findNamed(_playback.character().presets, _playback.lineup().preset);
    const NodeId id =
        _type == ElementType::Script ? (script ? script->origin.node : 0) : (preset ? preset->origin.node : 0);
    for (const XmlNode* element : childrenOf({&_document.root()}, _type))
        if (element->origin.node == id)
            return element;
    return nullptr;
}

bool ScriptCommands::addAndChoose(const QString& title, const XmlNode& element, const std::string& suggestion,
                                  const QString& preface) {
    const std::optional<QString> typed =
        askName(title, toQt(freshName(suggestion, declaredNames(_document.root(), _type))), preface);
    if (!typed)
        return false;
    NodeId added = 0;
    _document.edit(title, [&](TreeEdit& edit) { added = addNamed(edit, element, typed->toStdString()); });
    if (const Script* script = findByNode(_playback.character().scripts.all(), added); script && !_playback.isLive())
        _playback.chooseScript(script->name);
    if (const Preset* preset = findByNode(_playback.character().presets, added))
        _playback.choosePreset(preset->name);
    _document.select({added});
    return true;
}

void ScriptCommands::rename() {
    const std::optional<QString> typed = askName(tr("Rename"), toQt(textOf(*chosen(), "name")));
    if (const QString objection =
            typed && chosen() ? setTyped(_document, {chosen()->origin.node}, "name", *typed) : QString();
        !objection.isEmpty())
        emit _document.notice(tr("Not renamed: %1").arg(objection));
}

void ScriptCommands::keepTake() {
    const std::string played = _playback.scriptName();
    const Micros time = _playback.playhead().time();
    const XmlNode onPath = chosen() ? flattenedOn(*chosen(), _playback.script()->path) : XmlNode();
    XmlNode script = scriptFromTake(&onPath, _playback.script() ? _playback.script()->duration() : 0,
                                    elementsOf(_playback.takes().stored(played, _playback.character())),
                                    _playback.duration(), _playback.character().day);
    if (_playback.isLive()) // a cue should answer at once
        trimIdleStart(script);
    const bool losesWords = !_playback.takes().keepsWords() &&
                            std::ranges::count(_playback.take().events(), EventKind::Hear, &Event::kind) > 0;
    QString preface = wordsOnIdleEvents(_playback, played);
    if (!preface.isEmpty())
        preface += "\n\n";
    if (losesWords)
        preface += tr("Typed lines are kept as impulses, without their words.\nPlay > Stage > Record Typed Words "
                      "changes that.\n\n");
    if (!addAndChoose(tr("Keep the Take"), script, "take", preface))
        return;
    if (_playback.isLive())
        return emit _document.notice(tr("Kept as a cue. Ctrl+S saves it."));
    _playback.takes().clear(played);
    _playback.playhead().seek(time);
    followLatestStep(_document.history(), *this, [this, played](bool stands) {
        if (!stands && _playback.takes().canRestore(played))
            _playback.takes().restore(played);
    });
    emit _document.notice(tr("The take is now the script '%1'. Save the character to keep it on disk.")
                              .arg(toQt(_playback.scriptName())));
}

void ScriptCommands::keepLevels() {
    if (const Moment& moment = _playback.moment();
        moment.runSet && addAndChoose(tr("Keep the Levels"),
                                      presetOf(*moment.runSet->character, setsOf(moment.state(), false)), "preset"))
        _playback.playhead().seek(0);
}

std::optional<QString> ScriptCommands::askName(const QString& title, const QString& suggestion,
                                               const QString& preface) const {
    bool accepted = false;
    const QString label = _type == ElementType::Script ? tr("Name of the script:") : tr("Name of the preset:");
    const QString typed =
        QInputDialog::getText(_window, title, preface + label, QLineEdit::Normal, suggestion, &accepted).simplified();
    return accepted ? std::optional(typed.isEmpty() ? suggestion : typed) : std::nullopt;
}

} // namespace durative
