#include "tests/engine/crowd_support.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace durative::test {

class CrowdTest : public QObject {
    Q_OBJECT

    static Character lasting(const std::string& more = {}) {
        return characterFrom(characterXml(R"(<dimension name="x" decay="1000" threshold="0.3" refractory="1">
            <effect impulse="a"/></dimension>)" +
                                          more));
    }

private slots:
    void spawningAndRemovingLeaveTheOthersAlone() {
        for (const Character& character : {actor(), randomCharacter(3), conformanceCase("edges")}) {
            const auto network = compile(character);
            Crowd crowd(network);
            std::map<Slot, State> exact;
            Dice dice(1);
            std::size_t most = 0;
            for (int step = 0; step < 3000; ++step) {
                const auto slot = static_cast<Slot>(dice.below(40));
                QCOMPARE(crowd.isAlive(slot), exact.contains(slot));
                if (!crowd.isAlive(slot)) {
                    QVERIFY(exact.emplace(crowd.spawn(), network).second);
                } else if (dice.chance(0.1)) {
                    crowd.remove(slot);
                    exact.erase(slot);
                } else {
                    COMPARE_NEAR(gapToExact(crowd, slot, exact.at(slot)), 0.0, 1e-4);
                    QVERIFY(firesAlike(crowd, slot, exact.at(slot), anyTrigger(*network, dice)));
                }
                crowd.advance(static_cast<Micros>(dice.below(40'000)));
                most = std::max(most, exact.size());
                QCOMPARE(crowd.size(), exact.size());
                QCOMPARE(crowd.levels(0).size(), most);
            }
        }
    }

    void eachInstanceHasItsOwnRestingLevels() {
        Character gloomy = actor();
        const std::size_t tension = compile(gloomy)->dimensionByName.at("tension");
        gloomy.dimensions[tension].rest = 0.5;
        Crowd crowd = crowdOf(actor(), 2);
        crowd.setRest(1, tension, 0.5);
        QCOMPARE(crowd.rest(1, tension), 0.5);
        QCOMPARE(crowd.level(1, tension), 0.5F);
        std::vector<State> exact{State(compile(actor())), State(compile(gloomy))};
        Dice dice(2);
        for (Slot step = 0; step < 400; ++step) {
            QVERIFY(firesAlike(crowd, step % 2, exact[step % 2], anyTrigger(crowd.network(), dice)));
            crowd.advance(400'000);
            COMPARE_NEAR(gapToExact(crowd, step % 2, exact[step % 2]), 0.0, 1e-4);
        }
        crowd.remove(1);
        QCOMPARE(crowd.level(crowd.spawn(), tension), 0.0F);
    }

    void aTriggerGivesWhatItAloneFired() {
        Crowd crowd = crowdOf(lasting(), 3);
        crowd.advance(5);
        for (const Slot slot : {2, 0})
            QVERIFY(
                std::ranges::equal(crowd.apply(slot, {.value = 0.5}), std::vector<CrowdActivation>{{5, slot, 0, 0.5}}));
        QVERIFY(crowd.apply(1, {.value = 0}).empty());
    }

    void boundsBreakAfterTheirGrace() {
        const Character character =
            lasting(R"(<bound dimension="x" min="0.1" max="0.7" grace="1"/><bound dimension="x" max="0.85"/>)");
        Crowd crowd = crowdOf(character, 2);
        crowd.watch(character.bounds);
        crowd.apply(0, setTrigger(0, 0.85));
        QVERIFY(!crowd.isBroken(0, 1));
        crowd.apply(0, setTrigger(0, 0.9));
        QVERIFY(crowd.isBroken(0, 1));
        crowd.advance(microsPerSecond);
        QVERIFY(!crowd.isBroken(0, 0) && !crowd.isBroken(1, 0));
        crowd.advance(1);
        QVERIFY(crowd.isBroken(0, 0) && crowd.isBroken(1, 0) && !crowd.isBroken(1, 1));

        crowd.reload(compile(character), character.bounds);
        crowd.restore(crowd.save());
        const Slot copy = crowd.spawn();
        QVERIFY(crowd.isBroken(0, 0) && !crowd.isBroken(copy, 0));
        crowd.restore(copy, crowd.save(0));
        QVERIFY(crowd.isBroken(copy, 0));

        crowd.apply(0, setTrigger(0, 0));
        QVERIFY(!crowd.isBroken(0, 0));
        crowd.remove(1);
        crowd.advance(toMicros(1000));
        QVERIFY(crowd.isBroken(0, 0) && !crowd.isBroken(copy, 0) && !crowd.isBroken(crowd.spawn(), 0));
    }

    /// Three among many are stirred, come to rest, and are stirred again. One crowd is read at each tick.
    void whatIsReadAndWhenChangesNothing() {
        for (const Character& character : {actor(), conformanceCase("edges"), randomCharacter(3)}) {
            Crowd often = crowdOf(character, 300);
            Crowd seldom = crowdOf(character, 300);
            std::map<Slot, State> exact;
            for (const Slot slot : {0, 17, 299, 150})
                exact.emplace(slot, State(compile(character)));
            Dice dice(1);
            for (int tick = 0; tick < 1500; ++tick) {
                const Micros length = tick % 300 > 290 ? toMicros(5000) : 40'000;
                often.advance(length);
                seldom.advance(length);
                for (auto& [slot, state] : exact) {
                    if (slot != 150 && length < microsPerSecond && dice.chance(0.1)) {
                        const Trigger trigger = anyTrigger(often.network(), dice);
                        QVERIFY(firesAlike(often, slot, state, trigger));
                        seldom.apply(slot, trigger);
                    }
                    QVERIFY(gapToExact(often, slot, state) < 1e-4);
                }
                for (std::size_t d = 0; tick % 23 == 0 && d < character.dimensions.size(); ++d)
                    for (Slot slot = 0; slot < 300; ++slot) {
                        COMPARE_NEAR(seldom.levels(d)[slot], often.levels(d)[slot], 1e-6);
                        QVERIFY(seldom.level(slot, d) == often.level(slot, d));
                    }
            }
            QVERIFY(often.save() == seldom.save());
        }
    }

    void threadsChangeNothing() {
        for (const Character& character : {actor(), randomCharacter(5)}) {
            Crowd alone = crowdOf(character, 50);
            Crowd shared = crowdOf(character, 50);
            alone.watch(character.bounds);
            shared.watch(character.bounds);
            for (const std::size_t threads : {2, 20, 1}) {
                shared.setWorkers(std::make_shared<Workers>(threads - 1));
                QVERIFY(playCrowd(shared, 1, 150) == playCrowd(alone, 1, 150));
            }
            QVERIFY(shared.save() == alone.save());
        }
    }

    void limitsAreRefused() {
        Crowd crowd = crowdOf(actor(), 1);
        QVERIFY_THROWS_EXCEPTION(std::length_error, crowd.reserve(Crowd::mostSlots + 1));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, crowd.advance(-1));
        playCrowd(crowd, 1, 100);
        crowd.advance(Crowd::latestTime - crowd.now());
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, crowd.advance(1));
        for (std::size_t d = 0; d < crowd.network().dimensions.size(); ++d)
            QCOMPARE(crowd.level(0, d), 0.0F);
    }

    void benchPrintsItsFigures() {
        const Finished finished = runCli({"bench", actorPath(), "--characters", "3", "--json"});
        QCOMPARE(finished.status, 0);
        const QJsonObject figures = QJsonDocument::fromJson(finished.out.toUtf8()).object();
        QCOMPARE(figures["characters"].toInt(), 3);
        for (const char* name : {"ns_per_character_tick", "floor_ns", "bytes_per_character"})
            QVERIFY(figures[name].toDouble() > 0);
        VERIFY_CONTAINS(runCli({"bench", actorPath(), "--characters", "0"}).err, "--characters");
        const Scratch scratch;
        VERIFY_CONTAINS(runCli({"bench", scratch.write("empty.der.xml", characterXml(""))}).err, "needs an impulse");
    }
};

DURATIVE_SUITE(CrowdTest, "crowd");

} // namespace durative::test

#include "crowd_test.moc"
