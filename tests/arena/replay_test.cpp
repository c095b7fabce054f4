#include "core/arena/design_file.h"
#include "core/arena/replay.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"
#include <glm/geometric.hpp>
#include <random>

namespace durative::test {

class ReplayTest : public QObject {
    Q_OBJECT

    static ArenaSetup setupOf(const std::string& name) {
        return {std::make_shared<const ArenaDesign>(loadArena(name))};
    }

    static std::vector<Spot> spotsAt(const ArenaReplay& replay, Micros time) {
        std::vector<Spot> spots;
        for (const ThingView& thing : replay.stepAt(time).things)
            spots.push_back(thing.at);
        return spots;
    }

private slots:
    void anAmendedRunIsTheOneThatHadItFromTheStart() {
        constexpr Micros span = 30 * microsPerSecond;
        std::mt19937 random(5);
        for (const std::string& name : builtInArenaNames()) {
            ArenaSetup setup = setupOf(name);
            ArenaReplay replay(setup);
            for (int i = 0; i < 5; ++i) {
                replay.runTo(span);
                const std::vector<Spot> before = spotsAt(replay, span);
                const auto at = static_cast<Micros>(random() % 5) * 5 * microsPerSecond - (i % 2) * setup.design->step +
                                5 * microsPerSecond;
                std::erase_if(setup.interventions, [at](const Intervention& other) { return other.at > at; });
                setup.interventions.push_back({.at = at, .spot = {2.0 + i, 3}});
                replay.amend(setup.interventions);
                replay.runTo(span);
                QVERIFY(spotsAt(replay, span) != before);
                ArenaReplay fresh({std::make_shared<const ArenaDesign>(setup.whole())});
                fresh.runTo(span);
                QVERIFY2(spotsAt(replay, span) == spotsAt(fresh, span), name.c_str());
            }
        }
    }

    void whatIsPlacedShowsAtOnce() {
        ArenaSetup setup = setupOf("forage");
        const std::size_t count = ArenaReplay(setup).stepAt(0).things.size();
        setup.interventions = {{.at = 0, .spot = freeSpot(ArenaReplay(setup).stepAt(0))}};
        QCOMPARE(ArenaReplay(setup).stepAt(0).things.size(), count + 1);
    }

    void thingsGlideBetweenStepsAndStayAfterTheEnd() {
        ArenaReplay replay(setupOf("forage"));
        const ArenaDesign& design = *replay.setup().design;
        const std::vector<ThingView>& things = replay.stepAt(10 * design.step).things;
        const ThingView& agent = *std::ranges::find(things, ThingKind::Agent, &ThingView::kind);
        const Spot next = findThing(replay.stepAt(11 * design.step), agent.id)->at;
        const Snapshot between = replay.viewAt(10 * design.step + design.step / 2);
        QVERIFY(next != agent.at);
        COMPARE_NEAR(glm::distance(findThing(between, agent.id)->at, (agent.at + next) / 2.0), 0.0, 1e-9);
        replay.runTo(2 * design.duration);
        QVERIFY(replay.isWhole());
        QCOMPARE(replay.viewAt(2 * design.duration).at, design.duration);
    }
};

DURATIVE_SUITE(ReplayTest, "replay");

} // namespace durative::test

#include "replay_test.moc"
