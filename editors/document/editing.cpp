#include "editors/document/editing.h"

#include "core/base/numbers.h"
#include "core/document/edit/companion_edits.h"
#include "core/document/edit/network_edits.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/typed_values.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"

#include <QLineEdit>

#include <set>

namespace durative {

QString setTyped(Document& document, const std::vector<NodeId>& ids, std::string_view field, const QString& typed) {
    std::optional<std::string> value;
    std::string_view label = field;
    for (const NodeId id : ids) {
        const std::vector<Located> path = pathTo(document.root(), id);
        const Field* spec = path.empty() ? nullptr : specOf(path.back().type).field(field);
        if (!spec)
            return {};
        label = spec->label();
        if (!typed.trimmed().isEmpty())
            value = fromTyped(*spec, typed.toStdString());
        if (const std::string objection = objectionTo(document.root(), path.back(), *spec, value); !objection.empty())
            return toQt(objection.starts_with(std::string(field) + ' ') // as the file names it
                            ? std::string(label) + objection.substr(field.size())
                            : objection);
    }
    return document.tryEdit(QObject::tr("Change %1").arg(toQt(label)), [&](TreeEdit& edit) {
        for (const NodeId id : ids)
            setField(edit, id, field, value);
    });
}

QString setTypedReply(Document& document, NodeId reply, const QString& markup) {
    const std::string objection = objectionToReply(*document.character(), markup.toStdString());
    if (objection.empty())
        document.edit(QObject::tr("Change Reply"),
                      [&](TreeEdit& edit) { setReplyMarkup(edit, reply, markup.toStdString()); });
    return toQt(objection);
}

void followTyping(Document& document, QLineEdit* field, const std::function<void(const QString&)>& enter) {
    const auto end = [&document, field] { document.endTyping(field); };
    const auto follow = [&document, field, enter, end] {
        const auto enterText = [field, enter] { enter(field->text()); };
        if (field->isModified() && document.wouldChange(enterText))
            document.beginTyping(field, enterText);
        else
            end();
    };
    QObject::connect(field, &QLineEdit::textChanged, &document, follow);
    QObject::connect(field, &QLineEdit::editingFinished, &document, end);
    QObject::connect(field, &QObject::destroyed, &document, end);
    follow();
}

QStringList namesOffered(const Document& document, const Field& field) {
    QStringList names;
    std::ranges::transform(field.choices, std::back_inserter(names), toQt);
    for (const std::optional<ElementType> type : {field.refersTo, field.mayName})
        if (type)
            std::ranges::transform(declaredNames(document.root(), *type), std::back_inserter(names), toQt);
    return names;
}

QString numberText(const Document& document, NodeId element, const Field& field, double value) {
    if (field.type != FieldType::Seconds)
        return toQt(roundedNumber(value));
    const XmlNode* node = findNode(document.root(), element);
    return toQt(toTyped(field, value >= endless ? "never"
                                                : restatedTime(node ? textOf(*node, field.name) : "", value,
                                                               document.character()->day)));
}

QString describedToolTip(const Document& document, NodeId element, const QString& words) {
    const XmlNode* node = element == 0 ? nullptr : findNode(document.root(), element);
    const QString text = (words + '\n' + toQt(node ? textOf(*node, "description") : "")).trimmed();
    return text.isEmpty() ? text : plainToolTip(text);
}

void wireEffect(Document& document, const Playback& playback, const Effect& source, const Dimension& dimension,
                std::optional<double> gain) {
    const auto character = document.character(); // keeps the arguments alive
    const Script* script = playingScript(document, playback);
    std::optional<Event> audition;
    document.editAndSelect(QObject::tr("Add Effect"), [&](TreeEdit& edit) {
        const NodeId effect = addEffect(edit, source, dimension);
        if (gain)
            edit.set(effect, "gain", formatNumber(*gain));
        if (script)
            audition = auditionEffect(edit, *character, *script, source);
        return effect;
    });
    if (audition)
        emit document.notice(QObject::tr("No script sent %1 yet, so one was added at %2 to show the new wire.")
                                 .arg(toQt(audition->name), toQt(durationText(toSeconds(audition->at)))));
}

void wireInfluence(Document& document, const std::string& from, NodeId effect, FilterTarget on,
                   std::optional<double> gain) {
    document.editAndSelect(QObject::tr("Add Influence"), [&](TreeEdit& edit) {
        const NodeId influence = addInfluence(edit, from, effect, on);
        if (gain)
            edit.set(influence, "gain", formatNumber(*gain));
        return influence;
    });
}

const Script* playingScript(const Document& document, const Playback& playback) {
    if (!playback.script())
        return nullptr;
    const Script* own = findByNode(document.character()->scripts.all(), playback.script()->origin.node);
    return playback.scriptPath().of(document.character(), own).get();
}

const Dimension& dimensionInMind(const Document& document, const Playback& playback) {
    const Character& character = *document.character();
    const NodeId selected = document.soleSelection();
    const Bound* bound = findByNode(character.bounds, selected);
    const auto emotion = std::ranges::find(character.dimensions, Kind::Emotion, &Dimension::kind);
    for (const Dimension* candidate :
         {playback.probe()
              ? findNamed(character.dimensions, splitLevelName(playback.probe()->dimension, character).first)
              : nullptr,
          placeOf(character, selected).dimension, bound ? findNamed(character.dimensions, bound->dimension) : nullptr,
          character.bounds.empty() ? nullptr : findNamed(character.dimensions, character.bounds.front().dimension)})
        if (candidate)
            return *candidate;
    return emotion == character.dimensions.end() ? character.dimensions.front() : *emotion;
}

NodeId holderOfNewEvents(TreeEdit& edit, const Document& document, const Playback& playback) {
    const Script* playing = playingScript(document, playback);
    return playing ? playback.scriptPath().holderIn(*playing) : addNamed(edit, {.text = "script"}, "script");
}

void addToScript(Document& document, const Playback& playback, const QString& undoText, Micros at,
                 const XmlNode& element) {
    document.editAndSelect(undoText, [&](TreeEdit& edit) {
        return addTimed(edit, holderOfNewEvents(edit, document, playback), at, element);
    });
}

void addLineToScript(Document& document, const Playback& playback, Micros at) {
    addToScript(document, playback, QObject::tr("Add Line"), at,
                {.text = "say", .attributes = {{"at", formatTime(at)}}});
}

void addPoseToScript(Document& document, const Playback& playback, Micros at) {
    addToScript(document, playback, QObject::tr("Add Pose"), at,
                toXml(HeldPose{.at = at, .duration = 2 * microsPerSecond}));
}

void nudgeEvents(Document& document, const Playback& playback, QPointF direction, Qt::KeyboardModifiers modifiers) {
    const std::shared_ptr<const Character> character = document.character();
    const bool isFar = modifiers & Qt::ShiftModifier;
    if (const Script* script = playingScript(document, playback))
        document.edit(QObject::tr("Nudge Events"), [&](TreeEdit& edit) {
            moveEvents(edit, *character, *script, document.selection(), toMicros(direction.x() * (isFar ? 1 : 0.1)),
                       -direction.y() * (isFar ? 0.1 : 0.01));
        });
}

void changeKeepingColors(TreeEdit& edit, const Character& before, const Document::Change& change) {
    change(edit);
    const CharacterColors colors(before);
    std::vector<QColor> wanted;
    Character after;
    for (std::size_t i = 0; i < before.dimensions.size(); ++i) {
        if (const XmlNode* node = findNode(edit.root(), before.dimensions[i].origin.node); node && !node->isRemoved()) {
            after.dimensions.push_back(before.dimensions[i]);
            wanted.push_back(colors.dimensions[i]);
        }
    }
    const CharacterColors shifted(after);
    if (shifted.dimensions == wanted)
        return;
    // A stated colour takes no turn among the hues, so all later ones of its kind must state theirs too.
    std::set<Kind> stating;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const Dimension& dimension = after.dimensions[i];
        if (shifted.dimensions[i] != wanted[i])
            stating.insert(dimension.kind);
        if (stating.contains(dimension.kind) && dimension.color.empty())
            edit.set(dimension.origin.node, "color", wanted[i].name().toStdString());
    }
}

} // namespace durative
