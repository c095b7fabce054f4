#include "core/base/limits.h"
#include "core/engine/run.h"
#include "tests/engine/crowd_support.h"

#include <QtEndian>

namespace durative::test {

/// Ties the crowd to the exact engine on characters of format 2, and both to their saves.
class CompanionCrowdTest : public QObject {
    Q_OBJECT

    static constexpr Micros tick = 20'000;

    /// One run in both engines, the crowd's between two idle neighbours.
    struct Twins {
        explicit Twins(const Character& character)
            : run(play({borrowed(character), borrowed(character.scripts[0])})), exact(run.start), coming(run.triggers),
              crowd(crowdOf(character, 3)) {}

        /// To the next tick or trigger. False where the two fire differently.
        bool step() {
            const Micros next = std::min(coming.empty() ? never : coming.front().at, (crowd.now() / tick + 1) * tick);
            crowd.advance(next - crowd.now());
            exact.advanceTo(next);
            return coming.empty() || coming.front().at > next ||
                   firesAlike(crowd, 1, exact, std::exchange(coming, coming.subspan(1)).front());
        }

        void playTo(Micros time) {
            while (crowd.now() < time)
                step();
        }

        Run run;
        State exact;
        std::span<const Trigger> coming;
        Crowd crowd;
    };

    /// By the name of each level, and of each directed dimension as the face shows it.
    static std::map<std::string, double> levelsOf(const State& state) {
        std::map<std::string, double> levels;
        const LevelNames names(state);
        for (LevelId level = 0; level < names.size(); ++level)
            levels[names.nameOf(level)] = state.level(level);
        return levels;
    }

    static std::map<std::string, double> levelsOf(const Crowd& crowd) {
        std::map<std::string, double> levels;
        for (std::size_t dimension = 0; dimension < crowd.network().dimensions.size(); ++dimension) {
            const Network::Node& node = crowd.network().dimensions[dimension];
            levels[node.name] = crowd.level(1, dimension);
            for (const Company::Member& member :
                 node.isDirected ? crowd.company(1).members() : std::span<const Company::Member>())
                levels[levelName(node.name, member.name)] = crowd.levelTowards(1, dimension, member.key);
        }
        return levels;
    }

    /// Over the levels of the first, which the second must all have.
    static double gapBetween(const std::map<std::string, double>& some, const std::map<std::string, double>& others) {
        double gap = 0;
        for (const auto& [name, level] : some)
            gap = std::max(gap,
                           others.contains(name) && !std::isnan(level) ? std::abs(level - others.at(name)) : HUGE_VAL);
        return gap;
    }

    /// Other times, shapes, rests and people, in another order, with one dimension more.
    static Character patched(Character character, unsigned seed) {
        Dice dice(seed);
        for (Dimension& dimension : character.dimensions) {
            if (dice.chance(0.6))
                dimension.envelope = {dice.between(0, 2), dice.between(0, 2), dice.between(0.1, 9),
                                      static_cast<Shape>(dice.below(4))};
            if (dice.chance(0.4))
                dimension.rest = dice.between(dimension.min, dimension.max);
        }
        std::ranges::reverse(character.dimensions);
        character.dimensions.insert(character.dimensions.begin(), {.name = "new", .isDirected = true});
        character.people.insert(character.people.begin(), {"Delia"});
        character.people[2].rests.clear();
        return character;
    }

private slots:
    void theCrowdFollowsTheExactEngine() {
        std::size_t looks = 0;
        std::size_t changes = 0;
        for (unsigned seed = 1; seed <= 40; ++seed) {
            const Character character = randomCompanion(seed);
            Twins twins(character);
            const Network& network = twins.exact.network();
            // Latches that look at the exact levels when the crowd's look, and are in doubt after one that was too near
            // to call.
            std::map<std::pair<std::size_t, NameKey>, std::optional<bool>> latches;
            std::map<NameKey, std::optional<std::size_t>> last;
            while (twins.crowd.now() < toMicros(25)) {
                const auto look = [&] {
                    for (Target target = nobody; target < std::ssize(twins.exact.company().members()); ++target) {
                        const NameKey key = target == nobody ? 0 : twins.exact.company().members()[target].key;
                        for (std::size_t number = 0; number < network.latches.size(); ++number) {
                            const Network::Latch& latch = network.latches[number];
                            const bool isDirected = network.dimensions[latch.node].isDirected;
                            if (isDirected == (target == nobody))
                                continue;
                            const double level =
                                (latch.isBelow ? -1 : 1) * twins.exact.levelTowards(latch.node, target);
                            std::optional<bool>& closed = latches[{number, key}];
                            if (level > latch.closes + 1e-4 || level < latch.opens - 1e-4)
                                closed = level > latch.closes;
                            else if (level > latch.closes - 1e-4 || level < latch.opens + 1e-4)
                                closed.reset();
                        }
                    }
                };
                const Micros next = std::min(twins.coming.empty() ? never : twins.coming.front().at,
                                             (twins.crowd.now() / tick + 1) * tick);
                twins.exact.advanceTo(next);
                look();
                QVERIFY2(twins.step(), qPrintable(QString::number(seed)));
                look();
                COMPARE_NEAR(gapBetween(levelsOf(twins.exact), levelsOf(twins.crowd)), 0.0, 1e-4);

                for (const char* name : {"", "Ann", "Bo", "Cyrus"}) {
                    bool isSure = *name == '\0' || network.directed.empty() ||
                                  twins.exact.company().find(nameKey(name)) != nobody;
                    const std::optional<std::size_t> expected = network.stateWith([&](std::size_t number) {
                        const bool isDirected = network.dimensions[network.latches[number].node].isDirected;
                        const std::optional<bool> closed =
                            isDirected && *name == '\0' ? false : latches[{number, isDirected ? nameKey(name) : 0}];
                        isSure = isSure && closed.has_value();
                        return closed == true;
                    });
                    if (!isSure)
                        continue;
                    QCOMPARE(twins.crowd.stateTowards(1, nameKey(name)), expected);
                    ++looks;
                    changes += std::exchange(last[nameKey(name)], expected) != expected ? 1 : 0;
                }
            }
            QCOMPARE(twins.crowd.company(0).size(), network.people.size());
        }
        QVERIFY(looks > 100'000 && changes > 300);
    }

    void aSaveHasTheSameFutureInBothEngines() {
        for (unsigned seed = 1; seed <= 20; ++seed) {
            const Character character = randomCompanion(seed);
            Twins twins(character);
            twins.playTo(toMicros(9));
            Twins restored(character);
            restored.coming = twins.coming;
            restored.exact = State::restore(twins.run.start.sharedNetwork(), twins.exact.save());
            restored.crowd.restore(twins.crowd.save());
            twins.playTo(toMicros(22));
            restored.playTo(toMicros(22));
            QVERIFY(restored.exact.save() == twins.exact.save());
            QVERIFY(restored.crowd.save() == twins.crowd.save());
        }
    }

    void noLevelJumpsAtAPatch() {
        for (unsigned seed = 1; seed <= 30; ++seed) {
            const Character character = randomCompanion(seed);
            Twins twins(character);
            twins.playTo(toMicros(9));
            const std::map<std::string, double> before = levelsOf(twins.exact);
            const Character later = patched(character, seed);
            const auto network = compile(later);

            // Each engine takes its own save, and the other's.
            State exact = State::restore(network, twins.exact.save());
            State fromCrowd(network);
            fromCrowd.continueFrom(Crowd::stateIn(twins.crowd.save(1), *network));
            Crowd crowd(network);
            crowd.restore(twins.crowd.save());
            Crowd fromExact = crowdOf(later, 2);
            fromExact.adopt(1, twins.exact);

            std::map<std::string, double> kept = before;
            if (twins.exact.company().facing() == nobody) // towards nobody, it shows the new rest
                std::erase_if(kept, [&](const auto& level) {
                    return findNamed(later.dimensions, level.first) &&
                           findNamed(later.dimensions, level.first)->isDirected;
                });
            for (const auto& after : {levelsOf(exact), levelsOf(fromCrowd), levelsOf(crowd), levelsOf(fromExact)})
                COMPARE_NEAR(gapBetween(kept, after), 0.0, 1e-4);

            // And they go on alike, holds and weariness included.
            for (const Trigger& trigger : schedule(*network, character.scripts[0], nullptr, toMicros(20))) {
                if (trigger.at <= toMicros(9))
                    continue;
                crowd.advance(trigger.at - crowd.now());
                QVERIFY(firesAlike(crowd, 1, exact, trigger));
            }
            COMPARE_NEAR(gapBetween(levelsOf(exact), levelsOf(crowd)), 0.0, 1e-4);
        }
    }

    void damageUnderAGoodChecksumIsRefusedOrHarmless() {
        const Character character = randomCompanion(3, 30);
        Twins twins(character);
        twins.playTo(toMicros(9));
        const auto network = compile(patched(character, 3));
        Dice dice(1);
        int refused = 0;
        for (int trial = 0; trial < 1200; ++trial) {
            const bool isOfCrowd = trial % 2 == 0;
            std::string bytes = isOfCrowd ? twins.crowd.save(1) : twins.exact.save();
            bytes.resize(bytes.size() - sizeof(std::uint64_t));
            bytes[16 + dice.below(bytes.size() - 16)] =
                static_cast<char>(dice.chance(0.5) ? dice.below(3) : dice.below(256));
            const std::uint64_t checksum = qToLittleEndian<quint64>(hashOfBytes(bytes));
            bytes.append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
            try {
                Crowd crowd(network);
                State state(network);
                const Slot slot = crowd.spawn();
                state.continueFrom(isOfCrowd ? Crowd::stateIn(bytes, *network) : State::open(bytes, *network));
                if (isOfCrowd)
                    crowd.restore(slot, bytes);
                else
                    crowd.adopt(slot, state);
                crowd.advance(microsPerSecond);
                state.advanceTo(state.now() + microsPerSecond);
            } catch (const std::runtime_error&) {
                ++refused;
            }
        }
        QVERIFY(refused > 100 && refused < 1100);
    }

    void theStrangerMetLongestAgoIsForgotten() {
        const Character character = characterFrom(characterXml(
            R"(<dimension name="trust" directed="true" decay="never"><effect impulse="a" gain="0.5"/></dimension><person name="Ann"/>)"));
        Crowd crowd = crowdOf(character, 2);
        State exact(compile(character));
        const auto meet = [&](const std::string& name) {
            firesAlike(crowd, 1, exact, toTrigger(exact.network(), {.name = "a", .target = name}));
        };
        meet("Ann");
        for (std::size_t number = 0; number < 3 * limits::people; ++number) {
            meet("guest " + std::to_string(number));
            if (number % 100 == 0)
                meet("the regular");
        }
        QCOMPARE(exact.company().size(), limits::people);
        const std::map<std::string, double> levels = levelsOf(exact);
        COMPARE_NEAR(gapBetween(levels, levelsOf(crowd)), 0.0, 1e-6);
        QCOMPARE(levels.at("trust[Ann]"), 0.5);
        QCOMPARE(levels.at("trust[the regular]"), 1.0);
        QCOMPARE(levels.at("trust[guest 767]"), 0.5); // and nothing of the one whose place it took
        QVERIFY(!levels.contains("trust[guest 0]"));
    }

    void wearinessAndHoldsStayWithinTheirLimits() {
        const Character character = characterFrom(R"(<character><impulse name="gift" habituation="0.5"/>
            <dimension name="joy" max="1e6" decay="0.01"><effect impulse="gift"/></dimension></character>)");
        State state(compile(character));
        const auto give = [&state](const Event& gift) {
            std::vector<Reception> received;
            state.apply(toTrigger(state.network(), gift), nullptr, &received);
            return received.at(0).intensity;
        };
        give({.name = "gift", .cause = "roses"});
        give({.name = "gift", .cause = "roses"});
        for (std::size_t number = 0; number < 2 * limits::wearinesses; ++number)
            give({.name = "gift", .cause = std::to_string(number)});
        QCOMPARE(state.habits().size(), limits::wearinesses);
        QCOMPARE(give({.name = "gift", .cause = "roses"}), 0.25); // the faintest went first

        for (std::size_t number = 0; number < limits::holds + 10; ++number)
            give({.held = true, .name = "gift", .target = std::to_string(number)});
        state.advanceTo(toMicros(5));
        COMPARE_NEAR(state.level(0), static_cast<double>(limits::holds), 1e-6);
    }

    void aBoundHoldsTowardsEachPersonOrOne() {
        const Character character = characterFrom(characterXml(
            R"(<dimension name="anger" directed="true" decay="never"><effect impulse="a"/></dimension>
               <bound dimension="anger" max="0.5" grace="1"/><bound dimension="anger" target="Bo" max="0.5"/>)"));
        Crowd crowd = crowdOf(character, 1);
        crowd.watch(character.bounds);
        crowd.apply(0, toTrigger(crowd.network(), {.name = "a", .value = 0.75, .target = "Ann"}));
        crowd.apply(0, toTrigger(crowd.network(), {.name = "a", .value = 0.25, .target = "Bo"}));
        QVERIFY(!crowd.isBroken(0, 0));
        crowd.advance(toMicros(0.6));
        crowd.restore(crowd.save());
        crowd.advance(toMicros(0.6));
        QCOMPARE(crowd.brokenLevel(0, 0), 0.75F);
        QVERIFY(!crowd.isBroken(0, 1));
        crowd.apply(0, toTrigger(crowd.network(), {.name = "a", .value = 0.5, .target = "Bo"}));
        QVERIFY(crowd.isBroken(0, 1));
    }
};

DURATIVE_SUITE(CompanionCrowdTest, "companion_crowd");

} // namespace durative::test

#include "companion_crowd_test.moc"
