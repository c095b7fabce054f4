#include "editors/document/opened_file.h"
#include "editors/research/calibrate_study.h"
#include "editors/research/research_panel.h"
#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

#include <QtWidgets>

#include <fmt/format.h>

namespace durative::test {

/// Keeps where each text is inked, and draws nothing.
class TextRecorder : public QPaintEngine, public QPaintDevice {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    QList<std::pair<QString, QRectF>> texts;

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath&) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawPolygon(const QPoint*, int, PolygonDrawMode) override {}
    void drawTextItem(const QPointF& place, const QTextItem& item) override {
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(place);
        if (!item.text().trimmed().isEmpty())
            texts.append({item.text(), state->transform().mapRect(ink.adjusted(0.5, 0.5, -0.5, -0.5))});
    }
    [[nodiscard]] Type type() const override { return User; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        return which == PdmDevicePixelRatio         ? 1
               : which == PdmDevicePixelRatioScaled ? qRound(devicePixelRatioFScale())
                                                    : 96;
    }
};

class FiguresTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const QString _participant = sourcePath("resources/examples/participant.der.xml");
    const QString _study = sourcePath("resources/examples/study.csv");

    /// Of the character's first script.
    static Figure figureOf(const QString& path, const QString& plot, const StudySettings& own) {
        const Character character = openFile(path).character;
        const StudyPlot& named = *findNamed(allPlots(), plot.toStdString());
        StudySettings settings = named.settings;
        settings.insert(own);
        return studyFigure(named.study, settings,
                           {{borrowed(character), borrowed(character.scripts.front())}, {}, [](const QString&) {}},
                           [](double) {});
    }

    /// The first text that leaves the page or touches another.
    static QString flawIn(const Composition& composition) {
        TextRecorder recorder;
        QPainter painter(&recorder);
        paintPrinted(painter, printedFigure(composition), 96);
        painter.end();
        const QRectF page({}, composition.style.millimetres / millimetresAnInch * 96);
        for (qsizetype i = 0; i < recorder.texts.size(); ++i) {
            const auto& [text, place] = recorder.texts[i];
            if (!page.contains(place) && !place.isEmpty())
                return text + " is cut";
            for (const auto& [other, otherPlace] : recorder.texts.first(i))
                if (place.intersects(otherPlace))
                    return text + " overlaps " + other;
        }
        return recorder.texts.size() < 5 ? "there is hardly any text" : "";
    }

    static Finished fromShell(const QStringList& words) { return runProgram(programPath("durative-studio"), words); }

    static QString dataOf(const Figure& figure) {
        std::string text;
        writeFigureCsv(figure, [&text](std::string_view piece) { text += piece; });
        return QString::fromStdString(text);
    }

private slots:
    void noTextOverlapsOrIsCutInOneColumn_data() {
        QTest::addColumn<QString>("character");
        QTest::addColumn<QString>("plot");
        QTest::addColumn<StudySettings>("settings");
        const auto add = [](const QString& character, const QString& plot, const StudySettings& settings) {
            QTest::newRow(qPrintable(plot + ' ' + settings.values().join(' ').right(40)))
                << character << plot << settings;
        };
        for (const char* plot : {"runs", "response", "plane", "figure1", "figure3", "figure4"})
            add(actorPath(), plot, {});
        for (const char* view : {"presets", "moods", "shapes", "half-lives", "decays"})
            add(actorPath(), "response", {{"show", view}});
        add(actorPath(), "sweep", {{"steps", "5"}});
        add(actorPath(), "sweep", {{"steps", "5"}, {"vary2", "angry/anger.gain"}, {"steps2", "5"}, {"show", "map"}});
        add(actorPath(), "sweep", {{"vary", "all"}, {"samples", "100"}, {"show", "ranking"}});
        add(actorPath(), "fit",
            {{"recording", sourcePath("resources/examples/ratings.csv")}, {"model", "exponential"}});
        add(actorPath(), "arena", {{"arena", "forage"}, {"runs", "2"}});
        add(galleryPath("companion"), "runs", {});
        for (const char* view : {"person", "forest", "scores"})
            add(_participant, "calibrate", {{"data", _study}, {"hold-out", "0.3"}, {"show", view}});
    }

    void noTextOverlapsOrIsCutInOneColumn() {
        QFETCH(QString, character);
        QFETCH(QString, plot);
        QFETCH(StudySettings, settings);
        const FigurePart part{
            figureOf(character, plot, settings), {}, "A title that is too long for a line of one column of a page"};
        const double height = 45 + 25 * static_cast<double>(std::max<std::size_t>(1, part.figure.panels.size()));
        QCOMPARE(flawIn({{part}, {.millimetres = {85, height}}}), "");
        QCOMPARE(flawIn({{part, part}, {.millimetres = {170, height}, .font = "DejaVu Serif"}}), "");
    }

    void decaysAreComparedByShapeAndHalfLife() {
        const auto levelAt = [](const FigureCurve& curve, double time) {
            const auto after = std::ranges::lower_bound(*curve.points, time, {}, &FigurePoint::x);
            return std::lerp(after[-1].y, after->y, (time - after[-1].x) / (after->x - after[-1].x));
        };
        const Figure shapes = figureOf(actorPath(), "response", {{"show", "shapes"}, {"dimension", "anger"}});
        const std::array expected{std::exp2(-0.5), 0.75, std::exp2(-0.25)}; // after half of 12 s
        for (std::size_t i = 0; i < expected.size(); ++i)
            COMPARE_NEAR(levelAt(shapes.panels[0].curves[i], 6), expected[i], 0.002);
        const Figure lives = figureOf(actorPath(), "response", {{"show", "half-lives"}, {"half-lives", "2, 1 min"}});
        QCOMPARE(lives.panels[0].curves[1].name, "half-life 60 s");
        COMPARE_NEAR(levelAt(lives.panels[0].curves[1], 60), 0.5, 0.002);
    }

    void aRatingRowIsNoEventAndEntangledEstimatesAreStarred() {
        std::string table = "participant,trial,event,mood\n";
        Dice dice(1);
        for (int person = 0; person < 6; ++person) {
            for (int trial = 1, streak = 0; trial <= 90; ++trial) {
                const bool wins = dice.below(2) == 0;
                streak = streak / 2 + (wins ? 16 : -16);
                table += fmt::format("p{0},{1},{2},\np{0},{1},Rating,{3}\n", person, trial, wins ? "win" : "loss",
                                     50 + streak + static_cast<int>(dice.below(9)));
            }
        }
        Studio studio;
        acceptThenSaveAs(_scratch.write("rows.csv", table));
        studio.trigger("importStudy");
        settle();
        const QPoint before = studio.find<QLineEdit>("hold-out")->pos();
        studio.click("New character");
        settle();
        QCOMPARE(studio.document().character()->dimensions.at(0).effects.size(), std::size_t{2});
        const QTreeWidgetItem* group = studio.find<QTreeWidget>("Estimates")->topLevelItem(0);
        QVERIFY2(group->text(1).endsWith('*') || group->text(1) == "not determined", qPrintable(group->text(1)));
        QVERIFY(!group->text(2).endsWith('*'));
        QVERIFY(studio.find<QLineEdit>("hold-out")->y() <= before.y());
    }

    /// The steps of docs/guides/figures.md.
    void theManualGoesFromATableToTwoPanels() {
        Studio studio;
        studio.openAndWait(_study);
        settle();
        studio.click("New character");
        settle();
        QCOMPARE(studio.document().character()->dimensions.at(0).name, "happiness");
        studio.typeInto("hold-out", "30%");
        settle();
        const QTreeWidget* table = studio.find<QTreeWidget>("Estimates");
        QCOMPARE(table->topLevelItemCount(), 1 + 24);
        QCOMPARE(table->headerItem()->text(2), "happiness: half-life (trials)");
        COMPARE_NEAR(table->topLevelItem(0)->text(2).section(' ', 0, 0).toDouble(), 3.0, 0.6);
        studio.click("Add to figure");
        studio.pick("show", "forest plot");
        settle();
        studio.click("Add to figure");
        const Composer& composer = studio.research().composer();
        QVERIFY(composer.isModified());

        const QString pdf = _scratch.filePath("two.pdf");
        whenShown([&](QWidget*) {
            studio.find<QLineEdit>("Title")->setText("Half-lives <of all>");
            acceptThenSaveAs(pdf);
        });
        studio.trigger("composedFigure");
        settle();
        QVERIFY(contentsOf(pdf).find("/MediaBox [0 0 482") != std::string::npos); // 170 mm in points

        const QString path = _scratch.filePath("two.figure.xml");
        ComposedFigure again = figureInDocument(figureDocument(composer.figure(), path), path);
        makeParts(
            again, [](const QString&) {}, [](double) {});
        QCOMPARE(again.composition.parts.at(1).title, "Half-lives <of all>");
        for (const std::size_t part : {0, 1})
            QCOMPARE(dataOf(again.composition.parts[part].figure),
                     dataOf(composer.figure().composition.parts[part].figure));
    }

    void aFigureIsComposedFromAShellAndMadeAgainElsewhere() {
        QDir(_scratch.path()).mkdir("paper");
        const QString data = _scratch.write("paper/data.csv", contentsOf(_study));
        const QString file = _scratch.filePath("paper/one.figure.xml");
        QCOMPARE(fromShell({actorPath(), "--plot", "response", "--title", "Anger & co", "--add-to", file}).status, 0);
        QCOMPARE(fromShell({_participant, "--plot", "calibrate", "--set", "data=" + data, "--add-to", file}).status, 0);
        QVERIFY(QDir(_scratch.path()).rename("paper", "moved"));
        const QString svg = _scratch.filePath("one.svg");
        const QStringList remake{_scratch.filePath("moved/one.figure.xml"), "--export-plot", svg};
        QCOMPARE(fromShell(remake).status, 0);
        VERIFY_CONTAINS(QString::fromStdString(contentsOf(svg)), "(a) Anger &amp; co");
        QFile::remove(_scratch.filePath("moved/data.csv"));
        VERIFY_CONTAINS(fromShell(remake).err, "part (b): ");
    }

    void aStoredFigureOpensWhole() {
        ComposedFigure figure = readFigureFile(sourcePath("tests/fixtures/versions/decays.v1.figure.xml"));
        makeParts(
            figure, [](const QString&) {}, [](double) {});
        const PrintStyle style{{85, 120}, 1, "DejaVu Serif", 7, true, true};
        QCOMPARE(figure.composition.style, style);
        QCOMPARE(figure.composition.parts.at(0).figure.panels.at(0).curves.size(), 3U);
        QCOMPARE(figure.composition.parts.at(0).wording.value("linear"), "straight");
        QVERIFY(figure.composition.parts.at(1).scales.logY);
    }
};

DURATIVE_SUITE(FiguresTest, "figures");

} // namespace durative::test

#include "figures_test.moc"
