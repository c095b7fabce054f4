#include "app/studio/busy_indicator.h"
#include "app/studio/message_bar.h"
#include "core/formats/tables/ratings.h"
#include "editors/research/research_panel.h"
#include "editors/research/study.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/film/video.h"
#include "viewers/plots/lane_plan.h"
#include <QtWidgets>

namespace durative::test {

class ResearchTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static const Figure& figure(Studio& studio) {
        settle();
        return studio.research().bench().view.figure();
    }

    static void set(Studio& studio, const QStringList& settings) {
        for (const QString& setting : settings) {
            settle();
            studio.research().study().set({{setting.section('=', 0, 0), setting.section('=', 1)}});
        }
        settle();
    }

    static QString cell(Studio& studio, const char* table, int row, int column) {
        settle();
        const QTreeWidgetItem* item = studio.find<QTreeWidget>(table)->topLevelItem(row);
        return item ? item->text(column) : "no row";
    }

    /// An exponential decay with a half-life of 3 s, after two seconds of nothing.
    QString dataSet() const {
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

    /// Rises `height` above `rest`, with a half-life of 20 s and a little noise.
    static double rating(double rest, double height, int seconds) {
        return rest + height * (std::exp2(-seconds / 20.0) + 0.004 * std::sin(seconds * seconds + height));
    }

    static void fitAndApply(Studio& studio, const QString& dimension) {
        settle();
        studio.pick("model", "exponential");
        studio.click("Fit between the cursors");
        settle();
        studio.find<QCheckBox>("Apply its resting level too")->setChecked(true);
        whenShown([dimension](QWidget* menu) {
            for (QAction* action : menu->actions())
                if (action->text() == dimension)
                    action->trigger();
            menu->close();
        });
        studio.click("Apply to…");
        settle();
    }

    static void tick(QListWidget* list, const QString& entry) {
        list->findItems(entry, Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
    }

    static QList<QStringList> rowsOf(const QString& path) {
        return Finished{.out = QString::fromStdString(contentsOf(path))}.rows();
    }

private slots:
    /// The steps of docs/guides/figures.md, but for shorter clips.
    void theManualGoesFromRatingsToAFigureAndTwelveClips() {
        Studio studio;
        acceptThenSaveAs(sourcePath("resources/examples/ratings.csv"));
        studio.trigger("openData");
        settle();
        QCOMPARE(studio.message(), "");
        QCOMPARE(studio.find<QComboBox>("group")->currentText(), "participant");

        studio.pick("model", "exponential");
        studio.click("Fit between the cursors");
        QVERIFY(cell(studio, "Fits", 0, 0).startsWith("Mean of all"));
        QVERIFY(cell(studio, "Fits", 1, 0).startsWith("P1"));
        studio.find<QTreeWidget>("Fits")->setCurrentItem(studio.find<QTreeWidget>("Fits")->topLevelItem(1));
        whenShown([](QWidget*) { Studio::typeLine("anger"); });
        studio.click("Apply to…");
        COMPARE_NEAR(studio.dimension("anger").envelope.decay, 8.0, 0.2);

        studio.trigger("sweep");
        settle();
        studio.pick("dimension", "anger");
        studio.typeInto("from", "2");
        studio.typeInto("to", "30");
        const ColorKey key = figure(studio).key.value();
        QCOMPARE(key.label, "anger half-life (s)");
        QCOMPARE(std::pair(key.from, key.to), std::pair(2.0, 30.0));

        const QString pdf = _scratch.filePath("sweep.pdf");
        whenShown([&](QWidget*) {
            studio.find<QSpinBox>("Width")->setValue(85);
            studio.find<QSpinBox>("Height")->setValue(65);
            acceptThenSaveAs(pdf);
        });
        studio.click("Export…");
        settle();
        QVERIFY(contentsOf(pdf).find("/MediaBox [0 0 241") != std::string::npos); // points
        QVERIFY(contentsOf(pdf).find("/Subtype /Image") == std::string::npos);

        const QDir clips(_scratch.filePath("clips"));
        QString summary;
        whenShown([&](QWidget*) {
            tick(studio.find<QListWidget>("Looks"), "woman");
            tick(studio.find<QListWidget>("Intensities"), "50%");
            studio.find<QLineEdit>("Length")->setText("0.1");
            studio.find<QComboBox>("Format")->setCurrentText(videoProblem().isEmpty() ? "MP4" : "PNG frames");
            studio.find<QLineEdit>("Folder")->setText(clips.path());
            summary = studio.find<QLabel>("Summary")->text();
            studio.click("Export");
        });
        studio.trigger("exportClips");
        settle();
        QCOMPARE(summary, "12 clips, 0:01.2 in all");
        const QList<QStringList> manifest = rowsOf(clips.filePath("manifest.csv"));
        QCOMPARE(manifest.size(), 1 + 12);
        QCOMPARE(manifest.back().mid(1, 3), QStringList({"employer", "positive", "woman"}));
        for (const QStringList& row : manifest.mid(1))
            QVERIFY(QFileInfo(clips.filePath(row[0])).size() > 0 && row[7] == "3");
    }

    void longWorkSaysHowLongIsLeft() {
        QCOMPARE(timeLeftText(1000, 0.5), "");
        QCOMPARE(timeLeftText(60'000, 0), "");
        QCOMPARE(timeLeftText(60'000, 0.25), "about 3 min left");
        QCOMPARE(timeLeftText(60'000, 0.9), "under a minute left");
    }

    void aScaleIsGuessedFromTheNameOrTheValues() {
        const auto guess = [](const Series& series) {
            const std::optional<RatingScale> scale = guessScale(series);
            return scale ? QString("%1:%2").arg(scale->from).arg(scale->to) : "none";
        };
        QCOMPARE(guess({"Anger (0-100)", {3, 8}}), "0:100");
        QCOMPARE(guess({"mood, −3 to +3", {1, 2}}), "-3:3");
        QCOMPARE(guess({"anger", {8, NAN, 2}}), "1:9");
        QCOMPARE(guess({"anger", {0, 4}}), "0:5");
        QCOMPARE(guess({"anger", {12, 71}}), "0:100");
        QCOMPARE(guess({"valence", {-2, 3}}), "-3:3");
        QCOMPARE(guess({"days 1-3", {40, 90}}), "0:100");
        QCOMPARE(guess({"AU12_r", {0, 1.1}, 5}), "0:5");
        QCOMPARE(guess({"level", {-0.02, 1.03}}), "none");
    }

    void aColumnForEachIsFittedOnItsScale() {
        QString text = "Time (s),P01,P02\n";
        for (int seconds = 0; seconds <= 120; seconds += 5)
            text += QString("%1,%2,%3\n").arg(seconds).arg(rating(2, 6.5, seconds)).arg(rating(4, 2, seconds));
        Studio studio;
        studio.openAndWait(_scratch.write("wide.csv", text.toStdString()));
        QCOMPARE(cell(studio, "Measures", 1, 0), "P02");
        QCOMPARE(studio.find<QLineEdit>("Scale to")->text(), "9");
        fitAndApply(studio, "anger");
        COMPARE_NEAR(studio.dimension("anger").envelope.decay, 20.0, 0.5);
        COMPARE_NEAR(studio.dimension("anger").rest, 0.25, 0.005); // 3 on 1 to 9
        fitAndApply(studio, "energy");
        COMPARE_NEAR(studio.dimension("energy").rest, -0.5, 0.01);

        set(studio, {"over=anger", "scale=0:10"});
        COMPARE_NEAR(figure(studio).panels[0].curves.back().points->front().y, 2.5, 0.05);
        const double fittedRest = studio.find<QTreeWidget>("Fits")->topLevelItem(0)->child(0)->text(1).toDouble();
        set(studio, {QString("scale=%1:9").arg(fittedRest + 0.002)}); // just past it, and within its interval
        fitAndApply(studio, "anger");
        QCOMPARE(studio.dimension("anger").rest, 0);
        set(studio, {"scale=9:1"});
        VERIFY_CONTAINS(figure(studio).note, "must end above");
    }

    void pooledRatingsAreMeasuredByTheirMeanAndFitsAreSaved() {
        QString text = "Subject,Time (s),Anger (0-100)\n";
        for (const int height : {80, 40})
            for (int seconds = 0; seconds <= 120; seconds += 5)
                text += QString("S%1,%2,%3\n").arg(height).arg(seconds).arg(rating(10, height, seconds));
        Studio studio;
        studio.openAndWait(_scratch.write("long.csv", text.toStdString()));
        fitAndApply(studio, "anger");
        COMPARE_NEAR(studio.dimension("anger").rest, 0.1, 0.005);
        acceptThenSaveAs(_scratch.filePath("fits.csv"));
        studio.click("Save the fits");
        const QList<QStringList> rows = rowsOf(_scratch.filePath("fits.csv"));
        QCOMPARE(rows.size(), 1 + 3 * 3);
        QCOMPARE(rows[9].mid(0, 3), QStringList({"S40", "exponential", "half_life"}));
        QVERIFY(rows[9][4].toDouble() < 20 && 20 < rows[9][5].toDouble());
        studio.click("Copy the fits");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), rows[9].join('\t'));

        set(studio, {"group=one only"});
        QCOMPARE(cell(studio, "Measures", 0, 0) + ' ' + cell(studio, "Measures", 0, 2), "mean of Anger (0-100) 0 s");
        COMPARE_NEAR(cell(studio, "Measures", 0, 1).toDouble(), 70.0, 0.5);
        QCOMPARE(studio.find<QLineEdit>("Measure time above")->text(), "50");
        COMPARE_NEAR(cell(studio, "Measures", 0, 5).chopped(2).toDouble(), 20 * std::log2(60.0 / 40), 0.5);
    }

    void whatATableLeavesOpenIsAskedFor() {
        QString text = "Timestamp,anger,fear\n";
        for (int seconds = 0; seconds <= 120; seconds += 5)
            text += QString("%1,%2,%3\n")
                        .arg(1000 * seconds)
                        .arg(seconds == 15 ? -99 : rating(0.1, 0.8, seconds))
                        .arg(seconds);
        Studio studio;
        studio.openAndWait(_scratch.write("open.csv", text.toStdString()));
        VERIFY_CONTAINS(figure(studio).note, "set Time unit");
        set(studio, {"time-unit=ms"});
        VERIFY_CONTAINS(figure(studio).note, "set Series");
        set(studio, {"y=anger"});
        VERIFY_CONTAINS(figure(studio).note, "set No answer to -99");
        studio.typeInto("missing", "-99");
        QCOMPARE(figure(studio).xLabel, "time (ms)");
        fitAndApply(studio, "anger");
        COMPARE_NEAR(studio.dimension("anger").envelope.decay, 20.0, 0.5);
    }

    void oneLateRaterCountsAsOne() {
        Studio studio;
        studio.openAndWait(sourcePath("tests/fixtures/faults/tables/one-late-rater.csv"));
        set(studio, {"model=exponential"});
        studio.click("Fit between the cursors");
        const FigureCurve mean = figure(studio).panels[0].curves.back();
        QCOMPARE(mean.name, "fit of the mean");
        COMPARE_NEAR(std::ranges::lower_bound(*mean.points, 30.0, {}, &FigurePoint::x)->y, 0.19, 0.01);
    }

    void anExportHasItsLabelsReworded() {
        Studio studio;
        studio.trigger("response");
        settle();
        const QString path = _scratch.filePath("reworded.svg");
        QList<bool> asksForSize;
        whenShown([&](QWidget*) {
            const auto* width = studio.find<QSpinBox>("Width");
            studio.find<QLineEdit>("Label for time after the impulse (s)")->setText("Seconds since the insult");
            for (const char* format : {"CSV of its data", "SVG"}) {
                studio.find<QComboBox>("Format")->setCurrentText(format);
                asksForSize << width->isVisible();
            }
            acceptThenSaveAs(path);
        });
        studio.trigger("exportFigure");
        settle();
        QCOMPARE(asksForSize, QList<bool>({false, true}));
        VERIFY_CONTAINS(QString::fromStdString(contentsOf(path)), "Seconds since the insult");
    }

    void aSweepOfOneParameterIsALineToClick() {
        Studio studio;
        studio.trigger("sweep");
        set(studio, {"vary=anger.decay", "from=2", "to=10", "steps=5", "dimension=tension", "measure=area"});
        QCOMPARE(studio.find<QComboBox>("vary")->currentText(), "anger"); // chosen, so it does not follow
        set(studio, {"dimension=anger"});
        studio.click("Run the sweep");
        set(studio, {"show=map"});
        const HeatMap map = figure(studio).map.value();
        FigureView& view = studio.research().bench().view;
        QVERIFY(view.graphCount() > 0 && view.pixelOf(map.placeOf(4)).y() < view.pixelOf(map.placeOf(0)).y() - 100);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.pixelOf(map.placeOf(3)).toPoint());
        QCOMPARE(studio.dimension("anger").envelope.decay, 8);
    }

    void aKeptRunIsComparedAndReopened() {
        Studio studio;
        studio.research().bench().setLibraryPath(_scratch.filePath("lab.db"));
        whenShown([](QWidget*) { Studio::typeLine("before"); });
        studio.trigger("keepRun");
        settle();
        studio.document().edit("",
                               [&](TreeEdit& edit) { edit.set(studio.dimension("anger").origin.node, "decay", "3"); });
        QCOMPARE(figure(studio).panels.size(), 2);
        QCOMPARE(figure(studio).panels[0].curves[0].name, "1 before");
        QCOMPARE(figure(studio).panels[0].yLabel, "anger");
        QVERIFY(figure(studio).panels[1].curves[0].points->back().y < -0.1);
        QCOMPARE(cell(studio, "Differences", 0, 0) + ' ' + cell(studio, "Differences", 0, 2), "anger.decay 3");

        studio.document().history().setClean();
        studio.find<QListWidget>("Runs")->setCurrentRow(1);
        studio.click("Open");
        settle();
        QCOMPARE(studio.dimension("anger").envelope.decay, 12);
        QCOMPARE(studio.playback().scriptName() + ' ' + studio.playback().lineup().preset, "employer ");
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
        QCOMPARE(studio.dimension("anger").envelope.decay, 8);
        QCOMPARE(studio.contract().contractState()->brokenCount() == 0, map.cells[13] == 1);
        QCOMPARE(studio.document().history().count(), 1);
    }

    void aDroppedDataSetIsFittedAndApplied() {
        Studio studio;
        studio.openAndWait(dataSet());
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
        COMPARE_NEAR(studio.dimension("anger").envelope.decay, 3.0, 0.03);
        QCOMPARE(studio.document().history().count(), 1);
    }

    void aPlainTableBecomesAScriptAtOnce() {
        Studio studio;
        studio.openAndWait(_scratch.write("plain.csv", "Time;Impulse;Intensity\n1,5;Happy;50%\n"));
        QCOMPARE(studio.playback().scriptName(), "plain");
        const Event& event = studio.playback().script()->events.at(0);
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
        QCOMPARE(namesOf(studio.playback().script()->events), (std::vector<std::string_view>{"happy", "surprised"}));
    }

    void anExportedRunOpensAsAScript() {
        Studio studio;
        const QString path = _scratch.filePath("run.emotionml");
        acceptThenSaveAs(path);
        studio.trigger("export-emotionml");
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
        QCOMPARE(exportPlot("a.svg", {"--plot", "fit", "--set", "recording=" + dataSet(), "--set", "span=2:19", "--set",
                                      "model=exponential"})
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
