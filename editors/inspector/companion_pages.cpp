// The pages of people, states and traits.
#include "core/base/numbers.h"
#include "core/document/edit/companion_edits.h"
#include "core/document/edit/trait_edits.h"
#include "core/model/traits.h"
#include "editors/document/editing.h"
#include "editors/inspector/field_editor.h"
#include "editors/inspector/page.h"
#include "editors/traits/trait_slider.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

/// Whether a condition is above or below, and its level.
void addSideAndLevel(Page& page, QBoxLayout* row, NodeId id) {
    QComboBox* side = choiceBox(QObject::tr("Side"));
    side->addItems({"above", "below"});
    side->setFixedWidth(72);
    row->addWidget(side);
    for (const std::string_view field : {"above", "below"}) // each shows while it applies
        row->addWidget(page.narrowField(id, ElementType::When, field, 0, 48));

    Document& document = page.document;
    const auto refresh = [side, &document, id] {
        const XmlNode* when = findNode(document.root(), id);
        side->setCurrentIndex(when && when->attribute("below") ? 1 : 0);
    };
    document.keepUp(side, refresh);
    QObject::connect(side, &QComboBox::activated, side, [side, &document, id, refresh] {
        if (const XmlNode* when = findNode(document.root(), id))
            setTyped(document, {id}, side->currentText().toStdString(),
                     toQt(textOf(*when, when->attribute("below") ? "below" : "above")));
        refresh();
    });
}

/// The parameters that traits can name, with the character that they point into.
struct Linkable {
    explicit Linkable(const Character& character)
        : dimensions{.dimensions = character.dimensions}, parameters(linkableParameters(dimensions)) {}
    Linkable(const Linkable&) = delete;
    Linkable& operator=(const Linkable&) = delete;

    Character dimensions;
    std::vector<NamedParameter> parameters;
};

/// The number that a link moves, by how much, and what the traits make of it.
void addLinkRow(Page& page, NodeId trait, const TraitLink& link) {
    const NodeId id = link.origin.node;
    Document& document = page.document;
    QBoxLayout* row = page.addRow();
    row->setSpacing(3);
    QLabel* words = wrappedLabel({});
    QLabel* written = plainLabel({}, "dim");
    row->addWidget(words, 1);
    row->addWidget(written);
    QLabel* sign = plainLabel(link.scales ? " ×" : " +");
    sign->setToolTip(link.scales ? QObject::tr("It scales the number") : QObject::tr("It shifts the number"));
    row->addWidget(sign);
    row->addWidget(page.narrowField(id, link.scales ? ElementType::Scales : ElementType::Shifts, "by", 0, 46));
    QLabel* outcome = plainLabel({}, "dim");
    outcome->setMinimumWidth(64);
    outcome->setToolTip(QObject::tr("What all traits make of it, as they are set"));
    row->addWidget(outcome);
    row->addWidget(page.removeButton(id, QObject::tr("Take this out of the trait")));

    document.keepUp(words, [&document, words, written, outcome, trait, id] {
        const Character& character = *document.character();
        const Trait* owner = findByNode(character.traits, trait);
        const TraitLink* now = owner ? findByNode(owner->links, id) : nullptr;
        if (!now)
            return;
        const Linkable linkable(character);
        const NamedParameter* named = findNamed(linkable.parameters, now->parameter);
        words->setText(named ? toQt(named->parameter.title())
                             : QObject::tr("%1, which is unknown").arg(toQt(now->parameter)));
        written->clear();
        outcome->clear();
        if (!named)
            return;
        const Parameter& parameter = named->parameter;
        const auto text = [&](double value) {
            return numberText(document, parameter.origin().node, *parameter.row, value);
        };
        const auto moved = traitOutcome(character, parameter.origin().node, parameter.field);
        written->setText(text(*parameter.value));
        outcome->setText(QObject::tr(" now %1").arg(text(moved ? moved->value : *parameter.value)));
    });
}

} // namespace

void fillPersonPage(Page& page, const Person& person) {
    const NodeId id = person.origin.node;
    page.addTitleAndFields(id, ElementType::Person);
    page.addNote(QObject::tr("Where directed dimensions rest towards this person. Any other rests as for a stranger."));
    for (const PersonalRest& rest : person.rests) {
        QBoxLayout* row = page.addRow();
        row->addWidget(new FieldEditor(page.document, {rest.origin.node}, ElementType::PersonalRest, "dimension", 0),
                       1);
        row->addWidget(new FieldEditor(page.document, {rest.origin.node}, ElementType::PersonalRest, "level", 30), 1);
        row->addWidget(page.removeButton(rest.origin.node, QObject::tr("Remove this resting level")));
    }
    page.addChooser(QObject::tr("Add a resting level"), [id](const Character& character) {
        Page::Choices choices;
        const Person* now = findByNode(character.people, id);
        for (const Dimension& dimension : character.dimensions)
            if (now && dimension.isDirected &&
                std::ranges::count(now->rests, dimension.name, &PersonalRest::dimension) == 0)
                choices.emplace_back(
                    toQt(dimension.name),
                    [id, name = dimension.name, level = formatNumber(std::midpoint(dimension.rest, dimension.max))](
                        TreeEdit& edit) { setPersonalRest(edit, id, name, level); });
        return choices;
    });
    page.finish();
}

void fillStatePage(Page& page, const NamedState& state) {
    const NodeId id = state.origin.node;
    page.addTitleAndFields(id, ElementType::State);
    page.addNote(state.whens.empty() ? QObject::tr("Without a condition, it holds wherever no other state does.")
                                     : QObject::tr("It holds while all of these do."));
    for (const When& when : state.whens) {
        QBoxLayout* row = page.addRow();
        row->setSpacing(4);
        row->addWidget(new FieldEditor(page.document, {when.origin.node}, ElementType::When, "dimension", 0), 1);
        addSideAndLevel(page, row, when.origin.node);
        row->addWidget(page.narrowField(when.origin.node, ElementType::When, "margin",
                                        page.fontMetrics().horizontalAdvance("margin") + 2, 48));
        row->addWidget(page.removeButton(when.origin.node, QObject::tr("Remove this condition")));
    }
    page.addChooser(QObject::tr("Add a condition"), [id, &document = page.document](const Character&) {
        Page::Choices choices;
        for (const QString& level : namesOffered(document, *specOf(ElementType::When).field("dimension")))
            choices.emplace_back(level, [id, name = level.toStdString()](TreeEdit& edit) {
                addElement(edit, id, {.text = "when", .attributes = {{"dimension", name}, {"above", "0.5"}}});
            });
        return choices;
    });
    page.finish();
}

void fillTraitPage(Page& page, const Trait& trait) {
    const NodeId id = trait.origin.node;
    page.addTitle(id);
    page.add(new TraitSlider(page.document, id));
    page.addFields({id}, ElementType::Trait, specOf(ElementType::Trait).shownFields());
    page.addNote(trait.links.empty()
                     ? QObject::tr("It moves nothing yet. Add a number here, or right-click one anywhere.")
                     : QObject::tr("What it does at its high end; the low end does the opposite."));
    for (const TraitLink& link : trait.links)
        addLinkRow(page, id, link);
    page.addChooser(QObject::tr("Add a number"), [id, &document = page.document](const Character& character) {
        Page::Choices choices;
        const Trait* now = findByNode(character.traits, id);
        const Linkable linkable(character);
        for (const NamedParameter& named : linkable.parameters)
            if (now && std::ranges::count(now->links, named.name, &TraitLink::parameter) == 0)
                choices.emplace_back(toQt(named.parameter.title()), [known = document.character(), name = now->name,
                                                                     element = named.parameter.origin().node,
                                                                     field = named.parameter.field](TreeEdit& edit) {
                    addToTrait(edit, *known, name, element, field);
                });
        return choices;
    });
    page.finish();
}

} // namespace durative
