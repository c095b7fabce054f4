#include "editors/timeline/choice_commands.h"

#include "core/document/edit/choice_edits.h"
#include "editors/document/editing.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

void addAndOpen(Document& document, Playback& playback, const QString& undoText,
                const std::function<NodeId(TreeEdit&)>& add) {
    NodeId option = 0;
    document.edit(undoText, [&](TreeEdit& edit) { option = add(edit); });
    if (option == 0)
        return;
    openOption(document, playback, option);
    document.select({option});
    emit document.notice(QObject::tr("Name the option in the inspector. New events now go into it."));
}

} // namespace

void openOption(Document& document, Playback& playback, NodeId option) {
    if (const Script* script = playingScript(document, playback))
        playback.changeScriptPath([script, option](ChosenPath& path) {
            path.take(*script, option);
            path.addInto(option);
        });
}

void playPathTo(const Document& document, Playback& playback, NodeId element) {
    const std::vector<Located> above = pathTo(document.root(), element);
    const Script* own =
        above.size() > 2 ? findByNode(playback.character().scripts.all(), above[1].node->origin.node) : nullptr;
    if (!own)
        return;
    if (own->name != playback.scriptName())
        playback.chooseScript(own->name);
    const NodeId holder = above.back().type == ElementType::Option ? element : holderOf(document.root(), element);
    if (const Script* script = playingScript(document, playback);
        script && holder != script->origin.node && !script->path.takes(holder))
        playback.changeScriptPath([script, holder](ChosenPath& path) { path.take(*script, holder); });
}

void addChoiceInto(Document& document, Playback& playback, NodeId holder) {
    addAndOpen(document, playback, QObject::tr("Add Choice"),
               [holder](TreeEdit& edit) { return addScriptChoice(edit, holder); });
}

void addOptionTo(Document& document, Playback& playback, NodeId choice) {
    addAndOpen(document, playback, QObject::tr("Add Option"),
               [choice](TreeEdit& edit) { return addScriptOption(edit, choice); });
}

void deleteOption(Document& document, NodeId option) {
    const std::vector<Located> above = pathTo(document.root(), option);
    if (above.size() < 2)
        return;
    const NodeId choice = above[above.size() - 2].node->origin.node;
    document.edit(QObject::tr("Delete Option"),
                  [option](TreeEdit& edit) { edit.remove(withEmptiedChoices(edit.root(), {option})); });
    if (!pathTo(document.root(), choice).empty())
        document.select({choice});
}

QString optionTitle(const std::string& option, const std::string& choice) {
    return (choice.empty() ? toQt(option) : QString("%1 (%2)").arg(toQt(option), toQt(choice))).simplified();
}

} // namespace durative
