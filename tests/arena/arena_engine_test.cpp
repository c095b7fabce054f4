#include "core/arena/design_file.h"
#include "core/arena/lives.h"
#include "core/arena/trials.h"
#include "core/engine/run.h"

#include "tests/arena/small_arenas.h"
#include "tests/support/failure.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <numbers>
#include <numeric>
#include <random>

namespace durative::test {

class ArenaEngineTest : public QObject {
    Q_OBJECT

    /// Grazes from thing 0, and after its first step tries a future.
    struct Grazing : Rules {
        int steps = 0;
        int reflections = 0;
        std::optional<Arena> future;

        [[nodiscard]] std::unique_ptr<Rules> copy() const override { return std::make_unique<Grazing>(*this); }
        void step(World& world) override {
            if (Thing* food = world.find(0); ++steps == 1 && food)
                World::consume(*food, 2);
        }
        void reflect(Arena& arena) override {
            if (++reflections == 1) {
                Arena tried = arena.imagine(5);
                stepFor(tried, 2);
                future = std::move(tried);
            }
        }
        [[nodiscard]] std::vector<Tally> tallies(const World& /*world*/) const override {
            return {{"steps", 1.0 * steps}};
        }
    };

    const std::string _busy = R"(<obstacle count="5"/><food count="5" regrow="3" elsewhere="true"/><predator count="2"/>
        <agent role="R"/><agent role="A"/><agent role="D"/>)";

    static Arena grazed(const std::string& elements) {
        const auto design = smallArena(elements);
        design->makeRules = [](const ArenaDesign&, const Condition&) { return std::make_unique<Grazing>(); };
        return {design, 0, 1};
    }

    static Intervention anyIntervention(const Arena& arena, Random& random) {
        const ArenaDesign& design = arena.world().design();
        std::vector<std::string> names = design.deeds;
        for (const Role& role : design.roles) {
            names.push_back(role.name);
            for (const Impulse& impulse : role.character->impulses)
                names.push_back(impulse.name);
        }
        const auto things = arena.world().things();
        const Spot size = arena.world().size();
        return {.kind = static_cast<InterventionKind>(random.below(interventionKindNames.size())),
                .what = static_cast<ThingKind>(random.below(thingKindNames.size())),
                .thing = things.empty() || random.chance(0.1) ? 999 : things[random.below(things.size())].id,
                .spot = {random.between(-1, size.x + 1), random.between(-1, size.y + 1)},
                .name = names[random.below(names.size())],
                .value = random.share()};
    }

    /// The greatest difference between the levels of the agents and those of their percepts, lived through.
    static double replayError(const Arena& arena, const ArenaLog& log) {
        double error = 0;
        for (const Thing& thing : arena.world().things()) {
            if (thing.kind != ThingKind::Agent)
                continue;
            const Character& character = *arena.world().design().roles[thing.role].character;
            const auto network = compile(character);
            const Script script = scriptOfLife(log.percepts, thing.id, thing.name, arena.now());
            State state(network);
            for (const Trigger& trigger : play({borrowed(character), borrowed(script), "", {}, arena.now()}).triggers)
                state.apply(trigger);
            state.advanceTo(arena.now());
            for (std::size_t i = 0; i < character.dimensions.size(); ++i)
                error = std::max(error, std::abs(state.level(i) - arena.world().mind(thing.id).state().level(i)));
        }
        return error;
    }

private slots:
    void luckIsSplitMix64() {
        Random random(1234567);
        QCOMPARE(random.bits(), 6457827717110365317U);
        QCOMPARE(random.bits(), 3203168211198807973U);
    }

    void aSeedDecidesARunAndACopyIsACheckpoint() {
        const auto design = smallArena(_busy);
        Arena first(design, 0, 7);
        stepFor(first, 10);
        Arena copy(design, 0, 8);
        stepFor(copy, 10);
        QVERIFY(textOf(copy.snapshot()) != textOf(first.snapshot()));
        copy = first;
        stepFor(first, 20);
        stepFor(copy, 20);
        Arena again(design, 0, 7);
        ArenaLog log;
        stepFor(again, 30, &log);
        QCOMPARE(textOf(copy.snapshot()), textOf(first.snapshot()));
        QCOMPARE(textOf(again.snapshot()), textOf(first.snapshot()));
    }

    void conditionsShareTheGroundOfASeed() {
        const auto design = smallArena(_busy + R"(<condition name="crowd"><agent role="R" count="9"/></condition>)");
        const Snapshot crowd = Arena(design, 0, 3).snapshot();
        const Snapshot few = Arena(design, 1, 3).snapshot();
        QCOMPARE(crowd.things.size(), few.things.size() + 6);
        for (const ThingView& thing : few.things)
            QVERIFY(thing.at == crowd.things[thing.id].at);
    }

    void bodiesMoveSmoothlyAndKeepOutOfWallsAndObstacles() {
        Arena arena(smallArena(_busy), 0, 2);
        std::map<ThingId, Thing> before;
        int jerks = 0;
        int moves = 0;
        for (; !arena.isOver(); arena.step(nullptr)) {
            for (const Thing& thing : arena.world().things()) {
                if (!thing.moves())
                    continue;
                QVERIFY(arena.world().inside(thing.at, thing.radius) == thing.at);
                const Thing* rock =
                    arena.world().nearest(thing, [](const Thing& it) { return it.kind == ThingKind::Obstacle; });
                QVERIFY(gapBetween(thing, *rock) > -0.05);
                const Thing last = std::exchange(before.try_emplace(thing.id, thing).first->second, thing);
                QVERIFY(glm::distance(last.at, thing.at) < 0.25);
                QVERIFY(std::abs(std::remainder(thing.heading - last.heading, 2 * std::numbers::pi)) <=
                        0.4 + tolerance);
                jerks +=
                    last.spin * thing.spin < 0 && std::min(std::abs(last.spin), std::abs(thing.spin)) > 0.5 ? 1 : 0;
                ++moves;
            }
        }
        QVERIFY(jerks < moves / 100);
    }

    void aResourceGrowsAgainInPlaceOrElsewhere() {
        Arena inPlace = grazed(R"(<water x="5" y="5" regrow="4"/>)");
        stepFor(inPlace, 1);
        COMPARE_NEAR(inPlace.world().find(0)->amount, 0.25, tolerance);
        stepFor(inPlace, 9);
        QCOMPARE(inPlace.world().find(0)->amount, 1);

        Arena elsewhere = grazed(R"(<food x="5" y="5" regrow="4" elsewhere="true"/>)");
        stepFor(elsewhere, 4);
        QVERIFY(elsewhere.world().things().empty());
        elsewhere.step(nullptr);
        QCOMPARE(elsewhere.world().find(1)->amount, 1);
        QVERIFY(elsewhere.world().find(1)->at != Spot(5, 5));
    }

    void anImaginedFutureKnowsNoInterventionsAndLeavesTheRunAlone() {
        Arena arena = grazed(R"(<food x="5" y="5"/><intervention do="remove" at="1" thing="0"/>)");
        arena.step(nullptr);
        const Arena future = dynamic_cast<const Grazing&>(arena.rules()).future.value_or(arena);
        QCOMPARE(future.snapshot().tallies[0].value, 21);
        QCOMPARE(dynamic_cast<const Grazing&>(future.rules()).reflections, 1);
        QVERIFY(future.world().find(0));
        stepFor(arena, 0.9);
        QCOMPARE(arena.snapshot().tallies[0].value, 10);
        QVERIFY(arena.world().find(0));
        arena.step(nullptr);
        QVERIFY(!arena.world().find(0));
    }

    void thePlayerWalksRoundObstaclesAndDoesDeeds() {
        Arena arena(smallArena(R"(<obstacle x="10" y="10" radius="2"/><agent role="R" x="3" y="3" speed="0"/>)"), 0, 1);
        ArenaLog log;
        for (const Spot spot : {Spot{1, 19}, Spot{4, 10}})
            arena.intervene({.what = ThingKind::Player, .spot = spot}, &log);
        QCOMPARE(arena.world().things().size(), 3);
        arena.intervene({.kind = InterventionKind::Walk, .spot = {16, 10}}, &log);
        stepFor(arena, 12, &log);
        QVERIFY(glm::distance(arena.world().player()->at, Spot(16, 10)) < 0.3);
        QVERIFY(arena.world().player()->speed < 1e-3);

        arena.intervene({.kind = InterventionKind::Deed, .thing = 1, .name = "scare"}, &log);
        arena.intervene({.kind = InterventionKind::Deed, .thing = 1, .name = "no such deed"}, &log);
        QVERIFY(log.percepts.empty());
        stepFor(arena, 12, &log);
        QCOMPARE(log.percepts.size(), 1);
        QCOMPARE(log.percepts[0].event.name + " from " + log.percepts[0].event.target, "danger from You");
    }

    void whatIsNotThereIsLeftAlone() {
        Arena arena(smallArena(R"(<obstacle x="10" y="10"/><agent role="R" x="3" y="3"/>)"), 0, 1);
        const std::string before = textOf(arena.snapshot());
        ArenaLog log;
        using enum InterventionKind;
        for (const Intervention& idle : std::vector<Intervention>{{.kind = Move, .thing = 9},
                                                                  {.kind = Remove},
                                                                  {.kind = Walk},
                                                                  {.kind = Deed, .thing = 1, .name = "feed"},
                                                                  {.kind = Impulse, .thing = 0, .name = "meal"},
                                                                  {.kind = Impulse, .thing = 1, .name = "praise"},
                                                                  {.what = ThingKind::Agent, .name = "nobody"}})
            arena.intervene(idle, &log);
        QCOMPARE(textOf(arena.snapshot()), before);
        QVERIFY(log.percepts.empty());
        for (int i = 0; i < limits::things; ++i)
            arena.intervene({.what = ThingKind::Food}, nullptr);
        QCOMPARE(std::ssize(arena.world().things()), limits::things);
    }

    void perceptsAreALifeWhateverTheUserDoes() {
        std::vector<std::shared_ptr<ArenaDesign>> arenas{smallArena(_busy)};
        for (const auto& [role, file] : {std::pair{0, "monkey"}, {2, "pet"}})
            arenas[0]->roles[role].character = std::make_shared<const Character>(
                characterFrom(contentsOf(sourcePath(QString("resources/examples/%1.der.xml").arg(file)))));
        for (const std::string& name : builtInArenaNames())
            arenas.push_back(std::make_shared<ArenaDesign>(loadArena(name)));
        Random random(11);
        for (const auto& design : arenas) {
            std::size_t percepts = 0;
            for (std::uint64_t seed = 0; seed < 6; ++seed) {
                Arena arena(design, seed % design->conditions.size(), seed);
                ArenaLog log;
                for (int step = 1; step <= 400; ++step) {
                    if (seed > 0 && random.chance(0.15))
                        arena.intervene(anyIntervention(arena, random), &log);
                    arena.step(&log);
                    if (step % 50 == 0)
                        COMPARE_NEAR(replayError(arena, log), 0.0, tolerance);
                }
                QVERIFY(!QString::fromStdString(textOf(arena.snapshot())).contains("nan "));
                QVERIFY(std::ranges::is_sorted(log.percepts, {}, [](const Percept& one) { return one.event.at; }));
                percepts += log.percepts.size();
            }
            QVERIFY2(percepts > 0, design->name.c_str());
        }
    }

    void aKeptLifeHasTheSameLevels() {
        const auto design = smallArena(_busy);
        const std::vector<AgentLife> lives = livesOfRun(design, 0, 4);
        QCOMPARE(lives.size(), 3);
        const Script& script = lives[1].script;
        QCOMPARE(script.name, "A");
        Arena arena(design, 0, 4);
        stepFor(arena, toSeconds(script.duration()));
        const RunSpec kept = specOf(storedRunOfAgent(design->roles[lives[1].role].file, script));
        State state(compile(*kept.character));
        for (const Trigger& trigger : schedule(state.network(), *kept.script, nullptr, kept.duration))
            state.apply(trigger);
        state.advanceTo(kept.duration);
        QVERIFY(kept.script->events.size() > 2);
        for (std::size_t i = 0; i < kept.character->dimensions.size(); ++i)
            COMPARE_NEAR(state.level(i), arena.world().mind(13).state().level(i), tolerance);
    }

    void intervalsAreStudents() {
        for (const auto& [count, factor] :
             {std::pair{2, 12.7062}, {3, 4.3027}, {5, 2.7764}, {10, 2.2622}, {121, 1.9799}}) {
            std::vector<double> values(count);
            std::iota(values.begin(), values.end(), 1.0);
            const Average average = averageOf(values);
            const double standardError = std::sqrt((count + 1) / 12.0);
            COMPARE_NEAR(average.mean, (count + 1) / 2.0, tolerance);
            COMPARE_NEAR((average.high - average.mean) / standardError, factor, 1e-4);
            COMPARE_NEAR(average.high + average.low, 2 * average.mean, tolerance);
        }
        QCOMPARE(averageOf({3}).low, 3);
    }

    void intervalsStayWithinWhatCanBe() {
        std::vector<double> rare(20);
        COMPARE_NEAR(averageOf(rare, Quantity::Count).high, 3.689 / 20, 1e-4);
        rare[0] = 1;
        QCOMPARE_LT(averageOf(rare, quantityIn("m")).low, 0);
        // The roots of (0.05 - m)^2 = 2.093^2 m / 20.
        const Average count = averageOf(rare, quantityIn("agents"));
        COMPARE_NEAR(count.low, 0.0080, 1e-4);
        COMPARE_NEAR(count.high, 0.3110, 1e-4);
        const Average small = averageOf({0, 0, 1, 30}, quantityIn("%"));
        const Average large = averageOf({100, 100, 99, 70}, quantityIn("%"));
        QVERIFY(small.low > 0 && large.high < 100);
        COMPARE_NEAR(small.low + large.high, 100.0, 1e-9);
        COMPARE_NEAR(small.high + large.low, 100.0, 1e-9);
        QCOMPARE(partialRuns(small, 4), "");
        QCOMPARE(partialRuns(small, 5), "in 4 of 5 runs");
    }

    void intervalsOfRareCountsCover() {
        std::mt19937 random(1);
        for (const double mean : {0.05, 0.3, 4.0}) {
            int covered = 0;
            for (int trial = 0; trial < 400; ++trial) {
                std::vector<double> counts(20);
                std::ranges::generate(counts, [&] { return std::poisson_distribution(mean)(random); });
                const Average average = averageOf(counts, Quantity::Count);
                covered += average.low <= mean && mean <= average.high ? 1 : 0;
            }
            QCOMPARE_GE(covered, 360); // whole counts let it dip to about 92%
        }
    }

    void trialsAreTheRunsOfTheirSeeds() {
        const auto design = smallArena(_busy + R"(<parameters chase="5"/><condition name="twin"/>)");
        std::vector<double> measures;
        for (std::size_t run = 0; run < 4; ++run) {
            Arena arena(design, 0, seedOfRun(9, run));
            stepFor(arena, 60);
            measures.push_back(arena.snapshot().tallies[0].value);
        }
        const Findings findings = runTrials(design, {}, 9);
        QCOMPARE(findings.conditions.size(), 2);
        QVERIFY(findings.conditions[0].low < findings.conditions[0].high);
        for (const Average& condition : findings.conditions)
            QCOMPARE(condition.high, averageOf(measures, quantityIn(findings.unit)).high);
        VERIFY_CONTAINS(failureOf([&] { runTrials(design, 0, 1); }), "ask for 1 to 10000");
        QVERIFY_THROWS_EXCEPTION(Cancelled, runTrials(design, 1'000, 1, [](double) { throw Cancelled(); }));
    }
};

DURATIVE_SUITE(ArenaEngineTest, "arena_engine");

} // namespace durative::test

#include "arena_engine_test.moc"
