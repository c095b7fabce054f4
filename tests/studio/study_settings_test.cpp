#include "editors/document/opened_file.h"
#include "editors/research/fit_study.h"
#include "editors/research/plots.h"
#include "editors/research/research_panel.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include <QtWidgets>

namespace durative::test {

class StudySettingsTest : public QObject {
    Q_OBJECT

    static QString ratings() { return sourcePath("resources/examples/ratings.csv"); }

    static QString dataOf(const Figure& figure) {
        std::string text;
        writeFigureCsv(figure, [&text](std::string_view piece) { text += piece; });
        return QString::fromStdString(text);
    }

    /// Of the actor's first script, with no widget.
    static Figure figureFor(StudyKind study, const StudySettings& settings) {
        const Character actor = openFile(actorPath()).character;
        return studyFigure(study, settings,
                           {{borrowed(actor), borrowed(actor.scripts.front())}, {}, [](const QString&) {}},
                           [](double) {});
    }

    static QString refusalOf(StudyKind study, const StudySettings& settings) {
        try {
            figureFor(study, settings);
        } catch (const std::runtime_error& error) {
            return QString::fromUtf8(error.what());
        }
        return "none";
    }

private slots:
    void thePanelShowsWhatTheFunctionMakes() {
        const std::vector<std::pair<StudyKind, StudySettings>> cases{
            {StudyKind::Runs, {{"show", "anger"}}},
            {StudyKind::Response, {{"show", "moods"}, {"dimension", "ang"}, {"intensity", "0.4"}}},
            {StudyKind::Plane, {{"x", "anger"}, {"presets", "yes"}}},
            {StudyKind::Sweep,
             {{"vary", "anger.decay"},
              {"dimension", "anger"},
              {"from", "2"},
              {"steps", "3"},
              {"show", "map"},
              {"measure", "time_to_peak"}}},
            {StudyKind::Fit,
             {{"recording", ratings()}, {"model", "exponential"}, {"span", "2:19"}, {"over", "anger"}}}};
        Studio studio;
        for (const auto& [study, settings] : cases) {
            studio.trigger(allPlots()[static_cast<std::size_t>(study)].command);
            studio.research().study().set(settings);
            settle();
            studio.research().study().check();
            studio.research().study().complete();
            settle();
            QVERIFY(!studio.research().bench().view.figure().isEmpty());
            QCOMPARE(dataOf(studio.research().bench().view.figure()), dataOf(figureFor(study, settings)));
        }
    }

    void aMistakeNamesItsSetting() {
        VERIFY_CONTAINS(refusalOf(StudyKind::Response, {{"dimesnion", "anger"}}), "did you mean 'dimension'");
        VERIFY_CONTAINS(refusalOf(StudyKind::Response, {{"dimension", "anger management"}}), "dimension cannot be");
        VERIFY_CONTAINS(refusalOf(StudyKind::Sweep, {{"steps", "1"}}), "steps cannot be '1'");
        VERIFY_CONTAINS(refusalOf(StudyKind::Plane, {{"span", "3"}}), "span cannot be");
        VERIFY_CONTAINS(refusalOf(StudyKind::Runs, {{"library", "missing.db"}}), "no such library");
        VERIFY_CONTAINS(refusalOf(StudyKind::Fit, {{"recording", ratings()}, {"y", "joy"}}), "y cannot be 'joy'");
    }

    /// Released versions stored each control's text.
    void aFitIsRecoveredFromTheWordsOfAReleasedDraft() {
        Studio studio;
        studio.work().recover({"fit", ratings().toStdString(),
                               R"(<fit y="anger" x="found by itself" time-unit="found by itself" rate="" )"
                               R"(group="one only, or all pooled" missing="" scale=":" over="nothing" )"
                               R"(model="best decay by BIC" residuals="yes" span="2:19"/>)"});
        QVERIFY(studio.isWindowModified());
        settle();
        QCOMPARE(studio.message(), "");
        QCOMPARE(studio.research().fit().unsavedSettings().value("model"), "best");
        QCOMPARE(dataOf(studio.research().bench().view.figure()),
                 dataOf(figureFor(StudyKind::Fit, {{"recording", ratings()}, {"group", "one"}, {"span", "2:19"}})));
    }

    void aSweepFollowsWhatIsWatchedAndForgetsTheRange() {
        Studio studio;
        studio.trigger("sweep");
        settle();
        studio.pick("vary parameter", "onset");
        studio.typeInto("from", "oops");
        studio.pick("dimension", "anger");
        QCOMPARE(studio.find<QComboBox>("vary")->currentText(), "anger");
        QCOMPARE(studio.find<QLineEdit>("from")->text(), "");
    }
};

DURATIVE_SUITE(StudySettingsTest, "study_settings");

} // namespace durative::test

#include "study_settings_test.moc"
