#include "app/studio/message_bar.h"
#include "editors/research/research_panel.h"
#include "editors/research/study.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/lane_plan.h"
#include <QtWidgets>

namespace durative::test {

class ResearchTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static const Dimension& anger(Studio& studio) {
        return *findNamed(studio.document().character()->dimensions, "anger");
    }

    static const Figure& figure(Studio& studio) {
        settle();
        return studio.research().bench().view.figure();
    }

    static void set(Studio& studio, const QStringList& settings) {
        for (const QString& setting : settings) {
            settle();
            studio.research().set(setting.section('=', 0, 0), setting.section('=', 1));
        }
        settle();
    }

    static QString cell(Studio& studio, const char* table, int row, int column) {
        settle();
        const QTreeWidgetItem* item = studio.find<QTreeWidget>(table)->topLevelItem(row);
        return item ? item->text(column) : "no row";
    }

    /// An exponential decay with a half-life of 3 s, after two seconds of nothing.
    QString recording() const {
        QString text = "Time;Rage\n";
        for (int tenth = 0; tenth < 200; ++tenth)
            text += QString("%1;%2\n")
                        .arg(tenth / 10.0)
                        .arg(tenth < 20 ? 0 : 0.8 * std::exp2((20 - tenth) / 30.0) + 0.002 * std::sin(tenth * tenth), 0,
                             'f', 5)
                        .replace('.', ',');
        return _scratch.write("rage.csv", text.toStdString());
    }

    Finished exportPlot(const QString& name, const QStringList& flags) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
        return runProgram(programPath("durative-studio"),
                          QStringList{actorPath(), "--export-plot", _scratch.filePath(name)} + flags, environment);
    }

private slots:
    void aKeptRunIsComparedAndReopened() {
        Studio studio;
        studio.research().bench().setLibraryPath(_scratch.filePath("lab.db"));
        whenShown([](QWidget*) { Studio::typeLine("before"); });
        studio.trigger("keepRun");
        settle();
        studio.document().edit("", [&](TreeEdit& edit) { edit.set(anger(studio).origin.node, "decay", "3"); });
        QCOMPARE(figure(studio).panels.size(), 2);
        QCOMPARE(figure(studio).panels[0].curves[0].name, "1 before");
        QCOMPARE(figure(studio).panels[0].yLabel, "anger");
        QVERIFY(figure(studio).panels[1].curves[0].points->back().y < -0.1);
        QCOMPARE(cell(studio, "Differences", 0, 0) + ' ' + cell(studio, "Differences", 0, 2), "anger.decay 3");

        studio.document().history().setClean();
        studio.find<QListWidget>("Runs")->setCurrentRow(1);
        studio.click("Open");
        settle();
        QCOMPARE(anger(studio).envelope.decay, 12);
        QCOMPARE(studio.performance().scriptName() + ' ' + studio.performance().presetName(), "employer neutral");
    }

    void cursorsChooseWhatIsMeasured() {
        Studio studio;
        studio.trigger("response");
        set(studio, {"dimension=anger"});
        QCOMPARE(figure(studio).panels[0].curves.size(), 5);
        const double halfLife = cell(studio, "Measures", 4, 3).remove(" s").toDouble();
        COMPARE_NEAR(halfLife, 12.0, 0.5);
        FigureView& view = studio.research().bench().view;
        drag(&view, view.pixelOf({view.cursors().second, 0.1}), view.pixelOf({8, 0.1}));
        COMPARE_NEAR(view.cursors().second, 8.0, 0.2);
        QCOMPARE(cell(studio, "Measures", 4, 3), "not reached");
    }

    void theStimuliOfFigureThreeAddUp() {
        Studio studio;
        studio.trigger("figure3");
        const std::vector<FigureCurve>& curves = figure(studio).panels.at(0).curves;
        QCOMPARE(curves.size(), 4);
        for (const double seconds : {3.0, 9.0, 20.0}) {
            const auto at = [&](int i) { return levelOn(curveOf(curves[i].points), toMicros(seconds)); };
            COMPARE_NEAR(at(1) + at(2) + at(3), at(0), 1e-4);
        }
    }

    void aCellOfTheMapLoadsItsVariant() {
        Studio studio;
        studio.trigger("sweep");
        set(studio, {"dimension=anger", "vary=anger.decay", "from=2", "to=10", "steps=5", "vary2=angry/anger.gain",
                     "from2=0.2", "to2=1", "steps2=3", "measure=the contract"});
        studio.click("Run the sweep");
        const HeatMap map = figure(studio).map.value();
        QVERIFY(map.cells.size() == 15 && map.cells.front() != map.cells.back());
        FigureView& view = studio.research().bench().view;
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.pixelOf({3, 2}).toPoint());
        settle();
        QCOMPARE(anger(studio).envelope.decay, 8);
        QCOMPARE(studio.contract().standing()->brokenCount() == 0, map.cells[13] == 1);
        QCOMPARE(studio.document().history().count(), 1);
    }

    void aDroppedRecordingIsFittedAndApplied() {
        Studio studio;
        studio.openAndWait(recording());
        set(studio, {"span=2:19", "model=exponential"});
        studio.click("Fit between the cursors");
        QCOMPARE(figure(studio).panels.size(), 2);
        for (const char* study : {"runs", "fitting"}) {
            studio.trigger(study);
            settle();
        }
        QCOMPARE(studio.research().bench().view.cursors(), std::pair(2.0, 19.0));
        whenShown([](QWidget*) { Studio::typeLine("anger"); });
        studio.click("Apply to…");
        settle();
        COMPARE_NEAR(anger(studio).envelope.decay, 3.0, 0.03);
        QCOMPARE(studio.document().history().count(), 1);
    }

    void aPlainTableBecomesAScriptAtOnce() {
        Studio studio;
        studio.openAndWait(_scratch.write("plain.csv", "Time;Impulse;Intensity\n1,5;Happy;50%\n"));
        QCOMPARE(studio.performance().scriptName(), "plain");
        const Event& event = studio.performance().script()->events.at(0);
        QVERIFY(event.at == toMicros(1.5) && event.name == "happy" && event.value == 0.5);
    }

    void anotherLayoutIsMappedInTheDialog() {
        Studio studio;
        studio.openAndWait(_scratch.write("film.csv", "who,start,emotion\nAda,1,pride\nBo,2,fear\nAda,3,zest\n"));
        QVERIFY(!studio.find<QPushButton>("Add the Script")->isEnabled());
        studio.pick("Filter", "Only where who is");
        settle();
        studio.find<QListWidget>("Values to keep")->item(0)->setCheckState(Qt::Checked);
        settle();
        studio.pick("zest", "surprised");
        settle();
        VERIFY_CONTAINS(studio.find<QLabel>("Summary")->text(), "2 used, 1 filtered");
        studio.click("Add the Script");
        settle();
        QCOMPARE(namesOf(studio.performance().script()->events), (std::vector<std::string_view>{"happy", "surprised"}));
    }

    void anExportedRunOpensAsAScript() {
        Studio studio;
        const QString path = _scratch.filePath("run.emotionml");
        acceptThenSaveAs(path);
        studio.trigger("exportEmotionMl");
        studio.pauseAt(15);
        const double level = studio.level("anger");
        studio.openAndWait(path);
        studio.pauseAt(15);
        QCOMPARE(studio.document().character()->scripts.size(), 4);
        QCOMPARE(studio.level("anger"), level);
    }

    void figuresAreExportedWithoutADisplay() {
        QCOMPARE(exportPlot("a.png", {"--plot", "figure1", "--plot-size", "254x127"}).status, 0);
        QCOMPARE(QImage(_scratch.filePath("a.png")).size(), QSize(3000, 1500));
        QCOMPARE(exportPlot("a.pdf", {"--plot", "plane"}).status, 0);
        QVERIFY(contentsOf(_scratch.filePath("a.pdf")).starts_with("%PDF"));
        QCOMPARE(exportPlot("a.svg", {"--plot", "fit", "--set", "recording=" + recording(), "--set", "span=2:19",
                                      "--set", "model=exponential"})
                     .status,
                 0);
        VERIFY_CONTAINS(QString::fromStdString(contentsOf(_scratch.filePath("a.svg"))), "exponential fit");
        QCOMPARE(exportPlot("a.csv", {"--plot", "sweep", "--set", "show=map", "--set", "vary=happiness.decay", "--set",
                                      "from=1", "--set", "steps=3"})
                     .status,
                 0);
        const auto rows = Finished{.out = QString::fromStdString(contentsOf(_scratch.filePath("a.csv")))}.rows();
        QVERIFY(rows.size() == 4 && rows[1][0] == "1");

        const Finished mistaken = exportPlot("b.pdf", {"--plot", "response", "--set", "dimension=angre"});
        VERIFY_CONTAINS(mistaken.err, "anger");
        QVERIFY(mistaken.status == 2 && !QFile::exists(_scratch.filePath("b.pdf")));
    }
};

DURATIVE_SUITE(ResearchTest, "research");

} // namespace durative::test

#include "research_test.moc"
