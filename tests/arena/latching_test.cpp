#include "tests/arena/variations.h"
#include "tests/support/suites.h"

namespace durative::test {

class LatchingTest : public QObject {
    Q_OBJECT

    static constexpr int runs = 6;

    static ArenaDesign only(const std::string& condition) { return conditionAlone("latching", condition); }

    static ArenaDesign latched(const std::string& condition, Latch latch) {
        return withCharacters(only(condition), [latch](Character& character) {
            for (Drive& drive : character.mind.drives.drives)
                drive.latch = latch;
        });
    }

    static double reserveOf(const Arena& arena, const std::string& need) {
        return 400 * (1 - arena.world().level(thingCalled(arena, "Momo").id, need).value_or(1));
    }

    static bool untilDoing(Arena& arena, const std::string& doing) {
        return stepUntil(arena, [&] { return thingCalled(arena, "Momo").doing == doing; });
    }

private slots:
    void underInterruptionsFlexibleBeatsStrictBeatsNone() {
        const double flexible = firstFindingOf(only("flexible"), runs).mean;
        const double strict = firstFindingOf(only("strict"), runs).mean;
        QCOMPARE_GT(flexible, strict + 2);
        QCOMPARE_GT(strict, firstFindingOf(only("none"), runs).mean + 10);
    }

    void withoutInterruptionsBothLatchesBeatDitheringAlike() {
        const double strict = firstFindingOf(only("strict-0"), 2).mean;
        QCOMPARE(firstFindingOf(only("flexible-0"), 2).mean, strict);
        QCOMPARE_GT(strict, firstFindingOf(only("none-0"), 2).mean + 10);
    }

    void theCharactersLatchIsAllThatTellsTheConditionsApart() {
        QCOMPARE(firstFindingOf(latched("flexible", Latch::Strict), 1).mean, firstFindingOf(only("strict"), 1).mean);
        QCOMPARE(firstFindingOf(latched("flexible", Latch::None), 1).mean, firstFindingOf(only("none"), 1).mean);
    }

    void aMealFollowsThePapersFigures() {
        Arena arena = firstRunOf(only("strict-0"));
        COMPARE_NEAR(reserveOf(arena, "hunger"), 200.0, 1e-6);
        QVERIFY(untilDoing(arena, "eating"));
        QVERIFY(untilDoing(arena, "seeking water"));
        const double steps = toSeconds(arena.now()) * 10;
        COMPARE_NEAR(reserveOf(arena, "thirst"), 200 - 0.1 * steps, 1e-6);
        const double hunger = reserveOf(arena, "hunger");
        QVERIFY(hunger >= 299.8 && hunger < 311);
        COMPARE_NEAR(std::remainder(hunger - (200 - 0.1 * steps), 11), 0.0, 1e-6);
    }

    void takingTheFruitAwayInterrupts_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("then");
        QTest::newRow("flexible") << "flexible-0"
                                  << "seeking water";
        QTest::newRow("strict") << "strict-0"
                                << "seeking food";
    }

    void takingTheFruitAwayInterrupts() {
        QFETCH(QString, condition);
        QFETCH(QString, then);
        Arena arena = firstRunOf(only(condition.toStdString()));
        QVERIFY(stepUntil(arena, [&] { return reserveOf(arena, "hunger") > 250; }));
        ArenaLog log;
        arena.intervene({.kind = InterventionKind::Remove, .thing = thingCalled(arena, "Momo").seeks}, &log);
        arena.step(&log);
        QCOMPARE(QString::fromStdString(thingCalled(arena, "Momo").doing), then);
        QCOMPARE(log.percepts.at(0).event.kind, EventKind::Interrupt);
        VERIFY_CONTAINS(log.arenaNewsItems.at(0).words.c_str(), "The fruit runs out");
    }

    void withoutADriveToDrinkItDiesWhenTheReserveIsEmpty() {
        Arena arena = firstRunOf(withCharacters(only("flexible"), [](Character& character) {
            std::erase_if(character.mind.drives.drives, [](const Drive& drive) { return drive.name == "drink"; });
        }));
        ArenaLog log;
        const auto isDead = [&] { return !thingCalled(arena, "Momo").isAlive; };
        QVERIFY(stepUntil(arena, isDead, &log));
        QCOMPARE(arena.now(), toMicros(200));
        QCOMPARE(log.arenaNewsItems.back().words, "Momo dies of thirst.");
        const double atDeath = arena.snapshot().tallies.front().value;
        stepUntil(arena, [] { return false; });
        COMPARE_NEAR(arena.snapshot().tallies.front().value, atDeath * 200 / 500, 1e-9);
    }

    void aCharacterWithoutHungerIsRefused() {
        const ArenaDesign design = withCharacters(only("flexible"), [](Character& character) { character = {}; });
        try {
            firstRunOf(design);
            QFAIL("it ran");
        } catch (const std::runtime_error& error) {
            VERIFY_CONTAINS(error.what(), "has no dimension 'hunger'");
        }
    }
};

DURATIVE_SUITE(LatchingTest, "latching");

} // namespace durative::test

#include "latching_test.moc"
