#include "tests/capi/allocations.h"
#include "tests/capi/game.h"

#include <fmt/format.h>

namespace durative::test {

class CapiCompanionsTest : public QObject {
    Q_OBJECT

    static constexpr const char* aMind = R"(<memory><concern dimension="joy"/></memory></character>)";

    static std::string replaced(const std::string& xml,
                                std::initializer_list<std::pair<const char*, const char*>> changes) {
        QString text = QString::fromStdString(xml);
        for (const auto& [from, to] : changes)
            if (text.contains(from))
                text.replace(from, to);
            else
                throw std::runtime_error(std::string("the character has no ") + from);
        return text.toStdString();
    }

    static std::string companion(bool hasMind) {
        return replaced(contentsOf(sourcePath("tests/fixtures/versions/companion.v2.der.xml")),
                        {{"</character>", hasMind ? aMind : "</character>"}});
    }

    /// Retuned, with one dimension renamed, one gone and one new, and an impulse and a person renamed.
    static std::string patch(bool hasMind) {
        return replaced(companion(hasMind),
                        {{"trust", "faith"},
                         {R"(name="faith")", R"(name="faith" was="trust")"},
                         {R"(onset="0.5" decay="3")", R"(onset="0.2" decay="1")"},
                         {"gift", "present"},
                         {R"(name="present" valence)", R"(name="present" was="gift" valence)"},
                         {"Bren", "Brendan"},
                         {R"(<person name="Brendan")", R"(<person name="Brendan" was="Bren")"},
                         {R"(<dimension name="grudge")",
                          R"(<dimension name="hunger" kind="drive" decay="1h"/><dimension name="grudge")"},
                         {R"(decay="2d">)", R"(decay="3d" rest="0.1">)"}});
    }

    static std::uint32_t impulse(const Game& game, const char* name) {
        std::uint32_t number = 0;
        must(durative_find_impulse, durative_world_character(game.world()), name, &number);
        return number;
    }

    static double towards(const Game& game, durative_instance her, const char* dimension, const char* target) {
        float level = 0;
        must(durative_level_towards, game.world(), her, game.dimension(dimension), target, &level);
        return level;
    }

    static QString state(const Game& game, durative_instance her, const char* target) {
        std::uint32_t number = 0;
        must(durative_state, game.world(), her, target, &number);
        return durative_state_name(durative_world_character(game.world()), number);
    }

    /// She has had roses and been betrayed, and is in a fight.
    static durative_instance inAFight(Game& game) {
        const durative_instance her = game.spawn(true);
        must(durative_send_about, game.world(), her, impulse(game, "gift"), 1.0, "Bren", "roses");
        must(durative_send_about, game.world(), her, impulse(game, "betrayal"), 1.0, "Ilya", nullptr);
        must(durative_hold, game.world(), her, impulse(game, "combat"), 1.0, nullptr, nullptr);
        for (int frame = 0; frame < 11; ++frame)
            game.advance(0.5); // her anger is then within the margin of "furious"
        return her;
    }

    static void goesOnAfterThePatch(Game& game, durative_instance her) {
        COMPARE_NEAR(towards(game, her, "faith", "Brendan"), 0.8, 1e-5);
        COMPARE_NEAR(towards(game, her, "faith", "Ilya"), -0.7, 1e-5);
        COMPARE_NEAR(towards(game, her, "grudge", "Ilya"), 0.8, 1e-3);
        QCOMPARE(game.level(her, "hunger"), 1.0F);
        QCOMPARE(state(game, her, "Ilya"), "furious");

        game.advance(30);
        COMPARE_NEAR(double{game.level(her, "fear")}, 0.7, 1e-5);
        must(durative_release, game.world(), her, impulse(game, "combat"), nullptr);
        must(durative_send_about, game.world(), her, impulse(game, "present"), 1.0, "Brendan", "roses");
        game.advance(2);
        COMPARE_NEAR(double{game.level(her, "fear")}, 0.7 / 4, 1e-5);
        COMPARE_NEAR(towards(game, her, "faith", "Brendan"), 0.9, 2e-3); // still weary of roses
    }

    static void addEngines() {
        QTest::addColumn<bool>("hasMind");
        QTest::newRow("in a crowd") << false;
        QTest::newRow("with a mind") << true;
    }

private slots:
    void aGameAsksHowSheIs_data() { addEngines(); }

    void aGameAsksHowSheIs() {
        QFETCH(bool, hasMind);
        Game game(companion(hasMind));
        QCOMPARE(durative_has_mind(durative_world_character(game.world())) == 1, hasMind);
        const durative_instance her = inAFight(game);
        QCOMPARE(state(game, her, "Ilya") + state(game, her, "Bren") + state(game, her, nullptr),
                 "furiousfrightenedfrightened");
        COMPARE_NEAR(towards(game, her, "trust", "a stranger"), 0.0, 0.0);
        COMPARE_NEAR(double{game.level(her, "trust")}, -0.7, 1e-5); // she last dealt with Ilya

        std::array<const char*, 4> names{};
        std::size_t count = 0;
        must(durative_known_people, game.world(), her, names.data(), names.size(), &count);
        QCOMPARE(count, 3U);
        QCOMPARE(names[2], "Ilya");

        durative_line line{};
        const auto reply = [&](const char* to, const char* target) {
            must(durative_reply, game.world(), her, impulse(game, to), nullptr, target, &line);
            return QString(line.text);
        };
        QCOMPARE(reply("insult", "Ilya"), "Say that again.");
        const QString first = reply("gift", "player");
        game.restore(game.save());
        QVERIFY(reply("gift", "player") != first);
        QCOMPARE(reply("camp", nullptr), "");

        must(durative_set_level_towards, game.world(), her, game.dimension("trust"), "player", 0.5, 0.0);
        COMPARE_NEAR(towards(game, her, "trust", " player "), 0.5, 1e-6);
        VERIFY_CONTAINS(refusal(DURATIVE_BAD_ARGUMENT, durative_set_level_towards, game.world(), her,
                                game.dimension("fear"), "player", 0.5, 0.0),
                        "not directed");
    }

    void anActivationHasItsTarget_data() { addEngines(); }

    void anActivationHasItsTarget() {
        QFETCH(bool, hasMind);
        Game game(replaced(companion(hasMind), {{R"(name="scowl")", R"(name="scowl" directed="true")"}}));
        const durative_instance her = game.spawn();
        must(durative_send_about, game.world(), her, impulse(game, "gift"), 1.0, "Bren", nullptr);
        must(durative_send_about, game.world(), her, impulse(game, "betrayal"), 1.0, "Ilya", nullptr);
        game.restore(game.save());
        game.advance(0.1);
        QCOMPARE(game.activations().size(), 2U);
        QCOMPARE(durative_activation_target(game.world(), 0), "");
        QCOMPARE(durative_activation_target(game.world(), 1), "Ilya");
    }

    void aTraitMakesAnotherCharacter() {
        Game game(companion(false));
        const durative_instance her = game.spawn();
        std::uint32_t courage = 0;
        durative_character* made = nullptr;
        must(durative_find_trait, durative_world_character(game.world()), "courage", &courage);
        must(durative_character_with_trait, durative_world_character(game.world()), courage, 1.0, &made);
        const CharacterPointer fearless(made, durative_character_destroy);
        QCOMPARE(durative_trait_value(made, courage), 1.0);
        must(durative_world_reload, game.world(), made);
        must(durative_hold, game.world(), her, impulse(game, "combat"), 1.0, nullptr, nullptr);
        game.advance(durative_day_length(made));
        COMPARE_NEAR(double{game.level(her, "fear")}, 0.7 * 0.6, 1e-6);
    }

    void aSaveSurvivesAPatch_data() {
        QTest::addColumn<bool>("hadMind");
        QTest::addColumn<bool>("hasMind");
        QTest::newRow("crowd to crowd") << false << false;
        QTest::newRow("a new mind") << false << true;
        QTest::newRow("no more mind") << true << false;
        QTest::newRow("mind to mind") << true << true;
    }

    void aSaveSurvivesAPatch() {
        QFETCH(bool, hadMind);
        QFETCH(bool, hasMind);
        Game before(companion(hadMind));
        const durative_instance her = inAFight(before);

        Game restored(patch(hasMind));
        restored.restore(before.save());
        COMPARE_NEAR(largestDifference(restored.face(her), before.face(her)), 0.0, 1e-5);
        goesOnAfterThePatch(restored, her);

        Game other(patch(hasMind));
        const durative_instance copy = other.spawn();
        const std::string bytes = before.save(her);
        must(durative_instance_restore, other.world(), copy, bytes.data(), bytes.size());
        goesOnAfterThePatch(other, copy);

        must(durative_world_reload, before.world(), parsed(patch(hasMind)).get());
        goesOnAfterThePatch(before, her);
    }

    void aRisingFeelingGoesOnRisingAfterARetune_data() { aSaveSurvivesAPatch_data(); }

    void aRisingFeelingGoesOnRisingAfterARetune() {
        QFETCH(bool, hadMind);
        QFETCH(bool, hasMind);
        const auto character = [](const char* halfLife, bool withMind) {
            return fmt::format(
                R"(<character><impulse name="blow"/><dimension name="hurt" kind="emotion" onset="2"
                sustain="3" decay="{}"><effect impulse="blow" gain="0.8"/></dimension>{})",
                halfLife, withMind ? R"(<memory><concern dimension="hurt"/></memory></character>)" : "</character>");
        };
        Game before(character("100", hadMind));
        const durative_instance her = before.spawn();
        must(durative_send_about, before.world(), her, impulse(before, "blow"), 1.0, nullptr, nullptr);
        before.advance(0.5);

        Game after(character("4", hasMind));
        after.restore(before.save());
        for (const auto& [seconds, level] : {std::pair{0.0, 0.2}, {1.5, 0.8}, {3.0, 0.8}, {4.0, 0.4}}) {
            after.advance(seconds);
            COMPARE_NEAR(double{after.level(her, "hurt")}, level, 1e-5);
        }
    }

    void aPersonsFormerNameIsNoSecondPerson_data() { addEngines(); }

    void aPersonsFormerNameIsNoSecondPerson() {
        QFETCH(bool, hasMind);
        Game game(patch(hasMind));
        const durative_instance her = game.spawn(true);
        must(durative_send_about, game.world(), her, impulse(game, "present"), 1.0, "Bren", "roses");
        game.advance(5.5);
        COMPARE_NEAR(towards(game, her, "faith", "Brendan"), 0.8, 1e-5);
        game.restore(game.save());
        COMPARE_NEAR(towards(game, her, "faith", "Bren"), 0.8, 1e-5);
    }

    void aStrangerDoesNotReplaceAPersonWhoTakesHisName() {
        Game before(companion(false));
        const durative_instance her = inAFight(before);
        must(durative_send_about, before.world(), her, impulse(before, "betrayal"), 1.0, "Brendan", nullptr);
        Game after(patch(false));
        after.restore(before.save());
        after.advance(5);
        COMPARE_NEAR(towards(after, her, "faith", "Brendan"), 0.8, 1e-5);
    }

    void storedSavesOfVersion2Open_data() { addEngines(); }

    void storedSavesOfVersion2Open() {
        QFETCH(bool, hasMind);
        const QString stem = sourcePath("tests/fixtures/versions/companion-") + (hasMind ? "mind-" : "");
        Game game(patch(hasMind));
        game.restore(contentsOf(stem + "world.v2.state"));
        const durative_instance* instances = nullptr;
        std::size_t count = 0;
        must(durative_instances, game.world(), &instances, &count);
        goesOnAfterThePatch(game, instances[0]);

        const durative_instance copy = game.spawn();
        const std::string bytes = contentsOf(stem + "instance.v2.state");
        must(durative_instance_restore, game.world(), copy, bytes.data(), bytes.size());
        goesOnAfterThePatch(game, copy);
    }

    void savesOfVersion1SurviveAPatchToo_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("hasMind");
        for (const char* name : {"varied", "pet"})
            for (const bool hasMind : {false, true})
                QTest::addRow("%s %d", name, hasMind) << name << hasMind;
    }

    void savesOfVersion1SurviveAPatchToo() {
        QFETCH(QString, name);
        QFETCH(bool, hasMind);
        const QString stem = sourcePath("tests/fixtures/versions/") + name;
        const std::string saved = contentsOf(stem + "-world.v1.state");
        Game before(contentsOf(stem + ".v1.der.xml"));
        before.restore(saved);

        // Every dimension has another name and another half-life, and all else is new.
        const durative_character* old = durative_world_character(before.world());
        std::string xml = "<character>";
        for (std::uint32_t i = durative_dimension_count(old); i-- > 0;) {
            double min = 0;
            double max = 0;
            must(durative_dimension_range, old, i, &min, &max, nullptr);
            xml += QString("<dimension name='%1 again' was='%1' min='%2' max='%3' decay='77'/>")
                       .arg(durative_dimension_name(old, i))
                       .arg(min)
                       .arg(max)
                       .toStdString();
        }
        Game after(xml + (hasMind ? R"(<goals><goal name="new"/></goals>)" : "") + "</character>");
        after.restore(saved);

        const durative_instance* instances = nullptr;
        std::size_t count = 0;
        must(durative_instances, after.world(), &instances, &count);
        float highest = 0;
        for (const durative_instance instance : std::span(instances, count)) {
            if (instance == 0)
                continue;
            std::vector<float> levels = after.levels(instance);
            std::ranges::reverse(levels);
            highest = std::max(highest, std::ranges::max(levels));
            COMPARE_NEAR(largestDifference(levels, before.levels(instance)), 0.0, 1e-5);
        }
        QVERIFY(highest > 0.01);
    }

    void aSteadyFrameAllocatesNothing() {
        Game game(companion(false));
        must(durative_watch_bounds, game.world(), 1);
        std::vector<durative_instance> all(40);
        std::ranges::generate(all, [&game] { return game.spawn(); });
        const std::array people{"player", "Bren", "Ilya", "Odo", "Wren", "Ada", "Rolf", "a stranger with a long name"};
        const std::uint32_t combat = impulse(game, "combat");
        const auto play = [&](std::size_t frames) {
            for (std::size_t frame = 0; frame < frames; ++frame) {
                const durative_instance her = all[frame % all.size()];
                const std::size_t round = frame / all.size();
                std::uint32_t number = 0;
                must(durative_send_about, game.world(), her, round % 5, 0.7, people[round % 8],
                     "a cause with a long name");
                if (round % 4 == 0)
                    must(durative_hold, game.world(), her, combat, 1.0, nullptr, nullptr);
                else
                    must(durative_release, game.world(), her, combat, nullptr);
                game.advance(0.05);
                must(durative_state, game.world(), her, people[round % 8], &number);
            }
        };
        play(4800);
        const std::size_t before = allocationsSoFar();
        play(1600);
        QCOMPARE(allocationsSoFar(), before);
    }
};

DURATIVE_SUITE(CapiCompanionsTest, "capi_companions");

} // namespace durative::test

#include "capi_companions_test.moc"
