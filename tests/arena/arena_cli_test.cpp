#include "tests/arena/small_arenas.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace durative::test {

class ArenaCliTest : public QObject {
    Q_OBJECT

    static QJsonArray conditionsOf(const QStringList& arguments) {
        const Finished finished = runCli(QStringList{"arena", "--json"} + arguments);
        return QJsonDocument::fromJson(finished.out.toUtf8())["conditions"].toArray();
    }

private slots:
    void theRowsOfRunsAverageToTheFindings() {
        const Scratch scratch;
        const QString path = scratch.filePath("rows.csv");
        const QString json = runCli({"arena", "forage", "--runs", "2", "--json", "--rows", path}).out;
        const QJsonArray conditions = QJsonDocument::fromJson(json.toUtf8())["conditions"].toArray();
        const QList<QStringList> rows = Finished{.out = QString::fromStdString(contentsOf(path))}.rows();
        QCOMPARE(rows.size(), 1 + 2 * conditions.size());
        QCOMPARE(rows[4].first(2), QStringList({conditions[1]["name"].toString(), "2"}));
        COMPARE_NEAR((rows[3][2].toDouble() + rows[4][2].toDouble()) / 2, conditions[1]["mean"].toDouble(), 1e-3);
    }

    void withoutANameItListsTheArenas() {
        VERIFY_CONTAINS(runCli({"arena"}).out, "forage    Foraging: mean survival\n");
        VERIFY_CONTAINS(runCli({"arena", "--json"}).out, "\"4A\"");
    }

    void jsonHasEachConditionWithItsInterval() {
        const QJsonArray all = conditionsOf({"forage", "--runs", "2"});
        QStringList names;
        for (const auto& value : all) {
            const QJsonObject condition = value.toObject();
            names << condition["name"].toString();
            QVERIFY(condition["low"].toDouble(1) <= condition["mean"].toDouble());
            QVERIFY(condition["mean"].toDouble() <= condition["high"].toDouble(-1));
        }
        QCOMPARE(names.mid(0, 9).join(' '), "4A 4D 4R 3R1A 1R3A 3R1D 1R3D 3A1D 1A3D");
        const QJsonValue affective = all[3]["details"][1];
        QCOMPARE(affective["name"].toString(), "affective");
        QCOMPARE(affective["paper"].toInt(), 808);
        QCOMPARE(conditionsOf({"forage", "--runs", "2", "--condition", "4R"}), QJsonArray{all[2]});
        QVERIFY(conditionsOf({"forage", "--runs", "2", "--condition", "4R", "--seed", "2"}) != QJsonArray{all[2]});
    }

    void theTableHasThePapersFigure() {
        const QString table = runCli({"arena", everythingArenaPath()}).out;
        VERIFY_CONTAINS(table, "mean survival (steps), over 3 runs of each condition from seed 1\n");
        VERIFY_CONTAINS(table, QRegularExpression(R"(\nrich +[\d.]+ +[\d.]+ to [\d.]+ +150\.5  Plenty of food\n)"));
    }

    void livesAreKeptAsOrdinaryRuns() {
        const Scratch scratch;
        const QString library = scratch.filePath("lives.db");
        const Finished recorded =
            runCli({"arena", "forage", "--runs", "1", "--condition", "3A1D", "--record", library, "--name", "trial"});
        QCOMPARE(recorded.status, 0);
        QCOMPARE(recorded.err.count("Recorded as run"), 4);
        const QString listed = runCli({"runs", library}).out;
        VERIFY_CONTAINS(listed, "trial 3A1D: affective 3");
        VERIFY_CONTAINS(listed, "trial 3A1D: deliberative");
    }

    void aLibraryThatCannotBeMadeIsRefusedBeforeTheRuns() {
        const Scratch scratch;
        const Finished finished = runCli({"arena", "pet", "--record", scratch.filePath("no/folder/lives.db")});
        QCOMPARE(finished.status, 2);
        QCOMPARE(finished.out, "");
    }

    void badUsageIsExplained() {
        for (const auto& [arguments, message] :
             std::vector<std::pair<QStringList, QString>>{{{"forrage"}, "did you mean 'forage'?"},
                                                          {{"gone.arena.xml"}, "gone.arena.xml"},
                                                          {{"forage", "--runs", "0"}, "--runs"},
                                                          {{"forage", "--seed", "x"}, "--seed"},
                                                          {{"forage", "--condition", "many"}, "no condition 'many'"},
                                                          {{"forage", "--name", "x"}, "add --record"},
                                                          {{"forage", "--run", "2"}, "did you mean --runs?"},
                                                          {{"--runs", "2"}, "name an arena"}}) {
            const Finished finished = runCli(QStringList{"arena"} + arguments);
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, message);
        }
    }
};

DURATIVE_SUITE(ArenaCliTest, "arena_cli");

} // namespace durative::test

#include "arena_cli_test.moc"
