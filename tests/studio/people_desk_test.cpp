#include "app/studio/gallery.h"
#include "editors/pad/pad_button.h"
#include "editors/pad/people_table.h"
#include "editors/research/plots.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/face/captions.h"
#include "viewers/face/face_view.h"
#include "viewers/playback/sound_feed.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace durative::test {

class PeopleDeskTest : public QObject {
    Q_OBJECT

    static constexpr const char* friendXml = R"(<character format="2" name="Friend" day="1min">
  <impulse name="gift"/><impulse name="happy"/><impulse name="combat"/>
  <dimension name="fear" decay="1"><effect impulse="combat" gain="0.5"/></dimension>
  <dimension name="trust" kind="mood" directed="true" onset="0" decay="never">
    <effect impulse="gift" gain="0.25"/><effect impulse="happy" gain="0.1"/>
  </dimension>
  <group name="bond" directed="true"><input dimension="trust"/></group>
  <person name="player"/>
  <person name="Bren"><rest dimension="trust" level="0.5"/></person>
  <trait name="nerves" value="1"><shifts parameter="fear.rest" by="0.125"/></trait>
  <trait name="faith"><scales parameter="gift/trust.gain" by="2"/></trait>
  <state name="warm"><when dimension="trust" above="0.4"/></state>
  <state name="calm"/>
  <reply to="gift">Thank you kindly.</reply>
  <script name="day" duration="1d">
    <impulse at="30" name="gift" target="Ilya"/>
    <impulse at="40" name="combat"/>
  </script>
</character>)";

    Scratch _scratch;
    QString _friend = _scratch.write("friend.der.xml", friendXml);

    static void wait(Studio& studio, double seconds) {
        studio.playback().playhead().setPlaying(true);
        studio.playback().playhead().advance(seconds);
        studio.playback().playhead().setPlaying(false);
        settle();
    }

    /// The table's rows, with a bar between them.
    static QString table(Studio& studio) {
        const QAbstractItemModel& model = *studio.find<PeopleTable>()->model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < 3; ++column)
                cells << model.index(row, column).data().toString();
            rows << cells.join(' ');
        }
        return rows.join(" | ");
    }

    static Figure figureOf(StudyKind study, const StudySettings& settings) {
        const auto character = std::make_shared<const Character>(characterFrom(friendXml));
        return studyFigure(study, settings, {{character, {character, character->scripts.all().data()}}}, [](double) {});
    }

    static const FigureCurve& curve(const Figure& figure, const QString& name) {
        for (const FigurePanel& panel : figure.panels)
            for (const FigureCurve& one : panel.curves)
                if (one.name == name)
                    return one;
        throw std::runtime_error("no curve: " + name.toStdString());
    }

private slots:
    void aCharacterWithoutPeopleShowsNoneOfIt() {
        Studio studio;
        QVERIFY(!studio.findChild<PeopleTable*>()->isVisible());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, studio.find<QComboBox>("From"));
        QCOMPARE(studio.find<FaceView>()->shownState(), "");
        studio.click("happy");
        QCOMPARE(studio.playback().take().events().at(0).target, "");
    }

    void pressesLinesAndSlidersAreFromWhoeverIsPicked_data() {
        QTest::addColumn<QString>("workspace");
        for (const char* workspace : {"Author", "Perform"})
            QTest::newRow(workspace) << workspace;
    }

    void pressesLinesAndSlidersAreFromWhoeverIsPicked() {
        QFETCH(QString, workspace);
        Studio studio(_friend);
        studio.click(workspace);
        studio.click("gift");
        wait(studio, 1);
        QCOMPARE(table(studio), "► player calm 0.20 | Bren warm 0.50");

        auto* people = studio.find<PeopleTable>();
        QTest::mouseClick(people->viewport(), Qt::LeftButton, {},
                          people->visualRect(people->model()->index(1, 2)).center());
        auto* from = studio.find<QComboBox>("From");
        QCOMPARE(from->currentText(), "Bren");
        QCOMPARE(studio.find<QSlider>("trust")->value(), 150);
        studio.click("gift");
        wait(studio, 1);
        QCOMPARE(studio.find<FaceView>()->shownState(), "warm towards Bren");

        from->lineEdit()->selectAll();
        QTest::keyClicks(from, "Zoe"); // without Return
        studio.find<QSlider>("trust")->setValue(50);
        wait(studio, 1);
        QCOMPARE(table(studio), "player calm 0.20 | ► Bren warm 0.70 | Zoe calm −0.50");
        QCOMPARE(from->itemText(3), "Zoe");
        if (workspace == "Perform") {
            studio.find<QLineEdit>("Say something")->setFocus();
            Studio::typeLine("I am so happy");
            QCOMPARE(studio.playback().take().events().back().target, "Zoe");
        }
    }

    void aPressThatLacksSomeoneSaysSo() {
        Studio studio(_friend);
        studio.playback().setFrom({});
        studio.click("gift");
        VERIFY_CONTAINS(studio.statusBar()->currentMessage(), "From nobody, gift changes nothing");
        studio.playback().setFrom("Brenn");
        studio.click("gift");
        VERIFY_CONTAINS(studio.statusBar()->currentMessage(), "Nothing was sent");
        QCOMPARE(studio.playback().take().size(), 1U);
    }

    void aButtonIsHeldOrLatchedAndCalmLetsItGo_data() { pressesLinesAndSlidersAreFromWhoeverIsPicked_data(); }

    void aButtonIsHeldOrLatchedAndCalmLetsItGo() {
        QFETCH(QString, workspace);
        Studio studio(_friend);
        studio.click(workspace);
        auto* combat = studio.find<PadButton>("combat");
        const auto lasts = [&] {
            wait(studio, 5);
            const bool isAfraid = studio.level("fear") > 0.4;
            return combat->isHeld() == isAfraid ? (isAfraid ? "held" : "over") : "the button is wrong";
        };
        QTest::mouseClick(combat, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(lasts(), "held");
        studio.playback().setFrom("Bren");
        QTest::mouseClick(combat, Qt::LeftButton);
        QCOMPARE(lasts(), "over");

        emit combat->customContextMenuRequested({});
        auto* modes = combat->findChild<QMenu*>();
        modes->actions().at(1)->trigger();
        modes->close();
        QTest::mousePress(combat, Qt::LeftButton);
        QCOMPARE(lasts(), "held");
        QTest::mouseRelease(combat, Qt::LeftButton);
        QCOMPARE(lasts(), "over");

        QTest::mouseClick(combat, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(lasts(), "held");
        studio.trigger("calm");
        QCOMPARE(lasts(), "over");
    }

    void aHoldIsKeptInACharacterOfTheFirstFormat() {
        Studio studio;
        QTest::mouseClick(studio.find<PadButton>("sad"), Qt::LeftButton, Qt::ShiftModifier);
        wait(studio, 2);
        studio.click("sad");
        whenShown([](QWidget*) { Studio::typeLine("kept"); });
        studio.trigger("keepTake");
        const std::vector<Event>& events = studio.playback().script()->events;
        QCOMPARE(std::ranges::count(events, true, &Event::held), 1);
        QCOMPARE(std::ranges::count(events, EventKind::Release, &Event::kind), 1);
    }

    void repliesAreSubtitledAndHeardOnStage() {
        Studio studio(_friend);
        studio.click("Perform");
        SoundFeed feed(studio.playback());
        Micros heardFrom = never;
        connect(&feed, &SoundFeed::sounded, this, [&](const Sound& sound, Micros from) {
            if (std::ranges::any_of(sound, [](auto sample) { return sample != 0; }))
                heardFrom = std::min(heardFrom, from);
        });
        for (const std::size_t replies : {1, 2}) {
            heardFrom = never;
            studio.click("gift");
            const auto lines = [&] { return studio.playback().runSet()->script->lines; };
            QTRY_VERIFY_WITH_TIMEOUT(lines().size() == replies && heardFrom != never, 60'000);
            const RunSet& runs = *studio.playback().runSet();
            QCOMPARE(captionAt(*runs.script, runs.trace(), lines().back().at + 1000), "Thank you kindly.");
            studio.playback().playhead().advance(4);
        }
    }

    void theAudienceSeesTheStateOnlyWithSubtitles() {
        Studio studio(_friend);
        FaceView view(studio.playback(), studio.face());
        view.showToAudience({});
        QCOMPARE(view.shownState(), "calm");
        studio.face().setShowsSubtitles(false);
        QCOMPARE(view.shownState() + studio.find<FaceView>()->shownState(), "calm");
    }

    void theGalleryGivesAnUntitledCharacterByKeyboard() {
        Studio studio;
        studio.trigger("new");
        auto* cards = studio.find<Gallery>()->findChild<QListWidget*>();
        QStringList names;
        for (int row = 0; row < cards->count(); ++row)
            names << QFileInfo(cards->item(row)->data(Qt::UserRole).toString()).baseName();
        QCOMPARE(names.join(' '), "companion shopkeeper guard assistant occ plutchik alma blank");
        settle();
        for (int row = 0; row < cards->count(); ++row) {
            QVERIFY(!cards->item(row)->data(Qt::AccessibleDescriptionRole).toString().isEmpty());
            QVERIFY(!cards->item(row)->data(Qt::DecorationRole).value<QImage>().isNull());
        }
        QTest::keyClick(cards, Qt::Key_Right);
        QTest::keyClick(cards, Qt::Key_Return);
        settle();
        QCOMPARE(studio.document().character()->name, "Shopkeeper");
        QVERIFY(studio.document().path().isEmpty() && studio.document().isValid());
    }

    void figuresShowEveryLevelFromItsOwnRest() {
        const Figure run = figureOf(StudyKind::Runs, {});
        QCOMPARE(curve(run, "trust[Bren]").rest, 0.5);
        QCOMPARE(curve(run, "fear").rest, 0.125);
        QCOMPARE(curve(run, "trust[Ilya]").points->back().y, 0.25);
        QVERIFY(curve(run, "bond[Ilya]").points->back().y > 0);
        QCOMPARE(curve(figureOf(StudyKind::Runs, {{"show", "trust[Ilya]"}}), "now").points->back().y, 0.25);

        const Figure response = figureOf(StudyKind::Response, {{"dimension", "trust[Bren]"}});
        QCOMPARE(curve(response, "gift 1").points->back().y, 0.75);
        QVERIFY(curve(response, "gift 1").points->back().x < 60); // although it never fades
        const Figure group = figureOf(StudyKind::Response, {{"dimension", "bond[player]"}, {"duration", "2 days"}});
        QCOMPARE(curve(group, "gift 1").points->back().x, 120);
        QVERIFY(curve(group, "gift 1").points->back().y > 0);
        QCOMPARE(curve(figureOf(StudyKind::Response, {{"dimension", "trust[player]"}, {"show", "sum"}}), "stimulus 3")
                     .points->back()
                     .y,
                 0.65 / 4);
        QCOMPARE(figureOf(StudyKind::Plane, {{"x", "trust[Ilya]"}, {"y", "fear"}}).panels[0].curves[0].points->back().x,
                 0.25);
    }

    void traitsAndDirectedLevelsAreSwept() {
        const Figure trait = figureOf(StudyKind::Sweep, {{"vary", "nerves"}, {"steps", "2"}});
        QCOMPARE(trait.panels[0].yLabel, "fear");
        QCOMPARE(trait.panels[0].curves.back().rest, 0.125);
        QCOMPARE(figureOf(StudyKind::Sweep, {{"vary", "faith"}, {"steps", "2"}}).panels[0].yLabel, "trust[Ilya]");
        const Figure usual = figureOf(StudyKind::Sweep, {{"dimension", "trust[Ilya]"}, {"steps", "2"}});
        QVERIFY(usual.panels[0].curves[0].points->back().y != usual.panels[0].curves[1].points->back().y);
        const Figure days = figureOf(
            StudyKind::Sweep,
            {{"dimension", "trust[Ilya]"}, {"vary", "trust.decay"}, {"from", "0.5d"}, {"to", "1d"}, {"steps", "2"}});
        COMPARE_NEAR(days.panels[0].curves[0].points->back().y, 0.125, 1e-3);
    }
};

DURATIVE_SUITE(PeopleDeskTest, "people_desk");

} // namespace durative::test

#include "people_desk_test.moc"
