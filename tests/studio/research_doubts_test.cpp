#include "editors/research/research_panel.h"
#include "editors/research/study.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/figures/sweep_figures.h"
#include <QtWidgets>

namespace durative::test {

class ResearchDoubtsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsNotDeterminedIsNotShownDrawnOrCopiedAsAValue() {
        Studio studio;
        studio.openAndWait(sourcePath("tests/fixtures/faults/tables/one-high-rating.csv"));
        studio.click("Fit between the cursors");
        settle();
        const QTreeWidgetItem* best = studio.find<QTreeWidget>("Fits")->topLevelItem(0);
        VERIFY_CONTAINS(best->text(0), "best");
        QCOMPARE(best->child(2)->text(1) + best->child(2)->text(2), "–not determined");
        const FigureCurve& line = studio.research().bench().view.figure().panels.at(0).curves.back();
        QVERIFY(line.name.startsWith("not determined") && line.style == FigureCurve::Style::Dashed);
        QCOMPARE(line.points->size(), 20U);

        QCOMPARE(studio.find<QTreeWidget>("Measures")->topLevelItem(0)->text(3), "under 10 s");

        studio.click("Copy the fits");
        int halfLives = 0;
        int marked = 0;
        for (const QString& row : QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = row.split('\t');
            marked += cells.last().toInt();
            QCOMPARE(cells.at(3).isEmpty(), !cells.at(8).isEmpty());
            QCOMPARE(cells.at(4).isEmpty(), !cells.at(8).isEmpty());
            halfLives += cells[2].endsWith("half_life") && cells[3].isEmpty() ? 1 : 0;
        }
        QCOMPARE(halfLives, 6);
        QCOMPARE(marked, 3);
    }

    void aMapCountsItsBlanksAndARankingGivesIntervals() {
        SweepPlan plan{.axes = {{"anger.decay", 1, 2, 40}}, .dimension = "anger"};
        std::vector<VariantResult> results;
        for (std::int64_t variant = 0; variant < 40; ++variant)
            results.push_back(
                {variant, {.peak = std::sin(variant), .halfLife = variant < 30 ? std::optional(2.0) : std::nullopt}});
        VERIFY_CONTAINS(mapFigure(plan, results, SweepOutcome::HalfLife).xLabel, "10 of 40 have no half-life");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, rankingFigure(plan, results, SweepOutcome::HalfLife));
        plan.samples = 40;
        VERIFY_CONTAINS(rankingFigure(plan, results, SweepOutcome::Peak).bars.at(0).title, "half-life, share 0.00–0.");
    }
};

DURATIVE_SUITE(ResearchDoubtsTest, "research_doubts");

} // namespace durative::test

#include "research_doubts_test.moc"
