#include "editors/arena/arena_session.h"
#include "editors/network/network_view.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include <QAccessible>
#include <QtWidgets>

namespace durative::test {

class AccessTest : public QObject {
    Q_OBJECT

    /// Calls `visit` with each arrangement of the window on show.
    static void showEverything(Studio& studio, const std::function<void()>& visit) {
        for (const char* id :
             {"graph",  "matrix",      "personality",    "mind",     "eventTable", "why",      "perform",
              "remote", "expressions", "signals",        "look",     "runs",       "response", "plane",
              "sweep",  "fitting",     "arenaWorkspace", "petArena", "editAgent",  "cast",     "sceneWorkspace"}) {
            studio.trigger(id);
            QVERIFY(QTest::qWaitFor([&] { return !studio.arena().isReading(); }, 60'000));
            studio.pauseAt(1);
            visit();
        }
    }

    static void findClashes(const QString& menu, const QList<QAction*>& entries, QStringList& clashes) {
        QSet<QKeySequence> taken;
        for (const QAction* entry : entries) {
            const QKeySequence letter = QKeySequence::mnemonic(entry->text());
            if (!letter.isEmpty() && taken.contains(letter))
                clashes << menu + " > " + entry->text();
            taken << letter;
            if (entry->menu())
                findClashes(entry->text(), entry->menu()->actions(), clashes);
        }
    }

    /// In a header, or in the first column of a table.
    static void findCutText(const QAbstractItemView& view, QStringList& cut) {
        const auto check = [&](const QVariant& text, int room) {
            if (room > 0 && view.fontMetrics().size(0, text.toString()).width() > room)
                cut << QString("%1: %2").arg(view.parentWidget()->accessibleName() + view.accessibleName(),
                                             text.toString());
        };
        const QAbstractItemModel& model = *view.model();
        if (const auto* header = qobject_cast<const QHeaderView*>(&view))
            for (int section = 0; section < header->count(); ++section)
                check(model.headerData(section, header->orientation()),
                      header->orientation() == Qt::Horizontal ? header->sectionSize(section) : header->width());
        else if (model.columnCount() > 1)
            for (int row = 0; row < model.rowCount(); ++row)
                check(model.index(row, 0).data(), view.visualRect(model.index(row, 0)).width());
    }

    static bool isNamed(QWidget* control) {
        const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(control);
        // Qt calls a drop-down by its entry, which does not say what it is for.
        return qobject_cast<QComboBox*>(control) ? !control->accessibleName().isEmpty()
                                                 : !seen->text(QAccessible::Name).isEmpty();
    }

private slots:
    void everyControlHasAName() {
        Studio studio;
        QLineEdit unnamed;
        QVERIFY(!isNamed(&unnamed));
        QStringList nameless;
        showEverything(studio, [&] {
            for (QWidget* control : studio.findChildren<QWidget*>())
                if (control->isVisible() && control->focusPolicy() & Qt::TabFocus && !control->focusProxy() &&
                    !qobject_cast<QScrollArea*>(control) && !isNamed(control))
                    nameless << QString("%1 in %2")
                                    .arg(control->metaObject()->className(),
                                         control->parentWidget()->metaObject()->className());
        });
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void noTableCutsOffItsNames() {
        Studio studio;
        QStringList cut;
        showEverything(studio, [&] {
            for (const QAbstractItemView* table : studio.findChildren<QAbstractItemView*>())
                if (table->isVisible())
                    findCutText(*table, cut);
        });
        cut.removeDuplicates();
        QVERIFY2(cut.isEmpty(), qPrintable(cut.join('\n')));
    }

    void oneKeyVisitsEveryPanel() {
        Studio studio;
        showEverything(studio, [&] {
            QSet<const QDockWidget*> left;
            for (const QDockWidget* dock : studio.findChildren<QDockWidget*>())
                if (dock->isVisible())
                    left << dock;
            for (auto presses = left.size() + 3; presses > 0; --presses) {
                studio.key(Qt::Key_F6);
                left.removeIf([](const QDockWidget* dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
            }
            QVERIFY2(left.isEmpty(), left.isEmpty() ? "" : qPrintable((*left.begin())->windowTitle()));
        });
    }

    void noTwoEntriesOfAMenuShareALetter() {
        const Studio studio;
        QStringList clashes;
        findClashes({}, studio.menuBar()->actions(), clashes);
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
        for (const QAction* menu : studio.menuBar()->actions())
            QVERIFY2(!QKeySequence::mnemonic(menu->text()).isEmpty(), qPrintable(menu->text()));
    }

    void typingInADropDownRunsNoCommand() {
        Studio studio;
        studio.find<QComboBox>("Preset")->setFocus(Qt::TabFocusReason);
        studio.key(Qt::Key_P);
        QCOMPARE(studio.playback().lineup().preset, "positive");
    }

    void spacePressesAButtonOnlyWhereTheKeysLedToIt() {
        Studio studio;
        auto* loop = studio.find<QToolButton>("Loop");
        loop->setFocus(Qt::TabFocusReason);
        studio.key(Qt::Key_Space);
        QVERIFY(!studio.playback().playhead().loops() && !studio.playback().playhead().isPlaying());
        studio.click("Loop");
        studio.key(Qt::Key_Space);
        QVERIFY(studio.playback().playhead().loops() && studio.playback().playhead().isPlaying());
    }

    void returnLeadsFromANodeToItsFields() {
        Studio studio;
        QTest::mouseClick(studio.find<NetworkView>(), Qt::LeftButton, {}, studio.nodePlace("anger").toPoint());
        settle();
        studio.key(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget(), studio.find<QLineEdit>("name"));
    }
};

DURATIVE_SUITE(AccessTest, "access");

} // namespace durative::test

#include "access_test.moc"
