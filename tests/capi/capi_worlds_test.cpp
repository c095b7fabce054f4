#include "tests/capi/allocations.h"
#include "tests/capi/game.h"

#include <future>

namespace durative::test {

class CapiWorldsTest : public QObject {
    Q_OBJECT

    /// Each instance gets an impulse every 40 frames, and everything is read.
    static void playFrames(Game& game, const std::vector<durative_instance>& instances, int count) {
        std::array<durative_unit_weight, 25> weights{};
        std::array<durative_breach, 4> breaches{};
        const float* levels = nullptr;
        std::size_t size = 0;
        for (int frame = 0; frame < count; ++frame) {
            for (std::size_t i = frame % 40; i < instances.size(); i += 40) {
                const durative_impulse impulse{instances[i], 0.8, static_cast<std::uint32_t>((i + frame / 40) % 2)};
                must(durative_send_all, game.world(), &impulse, 1);
            }
            game.advance(0.05);
            for (const durative_activation& fired : game.activations())
                must(durative_set_level, game.world(), fired.instance, 3, 0.2, 0.5);
            must(durative_dimension_levels, game.world(), 1, &levels, &size);
            must(durative_action_units, game.world(), instances[0], weights.data(), weights.size());
            must(durative_broken_bounds, game.world(), breaches.data(), breaches.size(), &size);
        }
    }

    static std::vector<durative_instance> populate(Game& game, std::size_t count, std::uint32_t threads) {
        must(durative_world_set_threads, game.world(), threads);
        must(durative_watch_bounds, game.world(), 1);
        std::vector<durative_instance> instances;
        while (instances.size() < count)
            instances.push_back(game.spawn(instances.size() % 10 == 0));
        return instances;
    }

private slots:
    void followsTheExactEngine() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const std::string xml = seed % 2 ? actorXml() : variedXml();
            const auto network = compile(characterFrom(xml));
            const Trace trace(network, randomTriggers(*network, seed, 100));
            Game game(xml);
            const durative_instance bystander = game.spawn();
            const durative_instance instance = game.spawn();
            std::span<const Trigger> coming = trace.triggers();
            for (Micros time = 0; !coming.empty(); time += 130'000) {
                game.playTo(time, instance, coming);
                COMPARE_NEAR(largestDifference(game.levels(instance), trace.playerAt(time).state.levels()), 0.0, 1e-4);
            }
            COMPARE_NEAR(largestDifference(game.levels(bystander), State(network).levels()), 0.0, 1e-7);
        }
    }

    void keepsTimeWithoutDrift() {
        Game game(variedXml());
        for (int frame = 0; frame < 60 * 600; ++frame)
            game.advance(1.0 / 60);
        QCOMPARE(durative_world_time(game.world()), 600.0);
        for (int step = 0; step < 100; ++step)
            game.advance(1e-7);
        QCOMPARE(durative_world_time(game.world()), 600.00001);
        while (durative_advance(game.world(), 1e9, nullptr) == DURATIVE_OK) {
        }
        VERIFY_CONTAINS(refusal(DURATIVE_BAD_ARGUMENT, durative_advance, game.world(), 1e9), "seconds cannot be");
    }

    void givesActivationsAfterTheStep() {
        Game game(variedXml());
        const durative_instance kept = game.spawn();
        const durative_instance removed = game.spawn();
        game.advance(2);
        must(durative_send, game.world(), removed, 0, 0.4);
        must(durative_send, game.world(), kept, 0, 0.4);
        must(durative_remove, game.world(), removed);
        game.spawn();
        QVERIFY(game.activations().empty());
        game.advance(1);
        const std::span<const durative_activation> fired = game.activations();
        for (int i = 0; i < 100; ++i)
            must(durative_send, game.world(), game.spawn(), 0, 0.4);
        must(durative_world_reserve, game.world(), 1000);
        QCOMPARE(fired.size(), 1);
        QVERIFY(fired[0].instance == kept && fired[0].time == 2 && fired[0].dimension == 0);
        QCOMPARE(fired[0].strength, 0.4F);
        game.advance(0);
        QCOMPARE(game.activations().size(), 100);
        game.advance(0);
        QVERIFY(game.activations().empty());
    }

    void givesLevelsBySlot() {
        Game game(variedXml());
        const std::array instances{game.spawn(), game.spawn(), game.spawn()};
        must(durative_set_rest, game.world(), instances[2], 3, -0.5);
        must(durative_apply_preset, game.world(), instances[0], 0);
        must(durative_apply_preset, game.world(), instances[1], 0);
        must(durative_remove, game.world(), instances[1]);
        const float* levels = nullptr;
        const durative_instance* handles = nullptr;
        std::size_t count = 0;
        must(durative_dimension_levels, game.world(), 3, &levels, &count);
        QCOMPARE(std::vector(levels, levels + count), (std::vector{0.8F, 0.0F, -0.5F}));
        must(durative_instances, game.world(), &handles, &count);
        QCOMPARE(std::vector(handles, handles + count),
                 (std::vector<durative_instance>{instances[0], 0, instances[2]}));
        QCOMPARE(durative_world_size(game.world()), 2);
        std::uint32_t slot = 0;
        must(durative_slot, game.world(), game.spawn(), &slot);
        QCOMPARE(slot, 1);
    }

    void takesBackALevelThatItGave() {
        Game game(characterXml("<dimension name='d' max='0.1' rest='0.1' decay='1'/>"));
        const durative_instance instance = game.spawn();
        QVERIFY(game.level(instance, "d") > 0.1);
        must(durative_set_rest, game.world(), instance, 0, game.level(instance, "d"));
        double rest = 0;
        must(durative_rest, game.world(), instance, 0, &rest);
        QVERIFY(rest == 0.1);
    }

    void reportsBrokenBoundsAfterTheirGrace() {
        Game game(variedXml());
        game.spawn();
        const durative_instance instance = game.spawn();
        std::array<durative_breach, 2> breaches{};
        std::size_t count = 0;
        int broken = 0;
        VERIFY_CONTAINS(refusal(DURATIVE_NOT_WATCHED, durative_is_broken, game.world(), instance, 0, &broken),
                        "durative_watch_bounds");
        must(durative_watch_bounds, game.world(), 1);
        must(durative_set_level, game.world(), instance, 3, 0.9, 0);
        must(durative_set_level, game.world(), instance, 4, 0, 0);
        game.advance(0.9);
        must(durative_watch_bounds, game.world(), 1);
        must(durative_broken_bounds, game.world(), nullptr, 0, &count);
        QCOMPARE(count, 1);
        game.advance(0.2);
        must(durative_broken_bounds, game.world(), breaches.data(), 1, &count);
        QCOMPARE(count, 2);
        QVERIFY(breaches[0].instance == instance && breaches[0].bound == 0 && breaches[1].instance == 0);
        QCOMPARE(breaches[0].level, game.level(instance, "mood"));
        must(durative_watch_bounds, game.world(), 0);
        VERIFY_CONTAINS(refusal(DURATIVE_NOT_WATCHED, durative_broken_bounds, game.world(), nullptr, 0, &count),
                        "call");
    }

    void refusesStaleAndForeignHandles() {
        Game game(variedXml());
        const durative_instance stale = game.spawn();
        must(durative_remove, game.world(), stale);
        const durative_instance living = game.spawn();
        const std::string before = game.save();
        durative_world* world = game.world();
        for (const durative_instance bad : {stale, Game(variedXml()).spawn(), living + 1, 0 * living, ~(0 * living)}) {
            const auto refuses = [&](auto function, auto... arguments) {
                return refusal(DURATIVE_BAD_HANDLE, function, world, bad, arguments...).contains("was removed");
            };
            QVERIFY(!durative_is_alive(world, bad));
            QVERIFY(refuses(durative_remove) && refuses(durative_send, 0, 1) && refuses(durative_apply_preset, 0));
            QVERIFY(refuses(durative_set_rest, 0, 0) && refuses(durative_set_level, 0, 0, 0));
            QVERIFY(refuses(durative_rest, 0, nullptr) && refuses(durative_level, 0, nullptr));
            QVERIFY(refuses(durative_instance_levels, nullptr, 0) && refuses(durative_slot, nullptr));
            QVERIFY(refuses(durative_watch_face, 1) && refuses(durative_action_units, nullptr, 0));
            QVERIFY(refuses(durative_is_broken, 0, nullptr) && refuses(durative_instance_save, nullptr, nullptr));
            QVERIFY(refuses(durative_instance_restore, nullptr, 0));
        }
        QCOMPARE(game.save(), before);
    }

    void readsManyInstancesAsItReadsEach() {
        Game game(actorXml());
        std::vector<durative_instance> some;
        for (std::uint32_t i = 0; i < 50; ++i)
            must(durative_send, game.world(), *some.insert(some.begin(), game.spawn()), i % 6, i / 50.0);
        must(durative_advance, game.world(), 0.7);
        std::vector<float> each;
        for (const durative_instance instance : some)
            std::ranges::copy(game.levels(instance), std::back_inserter(each));
        std::vector<float> all(each.size());
        must(durative_read_all, game.world(), some.data(), some.size(), all.data(), all.size());
        QVERIFY(all == each && std::ranges::max(all) > 0.1F);

        VERIFY_CONTAINS(refusal(DURATIVE_BAD_ARGUMENT, durative_read_all, game.world(), some.data(), some.size(),
                                all.data(), all.size() - 1),
                        "for 50 instances with 14 dimensions");
        must(durative_remove, game.world(), some.back());
        QVERIFY(!refusal(DURATIVE_BAD_HANDLE, durative_read_all, game.world(), some.data(), some.size(), all.data(),
                         all.size())
                     .isEmpty());
    }

    void refusesBadArgumentsAndChangesNothing() {
        Game game(variedXml());
        const durative_instance instance = game.spawn();
        must(durative_watch_bounds, game.world(), 1);
        const std::string before = game.save();
        const auto bad = [&](auto function, auto... arguments) {
            return refusal(DURATIVE_BAD_ARGUMENT, function, game.world(), arguments...);
        };
        for (const double number : std::array<double, 4>{NAN, INFINITY, -1.5, 2e9}) {
            VERIFY_CONTAINS(bad(durative_advance, number), "seconds cannot be");
            VERIFY_CONTAINS(bad(durative_send, instance, 0, number), "give from 0 to 1");
            VERIFY_CONTAINS(bad(durative_set_rest, instance, 3, number), "rest cannot be");
            VERIFY_CONTAINS(bad(durative_set_level, instance, 3, number, 0), "give from -1 to 1");
            VERIFY_CONTAINS(bad(durative_set_level, instance, 3, 0, number), "over cannot be");
        }
        float level = 0;
        std::size_t count = 0;
        VERIFY_CONTAINS(bad(durative_send, instance, 2, 1), "no impulse 2");
        VERIFY_CONTAINS(bad(durative_apply_preset, instance, 1), "no preset 1");
        VERIFY_CONTAINS(bad(durative_is_broken, instance, 2, nullptr), "no bound 2");
        for (const QString& message :
             {bad(durative_level, instance, 5, &level), bad(durative_rest, instance, 5, nullptr),
              bad(durative_set_rest, instance, 5, 0), bad(durative_set_level, instance, 5, 0, 0),
              bad(durative_dimension_levels, 5, nullptr, &count)})
            VERIFY_CONTAINS(message, "no dimension 5");
        for (const QString& message :
             {bad(durative_spawn, nullptr), bad(durative_level, instance, 0, nullptr),
              bad(durative_rest, instance, 0, nullptr), bad(durative_slot, instance, nullptr),
              bad(durative_instance_levels, instance, nullptr, 5), bad(durative_dimension_levels, 0, nullptr, &count),
              bad(durative_instances, nullptr, nullptr), bad(durative_activations, nullptr, &count),
              bad(durative_is_broken, instance, 0, nullptr), bad(durative_broken_bounds, nullptr, 1, &count),
              bad(durative_send_all, nullptr, 1), bad(durative_world_reload, nullptr),
              bad(durative_world_save, nullptr, &count), refusal(DURATIVE_BAD_ARGUMENT, durative_advance, nullptr, 1),
              refusal(DURATIVE_BAD_ARGUMENT, durative_world_create, nullptr, nullptr)})
            VERIFY_CONTAINS(message, " is NULL");
        VERIFY_CONTAINS(bad(durative_instance_levels, instance, &level, 1), "has 5 dimensions");
        VERIFY_CONTAINS(bad(durative_world_set_threads, 0), "threads cannot be 0");
        VERIFY_CONTAINS(bad(durative_world_set_threads, 257), "give from 1 to 256");
        VERIFY_CONTAINS(bad(durative_world_reserve, 100'000'001), "instances cannot be");
        const std::array<durative_impulse, 2> batch{{{instance, 1}, {instance, 1, 0, 4}}};
        VERIFY_CONTAINS(bad(durative_send_all, batch.data(), batch.size()), "impulses[1]: there is no valence 4");
        QVERIFY(!durative_world_character(nullptr) && !durative_is_alive(nullptr, instance));
        QVERIFY(durative_world_time(nullptr) + durative_world_size(nullptr) + durative_world_bytes(nullptr) == 0);
        QCOMPARE(game.save(), before);
    }

    void threadsChangeNothing() {
        const auto play = [xml = actorXml()](std::uint32_t threads) {
            Game game(xml);
            const std::vector<durative_instance> instances = populate(game, 1000, threads);
            playFrames(game, instances, 100);
            std::vector<std::vector<float>> levels(instances.size());
            std::ranges::transform(instances, levels.begin(), [&](auto instance) { return game.levels(instance); });
            return levels;
        };
        auto alongside = std::async(std::launch::async, play, 3);
        QVERIFY(play(1) == alongside.get());
    }

    void aGameCanLendItsThreads() {
        const durative_task_runner runner = [](void* context, durative_task task, const void* work,
                                               std::uint32_t count) {
            const auto everyOther = [=](std::uint32_t number) {
                for (; number < count; number += 2)
                    task(work, number);
            };
            const auto odd = std::async(std::launch::async, everyOther, 1);
            everyOther(0);
            ++*static_cast<int*>(context);
        };
        for (const std::string& xml : {actorXml(), contentsOf(sourcePath("resources/examples/monkey.der.xml"))}) {
            const auto play = [&xml](durative_task_runner lent, int* calls) {
                Game game(xml);
                const std::vector<durative_instance> instances = populate(game, 150, 1);
                must(durative_world_lend_threads, game.world(), lent, calls);
                game.restore(game.save());
                for (int frame = 0; frame < 40; ++frame) {
                    must(durative_send, game.world(), instances[frame * 3], 0, 0.8);
                    game.advance(0.3);
                }
                std::vector<std::string> saves(instances.size());
                std::ranges::transform(instances, saves.begin(), [&](auto instance) { return game.save(instance); });
                return saves;
            };
            int calls = 0;
            QVERIFY(play(runner, &calls) == play(nullptr, nullptr));
            QCOMPARE(calls, 40);
        }
    }

    void aMindThatNothingHappensToAllocatesNothing() {
        for (const char* name : {"pet", "mother", "applicant"}) {
            Game game(contentsOf(sourcePath(QString("resources/examples/%1.der.xml").arg(name))));
            const durative_instance instance = populate(game, 3, 1)[1];
            must(durative_send, game.world(), instance, 0, 0.05);
            game.advance(0.02);
            const std::size_t before = allocationsSoFar();
            for (int frame = 0; frame < 1000; ++frame)
                game.advance(0.02);
            QCOMPARE(allocationsSoFar(), before);
        }
    }

    void aSteadyTickAllocatesNothing() {
        for (const std::uint32_t threads : {1, 2}) {
            Game game(threads == 1 ? variedXml() : actorXml());
            const std::size_t atStart = allocationsSoFar();
            const std::vector<durative_instance> instances = populate(game, 80, threads);
            QVERIFY(allocationsSoFar() > atStart + 8); // the faces, so the library's allocations are counted
            playFrames(game, instances, 1600);
            const std::pair before(allocationsSoFar(), durative_world_bytes(game.world()));
            playFrames(game, instances, 800);
            QCOMPARE(allocationsSoFar(), before.first);
            QCOMPARE(durative_world_bytes(game.world()), before.second);
        }
    }

    void runningOutOfMemoryLeavesTheWorldAsItWas() {
        const CharacterPointer other = parsed(actorXml());
        Game source(variedXml());
        playFrames(source, populate(source, 3, 1), 50);
        const std::string saved = source.save();
        durative_instance spawned = 0;
        const std::array<std::function<durative_status(durative_world*)>, 5> calls{
            [&](durative_world* world) { return durative_spawn(world, &spawned, nullptr); },
            [&](durative_world* world) { return durative_world_reserve(world, 5000, nullptr); },
            [&](durative_world* world) { return durative_world_set_threads(world, 3, nullptr); },
            [&](durative_world* world) { return durative_world_reload(world, other.get(), nullptr); },
            [&](durative_world* world) { return durative_world_restore(world, saved.data(), saved.size(), nullptr); }};
        for (const auto& call : calls) {
            std::ptrdiff_t allowed = 0;
            for (;; ++allowed) {
                Game game(variedXml());
                const std::vector<durative_instance> instances = populate(game, 3, 1);
                playFrames(game, instances, 3);
                const std::string before = game.save();
                failAllocationAfter(allowed);
                const durative_status status = call(game.world());
                failAllocationAfter(-1);
                if (status == DURATIVE_OK)
                    break;
                QCOMPARE(status, DURATIVE_OUT_OF_MEMORY);
                QCOMPARE(game.save(), before);
                playFrames(game, instances, 3);
            }
            QVERIFY(allowed > 0);
        }
    }
};

DURATIVE_SUITE(CapiWorldsTest, "capi_worlds");

} // namespace durative::test

#include "capi_worlds_test.moc"
