#include "editors/inspector/page.h"

#include "core/document/edit/references.h"
#include "core/document/xml/family.h"
#include "core/model/advice.h"
#include "editors/inspector/field_editor.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace durative {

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

QBoxLayout* Page::addHeading(const std::function<QString()>& words, NodeId element) {
    QBoxLayout* row = addRow();
    row->addWidget(liveLabel(words, "heading"), 1);
    const XmlNode* node = element == 0 ? nullptr : findNode(document.root(), element);
    if (!node || !node->base)
        return row;
    auto* revert = new QToolButton;
    revert->setProperty("role", "bare");
    revert->setAccessibleName(tr("Revert all"));
    revert->setToolTip(tr("This comes from the base. Reverting gives it the base's values again."));
    connect(revert, &QToolButton::clicked, this,
            [this, element] { document.edit(tr("Revert"), [element](TreeEdit& edit) { edit.revertAll(element); }); });
    const auto refresh = [this, revert, element] {
        const XmlNode* now = findNode(document.root(), element);
        revert->setEnabled(now && differsFromBase(*now));
        revert->setText(revert->isEnabled() ? tr("Revert all") : tr("As in the base"));
    };
    connect(&document, &Document::changed, revert, refresh);
    refresh();
    row->addWidget(revert);
    return row;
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
    int place = 0;
    for (const std::string_view name : names) {
        const int span = specOf(type).field(name)->type == FieldType::Text ? 2 : 1;
        place += place % span;
        grid->addWidget(new FieldEditor(document, ids, type, name, labelWidth), place / 2, place % 2, 1, span);
        place += span;
    }
    for (const int column : {0, 1})
        grid->setColumnStretch(column, 1);
    _layout->addLayout(grid);
}

void Page::addLinks(const QString& title, const std::vector<std::pair<QString, NodeId>>& links) {
    constexpr std::size_t mostLinks = 40;
    if (links.empty())
        return;
    _layout->addSpacing(4);
    add(plainLabel(title.toUpper(), "title"));
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (std::size_t i = 0; i < std::min(links.size(), mostLinks); ++i) {
        auto* link = new QToolButton;
        link->setText(plainMenuText(links[i].first));
        link->setAccessibleName(links[i].first);
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(link, &QToolButton::clicked, this, [this, id = links[i].second] { document.select({id}); });
        grid->addWidget(link, static_cast<int>(i / 2), static_cast<int>(i % 2));
    }
    for (const int column : {0, 1})
        grid->setColumnStretch(column, 1);
    _layout->addLayout(grid);
    if (links.size() > mostLinks)
        addNote(tr("And %1 more.").arg(links.size() - mostLinks));
}

void Page::finish() {
    _layout->addStretch(0);
}

QWidget* Page::liveLabel(const std::function<QString()>& words, const char* role) {
    QLabel* label = wrappedLabel(words().left(200), role);
    connect(&document, &Document::changed, label, [label, words] { label->setText(words().left(200)); });
    return label;
}

QToolButton* Page::dimensionChooser(const QString& text,
                                    const std::function<void(Document&, const Dimension&)>& choose) {
    auto* button = new QToolButton;
    button->setText(text + u'…');
    button->setAccessibleName(text);
    button->setPopupMode(QToolButton::InstantPopup);
    QMenu* menu = searchableMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, choose] {
        menu->clear();
        // Queued, since the edit replaces the page and with it this menu.
        for (const Dimension& dimension : document.character()->dimensions)
            connect(
                menu->addAction(plainMenuText(toQt(dimension.name))), &QAction::triggered, &document,
                [edited = &document, choose, dimension] { choose(*edited, dimension); }, Qt::QueuedConnection);
    });
    return button;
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

QString titleOf(const Document& document, NodeId id) {
    if (const Place place = placeOf(*document.character(), id); place.effect)
        return toQt(describeSource(*place.effect)) + " → " + toQt(place.dimension->name);
    const std::vector<Located> path = pathTo(document.root(), id);
    if (path.empty())
        return {};
    const XmlNode& node = *path.back().node;
    QStringList words{toQt(node.text)};
    for (const char* attribute : {"name", "dimension", "activation", "au", "value", "emotion", "words"})
        if (node.attribute(attribute) && words.size() == 1)
            words << toQt(textOf(node, attribute));
    if (node.attribute("level"))
        words << "=" << toQt(textOf(node, "level"));
    if (node.attribute("at"))
        words << QObject::tr("at %1 s").arg(toQt(textOf(node, "at")));
    if (node.isElement("bound"))
        words.insert(1, QObject::tr("on"));
    return capitalised(words.join(' '));
}

} // namespace durative
