#include "app/studio/perform_workspace.h"
#include "editors/pad/pad_button.h"
#include "editors/pad/text_line.h"
#include "editors/stage/audience_window.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/playback/live_source.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/why/why_panel.h"
#include <QSignalSpy>
#include <QUdpSocket>
#include <QtWidgets>

namespace durative::test {

class DeskTest : public QObject {
    Q_OBJECT

    /// Lets the performance go on by so many seconds, and leaves it paused.
    static void goOn(Playback& playback, double seconds) {
        playback.playhead().setPlaying(true);
        playback.playhead().advance(seconds);
        playback.playhead().setPlaying(false);
        settle();
    }

    static void say(QWidget& window, const QString& line) {
        QLineEdit* field = window.findChild<TextLine*>()->findChild<QLineEdit*>();
        QTest::keyClicks(field, line);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static QString onlyFileIn(const QString& folder) {
        const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
        return files.size() == 1 ? files[0].filePath() : QString();
    }

private slots:
    void init() { QDir(TakeRecording::folder()).removeRecursively(); }

    void performBeginsLiveAndGivesTheScriptBack() {
        Studio studio;
        studio.pauseAt(7);
        studio.click("Perform");
        QVERIFY(studio.playback().isLive() && studio.playback().playhead().isPlaying());
        studio.click("Author");
        QCOMPARE(studio.playback().scriptName(), "employer");
        QCOMPARE(studio.playback().playhead().time(), toMicros(7));
    }

    void holdingAButtonChargesIt() {
        Studio studio;
        studio.click("Perform");
        auto* button = studio.find<PadButton>("angry");
        for (const auto& [milliseconds, intensity] : {std::pair{100, 0.8}, {875, 0.55}, {1500, 1.0}}) {
            const std::size_t before = studio.playback().take().size();
            QTest::mousePress(button, Qt::LeftButton);
            button->findChild<QVariantAnimation*>("hold")->setCurrentTime(milliseconds);
            QCOMPARE(studio.playback().take().size(), before);
            QTest::mouseRelease(button, Qt::LeftButton);
            COMPARE_NEAR(studio.playback().take().events().back().value, intensity, 0.02);
        }
        drag(button, button->rect().center(), QPoint(-20, 0)); // sliding off takes it back
        QCOMPARE(studio.playback().take().size(), 3U);
    }

    void everyButtonOfTheDeskSuitsAFinger() {
        Studio studio;
        studio.resize(900, 600);
        studio.click("Perform");
        goOn(studio.playback(), 0);
        QCOMPARE(studio.size(), QSize(900, 600));
        for (const PadButton* button : studio.findChildren<PadButton*>())
            QVERIFY2(button->visibleRegion().boundingRect().height() >= 44, qPrintable(button->name()));
    }

    void aPerformanceIsRecordedScrubbedExplainedAndKept() {
        const Scratch scratch;
        const QString path = scratch.write("actor.der.xml", contentsOf(actorPath()));
        Studio studio(path);
        Playback& playback = studio.playback();
        studio.click("Perform");
        studio.click("Cue conversation");
        // A kept take loses the whole seconds before its first line, which comes a second into the cue.
        const double idleSeconds = std::floor(toSeconds(playback.take().firedCues().front().from)) + 1;
        goOn(playback, 17.5);
        studio.key(Qt::Key_4);
        goOn(playback, 3);
        studio.click("Calm");
        goOn(playback, 10);
        QVERIFY(studio.level("anger") == 0 && studio.level("fear") == 0);

        const Micros present = playback.live()->present();
        studio.pauseAt(19);
        const double anger = studio.level("anger");
        QVERIFY(anger > 0.2 && studio.find<QAbstractButton>("Back to live"));
        playback.setProbe(Probe{"anger", toMicros(19)});
        settle();
        VERIFY_CONTAINS(studio.find<WhyPanel>()->findChild<QTextBrowser*>()->toPlainText(), "angry");
        studio.click("happy"); // a press never rewrites what the audience has seen
        QCOMPARE(playback.take().events().back().at, present);
        goOn(playback, 1);

        studio.stage().recording().flush();
        const auto rows = runCli({"run", path, "--script", onlyFileIn(TakeRecording::folder()), "--rate", "1"}).rows();
        COMPARE_NEAR(rows[20][rows[0].indexOf("anger")].toDouble(), anger, 1e-8);
        whenShown([](QWidget*) { Studio::typeLine("night"); });
        studio.click("Keep…");
        QVERIFY(playback.isLive() && !playback.take().empty()); // the show goes on
        studio.pick("Script", "night");
        studio.pauseAt(19 - idleSeconds);
        QCOMPARE(studio.level("anger"), anger);
        QVERIFY(!playback.script()->lines.empty());
        studio.click("Back to live");
        QVERIFY(playback.isLive() && playback.playhead().time() > present);
    }

    void askingWhyLeavesTheAudienceInThePresent() {
        Studio studio;
        Playback& playback = studio.playback();
        studio.click("Perform");
        studio.click("angry");
        goOn(playback, 10);
        const Micros present = playback.playhead().time();
        auto* lane = studio.find<CurveLane>("Plot: Emotions");
        const QPointF onCurve(lane->xOf(9), lane->yAxis->coordToPixel(studio.level("anger")));
        QTest::mouseClick(lane, Qt::LeftButton, {}, onCurve.toPoint());
        QCOMPARE(playback.playhead().time(), present);
        COMPARE_NEAR(toSeconds(playback.probe().value().at), 9.0, 0.1);

        goOn(playback, 60);
        QCOMPARE(lane->timeOf(laneMarginLeft), 0.0);
        const QString causes = studio.find<QTextBrowser>("Causes")->toPlainText();
        QVERIFY(causes.contains("angry") && !causes.contains("Edit the effect"));
        studio.click("happy");
        goOn(playback, 1);
        QVERIFY(!playback.probe() && lane->timeOf(laneMarginLeft) > 30);
    }

    void aKeptPerformanceHasTypedWordsOnlyOnRequest() {
        Studio studio;
        studio.click("Perform");
        say(studio, "You stupid zebra");
        for (const bool keeps : {false, true}) {
            whenShown([](QWidget*) { Studio::typeLine("night"); });
            studio.click("Keep…");
            QCOMPARE(studio.document().text().find("zebra") != std::string::npos, keeps);
            studio.trigger("keepWords");
        }
    }

    void aFaderDoesNotEndAReplayButAPressDoes() {
        Studio studio;
        Playback& playback = studio.playback();
        studio.click("Perform");
        goOn(playback, 10);
        studio.pauseAt(3);
        playback.obey(Event{.kind = EventKind::Set, .name = "energy"}, Playback::Hand::Stream);
        QVERIFY(playback.playhead().time() == toMicros(3) && !playback.playhead().isPlaying());
        QCOMPARE(playback.take().events().back().at, playback.live()->present());
        playback.obey(Event{.name = "happy"});
        QVERIFY(playback.isAtPresent() && playback.playhead().isPlaying());
    }

    void aLongPerformanceRunsOnFromItsRecentPastAndRecallsTheRest() {
        Studio studio;
        Playback& playback = studio.playback();
        studio.click("Perform");
        const Script presses = randomPresses(playback.character(), 1500, 1);
        for (std::size_t i = 0; i < presses.events.size(); ++i) {
            playback.playhead().advance(1);
            playback.obey(Event{.name = presses.events[i].name, .value = presses.events[i].value});
            while (i % 100 == 99 && playback.runSet()->script->events.size() < 1500 && !playback.isCurrent())
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QVERIFY(playback.runSet()->partial && playback.runSet()->script->events.size() < 1000);
        const std::shared_ptr<const RunSet> partial = playback.runSet();
        goOn(playback, 0);
        QVERIFY(!playback.runSet()->partial);
        QCOMPARE(playback.runSet()->script->events.size(), 1500U);
        const Micros last = partial->script->events.back().at;
        QCOMPARE(partial->trace().playerAt(last).state.levels(),
                 playback.runSet()->trace().playerAt(last).state.levels());
    }

    void aPresetAndAReloadActFromNowOnAndTheLockHoldsAReloadBack() {
        const Scratch scratch;
        const auto withHalfLife = [&scratch](const std::string& decay) {
            return scratch.write(
                "a.der.xml",
                characterXml("<dimension name='d' decay='" + decay +
                             "'><effect impulse='a'/></dimension><dimension name='m' kind='mood' decay='1e9'/>"
                             "<preset name='p'><set dimension='m' level='0.5'/></preset>"));
        };
        Studio studio(withHalfLife("100"));
        Playback& playback = studio.playback();
        studio.click("Perform");
        playback.obey(Event{.name = "a"});
        goOn(playback, 100);
        const Micros pressed = playback.take().events().front().at;
        const Micros present = playback.live()->present();
        playback.choosePreset("p");
        settle();
        const double level = playback.moment().chosenLevels()[0];
        COMPARE_NEAR(level, std::exp2(-toSeconds(present - pressed) / 100), 1e-9);
        QCOMPARE(playback.moment().chosenLevels()[1], 0.5);

        const Event began = playback.takes().stored({}, playback.character()).events.front();
        QVERIFY(began.at == 0 && began.name == "m" && began.value == 0);
        studio.document().edit("Name", [](TreeEdit& edit) { edit.set(edit.root(), "name", "x"); });
        settle();
        QCOMPARE(playback.runSet()->trace().start(), 0); // it feels as before, so its past stays in view
        studio.document().history().undo();

        studio.trigger("stageLock");
        QSignalSpy notices(&studio.document(), &Document::notice);
        withHalfLife("1");
        QTRY_VERIFY(!notices.isEmpty());
        QCOMPARE(playback.character().dimensions[0].envelope.decay, 100);
        studio.trigger("stageLock");
        QTRY_COMPARE(playback.character().dimensions[0].envelope.decay, 1);
        settle();
        COMPARE_NEAR(playback.moment().chosenLevels()[0], level, 1e-9);

        playback.playhead().seek(present / 2);
        settle();
        COMPARE_NEAR(playback.moment().chosenLevels()[0], std::exp2(-toSeconds(present / 2 - pressed) / 100), 1e-9);
        QCOMPARE(playback.moment().chosenLevels()[1], 0);
    }

    void noTwoCommandsShareAnIdOrAKey() {
        const Studio studio;
        QStringList seen;
        for (const QAction* action : studio.menuBar()->findChildren<QAction*>()) {
            const bool isOneOfMany = QStringList{"impulse", "cue", "deed"}.contains(action->objectName());
            for (const QString& mark :
                 {isOneOfMany ? QString() : action->objectName(), action->shortcut().toString()}) {
                QVERIFY2(mark.isEmpty() || !seen.contains(mark), qPrintable(mark));
                seen << mark;
            }
        }
    }

    void theLockLeavesOnlyThePerformance() {
        Studio studio;
        const std::string text = studio.document().text();
        studio.key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        studio.key(Qt::Key_1);
        studio.key(Qt::Key_1, Qt::ControlModifier);
        studio.key(Qt::Key_N);
        studio.key(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        studio.document().edit("slip", [](TreeEdit& edit) { edit.set(edit.root(), "name", "x"); });
        QVERIFY(!studio.close() && studio.isVisible());
        QVERIFY(studio.playback().isLive() && studio.playback().take().size() == 1);
        QVERIFY(!studio.command("open")->isEnabled() && !studio.find<QComboBox>("Script")->isEnabled());
        QCOMPARE(studio.document().text(), text);
        studio.click("Lock");
        QVERIFY(studio.command("open")->isEnabled() && studio.command("author")->isEnabled());
        QVERIFY(studio.command("clearTake")->isEnabled() && !studio.command("endOverlay")->isEnabled());
    }

    void theAudienceSeesOneFaceAndNothingElse() {
        Studio studio;
        studio.click("Perform");
        studio.click("Side by side");
        studio.click("Audience");
        goOn(studio.playback(), 1);
        QPointer<AudienceWindow> audience;
        for (QWidget* window : QApplication::topLevelWidgets())
            audience = audience ? audience.data() : qobject_cast<AudienceWindow*>(window);
        QVERIFY(audience && QTest::qWaitForWindowExposed(audience));
        settle();
        QCOMPARE(audience->findChildren<QWidget*>().size(), 1);
        QCOMPARE(audience->findChild<FaceView*>()->pictures().size(), 1U);
        QCOMPARE(studio.find<FaceView>()->pictures().size(), 3U);
        audience->close();
        settle();
        QVERIFY(!audience && !studio.command("audience")->isChecked());
    }

    void remoteOrdersReachTheFaceAndTheMonitor() {
        Studio studio;
        QVERIFY(!studio.remote().isOn());
        QUdpSocket other;
        QVERIFY(other.bind(QHostAddress::LocalHost, 0, QAbstractSocket::DontShareAddress));
        const QString othersPort = QString::number(other.localPort());
        studio.trigger("remote");
        goOn(studio.playback(), 0);
        const auto switchOn = [&](const QString& channel, const QString& address) {
            studio.typeInto(channel + ": address", address);
            studio.find<QCheckBox>(channel)->click();
        };
        const auto shows = [&](const QString& words) {
            return std::ranges::any_of(studio.findChildren<QLabel*>(),
                                       [&](const QLabel* label) { return label->text().contains(words); });
        };
        switchOn("Take orders", othersPort);
        QVERIFY(shows("another program has that port") && !studio.find<QCheckBox>("Take orders")->isChecked());
        switchOn("Take orders", "0");
        switchOn("Send VMC", "127.0.0.1:" + othersPort);
        const Endpoint listening = studio.remote().status().listening.endpoint;
        QVERIFY(shows("Listening on 127.0.0.1:"));
        for (const char* name : {"<b>glad", "happy"})
            QCOMPARE(
                runProgram("oscsend", {"127.0.0.1", QString::number(listening.port), "/durative/impulse", "s", name})
                    .status,
                0);

        QTRY_COMPARE_WITH_TIMEOUT(studio.playback().take().size(), 1U, 60'000);
        goOn(studio.playback(), 0.5);
        const auto* log = studio.find<QTreeWidget>("Last messages");
        QTRY_COMPARE_WITH_TIMEOUT(log->topLevelItemCount(), 2, 60'000);
        VERIFY_CONTAINS(log->topLevelItem(1)->text(2), "unknown impulse '<b>glad'");
        float joy = 0;
        while (joy < 0.3F && (other.hasPendingDatagrams() || other.waitForReadyRead(0) ||
                              QTest::qWaitFor([&] { return other.hasPendingDatagrams(); }, 60'000))) {
            QByteArray packet(2000, 0);
            other.readDatagram(packet.data(), packet.size());
            if (const qsizetype place = packet.indexOf(QByteArray("Joy\0", 4)); place >= 0)
                joy = qFromBigEndian<float>(packet.constData() + place + 4);
        }
        QVERIFY(joy >= 0.3F);
    }
};

DURATIVE_SUITE(DeskTest, "desk");

} // namespace durative::test

#include "desk_test.moc"
