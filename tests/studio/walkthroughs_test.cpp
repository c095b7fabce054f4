#include "editors/contract/range_model.h"
#include "editors/contract/range_table.h"
#include "editors/network/network_view.h"
#include "editors/pad/text_line.h"
#include "editors/stage/audience_window.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/curve_lane.h"
#include <QtWidgets>

namespace durative::test {

class WalkthroughsTest : public QObject {
    Q_OBJECT

    static void setFields(Studio& studio, const QString& dimension, const QList<std::pair<QString, QString>>& fields) {
        QTest::mouseClick(studio.find<NetworkView>(), Qt::LeftButton, {}, studio.nodePlace(dimension).toPoint());
        for (const auto& [field, value] : fields) {
            settle();
            studio.find<QLineEdit>(field)->setFocus(Qt::MouseFocusReason);
            settle();
            Studio::typeLine(value);
        }
    }

    /// Accepts the name that is suggested, in this folder.
    static void saveIn(Studio& studio, const QString& folder) {
        whenShown([folder](QWidget* dialog) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(QDir(folder).filePath(name->text()));
            static_cast<QDialog*>(dialog)->accept();
        });
        studio.trigger("save");
        settle();
    }

    static QStringList plottedNames(Studio& studio) {
        settle();
        QStringList names;
        for (const ShownRun& run : studio.playback().runSet()->runs)
            names << QString::fromStdString(run.name);
        return names;
    }

private slots:
    /// As in docs/guides/recipes.md.
    void anAuthorMakesAVillage() {
        const Scratch village;
        Studio studio;
        studio.trigger("newChild");
        settle();
        Studio::typeLine("Shopkeeper");
        setFields(studio, "anger", {{"half-life", "30"}, {"rest", "0.15"}});
        QCOMPARE(studio.dimension("anger").envelope.decay, 30.0);
        saveIn(studio, village.path());
        QStringList villagers;
        for (const auto& [name, dimension, field, value] :
             std::initializer_list<std::array<QString, 4>>{{"Baker", "happiness", "rest", "0.2"},
                                                           {"Smith", "anger", "half-life", "60"},
                                                           {"Widow", "sadness", "rest", "0.3"},
                                                           {"Guard", "fear", "half-life", "1"},
                                                           {"Priest", "anger", "half-life", "6"}}) {
            studio.trigger(villagers.isEmpty() ? "newChild" : "newSibling");
            settle();
            Studio::typeLine(name);
            setFields(studio, dimension, {{field, value}});
            saveIn(studio, village.path());
            QCOMPARE(studio.document().fileName(), name.toLower() + ".der.xml");
            QCOMPARE(studio.document().bases().front(), village.filePath("shopkeeper.der.xml"));
            villagers << studio.document().path();
        }

        studio.openAndWait(village.filePath("shopkeeper.der.xml"));
        studio.files().overlay().show(villagers);
        studio.trigger("personality");
        auto* bounds = studio.find<RangeTable>();
        bounds->setFocus();
        bounds->setCurrentIndex(bounds->model()->index(1, RangeModel::AtMost));
        studio.key(Qt::Key_0);
        Studio::typeLine(".7");
        QVERIFY(plottedNames(studio).contains("Guard (1 broken)"));

        studio.key(Qt::Key_F8);
        settle();
        VERIFY_CONTAINS(studio.find<QTextBrowser>("Causes")->toPlainText(), "But I cannot give you one");
        studio.trigger("tune");
        settle();
        const Micros asked = studio.playback().playhead().time();
        const std::vector<double> promised =
            studio.playback().runSet()->runs[0].proposed.value().playerAt(asked).state.levels();
        studio.click("Accept");
        QVERIFY(plottedNames(studio).contains("Guard") && studio.contract().contractState()->brokenCount() == 0);
        QCOMPARE(studio.playback().moment().chosenLevels(), promised);
        studio.trigger("save");
        QCOMPARE(runCli({"check", village.filePath("shopkeeper.der.xml"), villagers[3]}).status, 0);
    }

    /// As in docs/guides/shows.md.
    void anOperatorReplaysTheBestMoment() {
        Studio studio;
        studio.resize(900, 600);
        Playback& playback = studio.playback();
        studio.key(Qt::Key_2, Qt::ControlModifier);
        studio.key(Qt::Key_F9);
        studio.key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        std::vector<std::pair<Micros, double>> good;
        for (int minute = 0; minute < 10; ++minute) {
            playback.playhead().setPlaying(true);
            playback.playhead().advance(57);
            studio.key(Qt::Key_3, Qt::AltModifier);
            studio.key(Qt::Key_Slash);
            Studio::typeLine("I love this");
            studio.key(Qt::Key_Escape);
            studio.key(Qt::Key_2);
            playback.playhead().advance(3);
            playback.playhead().setPlaying(false);
            if (minute % 4 == 3) {
                studio.key(Qt::Key_G);
                good.emplace_back(playback.playhead().time(), studio.level("anger"));
            }
        }
        settle();
        QVERIFY(studio.find<CurveLane>("Plot: Emotions")->height() >= 36);

        for (const auto& [at, anger] : {good[1], good[0], good[1]}) {
            studio.key(Qt::Key_R);
            QVERIFY(playback.isReplaying() && playback.playhead().isPlaying() &&
                    playback.playhead().time() >= at - toMicros(6));
            studio.pauseAt(toSeconds(at));
            COMPARE_NEAR(studio.level("anger"), anger, 1e-9);
        }
        studio.key(Qt::Key_Slash);
        studio.key(Qt::Key_End);
        QVERIFY(!playback.isReplaying() && playback.playhead().time() >= toMicros(600));

        studio.key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        whenShown([](QWidget*) { Studio::typeLine("fair"); });
        studio.trigger("keepTake");
        const Script* kept = findNamed(studio.document().character()->scripts, "fair");
        QVERIFY(kept && kept->events.front().at < toMicros(1) && kept->duration() > toMicros(540));
    }
};

DURATIVE_SUITE(WalkthroughsTest, "walkthroughs");

} // namespace durative::test

#include "walkthroughs_test.moc"
