#include "core/document/edit/choice_edits.h"
#include "editors/document/editing.h"
#include "editors/inspector/field_editor.h"
#include "editors/inspector/page.h"
#include "editors/timeline/choice_commands.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

void addOptionRow(Page& page, NodeId option, int number) {
    const QString label = QObject::tr("option %1").arg(number);
    QBoxLayout* row = page.addLabelledRow(label);
    auto* name = new FieldEditor(page.document, {option}, ElementType::Option, "name", 0);
    name->findChild<QLineEdit*>()->setAccessibleName(label);
    row->addWidget(name, 1);
    row->addWidget(page.withEdit(iconButton("close", QObject::tr("Delete option %1").arg(number)),
                                 [option](Document& document, Playback&) { deleteOption(document, option); }));
}

void addOptionContents(Page& page, const XmlNode& option) {
    std::vector<NodeId> held;
    for (const XmlNode& child : option.children)
        if (child.type == XmlNode::Type::Element && !child.isRemoved())
            held.push_back(child.origin.node);
    if (held.empty())
        page.addNote(QObject::tr("The chosen option is empty. Double-click the timeline to add to it, or select an "
                                 "event and say when it happens."));
    page.addLinks(QObject::tr("The chosen option holds"), held);
}

} // namespace

void fillChoicePage(Page& page, NodeId choice, NodeId option) {
    page.addHeading([] { return QObject::tr("Choice"); })
        ->addWidget(
            page.withEdit(textButton(QObject::tr("Delete the choice")), [choice](Document& document, Playback&) {
                document.edit(QObject::tr("Delete Choice"), [choice](TreeEdit& edit) { edit.remove({choice}); });
            }));
    page.add(new FieldEditor(page.document, {choice}, ElementType::Choice, "name", 64));
    const XmlNode& root = page.document.root();
    int number = 0;
    for (const XmlNode* one : childrenOf({findNode(root, choice), ElementType::Choice}, ElementType::Option))
        addOptionRow(page, one->origin.node, ++number);
    QBoxLayout* row = page.addRow();
    row->addWidget(
        page.withEdit(textButton(QObject::tr("Add an option"), ""),
                      [choice](Document& document, Playback& playback) { addOptionTo(document, playback, choice); }));
    if (option != 0) {
        row->addWidget(page.withEdit(
            textButton(QObject::tr("Add a choice inside"), ""),
            [option](Document& document, Playback& playback) { addChoiceInto(document, playback, option); }));
        addOptionContents(page, *findNode(root, option));
    }
    row->addStretch();
    page.finish();
}

void addHolderChooser(Page& page, const std::vector<NodeId>& ids) {
    const std::vector<Located> above = pathTo(page.document.root(), ids.front());
    const Script* script =
        above.size() > 2 ? findByNode(page.document.character()->scripts.all(), above[1].node->origin.node) : nullptr;
    if (!script || !script->branches || !above.back().node->attribute("at"))
        return;
    QComboBox* box = choiceBox(QObject::tr("happens"));
    box->addItem(QObject::tr("on every path"), script->origin.node);
    for (const Choice& choice : script->choices())
        for (const Option& option : choice.options)
            box->addItem(QObject::tr("only with %1").arg(optionTitle(option.name, choice.name)), option.origin.node);
    const NodeId holder = holderOf(page.document.root(), ids.front());
    const bool isShared =
        std::ranges::all_of(ids, [&](NodeId id) { return holderOf(page.document.root(), id) == holder; });
    box->setPlaceholderText(QObject::tr("several"));
    box->setCurrentIndex(isShared ? box->findData(holder) : -1);
    QObject::connect(box, &QComboBox::activated, box, [&document = page.document, box, ids] {
        NodeIds moved(ids.begin(), ids.end());
        const NodeId into = box->currentData().toUInt();
        document.edit(QObject::tr("Move to Option"),
                      [&](TreeEdit& edit) { moved = moveIntoHolder(edit, moved, into); });
        document.select(moved);
    });
    page.addLabelledRow(box->accessibleName())->addWidget(box, 1);
}

} // namespace durative
