#include "app/studio/help_commands.h"

#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/manual.h"
#include "app/studio/palette.h"

#include <QApplication>
#include <QMessageBox>

namespace durative {

void addHelpCommands(QMenu* menu, const StudioParts& studio) {
    QWidget* window = &studio.window;
    addCommand(menu, "palette", QObject::tr("&Find a Command…"), QKeySequence("Ctrl+P"),
               [&studio] { showPalette(studio); });
    menu->addSeparator();
    addCommand(menu, "tutorial", QObject::tr("&Tutorial"), {}, [window] { showManual(window, "docs/start/tutorial"); });
    addCommand(menu, "manual", QObject::tr("This &Workspace"), QKeySequence::HelpContents,
               [window, &studio] { showManual(window, studio.docks.current().traits.manualPage); });
    addCommand(menu, "keys", QObject::tr("The Window and Its &Keys"), {},
               [window] { showManual(window, "docs/start/studio"); });
    addCommand(menu, "contents", QObject::tr("&Search the Manual…"), QKeySequence("Shift+F1"),
               [window] { searchManual(window, {}); });
    menu->addSeparator();
    addCommand(menu, "about", QObject::tr("&About Durative"), {}, [window] {
        QMessageBox::about(window, QObject::tr("About Durative"),
                           QObject::tr("Durative %1\n\nEmotions that last, for virtual characters, after Bryson and "
                                       "Tanguy's Dynamic Emotion Representation.\n\n"
                                       "The source is under the MIT licence. This program links QCustomPlot, so it is "
                                       "distributed under the GPL, version 3.")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace durative
