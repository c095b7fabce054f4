#include "app/studio/scene_commands.h"

#include "app/studio/actions.h"
#include "core/document/scene/scene_edits.h"
#include "core/document/xml/character_xml.h"
#include "core/model/events.h"
#include "editors/scene/row_editor.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

/// The first that is good for it; empty where there is none.
template <class Named, class Test>
std::string firstName(const std::vector<Named>& items, Test isGood) {
    const auto found = std::ranges::find_if(items, isGood);
    return found != items.end() ? found->name : items.empty() ? "" : items.front().name;
}

std::string usualEmotion(const Character& character) {
    return firstName(character.dimensions,
                     [](const Dimension& one) { return one.kind == Kind::Emotion && one.expression == "angry"; });
}

std::string usualActivation(const Character& character) {
    return firstName(character.dimensions, [](const Dimension& one) { return one.threshold.has_value(); });
}

} // namespace

SceneCommands::SceneCommands(SceneSession& session, ScreenplayView& view, QMenu* menu)
    : QObject(menu), _session(session), _document(session.document()), _view(view), _add(menu->addMenu(tr("&Add"))) {
    addRows(_add);
    _add->addSeparator();
    addDemands(_add);
    _all << _add->actions() << _add->menuAction();
    const qsizetype first = menu->actions().size();
    addRowCommands(menu);
    _all << menu->actions().mid(first);
    view.addAction(_add->menuAction());
    view.addActions(menu->actions().mid(first));
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    setEnabled(false);
}

void SceneCommands::setEnabled(bool enabled) {
    for (QAction* action : _all)
        action->setEnabled(enabled);
}

void SceneCommands::addRows(QMenu* menu) {
    const auto addRow = [&](const char* id, const QString& text, const QKeySequence& key, const QString& step,
                            const std::function<NodeId(TreeEdit&, NodeId)>& make) {
        addCommand(menu, id, text, key, [this, step, make] {
            _document.edit(step, [&](TreeEdit& edit) { return make(edit, _document.selection()); });
            _view.typeWords(true);
        });
    };
    addRow("addSceneLine", tr("A &Line"), QKeySequence("Ctrl+Shift+Return"), tr("Add Line"),
           [](TreeEdit& edit, NodeId after) { return addSpeech(edit, after); });
    addRow("addSceneReply", tr("A &Reply in Character"), QKeySequence("Ctrl+R"), tr("Add Reply"),
           [](TreeEdit& edit, NodeId after) { return addSpeech(edit, after, "reply"); });
    addRow("addSceneChoice", tr("A &Choice"), {}, tr("Add Choice"), addChoice);
    addRow("addSceneOption", tr("An &Option"), {}, tr("Add Option"), addOption);
    QMenu* events = menu->addMenu(tr("An &Event"));
    events->setObjectName("sceneEvents");
    connect(events, &QMenu::aboutToShow, this, [this, events] { offerEvents(*events); });
    addCommand(menu, "addSceneWait", tr("A &Wait"), {}, [this] {
        add(tr("Add Wait"), {.text = "wait", .attributes = {{"for", "5"}}});
    });
    menu->addSeparator();
    addRow("addActor", tr("An &Actor"), {}, tr("Add Actor"), [](TreeEdit& edit, NodeId) { return addActor(edit); });
}

void SceneCommands::addDemands(QMenu* menu) {
    const auto addFor = [&](QMenu* into, const char* id, const QString& text, const QString& step,
                            const std::function<XmlNode(const std::string&, const Character&)>& make) {
        addCommand(into, id, text, {}, [this, step, make] {
            if (const Actor* actor = actorInMind())
                add(step, make(actor->name, *actor->own));
        });
    };
    addFor(menu, "addContagion", tr("A Con&tagion"), tr("Add Contagion"), [](const std::string&, const Character& its) {
        return XmlNode{
            .text = "contagion",
            .attributes = {{"activation", usualActivation(its)},
                           {"impulse", firstName(its.impulses, [](const Impulse& one) { return one.valence > 0; })},
                           {"intensity", "0.25"}}};
    });
    addFor(menu, "addSceneBound", tr("A &Bound"), tr("Add Bound"), [](const std::string& actor, const Character& its) {
        return XmlNode{.text = "bound",
                       .attributes = {{"actor", actor}, {"dimension", usualEmotion(its)}, {"max", "0.9"}}};
    });
    QMenu* expectations = menu->addMenu(tr("An E&xpectation"));
    const QString step = tr("Add Expectation");
    addFor(
        expectations, "expectSceneState", tr("Of a &State"), step, [](const std::string& actor, const Character& its) {
            return XmlNode{.text = "expect",
                           .attributes = {{"actor", actor}, {"state", firstName(its.states, [](const NamedState& one) {
                                                                 return one.whens.empty();
                                                             })}}};
        });
    addFor(expectations, "expectSceneLevel", tr("Of a &Level"), step,
           [](const std::string& actor, const Character& its) {
               return XmlNode{.text = "expect",
                              .attributes = {{"actor", actor}, {"dimension", usualEmotion(its)}, {"max", "0.5"}}};
           });
    addFor(expectations, "expectSceneFiring", tr("Of an &Activation"), step,
           [](const std::string& actor, const Character& its) {
               return XmlNode{
                   .text = "expect",
                   .attributes = {{"actor", actor}, {"activation", usualActivation(its)}, {"fires", "true"}}};
           });
}

void SceneCommands::addRowCommands(QMenu* menu) {
    QMenu* signalMenu = menu->addMenu(tr("&Mark the Words As"));
    for (const SignalFunction function : signalFunctions)
        _all << addCommand(
            signalMenu, qPrintable("markAs" + capitalised(toQt(nameOf(function)))), capitalised(toQt(nameOf(function))),
            function == SignalFunction::Emphasis ? QKeySequence("Ctrl+I") : QKeySequence(), [this, function] {
                _view.typeWords();
                _view.editor().mark(function);
            });
    for (const bool down : {false, true})
        addCommand(menu, down ? "moveRowDown" : "moveRowUp", down ? tr("Move the Row Do&wn") : tr("Move the Row &Up"),
                   QKeySequence(down ? "Alt+Down" : "Alt+Up"), [this, down] {
                       _document.edit(tr("Move"),
                                      [&](TreeEdit& edit) { return moveInScene(edit, _document.selection(), down); });
                   });
    addCommand(menu, "deleteRow", tr("&Delete the Row"), {}, [this] { _view.removeSelected(); });
}

void SceneCommands::offerEvents(QMenu& menu) {
    menu.clear();
    const auto offer = [&](const QString& text, const Event& event) {
        XmlNode element = toXml(event);
        std::erase_if(element.attributes, [](const XmlAttribute& one) { return one.name == "at"; });
        menu.addAction(plainMenuText(text), this, [this, element] { add(tr("Add Event"), element); });
    };
    const auto namesOfCast = [this](EventKind kind) {
        std::vector<std::string> names;
        for (const Actor& actor : _session.scene()->actors)
            for (const std::string_view name : namesFor(kind, *actor.own))
                if (std::ranges::count(names, name) == 0)
                    names.emplace_back(name);
        return names;
    };
    const std::vector<std::string> impulses = namesOfCast(EventKind::Impulse);
    for (const std::string& impulse : impulses)
        offer(toQt(impulse), {.name = impulse});
    menu.addSeparator();
    if (!impulses.empty())
        offer(tr("Release a held impulse"), {.kind = EventKind::Release, .name = impulses.front()});
    if (const Actor* actor = actorInMind())
        offer(tr("Set a level"), {.kind = EventKind::Set, .name = usualEmotion(*actor->own), .value = 0.5});
    for (const EventSpec& spec : eventSpecs()) {
        const std::vector<std::string> names = spec.name.refersTo ? namesOfCast(spec.kind) : std::vector<std::string>();
        const bool matters = std::ranges::any_of(_session.scene()->actors, [&spec](const Actor& actor) {
            return !spec.matters || spec.matters(actor.own->mind);
        });
        for (const EventOffer& one : spec.offers)
            if (matters && (!spec.name.refersTo || !names.empty()))
                offer(names.empty() ? toQt(one.text) : capitalised(toQt(spec.tag)) + ": " + toQt(one.text).toLower(),
                      {.kind = spec.kind,
                       .name = names.empty() ? std::string(one.name) : names.front(),
                       .value = one.value});
    }
}

void SceneCommands::add(const QString& text, const XmlNode& element) {
    _document.edit(text, [&](TreeEdit& edit) { return addToScene(edit, _document.selection(), element); });
    _view.setFocus();
}

const Actor* SceneCommands::actorInMind() const {
    const std::vector<Actor>& actors = _session.scene()->actors;
    std::size_t place = 0;
    for (const ShownRow& row : _view.rows()) {
        place = row.sort == ScreenplayRow::Sort::Rule ? 0 : row.actor.value_or(place);
        if (row.element == _document.selection())
            break;
    }
    return actors.empty() ? nullptr : &actors[place < actors.size() ? place : 0];
}

} // namespace durative
