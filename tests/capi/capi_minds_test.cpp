#include "core/engine/mind/mind_log.h"
#include "core/engine/run.h"
#include "core/face/pose/animator.h"
#include "tests/capi/game.h"

namespace durative::test {

class CapiMindsTest : public QObject {
    Q_OBJECT

    static std::string example(const QString& name) {
        return contentsOf(sourcePath("resources/examples/" + name + ".der.xml"));
    }

    static std::string replaced(const std::string& xml, const char* old, const char* with) {
        if (xml.find(old) == std::string::npos)
            throw std::runtime_error(std::string("the example has no ") + old);
        return QString::fromStdString(xml).replace(old, with).toStdString();
    }

    static const durative_character* characterOf(const Game& game) { return durative_world_character(game.world()); }

    template <class Find>
    static std::uint32_t number(const Game& game, Find find, const std::string& name) {
        std::uint32_t index = 0;
        must(find, characterOf(game), name.c_str(), &index);
        return index;
    }

    /// What a call gives through its last pointer.
    template <class Result, class Function, class... Arguments>
    static Result asked(const Game& game, Function function, Arguments... arguments) {
        Result result{};
        must(function, game.world(), arguments..., &result);
        return result;
    }

    static QString stance(const Game& game, durative_instance instance, const char* object) {
        return asked<const char*>(game, durative_stance, instance, object);
    }

    static QString pursued(const Game& game, durative_instance instance) {
        return durative_drive_name(characterOf(game), asked<std::uint32_t>(game, durative_pursued_drive, instance));
    }

    static int focus(const Game& game, durative_instance instance) {
        std::uint32_t mode = 0;
        must(durative_focus, game.world(), instance, &mode, nullptr);
        return static_cast<int>(mode);
    }

    static int stepStatus(const Game& game, durative_instance instance, const char* step) {
        std::uint32_t status = 0;
        must(durative_step_state, game.world(), instance, number(game, durative_find_step, step), &status, nullptr);
        return static_cast<int>(status);
    }

    static void tell(const Game& game, durative_instance instance, const Event& event) {
        const auto call = [&](auto function, auto... arguments) {
            must(function, game.world(), instance, arguments...);
        };
        const auto named = [&](auto find) { return number(game, find, event.name); };
        const char* by = event.target.c_str();
        const std::string cause(causeOf(event));
        switch (event.kind) {
        case EventKind::Impulse:
            return call(durative_send_about, named(durative_find_impulse), event.value, by, cause.c_str());
        case EventKind::Set:
            return call(durative_set_level, named(durative_find_dimension), event.value, event.over);
        case EventKind::Release:
            return call(durative_release, named(durative_find_impulse), by);
        case EventKind::Hear:
            return call(durative_hear, event.name.c_str(), by, nullptr, nullptr, 0);
        case EventKind::GoalLikelihood:
            return call(durative_set_goal_likelihood, named(durative_find_goal), event.value, by);
        case EventKind::GoalOutcome:
            return call(durative_set_goal_outcome, named(durative_find_goal), event.value > 0, by);
        case EventKind::StepProbability:
            return call(durative_set_step_probability, named(durative_find_step), event.value, by);
        case EventKind::StepOutcome:
            return call(durative_set_step_outcome, named(durative_find_step), event.value > 0, by);
        case EventKind::Fact:
            return call(durative_set_fact, named(durative_find_fact), event.value > 0, by);
        case EventKind::Present:
            return call(durative_set_present, event.name.c_str());
        case EventKind::Interrupt:
            return call(durative_interrupt);
        case EventKind::Forget:
            return call(durative_forget, event.name.c_str());
        }
    }

    /// The events of one of the character's scripts from the world's time until just before `seconds`.
    static void play(Game& game, durative_instance instance, const std::string& xml, const char* script,
                     double seconds) {
        const Character character = characterFrom(xml);
        for (const Event& event : findNamed(character.scripts, script)->events) {
            const double wait = toSeconds(event.at - toMicros(durative_world_time(game.world())));
            if (wait >= 0 && event.at < toMicros(seconds)) {
                game.advance(wait);
                tell(game, instance, event);
            }
        }
        game.advance(seconds - durative_world_time(game.world()));
    }

    static QStringList memoriesOf(const Game& game, durative_instance instance) {
        std::vector<durative_memory> memories(asked<std::size_t>(game, durative_memories, instance, nullptr, 0));
        asked<std::size_t>(game, durative_memories, instance, memories.data(), memories.size());
        QStringList all;
        for (std::uint32_t i = 0; i < memories.size(); ++i)
            all << QString("%1 %2 x%3 %4 %5")
                       .arg(memories[i].kind == DURATIVE_MEMORY_CASE ? "case" : "preference",
                            asked<const char*>(game, durative_memory_object, instance, i, memories[i].object_count - 1))
                       .arg(memories[i].experiences)
                       .arg(memories[i].cause,
                            asked<double>(game, durative_memory_rise, instance, i, game.dimension("fear")) > 0
                                ? "feared"
                                : "liked");
        return all;
    }

    static void checkFleesBobAndSeeksAnn(Game& game, durative_instance pet) {
        QCOMPARE(stance(game, pet, "Bob"), "");
        must(durative_set_present, game.world(), pet, "Bob, Ann");
        game.advance(1);
        QCOMPARE(stance(game, pet, "Bob"), "flee");
        QCOMPARE(stance(game, pet, "Ann"), "approach");
    }

    /// The instance is spawned late, and stepped in frames that its events do not fall on.
    static void checkAgainstLife(const std::string& xml, const Character& character, Script script) {
        constexpr Micros born = 7'000'001;
        constexpr Micros frame = 330'000;
        script.lines.clear();
        script.poses.clear();
        std::ranges::stable_sort(script.events, {}, &Event::at);
        const auto network = compile(character);
        const Run run = durative::play({borrowed(character), borrowed(script), "", {}, toMicros(70)});
        const Trace trace(network, run.triggers);
        const Animator animator(character);
        Game game(xml);
        game.advance(toSeconds(born));
        const durative_instance instance = game.spawn(true);
        std::vector<durative_activation> fired;
        const auto stepTo = [&](Micros time) {
            game.advance(toSeconds(born + time - toMicros(durative_world_time(game.world()))));
            std::ranges::copy(game.activations(), std::back_inserter(fired));
        };
        MindPlayer player = run.mind->playerAt(0);
        auto event = script.events.begin();
        for (Micros time = frame; time < run.duration; time += frame) {
            for (; event != script.events.end() && event->at <= time; ++event) {
                stepTo(event->at);
                tell(game, instance, *event);
            }
            stepTo(time);
            player.playTo(time);
            const Mind& mind = player.mind;
            COMPARE_NEAR(largestDifference(game.levels(instance), mind.state().levels()), 0.0, 1e-6);
            COMPARE_NEAR(
                largestDifference(game.face(instance), animator.poseAt(trace, time, {.idleMotion = false}).units), 0.0,
                1e-4);
            QCOMPARE(focus(game, instance), static_cast<int>(mind.focus()));
            QCOMPARE(pursued(game, instance).toStdString(), mind.pursued() ? mind.pursued()->name : "");
            QCOMPARE(stance(game, instance, "Bob").toStdString(), mind.stanceTowards("Bob"));
            for (std::uint32_t i = 0; i < durative_group_count(characterOf(game)); ++i)
                COMPARE_NEAR(asked<double>(game, durative_group_level, instance, i, nullptr), mind.groupLevel(i), 1e-9);
            for (std::uint32_t i = 0; i < durative_goal_count(characterOf(game)); ++i)
                QCOMPARE(asked<double>(game, durative_goal_likelihood, instance, i), mind.likelihood(i));
            for (std::uint32_t i = 0; i < durative_step_count(characterOf(game)); ++i)
                QCOMPARE(asked<double>(game, durative_step_state, instance, i, nullptr),
                         mind.plan().steps[i].probability);
        }
        stepTo(run.duration);
        QCOMPARE(fired.size(), trace.activations().size());
        for (std::size_t i = 0; i < fired.size(); ++i) {
            QCOMPARE(toMicros(fired[i].time) - born, trace.activations()[i].at);
            QCOMPARE(fired[i].dimension, trace.activations()[i].dimension);
        }
    }

private slots:
    void everyScriptOfTheExamplesGoesAsItIsLived() {
        for (const char* name : {"mother", "pet", "applicant", "monkey", "listener"}) {
            const Character character = characterFrom(example(name));
            QVERIFY(!character.scripts.empty());
            for (const Script& script : character.scripts) {
                checkAgainstLife(example(name), character, script);
                QVERIFY2(!QTest::currentTestFailed(), script.name.c_str());
            }
        }
    }

    void namesItsParts() {
        const auto mother = parsed(example("mother"));
        QCOMPARE(durative_has_mind(mother.get()), 1);
        QCOMPARE(durative_has_mind(parsed(actorXml()).get()) + durative_has_mind(nullptr), 0);
        QCOMPARE(durative_fact_count(mother.get()), 3);
        QCOMPARE(durative_drive_count(parsed(example("monkey")).get()), 4);
        QCOMPARE(durative_goal_name(mother.get(), 0), "her child lives");
        QCOMPARE(durative_group_name(mother.get(), 0), "anger at the lieutenant");
        QCOMPARE(durative_step_name(mother.get(), 4), "implore");
        QCOMPARE(durative_fact_name(mother.get(), 2), "troops at hand");
        QVERIFY(!durative_step_name(mother.get(), 5) && !durative_goal_name(nullptr, 0));
        std::uint32_t index = 0;
        VERIFY_CONTAINS(refusal(DURATIVE_NOT_FOUND, durative_find_step, mother.get(), "implor", &index), "'implore'");
        VERIFY_CONTAINS(refusal(DURATIVE_NOT_FOUND, durative_find_group, mother.get(), "x", &index), "unknown group");
        VERIFY_CONTAINS(refusal(DURATIVE_NOT_FOUND, durative_find_drive, mother.get(), "x", &index), "unknown drive");
    }

    void theMotherTurnsOutwardAndRepairsHerPlan() {
        const std::string xml = example("mother");
        Game game(xml);
        const durative_instance mother = game.spawn();
        play(game, mother, xml, "two squads", 7);
        QCOMPARE(focus(game, mother), DURATIVE_FOCUS_BODY);
        play(game, mother, xml, "two squads", 16);
        QCOMPARE(focus(game, mother), DURATIVE_FOCUS_TRANSITIONAL);
        QCOMPARE(stepStatus(game, mother, "implore"), DURATIVE_STEP_SPARE);
        play(game, mother, xml, "two squads", 19);
        const auto anger = asked<double>(game, durative_group_level, mother, 0, "lieutenant");
        QVERIFY(anger > 0.45);
        for (const std::string& next : {xml, replaced(xml, "decay=\"20\"", "decay=\"30\"")}) {
            must(durative_world_reload, game.world(), parsed(next).get());
            QCOMPARE(focus(game, mother), DURATIVE_FOCUS_COMMUNICATIVE);
            QCOMPARE(stepStatus(game, mother, "implore"), DURATIVE_STEP_REPAIR);
            QCOMPARE(stepStatus(game, mother, "accident"), DURATIVE_STEP_SUCCEEDED);
            COMPARE_NEAR(asked<double>(game, durative_group_level, mother, 0, "lieutenant"), anger, 1e-9);
            QCOMPARE(asked<double>(game, durative_group_level, mother, 0, "medic"), 0.0);
        }
        must(durative_set_fact, game.world(), mother, 0, 1, "medic");
        int holds = 0;
        QCOMPARE(asked<double>(game, durative_fact_state, mother, 0, &holds), 1.0);
        QCOMPARE(holds, 1);
    }

    void thePetRemembersInANewWorldAndAfterAReload() {
        const std::string xml = example("pet");
        Game first(xml);
        const durative_instance pet = first.spawn();
        play(first, pet, xml, "Ann and Bob", 31);
        const QStringList memories{"case Ann x2 stroke liked", "case Bob x1 Bob kicks it feared",
                                   "preference Ann x2 stroke liked", "preference Bob x1 Bob kicks it feared"};
        QCOMPARE(memoriesOf(first, pet), memories);

        Game second(xml);
        second.restore(first.save());
        const durative_instance copy = second.spawn();
        const std::string bytes = first.save(pet);
        must(durative_instance_restore, second.world(), copy, bytes.data(), bytes.size());
        must(durative_world_reload, second.world(), parsed(replaced(xml, "decay=\"2\"", "decay=\"3\"")).get());
        COMPARE_NEAR(largestDifference(second.levels(pet), first.levels(pet)), 0.0, 1e-7);
        QCOMPARE(memoriesOf(second, pet), memories);
        checkFleesBobAndSeeksAnn(second, pet);
        checkFleesBobAndSeeksAnn(second, copy);

        must(durative_forget, first.world(), pet, "Bob");
        QCOMPARE(memoriesOf(first, pet), memories.filter("Ann"));
        must(durative_forget, first.world(), pet, nullptr);
        QCOMPARE(memoriesOf(first, pet).size(), 0);
    }

    void opensMindsOfVersionOne() {
        const auto fixture = [](const QString& name) {
            return contentsOf(sourcePath("tests/fixtures/versions/" + name));
        };
        Game game(fixture("pet.v1.der.xml"));
        game.restore(fixture("pet-world.v1.state"));
        QCOMPARE(durative_world_time(game.world()), 31.0);
        const durative_instance* instances = nullptr;
        QCOMPARE(asked<std::size_t>(game, durative_instances, &instances), 2);
        QCOMPARE(instances[0], 0);
        checkFleesBobAndSeeksAnn(game, instances[1]);
        const durative_instance copy = game.spawn();
        const std::string bytes = fixture("pet-instance.v1.state");
        must(durative_instance_restore, game.world(), copy, bytes.data(), bytes.size());
        checkFleesBobAndSeeksAnn(game, copy);
    }

    void theApplicantEnjoysASurpriseMoreFromAnyRestingLevel() {
        Game game(example("applicant"));
        const std::uint32_t bonus = number(game, durative_find_goal, "bonus");
        const durative_instance surprised = game.spawn();
        const durative_instance told = game.spawn();
        must(durative_set_goal_likelihood, game.world(), told, bonus, 0.8, nullptr);
        must(durative_set_rest, game.world(), told, game.dimension("worry"), 0.25);
        game.advance(20);
        for (const durative_instance instance : {surprised, told})
            must(durative_set_goal_outcome, game.world(), instance, bonus, 1, nullptr);
        game.advance(1);
        QVERIFY(game.level(surprised, "happiness") > 4 * game.level(told, "happiness"));
        for (std::uint32_t goal = 0; goal < 3; ++goal)
            must(durative_set_goal_outcome, game.world(), told, goal, 1, nullptr);
        game.advance(2);
        COMPARE_NEAR(game.level(told, "worry"), 0.25, 0.01);
    }

    void theMonkeyGoesBackOnlyWithAStrictLatch() {
        const std::string xml = example("monkey");
        for (const auto& [script, drive] : {std::pair{"flexible", "explore"}, {"strict", "eat"}}) {
            Game game(xml);
            const durative_instance monkey = game.spawn();
            play(game, monkey, xml, script, 21);
            QCOMPARE(pursued(game, monkey), drive);
        }
    }

    void savingReloadingAndThreadsLeaveTheFutureAsItWas() {
        const std::string xml =
            replaced(example("monkey"), "<drives>", "<bound dimension='hunger' max='0.3' grace='9'/><drives>");
        Game game(xml);
        Game other(xml);
        for (Game* each : {&game, &other})
            must(durative_watch_bounds, each->world(), 1);
        std::vector<durative_instance> monkeys;
        for (int i = 0; i < 150; ++i) {
            monkeys.push_back(game.spawn(true));
            must(durative_set_level, game.world(), monkeys.back(), game.dimension("hunger"), 0.9, 0.0);
            game.advance(0.05);
        }
        must(durative_remove, game.world(), monkeys[3]);
        must(durative_world_set_threads, other.world(), 3);
        other.restore(game.save());
        must(durative_world_reload, other.world(), parsed(xml).get());
        for (Game* each : {&game, &other}) {
            QCOMPARE(asked<int>(*each, durative_is_broken, monkeys.front(), 0), 0);
            each->advance(2);
            QCOMPARE(asked<int>(*each, durative_is_broken, monkeys.front(), 0), 1);
            QCOMPARE(asked<int>(*each, durative_is_broken, monkeys.back(), 0), 0);
            QVERIFY(each->activations().size() > 20);
            QVERIFY(std::ranges::is_sorted(each->activations(), {}, &durative_activation::time));
        }
        QVERIFY(other.save() == game.save());
        QCOMPARE(asked<std::uint32_t>(other, durative_slot, other.spawn()), 3);
    }

    void aCharacterCanGainAndLoseItsMind() {
        const std::string body =
            "<impulse name='poke'/><dimension name='ire' decay='5'><effect impulse='poke'/></dimension>";
        const std::string plain = characterXml(body);
        const std::string minded =
            characterXml(body + "<drives><drive name='strike' dimension='ire' start='0.5'/></drives>");
        Game game(plain);
        const durative_instance gone = game.spawn();
        const durative_instance instance = game.spawn();
        must(durative_remove, game.world(), gone);
        must(durative_set_rest, game.world(), instance, 0, 0.25);
        must(durative_send, game.world(), instance, number(game, durative_find_impulse, "poke"), 0.6);
        game.advance(2);
        const float level = game.level(instance, "ire");
        for (const std::string& xml : {minded, plain}) {
            const std::string before = game.save();
            must(durative_world_reload, game.world(), parsed(xml).get());
            COMPARE_NEAR(game.level(instance, "ire"), level, 1e-6);
            QCOMPARE(asked<double>(game, durative_rest, instance, 0), 0.25);
            QCOMPARE(durative_world_time(game.world()), 2.0);
            QCOMPARE(durative_world_size(game.world()), 1);
            QCOMPARE(pursued(game, instance), xml == minded ? "strike" : "");
            game.restore(before);
            COMPARE_NEAR(game.level(instance, "ire"), level, 1e-6);
            QCOMPARE(pursued(game, instance), xml == minded ? "strike" : "");
        }
    }

    void aCrowdHearsAndSaysWhatCounted() {
        Game game(actorXml());
        const durative_instance actor = game.spawn();
        const std::string line = "Well, I love you";
        durative_hearing hearing{};
        std::array<durative_words, 8> words{};
        must(durative_hear, game.world(), actor, line.c_str(), "Ann", &hearing, words.data(), words.size());
        const Appraisal expected = appraise(line, {}, characterFrom(actorXml()).impulses);
        QCOMPARE(durative_impulse_name(characterOf(game), hearing.impulse), "happy");
        QCOMPARE(hearing.intensity, expected.intensity);
        QCOMPARE(hearing.noticed, 1);
        QCOMPARE(hearing.word_count, expected.words.size());
        const durative_words& most = *std::ranges::max_element(words, {}, &durative_words::weight);
        QCOMPARE(line.substr(most.begin, most.end - most.begin), "love");

        const durative_instance sent = game.spawn();
        must(durative_send, game.world(), sent, hearing.impulse, hearing.intensity);
        must(durative_hear, game.world(), actor, "hello", nullptr, &hearing, nullptr, 0);
        QCOMPARE(hearing.impulse, DURATIVE_NONE);
        must(durative_set_present, game.world(), actor, "Ann");
        game.advance(1);
        QCOMPARE(game.levels(actor), game.levels(sent));
        QVERIFY(game.levels(actor) != game.levels(game.spawn()));
    }

    void focusKeepsAFaintLineOut() {
        const std::string xml = replaced(example("mother"), "<goals>",
                                         "<text><phrase words='psst' impulse='noise' intensity='0.3'/></text><goals>");
        Game game(xml);
        const durative_instance mother = game.spawn();
        for (const std::uint32_t noticed : {0, 1}) {
            play(game, mother, xml, "two squads", noticed == 1 ? 11 : 3);
            durative_hearing hearing{};
            must(durative_hear, game.world(), mother, "psst", nullptr, &hearing, nullptr, 0);
            QCOMPARE(hearing.intensity, 0.3);
            QCOMPARE(hearing.noticed, noticed);
        }
    }

    void badArgumentsChangeNothing() {
        Game game(example("mother"));
        const durative_instance mother = game.spawn();
        const std::string before = game.save();
        const auto refused = [&](auto function, auto... arguments) {
            return refusal(DURATIVE_BAD_ARGUMENT, function, game.world(), mother, arguments...);
        };
        std::string throng;
        for (int i = 0; i < 65; ++i)
            throng += std::to_string(i) + ",";
        double value = 0;
        const char* text = nullptr;
        VERIFY_CONTAINS(refused(durative_hear, nullptr, nullptr, nullptr, nullptr, 0), "line is NULL");
        VERIFY_CONTAINS(refused(durative_hear, "I love you", nullptr, nullptr, nullptr, 1), "words is NULL");
        VERIFY_CONTAINS(refused(durative_send_about, 6, 1.0, nullptr, nullptr), "no impulse 6");
        VERIFY_CONTAINS(refused(durative_send_about, 0, 1.0, "Smith, Bob", nullptr), "has a comma");
        VERIFY_CONTAINS(refused(durative_set_goal_likelihood, 0, NAN, nullptr), "likelihood nan is outside 0 to 1");
        VERIFY_CONTAINS(refused(durative_set_goal_outcome, 0, 1, nullptr), "the plan decides");
        VERIFY_CONTAINS(refused(durative_set_goal_outcome, 1, 1, nullptr), "no goal 1");
        VERIFY_CONTAINS(refused(durative_set_step_probability, 0, 1.5, nullptr), "probability 1.5 is outside 0 to 1");
        VERIFY_CONTAINS(refused(durative_set_step_outcome, 5, 1, nullptr), "no step 5");
        VERIFY_CONTAINS(refused(durative_set_fact, 3, 1, nullptr), "no fact 3");
        VERIFY_CONTAINS(refused(durative_set_present, throng.c_str()), "limit of 64 objects");
        VERIFY_CONTAINS(refused(durative_group_level, 1, nullptr, &value), "no group 1");
        VERIFY_CONTAINS(refused(durative_goal_likelihood, 0, nullptr), "likelihood is NULL");
        VERIFY_CONTAINS(refused(durative_step_state, 5, nullptr, nullptr), "no step 5");
        VERIFY_CONTAINS(refused(durative_stance, "Bob", nullptr), "stance is NULL");
        VERIFY_CONTAINS(refused(durative_memory_object, 0, 0, &text), "no memory 0");
        VERIFY_CONTAINS(refusal(DURATIVE_BAD_HANDLE, durative_interrupt, game.world(), mother + 1), "never in this");
        VERIFY_CONTAINS(refusal(DURATIVE_BAD_ARGUMENT, durative_forget, nullptr, mother, nullptr), "world is NULL");
        std::string damaged = before;
        damaged[damaged.size() / 2] ^= 1;
        VERIFY_CONTAINS(
            refusal(DURATIVE_BAD_STATE, durative_world_restore, game.world(), damaged.data(), damaged.size()),
            "damaged");
        QVERIFY(game.save() == before);

        Game monkeys(example("monkey"));
        VERIFY_CONTAINS(refusal(DURATIVE_BAD_ARGUMENT, durative_advance, monkeys.world(), 1e7), "to 1000000");
        Game crowd(actorXml());
        VERIFY_CONTAINS(
            refusal(DURATIVE_BAD_ARGUMENT, durative_group_level, crowd.world(), crowd.spawn(), 0, nullptr, &value),
            "no group 0");
    }
};

DURATIVE_SUITE(CapiMindsTest, "capi_minds");

} // namespace durative::test

#include "capi_minds_test.moc"
