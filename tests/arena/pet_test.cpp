#include "tests/arena/small_arenas.h"
#include "tests/arena/variations.h"
#include "tests/support/suites.h"

#include <set>

namespace durative::test {

class PetTest : public QObject {
    Q_OBJECT

    static constexpr int runs = 16;

    static ArenaDesign only(const std::string& condition) { return conditionAlone("pet", condition); }

    static bool untilSaid(Arena& arena, ArenaLog& log, const char* words) {
        const auto says = [words](const ArenaNewsItem& arenaNewsItem) {
            return arenaNewsItem.words.find(words) != std::string::npos;
        };
        const auto isSaid = [&] { return std::ranges::any_of(log.arenaNewsItems, says); };
        return stepUntil(arena, isSaid, &log);
    }

    static void putPlayerAt(Arena& arena, Spot spot) {
        arena.intervene({.kind = InterventionKind::Place, .what = ThingKind::Player, .spot = spot}, nullptr);
    }

private slots:
    void onlyWithMemoryItKeepsToThePetterAndFromTheKicker() {
        const Average with = firstFindingOf(only("memory"), runs);
        const Average without = firstFindingOf(only("no-memory"), runs);
        QCOMPARE_GT(with.low, without.high + 2);
        QCOMPARE_LT(std::abs(without.mean), 2.5);
        QCOMPARE_GT(with.details.at(0).mean, without.details.at(0).mean + 1);
        QCOMPARE_LT(with.details.at(1).mean, without.details.at(1).mean - 1);
    }

    void theEffectGoesWithoutRecallOrWithoutStances() {
        for (std::string Concern::*part : {&Concern::impulse, &Concern::stance}) {
            const ArenaDesign design = withCharacters(only("memory"), [part](Character& character) {
                if (character.mind.memory)
                    for (Concern& concern : character.mind.memory->concerns)
                        (concern.*part).clear();
            });
            QCOMPARE_LT(std::abs(firstFindingOf(design, runs).mean), 2.5);
        }
    }

    void bothActBeforeTheMeasureAndNeitherDuringIt() {
        std::set<std::pair<std::string, bool>> ordersAndSides;
        const ArenaDesign design = only("memory");
        for (int seed = 1; seed <= 32; ++seed) {
            Arena arena = firstRunOf(design, seed);
            ArenaLog log;
            const auto count = [&log](const char* impulse) {
                return std::ranges::count_if(log.percepts,
                                             [&](const Percept& one) { return one.event.name == impulse; });
            };
            QVERIFY(untilSaid(arena, log, "The measure begins"));
            ordersAndSides.emplace(log.arenaNewsItems.front().words, thingCalled(arena, "Ann").at.x < 9);
            const Micros last = arena.now() + toMicros(39.9);
            const auto isLastStep = [&] { return arena.now() == last; };
            QVERIFY(stepUntil(arena, isLastStep, &log));
            QCOMPARE(count("stroke"), 3);
            QCOMPARE(count("kick"), 1);
        }
        QCOMPARE(ordersAndSides.size(), 4);
    }

    void thePlayerIsRememberedLikeAnyone_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("deed");
        QTest::addColumn<QString>("atOnce");
        QTest::addColumn<QString>("later");
        QTest::newRow("kick") << "memory"
                              << "kick"
                              << "flee"
                              << "flee";
        QTest::newRow("pet") << "memory"
                             << "pet"
                             << "approach"
                             << "approach";
        QTest::newRow("forgotten") << "no-memory"
                                   << "kick"
                                   << "flee"
                                   << "";
    }

    void thePlayerIsRememberedLikeAnyone() {
        QFETCH(QString, condition);
        QFETCH(QString, deed);
        QFETCH(QString, atOnce);
        QFETCH(QString, later);
        ArenaDesign design = only(condition.toStdString());
        design.conditions.front().parameters["strokes"] = 0;
        design.conditions.front().parameters["kicks"] = 0;
        Arena arena = firstRunOf(design);
        const ThingId pet = thingCalled(arena, "Pepe").id;
        const auto stance = [&] { return QString::fromStdString(arena.world().mind(pet).stanceTowards("You")); };

        putPlayerAt(arena, thingCalled(arena, "Pepe").at + Spot(1, 0));
        ArenaLog log;
        arena.intervene({.kind = InterventionKind::Deed, .thing = pet, .name = deed.toStdString()}, &log);
        QVERIFY(untilSaid(arena, log, "The player"));
        stepFor(arena, 1);
        QCOMPARE(stance(), atOnce);
        arena.intervene({.kind = InterventionKind::Remove, .thing = thingCalled(arena, "You").id}, nullptr);
        stepFor(arena, 40);
        putPlayerAt(arena, thingCalled(arena, "Pepe").at + Spot(0, 1.5));
        stepFor(arena, 1);
        QCOMPARE(stance(), later);
    }

    void aKickIsAnsweredByAReflexAndThenByAPlan() {
        Arena arena = firstRunOf(only("memory"));
        ArenaLog log;
        QVERIFY(untilSaid(arena, log, "Bob kicks"));
        const auto gap = [&] { return gapBetween(thingCalled(arena, "Pepe"), thingCalled(arena, "Bob")); };
        const double atKick = gap();
        QCOMPARE(thingCalled(arena, "Pepe").doing, "recoiling");
        QVERIFY(stepUntil(arena, [&] { return thingCalled(arena, "Pepe").doing != "recoiling"; }));
        QCOMPARE_GT(gap(), atKick + 0.3);
        const Thing& pet = thingCalled(arena, "Pepe");
        QCOMPARE(pet.doing, "fleeing");
        QCOMPARE(pet.avoids, thingCalled(arena, "Bob").id);
        QVERIFY(!pet.route.empty());
        QCOMPARE_GT(glm::distance(pet.route.back(), thingCalled(arena, "Bob").at), 4.0);
    }

    void itBacksUpFromWhatIsDroppedInItsWay() {
        Arena arena = firstRunOf(only("memory"));
        QVERIFY(stepUntil(arena, [&] { return thingCalled(arena, "Pepe").speed > 1; }));
        const Thing& pet = thingCalled(arena, "Pepe");
        const Spot ahead = pet.at + directionOf(pet.heading) * 0.8;
        arena.intervene({.kind = InterventionKind::Place, .what = ThingKind::Obstacle, .spot = ahead}, nullptr);
        arena.step(nullptr);
        QCOMPARE(thingCalled(arena, "Pepe").doing, "backing up");
    }

    void theRunGoesOnWhenAnyoneIsRemoved() {
        for (const char* name : {"Ann", "Pepe"}) {
            Arena arena = firstRunOf(only("memory"));
            ArenaLog log;
            QVERIFY(untilSaid(arena, log, "Ann pets"));
            arena.intervene({.kind = InterventionKind::Remove, .thing = thingCalled(arena, name).id}, &log);
            QVERIFY(untilSaid(arena, log, "The measure is over"));
            QVERIFY(std::isfinite(arena.snapshot().tallies.front().value));
        }
    }
};

DURATIVE_SUITE(PetTest, "pet");

} // namespace durative::test

#include "pet_test.moc"
