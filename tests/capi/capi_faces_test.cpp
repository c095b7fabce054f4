#include "core/face/pose/animator.h"
#include "tests/capi/game.h"

namespace durative::test {

class CapiFacesTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t leftSmile = channelOf(12, Side::Left);

private slots:
    void namesTheActionUnits() {
        QCOMPARE(durative_action_unit_count(), actionUnits.size());
        QCOMPARE(durative_action_unit_number(8), 12);
        QCOMPARE(durative_action_unit_name(8), "lip corner puller");
        QVERIFY(durative_action_unit_number(99) == 0 && !durative_action_unit_name(99));
    }

    void showsWhatTheStudioShows() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const std::string xml = seed % 2 ? actorXml() : variedXml();
            const Character character = characterFrom(xml);
            const auto network = compile(character);
            const std::vector<Trigger> triggers = randomTriggers(*network, seed, 40);
            std::vector<Trigger> afterPreset = schedule(*network, {}, &character.presets[0], 0);
            afterPreset.insert(afterPreset.end(), triggers.begin(), triggers.end());
            const Trace trace(network, afterPreset);
            const Animator animator(character);

            Game game(xml);
            const durative_instance instance = game.spawn(true);
            must(durative_apply_preset, game.world(), instance, 0);
            std::span<const Trigger> coming = triggers;
            float strongest = 0;
            for (Micros time = 0; time < triggers.back().at + 3 * microsPerSecond; time += 70'000) {
                game.playTo(time, instance, coming);
                const FaceWeights face = game.face(instance);
                COMPARE_NEAR(largestDifference(face, animator.poseAt(trace, time, {.idleMotion = false}).units), 0.0,
                             1e-4);
                strongest = std::max(strongest, *std::ranges::max_element(face));
            }
            QVERIFY(strongest > 0.5);
        }
    }

    void easesANewRestingLevel() {
        Game game(variedXml());
        const durative_instance instance = game.spawn(true);
        game.advance(1);
        must(durative_set_rest, game.world(), instance, game.dimension("mood"), 1);
        QCOMPARE(game.face(instance)[leftSmile], 0);
        game.advance(0.3);
        COMPARE_NEAR(game.face(instance)[leftSmile], 0.15, 1e-6);
        game.advance(0.3);
        COMPARE_NEAR(game.face(instance)[leftSmile], 0.3, 1e-6);
        QCOMPARE(game.face(instance)[leftSmile + 1], 0);
    }

    void costsMemoryOnlyWhileWatched() {
        Game game(variedXml());
        const durative_instance instance = game.spawn();
        durative_unit_weight weight{};
        VERIFY_CONTAINS(refusal(DURATIVE_NOT_WATCHED, durative_action_units, game.world(), instance, &weight, 1),
                        "durative_watch_face");
        const std::size_t before = durative_world_bytes(game.world());
        must(durative_watch_face, game.world(), instance, 1);
        const std::size_t cost = durative_world_bytes(game.world()) - before;
        QVERIFY(cost > 0 && cost < 2000);
        must(durative_watch_face, game.world(), instance, 0);
        QCOMPARE(durative_world_bytes(game.world()), before);
    }

    void isNotHandedToTheNextInTheSlot() {
        Game game(variedXml());
        const durative_instance first = game.spawn(true);
        must(durative_send, game.world(), first, 0, 1);
        game.advance(0.3);
        must(durative_watch_face, game.world(), first, 1);
        QVERIFY(game.face(first)[leftSmile] > 0.7);
        must(durative_remove, game.world(), first);
        QCOMPARE(game.face(game.spawn(true))[leftSmile], 0);
    }

    void writesAsManyUnitsAsAreAskedFor() {
        Game game(variedXml());
        const durative_instance instance = game.spawn(true);
        std::vector<durative_unit_weight> weights(40, {-1, -1});
        must(durative_action_units, game.world(), instance, weights.data(), 2);
        QVERIFY(weights[1].right == 0 && weights[2].left == -1);
        must(durative_action_units, game.world(), instance, weights.data(), weights.size());
        QCOMPARE(weights.back().right, 0);
        QCOMPARE(refusal(DURATIVE_BAD_ARGUMENT, durative_action_units, game.world(), instance, nullptr, 1),
                 "weights is NULL");
    }
};

DURATIVE_SUITE(CapiFacesTest, "capi_faces");

} // namespace durative::test

#include "capi_faces_test.moc"
