#include "tests/engine/crowd_support.h"

namespace durative::test {

class CrowdSavingTest : public QObject {
    Q_OBJECT

    static std::vector<Character> cast() {
        std::vector<Character> characters{actor(), conformanceCase("edges")};
        for (unsigned seed = 1; seed <= 8; ++seed)
            characters.push_back(randomCharacter(seed));
        return characters;
    }

    static std::vector<double> futureOf(Crowd& crowd, Slot slot) { return playCrowd(crowd, 9, 600, {&slot, 1}); }

    static void compareFutures(const std::vector<double>& actual, const std::vector<double>& expected) {
        QCOMPARE(actual.size(), expected.size());
        for (std::size_t i = 0; i < actual.size(); ++i)
            COMPARE_NEAR(actual[i], expected[i], 1e-5);
    }

    template <class Restore>
    static QString refusalOf(Restore restore) {
        try {
            restore();
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return {};
    }

    /// What the stored fixtures hold: slot 1 of three, in mid-glide, and slot 0 free.
    static Crowd storedCrowd() {
        Crowd crowd = crowdOf(conformanceCase("edges"), 3);
        crowd.remove(0);
        crowd.apply(1, setTrigger(4, 0.2, 3));
        for (const std::size_t impulse : {0, 1, 2, 0}) {
            crowd.apply(1, impulseTrigger(crowd.network(), impulse, 0.8));
            crowd.advance(110'000);
        }
        return crowd;
    }

private slots:
    void aRestoredCrowdHasTheSameFutureToTheBit() {
        for (const Character& character : cast()) {
            Crowd crowd = crowdOf(character, 12);
            playCrowd(crowd, 1, 500);
            crowd.remove(7);
            crowd.remove(3);
            Crowd copy = crowdOf(character, 2);
            copy.restore(crowd.save());
            QCOMPARE(copy.now(), crowd.now());
            QCOMPARE(copy.spawn(), crowd.spawn());
            QVERIFY(playCrowd(copy, 2, 500) == playCrowd(crowd, 2, 500));
            QVERIFY(copy.save() == crowd.save());
        }
    }

    void anInstanceMovesToAnotherCrowdAndTime() {
        for (const Character& character : cast()) {
            Crowd home = crowdOf(character, 2);
            playCrowd(home, 1, 500);
            const std::string bytes = home.save(1);
            const std::vector<double> future = futureOf(home, 1);
            for (const int ticks : {0, 777}) {
                Crowd away = crowdOf(character, 5);
                away.advance(Micros{ticks} * 1'234'567);
                playCrowd(away, 2, ticks);
                away.restore(3, bytes);
                compareFutures(futureOf(away, 3), future);
            }
        }
    }

    void storedVersionOneStillRestores() {
        Crowd original = storedCrowd();
        Crowd whole = crowdOf(conformanceCase("edges"), 0);
        whole.restore(contentsOf(sourcePath("tests/fixtures/versions/edges.v1.crowd")));
        QCOMPARE(whole.now(), original.now());
        QVERIFY(!whole.isAlive(0) && whole.isAlive(2));
        Crowd one = crowdOf(conformanceCase("edges"), 1);
        one.restore(0, contentsOf(sourcePath("tests/fixtures/versions/edges.v1.instance")));
        const std::vector<double> future = futureOf(original, 1);
        compareFutures(futureOf(whole, 1), future);
        compareFutures(futureOf(one, 0), future);
    }

    void damagedBytesAreRefusedAndChangeNothing() {
        Crowd crowd = storedCrowd();
        const std::string all = crowd.save();
        const std::string one = crowd.save(1);
        for (std::size_t i = 0; i < all.size(); i += 3) {
            std::string flipped = all;
            flipped[i] ^= 0x10;
            QVERIFY(!refusalOf([&] { crowd.restore(flipped); }).isEmpty());
            flipped = one;
            flipped[i % one.size()] ^= 0x10;
            QVERIFY(!refusalOf([&] { crowd.restore(2, flipped); }).isEmpty());
            QVERIFY(!refusalOf([&] { crowd.restore(2, one.substr(0, i % one.size())); }).isEmpty());
        }
        std::string newer = one;
        newer[8] = 3;
        VERIFY_CONTAINS(refusalOf([&] { crowd.restore(2, newer); }), "newer");
        VERIFY_CONTAINS(refusalOf([&] { crowd.restore(2, all); }), "not a saved");
        QVERIFY(crowd.save() == all);
    }

    void reloadingTheSameCharacterChangesNothing() {
        for (const Character& character : cast()) {
            Crowd crowd = crowdOf(character, 4);
            Crowd twin = crowdOf(character, 4);
            playCrowd(crowd, 1, 300);
            playCrowd(twin, 1, 300);
            crowd.reload(compile(character));
            QVERIFY(playCrowd(crowd, 2, 300) == playCrowd(twin, 2, 300));
        }
    }

    void reloadingKeepsLevelsByName() {
        Crowd crowd = crowdOf(characterFrom(characterXml(R"(
            <dimension name="gone" decay="1" threshold="0.1"><effect impulse="a"/></dimension>
            <dimension name="slower" decay="1" threshold="0.1"><effect impulse="a" gain="0.6"/></dimension>
            <dimension name="narrower" decay="1"><effect impulse="a"/></dimension>
            <dimension name="rising" onset="2" decay="1"><effect impulse="a" gain="0.8"/></dimension>
            <dimension name="trait" decay="1"/>)")),
                              3);
        crowd.remove(0);
        crowd.setRest(2, 4, 0.9);
        crowd.apply(1, {});
        crowd.advance(microsPerSecond);
        crowd.reload(compile(characterFrom(characterXml(R"(
            <dimension name="trait" decay="1" rest="0.4"/>
            <dimension name="rising" onset="2" decay="1"/>
            <dimension name="narrower" decay="1" max="0.2"/>
            <dimension name="new" decay="1" rest="0.7"/>
            <dimension name="slower" decay="2"/>)"))));
        const auto compareLevels = [&](Slot slot, const std::vector<double>& expected) {
            for (std::size_t d = 0; d < expected.size(); ++d)
                COMPARE_NEAR(crowd.level(slot, d), expected[d], 1e-6);
        };
        compareLevels(1, {0, 0.4, 0.2, 0.7, 0.3});
        crowd.advance(2 * microsPerSecond);
        compareLevels(1, {0.3, 0.4, 0.05, 0.7, 0.15});
        compareLevels(2, {0.9, 0, 0, 0.7, 0});
        QCOMPARE(crowd.spawn(), 0U);
    }
};

DURATIVE_SUITE(CrowdSavingTest, "crowd_saving");

} // namespace durative::test

#include "crowd_saving_test.moc"
