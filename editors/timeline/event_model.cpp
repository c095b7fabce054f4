#include "editors/timeline/event_model.h"

#include "core/base/numbers.h"
#include "core/model/events.h"
#include "editors/document/editing.h"
#include "editors/document/grid_view.h"
#include "viewers/theme/text.h"

namespace durative {

EventModel::EventModel(Document& document, const Playback& playback) : _document(document), _playback(playback) {
    connect(&document, &Document::changed, this, &EventModel::rebuild);
    connect(&playback, &Playback::choiceChanged, this, &EventModel::rebuild);
}

QVariant EventModel::data(const QModelIndex& index, int role) const {
    const Event& event = *_events[index.row()];
    if (role == nodeRole)
        return event.origin.node;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    switch (index.column()) {
    case Time:
        return toQt(formatTime(event.at)) + " s";
    case Name:
        if (!isOrdinary(event.kind))
            return toQt(wordsFor(event)).left(200).simplified();
        return event.kind == EventKind::Set && role == Qt::DisplayRole ? tr("set %1").arg(toQt(event.name))
                                                                       : toQt(event.name);
    case Value:
        return isOrdinary(event.kind) ? toQt(formatNumber(event.value)) : QString();
    default:
        return toQt(event.label);
    }
}

QVariant EventModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Time"), tr("Event"), tr("Value"), tr("Label")}.value(section);
}

Qt::ItemFlags EventModel::flags(const QModelIndex& index) const {
    const EventKind kind = _events[index.row()]->kind;
    const bool isTyped = isOrdinary(kind) || index.column() == Time ||
                         (index.column() == Label && findNamed(specOf(kind).details, "label"));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isTyped);
}

bool EventModel::setData(const QModelIndex& index, const QVariant& value, int) {
    if (value == data(index, Qt::EditRole))
        return true;
    const Event& event = *_events[index.row()];
    const EventSpec& spec = specOf(event.kind);
    if (index.column() == Time && event.line != 0) {
        emit _document.notice(
            tr("This impulse is timed to a word. Move its line, drag it, or give it an offset in the inspector."));
        return false;
    }
    const std::array<std::string_view, ColumnCount> fields{"at", spec.name.name, spec.value.name, "label"};
    const std::string name = value.toString().trimmed().toStdString();
    const auto names = namesFor(event.kind, *_character);
    const QString objection = index.column() == Name && std::ranges::find(names, name) == names.end()
                                  ? tr("unknown name %1").arg(toQt(inQuotes(name) + advice(name, names)))
                                  : setTyped(_document, {event.origin.node}, fields[index.column()], value.toString());
    if (!objection.isEmpty())
        emit _document.notice(tr("Not changed: %1").arg(objection));
    return objection.isEmpty();
}

void EventModel::rebuild() {
    std::vector<const Event*> events;
    if (const Script* script = playingScript(_document, _playback))
        for (const Event& event : script->events)
            events.push_back(&event);
    if (!std::ranges::is_sorted(events, {}, &Event::at))
        std::ranges::stable_sort(events, {}, &Event::at);

    const bool sameShape = events.size() == _events.size();
    if (!sameShape)
        beginResetModel();
    _character = _document.character();
    _events = std::move(events);
    if (!sameShape)
        endResetModel();
    else if (!_events.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

} // namespace durative
