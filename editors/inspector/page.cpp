#include "editors/inspector/page.h"

#include "core/document/edit/references.h"
#include "core/document/xml/family.h"
#include "core/model/advice.h"
#include "editors/document/editing.h"
#include "editors/inspector/field_editor.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace durative {
namespace {

/// Queued, since the edit replaces the page and with it this menu.
void addQueuedChoice(QMenu& menu, const QString& words, Document& document, std::function<void()> choose) {
    QObject::connect(menu.addAction(plainMenuText(words)), &QAction::triggered, &document, std::move(choose),
                     Qt::QueuedConnection);
}

QToolButton* chooser(const QString& text, const std::function<void(QMenu*)>& fill) {
    QToolButton* button = textButton(text, "");
    button->setText(text + u'…');
    return withFreshMenu(button, [fill](QMenu* menu) {
        fill(menu);
        if (menu->isEmpty())
            menu->addAction(Page::tr("There is none to add"))->setEnabled(false);
    });
}

} // namespace

Page::Page(Document& edited, Playback& played, QWidget* parent)
    : QWidget(parent), document(edited), playback(played), _layout(new QVBoxLayout(this)) {
    _layout->setContentsMargins(10, 6, 8, 8);
    _layout->setSpacing(4);
}

void Page::add(QWidget* widget, int stretch) {
    _layout->addWidget(widget, stretch);
}

QBoxLayout* Page::addRow(int stretch) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    _layout->addLayout(row, stretch);
    return row;
}

QBoxLayout* Page::addLabelledRow(const QString& label) {
    QLabel* words = plainLabel(label, "dim");
    words->setFixedWidth(60);
    QBoxLayout* row = addRow();
    row->addWidget(words);
    return row;
}

QBoxLayout* Page::addHeading(const std::function<QString()>& words, NodeId element) {
    QBoxLayout* row = addRow();
    row->addWidget(liveLabel(words, "heading"), 1);
    const XmlNode* node = element == 0 ? nullptr : findNode(document.root(), element);
    if (!node || !node->base)
        return row;
    QToolButton* revert = textButton(tr("Revert all"), "bare");
    revert->setToolTip(tr("This comes from the base. Reverting gives it the base's values again."));
    connect(revert, &QToolButton::clicked, this,
            [this, element] { document.edit(tr("Revert"), [element](TreeEdit& edit) { edit.revertAll(element); }); });
    document.keepUp(revert, [this, revert, element] {
        const XmlNode* now = findNode(document.root(), element);
        revert->setEnabled(now && differsFromBase(*now));
        revert->setText(revert->isEnabled() ? tr("Revert all") : tr("As in the base"));
    });
    row->addWidget(revert);
    return row;
}

QBoxLayout* Page::addTitle(NodeId element) {
    return addHeading([this, element] { return titleOf(document, element); }, element);
}

void Page::addNote(const QString& text) {
    add(wrappedLabel(text, "dim"));
}

void Page::addFields(const std::vector<NodeId>& ids, ElementType type, const std::vector<std::string_view>& names) {
    int labelWidth = 64;
    for (const std::string_view name : names)
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(toQt(specOf(type).field(name)->label())) + 4);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(3);
    for (const int column : {0, 1})
        grid->setColumnStretch(column, 1);
    _layout->addLayout(grid);

    std::vector<std::pair<FieldEditor*, int>> spanned;
    std::vector<std::string_view> ordered = names;
    std::stable_partition(ordered.begin(), ordered.end(),
                          [type](std::string_view name) { return specOf(type).field(name)->declaresName(); });
    for (const std::string_view name : ordered) {
        const bool isLong = specOf(type).field(name)->type == FieldType::Text && name != "low" && name != "high" &&
                            type != ElementType::Bound;
        spanned.emplace_back(new FieldEditor(document, ids, type, name, labelWidth),
                             isLong || name == "description" ? 2 : 1);
        grid->addWidget(spanned.back().first); // in this order, for the Tab key
    }
    // A field keeps its place for as long as the page is shown. One that comes to apply goes after the others.
    auto arrange = [grid, unplaced = spanned, place = 0]() mutable {
        std::erase_if(unplaced, [&](const std::pair<FieldEditor*, int>& one) {
            const auto& [editor, span] = one;
            grid->removeWidget(editor);
            if (!editor->applies())
                return false;
            place += place % span;
            grid->addWidget(editor, place / 2, place % 2, 1, span);
            place += span;
            return true;
        });
    };
    arrange();
    connect(&document, &Document::changed, grid, arrange); // after the editors have followed
}

void Page::addTitleAndFields(NodeId id, ElementType type) {
    addTitle(id);
    addFields({id}, type, specOf(type).shownFields());
}

void Page::addLinks(const QString& title, const std::vector<NodeId>& links) {
    constexpr std::size_t mostLinks = 40;
    if (links.empty())
        return;
    _layout->addSpacing(4);
    add(plainLabel(title.toUpper(), "title"));
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (std::size_t i = 0; i < std::min(links.size(), mostLinks); ++i) {
        auto* link = new QToolButton;
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        document.keepUp(link, [this, link, id = links[i]] {
            link->setAccessibleName(titleOf(document, id));
            link->setText(plainMenuText(link->accessibleName()));
            link->setToolTip(describedToolTip(document, id));
        });
        connect(link, &QToolButton::clicked, this, [this, id = links[i]] { document.select({id}); });
        grid->addWidget(link, static_cast<int>(i / 2), static_cast<int>(i % 2));
    }
    for (const int column : {0, 1})
        grid->setColumnStretch(column, 1);
    _layout->addLayout(grid);
    if (links.size() > mostLinks)
        addNote(tr("And %1 more.").arg(links.size() - mostLinks));
}

void Page::addChooser(const QString& text, const std::function<Choices(const Character&)>& offer) {
    QBoxLayout* row = addRow();
    row->addWidget(chooser(text, [edited = &document, text, offer](QMenu* menu) {
        for (const auto& [words, change] : offer(*edited->character()))
            addQueuedChoice(*menu, words, *edited, [edited, text, made = change] { edited->edit(text, made); });
    }));
    row->addStretch();
}

void Page::finish() {
    _layout->addStretch(0);
}

QWidget* Page::liveLabel(const std::function<QString()>& words, const char* role) {
    QLabel* label = wrappedLabel({}, role);
    document.keepUp(label, [label, words] { label->setText(words().left(200)); });
    return label;
}

QToolButton* Page::dimensionChooser(const QString& text,
                                    const std::function<void(Document&, const Dimension&)>& choose) {
    return chooser(text, [edited = &document, choose](QMenu* menu) {
        for (const Dimension& dimension : edited->character()->dimensions)
            addQueuedChoice(*menu, toQt(dimension.name), *edited,
                            [edited, choose, dimension] { choose(*edited, dimension); });
    });
}

QToolButton* Page::removeButton(NodeId id, const QString& name) {
    QToolButton* button = iconButton("close", name);
    connect(button, &QToolButton::clicked, this, [this, id] {
        // The selection moves up first, so that the inspector stays on the effect.
        if (const Place place = placeOf(*document.character(), id); place.filter)
            document.select({place.effect->origin.node});
        document.edit(tr("Delete"), [id](TreeEdit& edit) { removeWithReferences(edit, {id}); });
    });
    return button;
}

QToolButton* Page::withEdit(QToolButton* button, const std::function<void(Document&, Playback&)>& edit) {
    connect(
        button, &QToolButton::clicked, &document,
        [&edited = document, &played = playback, edit] { edit(edited, played); }, Qt::QueuedConnection);
    return button;
}

QWidget* Page::narrowField(NodeId id, ElementType type, std::string_view field, int labelWidth, int controlWidth) {
    auto* editor = new FieldEditor(document, {id}, type, field, labelWidth);
    editor->setControlWidth(controlWidth);
    return editor;
}

QToolButton* withFreshMenu(QToolButton* button, const std::function<void(QMenu*)>& fill) {
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(searchableMenu(button));
    QObject::connect(button->menu(), &QMenu::aboutToShow, button, [menu = button->menu(), fill] {
        menu->clear();
        fill(menu);
    });
    return button;
}

QString titleOf(const Document& document, NodeId id) {
    if (const Place place = placeOf(*document.character(), id); place.effect)
        return toQt(describeSource(*place.effect)) + " → " + toQt(place.dimension->name);
    const std::vector<Located> path = pathTo(document.root(), id);
    if (path.empty())
        return {};
    const XmlNode& node = *path.back().node;
    QStringList words{toQt(node.text)};
    if (node.isElement("reply") && (node.attribute("to") || node.attribute("words")))
        words << QObject::tr("to") << toQt(textOf(node, node.attribute("to") ? "to" : "words"));
    for (const char* attribute : {"name", "dimension", "activation", "state", "au", "value", "emotion", "words"})
        if (node.attribute(attribute) && words.size() == 1)
            words << toQt(textOf(node, attribute));
    if (node.attribute("level"))
        words << "=" << toQt(textOf(node, "level"));
    if (node.attribute("target") && node.isElement("bound"))
        words << QObject::tr("towards") << toQt(textOf(node, "target"));
    if (const QString at = toQt(textOf(node, "at")); !at.isEmpty()) // it may have a unit of its own
        words << (at.back().isDigit() && !at.contains(':') ? QObject::tr("at %1 s") : QObject::tr("at %1")).arg(at);
    if (node.isElement("bound"))
        words.insert(1, QObject::tr("on"));
    return capitalised(words.join(' '));
}

} // namespace durative
