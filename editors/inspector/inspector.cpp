#include "editors/inspector/inspector.h"

#include "editors/document/editing.h"
#include "editors/inspector/page.h"

#include <QVBoxLayout>

namespace durative {
namespace {

/// Editing fields of more elements at once than this would make each key slow.
constexpr std::size_t mostInspected = 500;

/// The item that has this element, or one of whose parts has.
template <class Item, class Part>
const Item* findWithPart(const std::vector<Item>& items, std::vector<Part> Item::*parts, NodeId id) {
    const auto found = std::ranges::find_if(
        items, [&](const Item& item) { return item.origin.node == id || findByNode(item.*parts, id); });
    return found == items.end() ? nullptr : &*found;
}

/// The element whose page shows this one: a part of an effect, a person, a state, a choice or a trait has none of its
/// own.
NodeId pageOwner(const Character& character, NodeId id) {
    if (const Effect* effect = placeOf(character, id).effect)
        return effect->origin.node;
    if (const Person* person = findWithPart(character.people, &Person::rests, id))
        return person->origin.node;
    if (const NamedState* state = findWithPart(character.states, &NamedState::whens, id))
        return state->origin.node;
    for (const Script& script : character.scripts)
        if (const Choice* choice =
                script.branches ? findWithPart(script.branches->choices, &Choice::options, id) : nullptr)
            return choice->origin.node;
    const Trait* trait = findWithPart(character.traits, &Trait::links, id);
    return trait ? trait->origin.node : id;
}

void appendIds(const XmlNode& node, int depth, std::vector<NodeId>& ids) {
    ids.push_back(node.isRemoved() ? 0 : node.origin.node);
    for (const XmlNode& child : node.children)
        if (depth > 0 && !child.attribute("at"))
            appendIds(child, depth - 1, ids);
}

} // namespace

Inspector::Inspector(Document& document, Playback& playback) : _document(document), _playback(playback) {
    setAccessibleName(tr("Inspector"));
    setObjectName("inspector");
    setWidgetResizable(true);
    setWidget(new QWidget);
    (new QVBoxLayout(widget()))->setContentsMargins({});
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(260);
    connect(&document, &Document::synchronised, this, [this] { _structure.clear(); }); // the ids may be new
    connect(&document, &Document::changed, this, &Inspector::follow);
    connect(&document, &Document::selectionChanged, this, [this] {
        const Place place = placeOf(*_document.character(), _document.soleSelection());
        if (place.filter || !place.effect)
            _shownFilter = place.filter ? place.filter->on : FilterTarget::Peak;
        follow();
    });
    connect(&playback, &Playback::choiceChanged, this, &Inspector::followScript);
    follow();
}

void Inspector::followScript() {
    const NodeId shown = _playback.script() ? _playback.script()->origin.node : 0;
    const Script* playing = playingScript(_document, _playback);
    const Path taken = playing ? playing->path : Path();
    const bool hasSamePath = std::exchange(_shownPath, taken) == taken;
    if ((std::exchange(_shownScript, shown) == shown && hasSamePath) || _document.selection().empty())
        return;
    NodeIds visible = _document.selection();
    forEachElement(_document.root(), [&](const std::vector<Located>& path) {
        const auto isHidden = [&](Located above) {
            return (above.type == ElementType::Script && above.node->origin.node != shown) ||
                   (above.type == ElementType::Option && !taken.takes(above.node->origin.node));
        };
        if (std::ranges::any_of(path, isHidden))
            visible.erase(path.back().node->origin.node);
    });
    _document.select(visible);
}

std::vector<NodeId> Inspector::structure() const {
    std::vector<NodeId> ids(_document.selection().begin(), _document.selection().end());
    std::ranges::sort(ids);
    if (ids.size() > 1)
        return ids;
    const NodeId id = ids.empty() ? _document.root().origin.node : ids.front();
    const Place place = placeOf(*_document.character(), id);
    ids.push_back(static_cast<NodeId>(_shownFilter));
    // The page of a line, a reply or a pose follows its children by itself.
    if (const XmlNode* node = findNode(_document.root(), pageOwner(*_document.character(), id)))
        appendIds(*node, place.effect ? 2 : node->attribute("at") || node->holdsWords() ? 0 : 1, ids);
    if (const XmlNode* node = findNode(_document.root(), id); node && node->isElement("option"))
        ids.push_back(static_cast<NodeId>(std::ranges::count(node->children, false, &XmlNode::isRemoved)));
    return ids;
}

void Inspector::follow() {
    const NodeIds& selection = _document.selection();
    // A child character's page names other elements, so any change may outdate it.
    const bool mayBeOutdated = selection.empty() && _document.root().base && !isAncestorOf(window()->focusWidget());
    if (const std::vector<NodeId> wanted = structure(); std::exchange(_structure, wanted) == wanted && !mayBeOutdated)
        return;

    std::vector<NodeId> ids;
    std::vector<ElementType> types;
    if (!selection.empty()) {
        forEachElement(_document.root(), [&](const std::vector<Located>& path) {
            if (selection.contains(path.back().node->origin.node)) {
                ids.push_back(path.back().node->origin.node);
                types.push_back(path.back().type);
            }
        });
    }
    if (_page) { // it may be in the middle of its own signal
        for (const QObject* part : _page->findChildren<QObject*>())
            _document.disconnect(part);
        _page->hide();
        _page->deleteLater();
    }
    auto* page = new Page(_document, _playback, widget());
    _page = page;
    const Character& character = *_document.character();
    const Place place = ids.size() == 1 ? placeOf(character, ids.front()) : Place();
    const NodeId owner = ids.size() == 1 ? pageOwner(character, ids.front()) : 0;
    if (ids.empty() || types.front() == ElementType::Character) {
        fillCharacterPage(*page);
    } else if (place.effect) {
        fillEffectPage(*page, *place.effect, _shownFilter, [this](FilterTarget target) {
            _shownFilter = target;
            follow();
        });
    } else if (place.dimension) {
        fillDimensionPage(*page, *place.dimension);
    } else if (const Person* person = findByNode(character.people, owner)) {
        fillPersonPage(*page, *person);
    } else if (const NamedState* state = findByNode(character.states, owner)) {
        fillStatePage(*page, *state);
    } else if (const Trait* trait = findByNode(character.traits, owner)) {
        fillTraitPage(*page, *trait);
    } else if (findByNode(character.replies, owner)) {
        fillReplyPage(*page, owner);
    } else if (const Preset* preset = findByNode(character.presets, owner)) {
        fillPresetPage(*page, *preset);
    } else if (ids.size() == 1 && (types.front() == ElementType::Choice || types.front() == ElementType::Option)) {
        fillChoicePage(*page, owner, types.front() == ElementType::Option ? ids.front() : 0);
    } else if (ids.size() == 1 && types.front() == ElementType::Say) {
        fillLinePage(*page, ids.front());
    } else if (ids.size() == 1 && types.front() == ElementType::HeldPose) {
        fillPosePage(*page, ids.front());
    } else if (ids.size() <= mostInspected && std::ranges::count(types, types.front()) == std::ssize(types)) {
        fillFieldsPage(*page, ids, types.front());
    } else {
        page->addHeading([count = ids.size()] { return tr("%1 selected").arg(count); });
        page->addNote(
            tr("Move, copy or delete them together. Select things of one sort to change their values together."));
        page->finish();
    }

    widget()->layout()->addWidget(page);
    page->show();
}

} // namespace durative
