#include "core/base/numbers.h"
#include "core/document/edit/references.h"
#include "core/document/xml/family.h"
#include "editors/curves/envelope_canvas.h"
#include "editors/inspector/field_editor.h"
#include "editors/inspector/page.h"
#include "viewers/theme/text.h"

#include "editors/mind/mind_edits.h"
#include "viewers/theme/controls.h"
#include <QBoxLayout>
#include <QFileInfo>
#include <QToolButton>

namespace durative {
namespace {

using Links = std::vector<NodeId>;

Links linksTo(Located parent, std::initializer_list<ElementType> types) {
    Links links;
    for (const ElementType type : types)
        for (const XmlNode* child : childrenOf(parent, type))
            links.push_back(child->origin.node);
    return links;
}

/// The effects that answer an impulse or a valence.
Links effectsOf(const Character& character, Located source) {
    const std::string name = textOf(*source.node, "name");
    const std::string valence = textOf(*source.node, source.type == ElementType::Valence ? "value" : "valence");
    Links links;
    for (const Dimension& dimension : character.dimensions)
        for (const Effect& effect : dimension.effects)
            if (effect.valence ? std::to_string(*effect.valence) == valence : effect.impulse == name)
                links.push_back(effect.origin.node);
    return links;
}

/// What a child changes, and a way to bring back what it removed.
void addFamily(Page& page) {
    const XmlNode& root = page.document.root();
    page.addNote(QObject::tr("Extends %1, and states only what differs from it.")
                     .arg(QFileInfo(page.document.bases().value(0)).fileName()));
    Links changed;
    for (const XmlNode& child : root.children) {
        if (child.type != XmlNode::Type::Element || !root.base || !differsFromBase(child))
            continue;
        const NodeId id = child.origin.node;
        if (!child.isRemoved()) {
            changed.push_back(id);
        } else if (child.base) {
            auto* restore = new QToolButton;
            restore->setText(
                plainMenuText(QObject::tr("Bring back %1 %2").arg(toQt(child.text), toQt(textOf(child, "name")))));
            QObject::connect(restore, &QToolButton::clicked, &page, [&page, id] {
                page.document.edit(QObject::tr("Revert"), [id](TreeEdit& edit) { restoreWithReferences(edit, id); });
            });
            page.add(restore);
        }
    }
    page.addLinks(QObject::tr("Differs in"), changed);
}

/// A row for each of a group's inputs or a step's links, and buttons to add more.
void addSmallChildren(Page& page, Located parent) {
    for (const ElementType type : specOf(parent.type).children) {
        for (const XmlNode* child : childrenOf(parent, type)) {
            QBoxLayout* row = page.addLabelledRow(toQt(child->text));
            for (const Field& field : specOf(type).fields)
                if (!field.internal)
                    row->addWidget(
                        new FieldEditor(page.document, {child->origin.node}, type, field.name, field.required ? 0 : 30),
                        1);
            row->addWidget(page.removeButton(child->origin.node, QObject::tr("Remove this")));
        }
    }
    QBoxLayout* row = page.addRow();
    for (const ElementType type : specOf(parent.type).children) {
        QToolButton* add = textButton(QObject::tr("Add “%1”").arg(toQt(specOf(type).tag)), "");
        row->addWidget(page.withEdit(add, [id = parent.node->origin.node, type](Document& document, Playback&) {
            addMindElement(document, id, type);
            document.select({id});
        }));
    }
    row->addStretch();
}

} // namespace

void fillCharacterPage(Page& page) {
    const XmlNode& root = page.document.root();
    page.addHeading([] { return QObject::tr("Character"); });
    page.addFields({root.origin.node}, ElementType::Character, {"name", "day", "description"});
    page.addNote(QObject::tr(
        "Click an event or a line in the timeline, or a node or a wire in the network. "
        "The plots and the face follow every change.\n\n"
        "An arrowhead excites and a bar inhibits. A dot above one, with its dashed line, is an influence: a level that "
        "makes an effect stronger or weaker."));
    if (root.attribute("extends"))
        addFamily(page);
    page.addLinks(QObject::tr("Bounds"), linksTo({&root}, {ElementType::Bound}));
    page.finish();
}

void fillDimensionPage(Page& page, const Dimension& dimension) {
    const NodeId id = dimension.origin.node;
    page.addHeading(
        [&page, id] {
            const Dimension* now = findByNode(page.document.character()->dimensions, id);
            return now ? toQt(now->name) : QString();
        },
        id);
    std::vector<std::string_view> values = specOf(ElementType::Dimension).shownFields();
    std::erase_if(values, [](std::string_view name) { return name == "name" || name == "kind"; });
    page.addFields({id}, ElementType::Dimension, {"name", "kind"});
    QBoxLayout* curves = page.addRow(1);
    curves->addWidget(new EnvelopeCanvas(page.document, id), 3);
    curves->addWidget(new RepeatCanvas(page.document, id), 2);
    page.addFields({id}, ElementType::Dimension, values);
    Links effects;
    for (const Effect& effect : dimension.effects)
        effects.push_back(effect.origin.node);
    page.addLinks(QObject::tr("Effects on it"), effects);
}

void fillPresetPage(Page& page, const Preset& preset) {
    const NodeId id = preset.origin.node;
    page.addHeading([] { return QObject::tr("Preset"); }, id);
    page.addFields({id}, ElementType::Preset, specOf(ElementType::Preset).shownFields());
    page.addNote(QObject::tr("The levels that a run starts with. Every other dimension starts at rest."));
    for (const Event& set : preset.sets) {
        QBoxLayout* row = page.addRow();
        row->addWidget(new FieldEditor(page.document, {set.origin.node}, ElementType::PresetSet, "dimension", 0), 1);
        row->addWidget(new FieldEditor(page.document, {set.origin.node}, ElementType::PresetSet, "level", 30), 1);
        row->addWidget(new FieldEditor(page.document, {set.origin.node}, ElementType::PresetSet, "target", 38), 1);
        row->addWidget(page.removeButton(set.origin.node, QObject::tr("Remove this level")));
    }
    QBoxLayout* row = page.addRow();
    row->addWidget(
        page.dimensionChooser(QObject::tr("Add a level"), [id](Document& document, const Dimension& dimension) {
            const XmlNode set{.text = "set",
                              .attributes = {{"dimension", dimension.name},
                                             {"level", formatNumber(std::lerp(dimension.min, dimension.max, 0.75))}}};
            document.edit(QObject::tr("Add Level"), [&](TreeEdit& edit) { edit.append(id, set); });
        }));
    row->addStretch();
    page.finish();
}

void fillFieldsPage(Page& page, const std::vector<NodeId>& ids, ElementType type) {
    const ElementSpec& spec = specOf(type);
    const bool single = ids.size() == 1;
    page.addHeading(
        [&page, ids] {
            return ids.size() == 1 ? titleOf(page.document, ids.front()) : QObject::tr("%1 selected").arg(ids.size());
        },
        single && !isEvent(type) ? ids.front() : 0);
    std::vector<std::string_view> names;
    for (const Field& field : spec.fields)
        if (!field.internal && (single || (!field.declaresName() && field.name != "was")))
            names.push_back(field.name);
    page.addFields(ids, type, names);
    addHolderChooser(page, ids);
    if (single) {
        const XmlNode& node = *findNode(page.document.root(), ids.front());
        if (type == ElementType::Impulse || type == ElementType::Valence)
            page.addLinks(QObject::tr("Its effects"), effectsOf(*page.document.character(), {&node, type}));
        if (type == ElementType::Group || type == ElementType::Step)
            addSmallChildren(page, {&node, type});
        page.addLinks(QObject::tr("It holds"), linksTo({&node, type}, {ElementType::Unit, ElementType::Expectation}));
    }
    page.finish();
}

} // namespace durative
