#include "core/base/archive.h"
#include "core/face/pose/animator.h"
#include "tests/capi/game.h"
#include "tests/support/random_character.h"

#include <QtEndian>

namespace durative::test {

class CapiSavesTest : public QObject {
    Q_OBJECT

    /// Everything that can be read of an instance, through a few seconds of frames and impulses.
    static std::vector<double> futureOf(Game& game, durative_instance instance) {
        std::vector<double> seen;
        for (int frame = 0; frame < 150; ++frame) {
            if (frame % 40 == 39)
                must(durative_send, game.world(), instance, frame / 40 % 2, 0.7);
            game.advance(1.0 / 60);
            std::ranges::copy(game.levels(instance), std::back_inserter(seen));
            std::ranges::copy(game.face(instance), std::back_inserter(seen));
            int broken = 0;
            must(durative_is_broken, game.world(), instance, 0, &broken);
            seen.push_back(broken);
        }
        return seen;
    }

    /// With an expression under way, a jump being eased, a bound within its grace and activations not yet read.
    static durative_instance stirUp(Game& game) {
        must(durative_watch_bounds, game.world(), 1);
        const durative_instance removed = game.spawn();
        const durative_instance instance = game.spawn(true);
        must(durative_remove, game.world(), removed);
        must(durative_apply_preset, game.world(), instance, 0);
        for (const std::uint32_t impulse : {0, 1, 0}) {
            game.advance(1.0 / 7);
            must(durative_send, game.world(), instance, impulse, 0.9);
        }
        return instance;
    }

    static QString worldRefusal(const Game& game, const std::string& bytes) {
        return refusal(DURATIVE_BAD_STATE, durative_world_restore, game.world(), bytes.data(), bytes.size());
    }

    static QString instanceRefusal(const Game& game, durative_instance instance, const std::string& bytes) {
        return refusal(DURATIVE_BAD_STATE, durative_instance_restore, game.world(), instance, bytes.data(),
                       bytes.size());
    }

    static void reload(const Game& game, const QString& xml) {
        must(durative_world_reload, game.world(), parsed(xml.toStdString()).get());
    }

private slots:
    void aWorldHasTheSameFutureElsewhere() {
        for (const std::string& xml : {variedXml(), actorXml()}) {
            Game game(xml);
            const durative_instance instance = stirUp(game);
            Game other(xml);
            must(durative_watch_bounds, other.world(), 1);
            other.restore(game.save());
            QCOMPARE(other.save(), game.save());
            QCOMPARE(futureOf(other, instance), futureOf(game, instance));
            QCOMPARE(durative_world_time(other.world()), durative_world_time(game.world()));
        }
    }

    void aWorldKeepsActivationsThatWereNotYetRead() {
        Game game(variedXml());
        const durative_instance instance = stirUp(game);
        Game other(variedXml());
        other.restore(game.save());
        QVERIFY(other.activations().empty());
        game.advance(1);
        other.advance(1);
        QCOMPARE(other.activations().size(), 1);
        QCOMPARE(other.activations()[0].instance, instance);
        QCOMPARE(other.activations()[0].time, game.activations()[0].time);
        QCOMPARE(other.activations()[0].strength, game.activations()[0].strength);
    }

    void rollingBackRevivesOnlySavedHandles() {
        Game game(variedXml());
        const durative_instance saved = game.spawn();
        const std::string bytes = game.save();
        const durative_instance later = game.spawn();
        must(durative_remove, game.world(), saved);
        game.restore(bytes);
        QVERIFY(game.spawn() != later);
        QVERIFY(durative_is_alive(game.world(), saved) && !durative_is_alive(game.world(), later));
    }

    void anInstanceHasTheSameFutureAtAnotherTime() {
        for (const double start : {0.0, 1e6}) {
            Game game(variedXml());
            const durative_instance instance = stirUp(game);
            const std::string bytes = game.save(instance);
            Game other(variedXml());
            must(durative_watch_bounds, other.world(), 1);
            other.advance(start);
            const durative_instance copy = other.spawn();
            must(durative_instance_restore, other.world(), copy, bytes.data(), bytes.size());
            COMPARE_NEAR(largestDifference(futureOf(other, copy), futureOf(game, instance)), 0.0, 1e-4);
        }
    }

    void refusesDamagedBytesAndChangesNothing() {
        Game game(variedXml());
        const durative_instance instance = stirUp(game);
        const std::string whole = game.save();
        for (const std::string& bytes : {whole, game.save(instance)}) {
            for (std::size_t at = 0; at < bytes.size(); at += at < 24 ? 1 : 29) {
                std::string flipped = bytes;
                flipped[at] ^= 0x10;
                for (const std::string& bad : {flipped, bytes.substr(0, at), bytes + '\0'})
                    VERIFY_CONTAINS(bytes == whole ? worldRefusal(game, bad) : instanceRefusal(game, instance, bad),
                                    "saved");
            }
        }
        VERIFY_CONTAINS(worldRefusal(game, game.save(instance)), "use durative_instance_restore");
        VERIFY_CONTAINS(instanceRefusal(game, instance, whole), "use durative_world_restore");
        VERIFY_CONTAINS(worldRefusal(game, ArchiveWriter({"DERWORLD", 4}).finish()), "update Durative");
        QCOMPARE(refusal(DURATIVE_BAD_ARGUMENT, durative_world_restore, game.world(), nullptr, 8), "bytes is NULL");
        QCOMPARE(game.save(), whole);
    }

    void survivesDamageUnderAGoodChecksum() {
        Game game(variedXml());
        const durative_instance instance = stirUp(game);
        const std::string bytes = game.save();
        std::size_t engineSize = 0;
        ArchiveReader({"DERWORLD", 3}, bytes)(engineSize);
        const std::size_t ownPart = 3 * sizeof(std::uint64_t) + engineSize;
        Dice dice(1);
        int refused = 0;
        for (std::size_t at = ownPart; at + 8 < bytes.size(); ++at) {
            std::string bad = bytes.substr(0, bytes.size() - 8);
            bad[at] = static_cast<char>(dice.below(256));
            // The writer takes all but the last word as its magic, and that as its version.
            const std::string_view head(bad.data(), bad.size() - 8);
            bad = ArchiveWriter({head, qFromLittleEndian<quint64>(bad.data() + head.size())}).finish();
            const durative_status status = durative_world_restore(game.world(), bad.data(), bad.size(), nullptr);
            QVERIFY(status == DURATIVE_OK || status == DURATIVE_BAD_STATE);
            refused += status == DURATIVE_BAD_STATE;
            game.advance(0.1);
            if (durative_is_alive(game.world(), instance))
                for (const float weight : game.face(instance))
                    QVERIFY(weight >= -1e-6 && weight <= 1 + 1e-6);
        }
        QVERIFY(refused > 100 && refused < 1000);
    }

    /// Both were saved at 0.75 s, from the second of two instances, after the preset and these impulses.
    void opensTheFirstVersion() {
        const Character character = characterFrom(variedXml());
        const auto network = compile(character);
        std::vector<Trigger> triggers = schedule(*network, {}, &character.presets[0], 0);
        triggers.push_back({.at = 250'000, .value = 0.9, .valence = 1, .index = 0});
        triggers.push_back({.at = 500'000, .value = 0.6, .valence = -1, .index = 1});
        triggers.push_back({.at = 750'000, .value = 0.5, .valence = 1, .index = 0});
        const Trace trace(network, triggers);

        Game game(variedXml());
        game.restore(contentsOf(sourcePath("tests/fixtures/versions/varied-world.v1.state")));
        const durative_instance copy = game.spawn();
        const std::string bytes = contentsOf(sourcePath("tests/fixtures/versions/varied-instance.v1.state"));
        must(durative_instance_restore, game.world(), copy, bytes.data(), bytes.size());
        game.advance(0.25);
        QCOMPARE(game.activations().size(), 1);
        for (const durative_instance instance : {game.activations()[0].instance, copy}) {
            const Micros time = microsPerSecond;
            COMPARE_NEAR(largestDifference(game.levels(instance), trace.playerAt(time).state.levels()), 0.0, 1e-4);
            COMPARE_NEAR(largestDifference(game.face(instance),
                                           Animator(character).poseAt(trace, time, {.idleMotion = false}).units),
                         0.0, 1e-4);
        }
    }

    void reloadingTheSameCharacterChangesNothing() {
        Game game(actorXml());
        const durative_instance instance = stirUp(game);
        Game other(actorXml());
        must(durative_watch_bounds, other.world(), 1);
        other.restore(game.save());
        must(durative_world_reload, other.world(), durative_world_character(other.world()));
        COMPARE_NEAR(largestDifference(futureOf(other, instance), futureOf(game, instance)), 0.0, 1e-6);
    }

    void reloadingCarriesLevelsOverByName() {
        Game game(variedXml());
        const durative_instance instance = stirUp(game);
        must(durative_set_rest, game.world(), instance, game.dimension("hunger"), 0.9);
        const std::vector<float> before = game.levels(instance);
        reload(game, QString::fromStdString(variedXml())
                         .replace("</expression>", "</expression><dimension name='new' rest='0.25' decay='1'/>")
                         .replace("decay=\"60", "decay=\"90"));
        std::vector<float> after = game.levels(instance);
        QCOMPARE(after.front(), 0.25F);
        after.erase(after.begin());
        COMPARE_NEAR(largestDifference(after, before), 0.0, 1e-6);
        double rest = 0;
        must(durative_rest, game.world(), instance, game.dimension("hunger"), &rest);
        QCOMPARE(rest, 0.9);

        game.advance(0.75);
        QCOMPARE(game.activations().size(), 1);
        QCOMPARE(game.activations()[0].dimension, game.dimension("grin"));
        int broken = 0;
        must(durative_is_broken, game.world(), instance, 0, &broken);
        QCOMPARE(broken, 1);

        reload(game, QString::fromStdString(characterXml("<dimension name='joy' max='0.1' decay='1'/>")));
        QCOMPARE(game.levels(instance), std::vector{0.1F});
        QVERIFY(game.activations().empty() && game.face(instance)[channelOf(12, Side::Left)] > 0);
    }
};

DURATIVE_SUITE(CapiSavesTest, "capi_saves");

} // namespace durative::test

#include "capi_saves_test.moc"
