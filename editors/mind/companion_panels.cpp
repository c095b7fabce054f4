#include "editors/mind/companion_panels.h"

#include "core/base/numbers.h"
#include "core/document/edit/companion_edits.h"
#include "core/document/xml/field_checks.h"
#include "core/document/xml/line_markup.h"
#include "core/document/xml/typed_values.h"
#include "core/engine/sim/level_names.h"
#include "editors/document/editing.h"
#include "editors/mind/element_table.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {
namespace {

ElementColumn restColumn(Document& document, const Dimension& dimension) {
    const auto data = [&document, name = dimension.name, usual = dimension.rest](const XmlNode& element,
                                                                                 int role) -> QVariant {
        const Person* person = findByNode(document.character()->people, element.origin.node);
        if (!person)
            return {};
        const auto own = std::ranges::find(person->rests, name, &PersonalRest::dimension);
        const bool isOwn = own != person->rests.end();
        if (role == Qt::ForegroundRole && !isOwn)
            return theme().dimText;
        return role == Qt::DisplayRole ? toQt(formatNumber(isOwn ? own->level : usual)) : QVariant();
    };
    const auto enter = [&document, name = dimension.name, least = dimension.min,
                        most = dimension.max](NodeId person, const QString& typed) {
        Field field = *specOf(ElementType::PersonalRest).field("level");
        field.min = least;
        field.max = most;
        const auto level =
            typed.trimmed().isEmpty() ? std::nullopt : std::optional(fromTyped(field, typed.toStdString()));
        const std::string problem = level ? fieldProblem(field, *level) : "";
        if (problem.empty())
            document.edit(QObject::tr("Change rest"),
                          [&](TreeEdit& edit) { setPersonalRest(edit, person, name, level); });
        return toQt(problem);
    };
    return {toQt(dimension.name),
            QObject::tr("Where %1 rests towards this person. Grey is as towards a stranger.").arg(toQt(dimension.name)),
            data, enter};
}

std::vector<ElementColumn> peopleColumns(Document& document) {
    std::vector columns{fieldColumn(document, ElementType::Person, "name")};
    columns.front().width = 130;
    for (const Dimension& dimension : document.character()->dimensions)
        if (dimension.isDirected)
            columns.push_back(restColumn(document, dimension));
    columns.push_back(fieldColumn(document, ElementType::Person, "description"));
    return columns;
}

/// Gives a state a name, conditions or both in one undo step, or returns why not.
QString describeState(Document& document, NodeId state, const std::optional<std::string>& name,
                      const std::optional<std::string>& conditions) {
    try {
        const std::vector<When> whens = parseConditions(conditions.value_or(""), *document.character());
        const Located element{findNode(document.root(), state), ElementType::State};
        const bool renames = name && *name != textOf(*element.node, "name");
        if (const std::string objection =
                renames ? objectionTo(document.root(), element, *specOf(element.type).field("name"), name) : "";
            !objection.empty())
            return toQt(objection);
        document.edit(QObject::tr("Change state"), [&](TreeEdit& edit) {
            if (renames)
                setField(edit, state, "name", name);
            if (conditions)
                setConditions(edit, state, whens);
        });
        return {};
    } catch (const std::runtime_error& error) {
        return QString::fromUtf8(error.what());
    }
}

/// By the element of each state that holds at the playhead: towards whom, where that matters.
using HoldingStates = std::map<NodeId, QStringList>;

HoldingStates statesHolding(const Moment& moment) {
    HoldingStates holding;
    if (!moment.runSet || moment.runSet->character->states.empty())
        return holding;
    const State& now = moment.state();
    const std::vector<NamedState>& states = moment.runSet->character->states;
    const std::vector<std::string> targets =
        now.network().hasDirectedLatch() ? LevelNames(now).targets : std::vector<std::string>();
    for (Target target = nobody; target < std::ssize(targets); ++target) {
        if (const auto state = now.stateTowards(target); state && *state < states.size())
            holding[states[*state].origin.node] << (target != nobody  ? toQt(targets[target])
                                                    : targets.empty() ? QObject::tr("holds")
                                                                      : QObject::tr("in general"));
    }
    return holding;
}

std::vector<ElementColumn> stateColumns(Document& document, const std::shared_ptr<const HoldingStates>& holding) {
    ElementColumn name = fieldColumn(document, ElementType::State, "name");
    name.title = QObject::tr("state");
    name.width = 88;
    name.help = QObject::tr("The word that a game gets. You can type all of “furious when anger above 0.8” here.");
    name.data = [plain = name.data, holding](const XmlNode& element, int role) {
        return role == Qt::FontRole && holding->contains(element.origin.node) ? QVariant(sizedFont(12, QFont::DemiBold))
                                                                              : plain(element, role);
    };
    name.enter = [plain = name.enter, &document](NodeId state, const QString& typed) {
        const qsizetype when = typed.indexOf(" when ", 0, Qt::CaseInsensitive);
        return when < 1 ? plain(state, typed)
                        : describeState(document, state, typed.left(when).trimmed().toStdString(),
                                        typed.mid(when).toStdString());
    };

    const ElementColumn conditions{
        .title = QObject::tr("conditions"),
        .help =
            QObject::tr("Such as “anger above 0.8 and trust below 0.2”. Without any, it holds where no other does."),
        .data = [&document](const XmlNode& element, int role) -> QVariant {
            const NamedState* state = findByNode(document.character()->states, element.origin.node);
            const QString words = state ? toQt(conditionsText(state->whens)) : QString();
            if (role == Qt::DisplayRole)
                return words.isEmpty() ? QObject::tr("otherwise") : QObject::tr("when %1").arg(words);
            return role == Qt::EditRole ? words : QVariant();
        },
        .enter = [&document](NodeId state,
                             const QString& typed) { return describeState(document, state, {}, typed.toStdString()); },
        .stretches = true};

    const ElementColumn now{.title = QObject::tr("at the playhead"),
                            .help = QObject::tr("Whether it holds at the playhead, and towards whom."),
                            .data = [holding](const XmlNode& element, int role) -> QVariant {
                                const auto found = holding->find(element.origin.node);
                                if (role == Qt::DisplayRole && found != holding->end())
                                    return "● " + found->second.join(", ");
                                return role == Qt::ForegroundRole ? theme().accent : QVariant();
                            },
                            .width = 100};
    return {name, conditions, fieldColumn(document, ElementType::State, "priority"), now};
}

std::vector<ElementColumn> replyColumns(Document& document) {
    const ElementColumn text{
        .title = QObject::tr("text"),
        .help = QObject::tr("What the character says. It may have signals, as in <emphasis>no</emphasis>."),
        .data = [&document](const XmlNode& element, int role) -> QVariant {
            const Reply* reply = findByNode(document.character()->replies, element.origin.node);
            if (role == Qt::DisplayRole && reply && !reply->line.text.empty())
                return toQt(reply->line.text);
            return role == Qt::DisplayRole || role == Qt::EditRole ? toQt(lineMarkup(element)) : QVariant();
        },
        .enter = [&document](NodeId reply, const QString& typed) { return setTypedReply(document, reply, typed); },
        .stretches = true};
    const auto field = [&document](std::string_view name) { return fieldColumn(document, ElementType::Reply, name); };
    ElementColumn words = field("words");
    words.width = 64;
    return {field("to"), words, field("state"), text, field("id")};
}

QWidget* panelOf(QBoxLayout::Direction direction, const std::vector<std::pair<QWidget*, int>>& stretchedParts) {
    auto* panel = new QWidget;
    panel->setAttribute(Qt::WA_StyledBackground);
    panel->setProperty("role", "panel");
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QBoxLayout(direction, panel);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(direction == QBoxLayout::LeftToRight ? 14 : 3);
    for (const auto& [part, stretch] : stretchedParts)
        layout->addWidget(part, stretch);
    return panel;
}

} // namespace

QWidget* makePeoplePanel(Document& document) {
    auto* table = new ElementTable(document, ElementType::Character,
                                   {ElementType::Person, QObject::tr("People"), QObject::tr("Add person"),
                                    QObject::tr("Whom does the character know from the start?")},
                                   [&document] { return peopleColumns(document); });
    table->setFirstTyped(0);

    QLabel* note = wrappedLabel({}, "dim");
    document.keepUp(note, [note, &document] {
        note->setText(std::ranges::any_of(document.character()->dimensions, &Dimension::isDirected)
                          ? QObject::tr("Each number is where a feeling rests towards that person. Anyone else "
                                        "becomes known with the first event that names them.")
                          : QObject::tr("To give each person a level of their own, select a dimension in the graph "
                                        "and tick “directed”."));
    });
    return panelOf(QBoxLayout::TopToBottom, {{table, 1}, {note, 0}});
}

QWidget* makeStatesPanel(Document& document, const Playback& playback) {
    const auto holding = std::make_shared<HoldingStates>();
    auto* states = new ElementTable(
        document, ElementType::Character,
        {ElementType::State, QObject::tr("States"), QObject::tr("Add state"),
         QObject::tr("A state is a word for the game to act on, such as “furious when anger above 0.8”.")},
        [&document, holding] { return stateColumns(document, holding); });
    states->setFirstTyped(0);
    QObject::connect(&playback, &Playback::momentChanged, states, [states, holding, &playback] {
        if (const HoldingStates now = statesHolding(playback.moment()); std::exchange(*holding, now) != now)
            states->view()->viewport()->update();
    });

    auto* replies = new ElementTable(
        document, ElementType::Character,
        {ElementType::Reply, QObject::tr("Replies"), QObject::tr("Add reply"),
         QObject::tr("A reply is what the character says to an impulse or to some words, in any state or in one.")},
        [&document] { return replyColumns(document); });
    replies->setFirstTyped(3);
    return panelOf(QBoxLayout::LeftToRight, {{states, 1}, {replies, 1}});
}

} // namespace durative
