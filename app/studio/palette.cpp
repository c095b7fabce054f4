#include "app/studio/palette.h"

#include "app/studio/docks.h"
#include "app/studio/manual.h"
#include "editors/document/document.h"
#include "editors/document/search_popup.h"
#include "viewers/playback/playback.h"
#include "viewers/theme/text.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QPointer>

namespace durative {
namespace {

using Matches = std::vector<SearchPopup::Match>;

QString wordsOf(const QAction& entry) {
    return entry.text().replace("&&", "\n").remove('&').replace('\n', '&');
}

/// A panel is shown, where its entry in the menu would hide one that is there.
void runEntry(QAction& entry) {
    auto* const panel = qobject_cast<QDockWidget*>(entry.parent());
    if (!panel || !entry.isChecked())
        entry.trigger();
    if (panel)
        panel->raise();
}

void addCommands(const QList<QAction*>& entries, const QString& path, Matches& all) {
    for (QAction* entry : entries) {
        if (!entry->isEnabled() || !entry->isVisible() || entry->text().isEmpty() || entry->objectName() == "palette")
            continue;
        const QString key = entry->shortcut().toString(QKeySequence::NativeText);
        if (const QMenu* menu = entry->menu())
            addCommands(menu->actions(), (path.isEmpty() ? path : path + " > ") + wordsOf(*entry), all);
        else
            all.push_back(
                {wordsOf(*entry), key.isEmpty() ? path : QString("%1 (%2)").arg(path, key), [entry = QPointer(entry)] {
                     if (entry)
                         runEntry(*entry);
                 }});
    }
}

void addParts(const StudioParts& studio, Matches& all) {
    const auto addEach = [&](const auto& parts, const QString& sort) {
        for (const auto& part : parts)
            all.push_back({toQt(part.name), sort, [&studio, node = part.origin.node] {
                               studio.docks.switchTo("author");
                               studio.document.select({node});
                           }});
    };
    const Character& character = *studio.document.character();
    addEach(character.dimensions, QObject::tr("Dimension"));
    addEach(character.impulses, QObject::tr("Impulse"));
    addEach(character.states, QObject::tr("State"));
    addEach(character.traits, QObject::tr("Trait"));
    addEach(character.people, QObject::tr("Person"));
    for (const Script& script : studio.playback.character().scripts)
        all.push_back({toQt(script.name), QObject::tr("Script"),
                       [&studio, name = script.name] { studio.playback.chooseScript(name); }});
}

} // namespace

void showPalette(const StudioParts& studio) {
    Matches all;
    addParts(studio, all); // first, so that Enter on an impulse's name shows it and does not send it
    addCommands(studio.window.menuBar()->actions(), {}, all);
    const auto search = [all, window = &studio.window](const QString& text) {
        Matches found;
        std::ranges::copy_if(all, std::back_inserter(found),
                             [&text](const auto& match) { return hasAllWords(match.title + ' ' + match.place, text); });
        std::ranges::stable_sort(found, {}, [&text](const SearchPopup::Match& match) {
            return std::array{match.title.compare(text, Qt::CaseInsensitive) != 0,
                              !match.title.startsWith(text, Qt::CaseInsensitive), !hasAllWords(match.title, text)};
        });
        if (!text.isEmpty())
            found.push_back({QObject::tr("Search the manual for “%1”").arg(text), QObject::tr("Help"),
                             [window, text] { searchManual(window, text); }});
        return found;
    };
    const QSize size(std::min(620, studio.window.width()), 380);
    (new SearchPopup(QObject::tr("What to find"), QObject::tr("Type the name of a command, a panel or a dimension"),
                     search, &studio.window))
        ->popUp({studio.window.mapToGlobal(QPoint((studio.window.width() - size.width()) / 2, 60)), size});
}

} // namespace durative
