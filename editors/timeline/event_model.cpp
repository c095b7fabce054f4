#include "editors/timeline/event_model.h"

#include "core/base/numbers.h"
#include "core/model/events.h"
#include "editors/document/editing.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

/// The attribute behind a cell; empty where it cannot be edited there.
std::string_view fieldIn(const Event& event, int column) {
    const EventSpec& spec = specOf(event.kind);
    const auto detail = [&spec](std::string_view name) { return findNamed(spec.details, name) ? name : ""; };
    switch (column) {
    case EventModel::Time:
        return "at";
    case EventModel::Name:
        return isOrdinary(event.kind) ? spec.name.name : "";
    case EventModel::Value:
        return isOrdinary(event.kind) ? spec.value.name : "";
    case EventModel::Who:
        return detail(isOrdinary(event.kind) ? "target" : "by");
    case EventModel::Held:
        return event.line == 0 ? detail("held") : "";
    default:
        return detail("label");
    }
}

} // namespace

EventModel::EventModel(Document& document, const Playback& playback) : _document(document), _playback(playback) {
    connect(&document, &Document::changed, this, &EventModel::rebuild);
    connect(&playback, &Playback::choiceChanged, this, &EventModel::rebuild);
}

QVariant EventModel::data(const QModelIndex& index, int role) const {
    const Event& event = *_events[index.row()];
    if (role == nodeRole)
        return event.origin.node;
    if (role == Qt::CheckStateRole && index.column() == Held && !fieldIn(event, Held).empty())
        return event.held ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    switch (index.column()) {
    case Time:
        return _times.isLong() ? _times.inUnits(toSeconds(event.at)) : toQt(formatTime(event.at)) + " s";
    case Name:
        if (!isOrdinary(event.kind))
            return shortText(wordsFor(event));
        if (event.kind == EventKind::Impulse || role == Qt::EditRole)
            return toQt(event.name);
        return event.kind == EventKind::Set ? tr("set %1").arg(toQt(event.name)) : toQt(wordsFor(event));
    case Value:
        return fieldIn(event, Value).empty() ? QString() : toQt(formatNumber(event.value));
    case Who:
        return toQt(event.target);
    case Held:
        return {};
    default:
        return toQt(event.label);
    }
}

QVariant EventModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Time"), tr("Event"), tr("Value"), tr("Who"), tr("Held"), tr("Label")}.value(section);
}

Qt::ItemFlags EventModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(index.column() == Held ? Qt::ItemIsUserCheckable
                                                                            : Qt::ItemIsEditable,
                                                     !fieldIn(*_events[index.row()], index.column()).empty());
}

QString EventModel::objectionToText(const QModelIndex& index, const QString& text) const {
    Event event = *_events[index.row()];
    const std::string name = text.trimmed().toStdString();
    if (const auto names = namesFor(event.kind, *_character);
        index.column() == Name && std::ranges::find(names, name) == names.end())
        return tr("unknown name %1").arg(toQt(inQuotes(name) + advice(name, names)));
    event.target = name;
    return index.column() == Who ? toQt(objectionTo(event, *_character)) : QString();
}

bool EventModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (value == data(index, role))
        return true;
    const Event& event = *_events[index.row()];
    if (index.column() == Time && event.line != 0) {
        emit _document.notice(
            tr("This impulse is timed to a word. Move its line, drag it, or give it an offset in the inspector."));
        return false;
    }
    QString text = index.column() != Held ? value.toString() : value.toInt() == Qt::Checked ? "true" : "";
    if (const auto seconds = index.column() == Time ? sumOfUnits(text, _character->day) : std::nullopt)
        text = QString::number(*seconds, 'f', 6);
    QString objection = objectionToText(index, text);
    if (objection.isEmpty())
        objection = setTyped(_document, {event.origin.node}, fieldIn(event, index.column()), text);
    return _document.passes(objection);
}

void EventModel::rebuild() {
    std::vector<const Event*> events;
    if (const Script* script = playingScript(_document, _playback)) {
        for (const Event& event : script->events)
            events.push_back(&event);
        _times = {_document.character()->day, toSeconds(script->duration())};
    }
    if (!std::ranges::is_sorted(events, {}, &Event::at))
        std::ranges::stable_sort(events, {}, &Event::at);

    replaceContents(events.size() == _events.size(), [&] {
        _character = _document.character();
        _events = std::move(events);
    });
}

} // namespace durative
