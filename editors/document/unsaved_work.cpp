#include "editors/document/unsaved_work.h"

#include "editors/document/questions.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QUndoStack>

namespace durative {
namespace {

UnsavedWork* workAround(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget())
        if (auto* work = widget->findChild<UnsavedWork*>(QString(), Qt::FindDirectChildrenOnly))
            return work;
    return nullptr;
}

} // namespace

UnsavedWork::UnsavedWork(QWidget& window) : QObject(&window), _window(window) {}

UnsavedWork& UnsavedWork::of(const QWidget& widget) {
    return *workAround(&widget);
}

std::vector<Unsaved> UnsavedWork::list(const Kinds& kinds) const {
    std::vector<Unsaved> all;
    for (const auto& [kind, keeper] : _keepers)
        if (kinds.empty() || kinds.contains(kind))
            std::ranges::move(keeper.list(), std::back_inserter(all));
    return all;
}

std::vector<DraftPart> UnsavedWork::draftParts() const {
    std::vector<DraftPart> parts;
    for (const auto& [kind, keeper] : _keepers)
        for (const Unsaved& one : keeper.list())
            if (one.content)
                parts.push_back({std::string(workKindNames.at(static_cast<std::size_t>(kind))), one.source,
                                 writeXml(one.content())});
    return parts;
}

void UnsavedWork::recover(const DraftPart& part) {
    const auto keeper =
        _keepers.find(static_cast<WorkKind>(std::ranges::find(workKindNames, part.kind) - workKindNames.begin()));
    Diagnostics diagnostics;
    const std::optional<XmlNode> content = parseXml(part.xml, diagnostics);
    if (!content || keeper == _keepers.end() || !keeper->second.recover)
        throw std::runtime_error(tr("The draft's %1 is damaged.").arg(part.kind.c_str()).toStdString());
    keeper->second.recover(part.source, *content);
}

/// Every field enters its text when it loses the focus.
void UnsavedWork::settle() {
    const QPointer<QWidget> field = QApplication::focusWidget();
    if ((qobject_cast<QLineEdit*>(field) || qobject_cast<QPlainTextEdit*>(field)) && workAround(field) == this) {
        field->clearFocus();
        if (field && field->isVisible())
            field->setFocus();
    }
    emit settling();
}

bool UnsavedWork::mayDrop(const Kinds& kinds, const std::optional<std::string>& source) {
    settle();
    std::vector<Unsaved> all = list(kinds);
    std::erase_if(all, [&](const Unsaved& one) { return source && one.source != *source; });
    if (all.empty())
        return true;
    QWidget* dialog = QApplication::activeModalWidget();
    const std::optional<std::vector<Unsaved>> chosen =
        askWhatToSave(workAround(dialog) == this ? dialog : &_window, all);
    return chosen && std::ranges::all_of(*chosen, [](const Unsaved& one) { return one.save(); });
}

void followLatestStep(QUndoStack& history, QObject& context, std::function<void(bool)> react) {
    const int place = history.index() - 1;
    if (place < 0)
        return;
    const auto link = std::make_shared<QMetaObject::Connection>();
    *link = QObject::connect(&history, &QUndoStack::indexChanged, &context,
                             [&history, link, place, step = history.command(place), stands = true,
                              react = std::move(react)](int index) mutable {
                                 if (history.command(place) != step)
                                     QObject::disconnect(*link);
                                 else if (std::exchange(stands, index > place) != (index > place))
                                     react(stands);
                             });
}

} // namespace durative
