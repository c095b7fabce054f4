#include "editors/traits/trait_commands.h"

#include "core/document/edit/references.h"
#include "core/document/edit/trait_edits.h"
#include "core/document/xml/field_checks.h"
#include "viewers/theme/text.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>

namespace durative {
namespace {

/// One undo step. Selects the trait, which is added where there is none of that name.
void linkToTrait(Document& document, const std::string& name, const std::vector<NodeId>& ids, std::string_view field) {
    Character known{.dimensions = document.character()->dimensions, .traits = document.character()->traits};
    document.editAndSelect(ids.empty() ? QObject::tr("Add Trait") : QObject::tr("Add to a Trait"), [&](TreeEdit& edit) {
        if (!findNamed(known.traits, name)) {
            const XmlNode element{.text = "trait", .attributes = {{"name", name}}};
            known.traits.push_back(
                {.name = name, .origin = {.node = addElement(edit, edit.root().origin.node, element)}});
        }
        for (const NodeId id : ids)
            addToTrait(edit, known, name, id, field);
        return findNamed(known.traits, name)->origin.node;
    });
}

bool suitsTraits(const Document& document, const std::vector<NodeId>& ids, std::string_view field) {
    return std::ranges::any_of(ids, [&](NodeId id) {
        return placeOf(*document.character(), id).dimension &&
               !parameterNameOf(*document.character(), id, field).empty();
    });
}

} // namespace

void addNewTrait(Document& document, QWidget* parent, const std::vector<NodeId>& ids, std::string_view field) {
    const std::string name = QInputDialog::getText(parent, QObject::tr("New trait"),
                                                   QObject::tr("A side of the personality, such as pride:"))
                                 .simplified()
                                 .toStdString();
    if (name.empty())
        return;
    if (const std::string problem = fieldProblem(*specOf(ElementType::Trait).field("name"), name); !problem.empty())
        return emit document.notice(QObject::tr("No trait was added: %1").arg(toQt(problem)));
    linkToTrait(document, name, ids, field);
}

void fillTraitMenu(QMenu& menu, Document& document, const std::vector<NodeId>& ids, std::string_view field) {
    menu.clear();
    menu.setToolTipsVisible(true);
    if (!suitsTraits(document, ids, field))
        return menu.addAction(QObject::tr("Traits move the gains, filters, times and rests of the network"))
            ->setEnabled(false);

    const std::string parameter = ids.size() == 1 ? parameterNameOf(*document.character(), ids.front(), field) : "";
    for (const Trait& trait : document.character()->traits) {
        QAction* action = menu.addAction(plainMenuText(toQt(trait.name)));
        if (!trait.description.empty())
            action->setToolTip(plainToolTip(toQt(trait.description)));
        if (std::ranges::count(trait.links, parameter, &TraitLink::parameter) > 0) {
            action->setCheckable(true);
            action->setChecked(true);
        }
        QObject::connect(action, &QAction::triggered, &document,
                         [&document, name = trait.name, ids, field] { linkToTrait(document, name, ids, field); });
    }
    menu.addSeparator();
    // In the document's own turn, since the dialog may outlive the menu.
    QObject::connect(
        menu.addAction(QObject::tr("New Trait…")), &QAction::triggered, &document,
        [&document, ids, field] { addNewTrait(document, QApplication::activeWindow(), ids, field); },
        Qt::QueuedConnection);
}

QString traitWord(const Trait& trait, double value) {
    return value == 0 ? QString() : toQt(value < 0 ? trait.low : trait.high);
}

} // namespace durative
