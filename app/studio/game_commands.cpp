#include "app/studio/game_commands.h"

#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "app/studio/shared_panels.h"
#include "editors/game/game_bar.h"
#include "viewers/plots/plot_panel.h"

namespace durative {

void addGameCommands(const StudioParts& studio, GameSession& session, GameBar& bar, QMenu* menu) {
    menu->addSeparator();
    QAction* attach = addToggle(menu, "attach", QObject::tr("Attach to a &Game"), QKeySequence("Ctrl+Shift+A"),
                                [&](bool on) { on ? bar.attach() : session.detach(); });
    attach->setToolTip(QObject::tr("Watch a character in your running game, and edit it there"));
    QObject::connect(&session, &GameSession::changed, attach,
                     [attach, &session] { attach->setChecked(session.endpoint().has_value()); });
    QObject::connect(&session, &GameSession::aboutToFollow, &bar, [&studio] {
        if (const std::string_view name = studio.docks.current().traits.name; name == "arena" || name == "scene")
            studio.docks.switchTo("author");
    });
    QObject::connect(&session, &GameSession::followed, studio.panels.plots, &PlotPanel::reset);
    studio.messages.relay(session, &GameSession::refused, Severity::Warning, QObject::tr("The game has refused that"));
    QObject::connect(&bar, &GameBar::copyWanted, &studio.files,
                     [&] { studio.files.openText(session.mirror().text()); });
}

} // namespace durative
