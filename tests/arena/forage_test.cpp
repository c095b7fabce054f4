#include "core/arena/design_file.h"
#include "core/arena/forager.h"
#include "core/arena/trials.h"

#include "tests/arena/small_arenas.h"
#include "tests/support/failure.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class ForageTest : public QObject {
    Q_OBJECT

    /// Steps until thing 0 feels this impulse, and gives the time; or -1 where the run ends first.
    static double timeOf(Arena& arena, const std::string& impulse) {
        for (ArenaLog log; !arena.isOver();) {
            arena.step(&log);
            if (std::ranges::any_of(log.percepts,
                                    [&](const Percept& one) { return one.agent == 0 && one.event.name == impulse; }))
                return toSeconds(arena.now());
        }
        return -1;
    }

    static std::shared_ptr<ArenaDesign> besideFood(const std::string& role) {
        return smallArena(R"(<agent x="10" y="10" role=")" + role + R"("/><food x="12" y="10"/>)");
    }

private slots:
    void withoutFoodAnAgentStarvesOnTime() {
        Arena arena(smallArena(R"(<agent role="A"/><parameters drain="0.025"/>)"), 0, 1);
        ArenaLog log;
        stepFor(arena, 10, &log);
        COMPARE_NEAR(arena.world().level(0, "hunger").value_or(0), 1 - arena.world().find(0)->amount, tolerance);
        stepFor(arena, 50, &log);
        COMPARE_NEAR(arena.snapshot().tallies[0].value, 400.0, 1);
        QCOMPARE(log.arenaNewsItems.size(), 1);
        QCOMPARE(log.arenaNewsItems[0].words, "A starves.");
        QVERIFY(!arena.snapshot().things[0].isAlive);
    }

    void hungerSetsTheGainOnFood() {
        const ForageSettings settings{.sated = 0.3, .hungry = 0.5};
        QCOMPARE(gainOnFood(0, settings), -1);
        QCOMPARE(gainOnFood(0.4, settings), 0.5);
        QCOMPARE(gainOnFood(0.9, settings), 1);

        Arena greedy(besideFood("R"), 0, 1);
        const double greedyMeal = timeOf(greedy, "meal");
        COMPARE_NEAR(greedyMeal, 2.0, 1.5);
        Arena affective(besideFood("A"), 0, 1);
        stepFor(affective, 6);
        QVERIFY(gapBetween(*affective.world().find(0), *affective.world().find(1)) > 3);
        const double affectiveMeal = timeOf(affective, "meal");
        COMPARE_NEAR(affectiveMeal, 21.0, 9);
        stepFor(affective, 0.5);
        QVERIFY(affective.world().level(0, "joy").value_or(0) > 0.5);
    }

    void anEditedCharacterChangesTheWorld() {
        const auto design = besideFood("A");
        Character serene = *design->roles[1].character;
        serene.dimensions.back().envelope.decay = 1'000;
        design->roles[1].character = std::make_shared<const Character>(serene);
        Arena arena(design, 0, 1);
        QCOMPARE(timeOf(arena, "meal"), -1);
        QCOMPARE(arena.world().find(0)->doing, "starved");
    }

    void aCharacterWithoutAppetiteIsRefusedAndOneWithoutImpulsesFeelsNothing() {
        const auto design = besideFood("R");
        design->roles[0].character = std::make_shared<const Character>(actor());
        Arena arena(design, 0, 1);
        ArenaLog log;
        stepFor(arena, 5, &log);
        QCOMPARE(arena.world().find(1)->amount, 0);
        QVERIFY(log.percepts.empty());
        design->roles[1].character = design->roles[0].character;
        VERIFY_CONTAINS(failureOf([&] { Arena(design, 0, 1).step(nullptr); }),
                        "the character of 'A' has no dimension 'hunger'");
    }

    void aPlannerGoesRoundByTheShorterSide() {
        Arena arena(
            smallArena(R"(<agent role="D" x="4" y="10"/><food x="16" y="10"/><obstacle x="10" y="9.5" radius="2"/>)"),
            0, 1);
        arena.step(nullptr);
        const std::vector<Spot> route = arena.world().find(0)->route;
        QCOMPARE(route.size(), 1);
        COMPARE_NEAR(glm::distance(route[0], Spot(10, 13)), 0.0, tolerance);
        const double meal = timeOf(arena, "meal");
        COMPARE_NEAR(meal, 10.0, 2);
    }

    void theAlarmBreaksOffAPlanAndTheNextIsWider() {
        Arena arena(
            smallArena(R"(<agent role="D" x="4" y="10"/><food x="16" y="10"/><obstacle x="10" y="9.5" radius="2"/>)"),
            0, 1);
        stepFor(arena, 2);
        const Thing self = *arena.world().find(0);
        arena.intervene({.spot = self.at + directionOf(self.heading) * 1.8}, nullptr);
        QCOMPARE(timeOf(arena, "alarm"), 2.1);
        QCOMPARE(arena.world().find(0)->doing, "alarmed");
        arena.intervene({.kind = InterventionKind::Remove, .thing = 3}, nullptr);
        stepFor(arena, 0.5);
        const std::vector<Spot> route = arena.world().find(0)->route;
        QVERIFY(!route.empty());
        for (const Spot point : route)
            COMPARE_NEAR(glm::distance(point, Spot(10, 9.5)), 4.0, tolerance);
    }

    void touchingAPredatorOrAnAgentKills() {
        Arena hunted(
            smallArena(R"(<agent role="R" x="10" y="10" speed="0"/><predator x="13" y="10"/><parameters chase="5"/>)"),
            0, 1);
        QVERIFY(timeOf(hunted, "danger") > 0);
        stepFor(hunted, 0.3);
        QVERIFY(hunted.world().level(0, "fright").value_or(0) > 0.3);
        stepFor(hunted, 5);
        QCOMPARE(hunted.world().find(0)->doing, "caught");
        QCOMPARE(hunted.world().find(1)->doing, "digesting");

        Arena crowded(smallArena(R"(<agent role="R" x="10" y="10"/><agent role="A" x="11" y="10"/>)"), 0, 1);
        crowded.step(nullptr);
        for (const Thing& thing : crowded.world().things())
            QCOMPARE(thing.doing, "collided");
    }

    void theAffectiveLastLongestUnlessFoodIsSparse() {
        const auto design = std::make_shared<ArenaDesign>(loadArena("forage"));
        QCOMPARE(design->runs, 120);
        QCOMPARE(design->duration / design->step, 1'000);
        const std::vector<std::string> tried{"4A", "4R", "4A-sparse", "4R-sparse"};
        std::erase_if(design->conditions,
                      [&](const Condition& one) { return std::ranges::count(tried, one.name) == 0; });
        const std::vector<Average> found = runTrials(design, 30, 2'000).conditions;
        QVERIFY(found[0].mean > found[1].mean);
        QVERIFY(found[2].mean < found[3].mean);
    }
};

DURATIVE_SUITE(ForageTest, "forage");

} // namespace durative::test

#include "forage_test.moc"
