#include "core/face/acting/acted_run.h"
#include "tests/support/minds.h"
#include "tests/support/suites.h"

#include <fmt/format.h>

#include <random>

namespace durative::test {

class FacultiesTest : public QObject {
    Q_OBJECT

    /// An impulse for each of Em's emotions, each with a dimension that hardly fades.
    static Character feeler(const std::string& elements) {
        std::string xml;
        for (const std::string_view name : goalEmotionNames)
            xml += fmt::format(
                "<impulse name='{0}'/><dimension name='{0}' decay='1e9'><effect impulse='{0}'/></dimension>", name);
        return characterFrom(characterXml(xml + elements));
    }

    static QString madeAt(const Run& run, double seconds) {
        QStringList made;
        for (const Event& event : run.lived->events)
            if (event.at == toMicros(seconds) && event.kind == EventKind::Impulse)
                made << QString::fromStdString(fmt::format("{} {:.3g}{}", event.name, event.value,
                                                           event.target.empty() ? "" : " at " + event.target));
        return made.join(", ");
    }

    static Mind mindAt(const Run& run, double seconds) { return run.mind->playerAt(toMicros(seconds)).mind; }

    static double levelAt(const Run& run, const std::string& dimension, double seconds) {
        const Mind mind = mindAt(run, seconds);
        return mind.state().level(mind.state().network().dimensionByName.at(dimension));
    }

    static QString spellsOf(const Run& run, NoteKind kind) {
        QStringList spells;
        for (const Spell& spell : run.mind->spells(kind, run.duration))
            spells << QString::fromStdString(fmt::format("{} {}", spell.subject, toSeconds(spell.from)));
        return spells.join(", ");
    }

    static std::vector<Character> minded() {
        std::vector<Character> all{characterFrom(contentsOf(mindFixturePath()))};
        for (const char* name : {"mother", "pet", "applicant", "monkey", "listener"})
            all.push_back(characterFrom(contentsOf(examplePath(name))));
        return all;
    }

private slots:
    void aLifeThatGoesOnBeginsWithWhatStands() {
        const Micros from = toMicros(44);
        const Micros end = toMicros(45);
        const auto standing = [&](const Run& run, NoteKind kind) {
            QStringList all;
            for (const Spell& spell : run.mind->spells(kind, run.duration))
                if (spell.from <= from && spell.to > from)
                    all << QString::fromStdString(spell.subject + " " + spell.object);
            return all;
        };
        for (const auto& [name, kind] : {std::pair{"mother", NoteKind::Focus},
                                         {"monkey", NoteKind::Pursuit},
                                         {"pet", NoteKind::Present},
                                         {"pet", NoteKind::Stance}}) {
            const Character character = characterFrom(contentsOf(examplePath(name)));
            const Run whole = play({borrowed(character), borrowed(character.scripts.front()), "", {}, end});
            const Run rest = play(play({borrowed(character), whole.script, "", {}, from}).sequel(end));
            QCOMPARE(standing(whole, kind).size(), 1);
            QCOMPARE(standing(rest, kind), standing(whole, kind));
            QCOMPARE(rest.lived->focus.empty(), kind != NoteKind::Focus);
            if (kind == NoteKind::Focus)
                QCOMPARE(rest.lived->focus.front().mode, whole.mind->playerAt(from).mind.focus());
        }
    }

    void intensitiesCombineAsEmAsks() {
        const auto of = [](Combination how, const std::vector<double>& values) { return combine(how, values); };
        COMPARE_NEAR(of(Combination::Logarithm, {0.5, 0.5}), 0.1 * std::log2(63), 1e-12);
        COMPARE_NEAR(of(Combination::Sigmoid, {0.5, 0.5}), 0.8, 1e-12);
        for (const Combination how : {Combination::Logarithm, Combination::Sigmoid}) {
            QCOMPARE(of(how, {}), 0.0);
            COMPARE_NEAR(of(how, {0.3, 0, 0, 0}), 0.3, 1e-12);
            QVERIFY(of(how, {0.5, 0.3}) > 0.5 && of(how, {0.3, 0.3, 0.4}) < 0.9);
            QCOMPARE(of(how, {1, 1, 7}), 1.0);
        }
    }

    void groupsTellDirectionsAndCausesApart() {
        const Character character =
            feeler("<group name='all'><input dimension='anger'/></group><group name='shoves' cause='shove'><input "
                   "dimension='anger'/></group>"
                   "<script><impulse at='1' name='anger' intensity='0.5' target='Bob' cause='shove'/>"
                   "<impulse at='2' name='anger' intensity='0.5' target='Bob'/><impulse at='3' name='anger' "
                   "intensity='0.4' target='Sue'/>"
                   "<set at='5' dimension='anger' level='0.2'/></script>");
        const Run run = runOf(character);
        COMPARE_NEAR(mindAt(run, 2).groupLevel(0), 0.6, 0.005);
        const Mind full = mindAt(run, 4);
        COMPARE_NEAR(full.groupLevel(0, "Bob"), 0.6, 0.005);
        COMPARE_NEAR(full.groupLevel(0, "Sue"), 0.4, 1e-6);
        COMPARE_NEAR(full.groupLevel(1), 0.5, 1e-6);
        QCOMPARE(full.groupLevel(0, "Cy"), 0.0);
        COMPARE_NEAR(mindAt(run, 5).groupLevel(0), 0.2, 1e-6);
        QCOMPARE(mindAt(run, 5).groupLevel(0, "Bob"), 0.0);
    }

    void newsOfAGoalGivesEmsIntensities() {
        const Character character =
            feeler("<goals><goal name='job' desirability='0.8' undesirability='0.5' likelihood='0.2'/></goals><script>"
                   "<goal at='1' name='job' likelihood='0.7'/><goal at='2' name='job' outcome='failure' by='Bob'/>"
                   "<goal at='3' name='job' outcome='failure'/><goal at='4' name='job' likelihood='0.6'/>"
                   "<goal at='5' name='job' outcome='success' by='Ann'/></script>");
        const Run run = runOf(character);
        QCOMPARE(madeAt(run, 0), "hope 0.16, fear 0.4");
        QCOMPARE(madeAt(run, 1), "joy 0.4, hope 0.56, fear 0.15");
        QCOMPARE(madeAt(run, 2), "distress 0.35, anger 0.35 at Bob, disappointment 0.56");
        QCOMPARE(madeAt(run, 3), "");
        QCOMPARE(madeAt(run, 5), "joy 0.32, gratitude 0.32 at Ann, relief 0.2");
        COMPARE_NEAR(levelAt(run, "hope", 1), 0.56, 1e-6);
        for (const double outcome : {2, 5})
            QCOMPARE(levelAt(run, "hope", outcome) + levelAt(run, "fear", outcome), 0.0);
    }

    void anOutcomeEndsOnlyItsOwnHope() {
        const Character character =
            feeler("<goals><goal name='one' likelihood='0.3'/><goal name='two' likelihood='0.4'/></goals>"
                   "<script><impulse at='1' name='hope' intensity='0.1'/><goal at='2' name='one' outcome='failure'/>"
                   "<goal at='3' name='two' outcome='success'/></script>");
        const Run run = runOf(character);
        COMPARE_NEAR(levelAt(run, "hope", 1), 0.8, 1e-6);
        COMPARE_NEAR(levelAt(run, "hope", 2), 0.5, 1e-6);
        COMPARE_NEAR(levelAt(run, "hope", 3), 0.1, 1e-6);
    }

    void probabilityAndImportanceGoThroughThePlan() {
        const Character character = characterFrom(contentsOf(examplePath("mother")));
        const Run run = runOf(character);
        const PlanState waiting = mindAt(run, 1).plan();
        COMPARE_NEAR(waiting.facts[0].probability, 0.4 * 0.6, 1e-12);
        COMPARE_NEAR(waiting.facts[1].importance, 0.6, 1e-12);
        COMPARE_NEAR(waiting.facts[2].importance, 0.4 * 0.6, 1e-12);
        const PlanState left = mindAt(run, 17).plan();
        COMPARE_NEAR(left.facts[0].probability, 0.6 * (0.1 + 0.9 * 0.7), 1e-12);
        QVERIFY(left.steps[3].isThreat() && !left.steps[2].isThreat() && left.steps[4].status == StepStatus::Repair);
        QVERIFY(mindAt(run, 25).plan().steps[3].status == StepStatus::Failed);
        QCOMPARE(run.mind->plans.size(), 6U);
    }

    void thePlannerChainsStepsDropsThemAndTriesAnother() {
        const Character character =
            feeler("<goals><goal name='g' fact='dry'/></goals><plan><fact name='dry' holds='true'/><fact "
                   "name='umbrella'/><fact name='wings'/>"
                   "<step name='rain' probability='0'><undoes fact='dry'/></step>"
                   "<step name='fly' spare='true'><needs fact='wings'/><gives fact='dry'/></step>"
                   "<step name='run' spare='true' probability='0.3'><gives fact='dry'/></step>"
                   "<step name='shelter' spare='true'><needs fact='umbrella'/><gives fact='dry'/></step>"
                   "<step name='buy' spare='true'><gives fact='umbrella'/></step></plan><script>"
                   "<step at='1' name='rain' probability='1'/><step at='2' name='buy' outcome='failure'/>"
                   "<step at='3' name='rain' outcome='failure'/></script>");
        const Run run = runOf(character);
        const auto repairsAt = [&](double seconds) {
            std::string names;
            const PlanState plan = mindAt(run, seconds).plan();
            for (std::size_t i = 0; i < plan.steps.size(); ++i)
                if (plan.steps[i].status == StepStatus::Repair)
                    names += character.mind.plan.steps[i].name + ' ';
            return names;
        };
        QCOMPARE(repairsAt(0), "");
        QCOMPARE(repairsAt(1), "shelter buy ");
        QCOMPARE(repairsAt(2), "run ");
        COMPARE_NEAR(mindAt(run, 2).likelihood(0), 0.3, 1e-12);
        QCOMPARE(repairsAt(3), "");
    }

    void noStepSupportsOrThreatensItself() {
        const Character character = feeler(
            "<goals><goal name='fed' fact='fed'/><goal name='egg' fact='egg'/></goals><plan><fact name='food' "
            "holds='true'/>"
            "<fact name='fed'/><fact name='egg'/><fact name='hen'/>"
            "<step name='eat' probability='0.8'><needs fact='food'/><undoes fact='food'/><gives fact='fed'/></step>"
            "<step name='lay'><needs fact='hen'/><gives fact='egg'/></step><step name='hatch'><needs "
            "fact='egg'/><gives fact='hen'/></step>"
            "</plan><script/>");
        const Run run = runOf(character);
        COMPARE_NEAR(mindAt(run, 0).likelihood(0), 0.8, 1e-12);
        QCOMPARE(mindAt(run, 0).likelihood(1), 0.0);
    }

    void focusChangesAtExactTimesWithHysteresis() {
        const Character character = characterFrom(characterXml(
            "<dimension name='gloom' decay='10'><effect impulse='a'/></dimension>"
            "<focus transitional='-0.5' communicative='-0.25'><input dimension='gloom' gain='-1'/></focus>"
            "<script duration='60'><set at='0' dimension='gloom' level='1'/><impulse at='1' name='a' intensity='0.39'/>"
            "<set at='30' dimension='gloom' level='0.34'/><set at='40' dimension='gloom' level='0'/>"
            "<set at='40' dimension='gloom' level='0.7' over='2'/></script>"));
        const Run run = runOf(character);
        QCOMPARE(spellsOf(run, NoteKind::Focus), "body 0, transitional 10, communicative 20, transitional 41.000001, "
                                                 "body 41.714286, transitional 46.854269, communicative 56.854269");
        QCOMPARE(madeAt(run, 1), "");
        QCOMPARE(std::ranges::count(run.mind->notes, NoteKind::Ignored, &Note::kind), 1);
    }

    void focusLowersTheHeadAndMutesSignals() {
        const auto poseWith = [](const std::string& focus) {
            const auto character = std::make_shared<const Character>(characterFrom(characterXml(
                "<dimension name='gloom' decay='9' rest='1'/><signal function='emphasis'><unit au='1'/></signal>" +
                focus + "<script><say at='1'><emphasis>Never ever again</emphasis></say></script>")));
            return act({character, borrowed(character->scripts[0])}).poseAt(toMicros(1.5), {.idleMotion = false});
        };
        const Pose outward = poseWith("");
        const Pose inward = poseWith("<focus><input dimension='gloom' gain='-1'/></focus>");
        QVERIFY(poseWith("<focus><input dimension='gloom'/></focus>") == outward);
        QVERIFY(inward.pitch > outward.pitch + 0.1 && inward.units[channelOf(64, Side::Left)] > 0.5);
        const std::size_t brow = channelOf(1, Side::Left);
        QVERIFY(outward.units[brow] > 0.5);
        COMPARE_NEAR(inward.units[brow], 0.2 * outward.units[brow], 1e-9);
    }

    void aLikeSituationBringsTheFeelingBack() {
        const Character character = feeler(
            "<memory learning='1'><concern dimension='fear' impulse='fear'/></memory><script>"
            "<present at='1' objects='table, needle,smell , smell'/><impulse at='2' name='fear' intensity='0.19'/>"
            "<impulse at='3' name='fear' intensity='0.8' target='vet'/><present at='4'/><present at='5' "
            "objects='table, smell'/>"
            "<present at='6' objects='needle, smell, table'/><present at='7' objects='needle, smell, table, "
            "vet'/></script>");
        const Run run = runOf(character);
        QCOMPARE(madeAt(run, 5), "");
        QCOMPARE(madeAt(run, 6), "fear 0.6");
        QCOMPARE(madeAt(run, 7), "fear 0.8 at vet");
        QCOMPARE(run.memoriesAt(never).cases.size(), 1U);
        QCOMPARE(run.memoriesAt(never).cases[0].experiences, 1);
        QVERIFY(run.memoriesAt(never).preferenceFor("vet") && !run.memoriesAt(never).preferenceFor("table"));
    }

    void withoutALatchItDithers() {
        const auto switchesWith = [](const std::string& latch) {
            const Character character = characterFrom(characterXml(
                "<dimension name='food' kind='drive' min='0' max='400' rest='0' decay='2000'><effect impulse='a' "
                "gain='1.1'/></dimension>"
                "<drives><drive name='play'/><drive name='eat' priority='1' dimension='food' start='200' stop='300' "
                "impulse='a' latch='" +
                latch + "'/></drives><script duration='600'><set at='0' dimension='food' level='201'/></script>"));
            return spellsOf(runOf(character), NoteKind::Pursuit);
        };
        QCOMPARE(switchesWith("strict"), "play 0, eat 10, play 110");
        QVERIFY(switchesWith("none").count("eat") > 40);
    }

    void aFlexibleLatchGoesBackWhileTheNeedIsGreat() {
        Character monkey = characterFrom(contentsOf(examplePath("monkey")));
        monkey.scripts.edit()[0].events = {{.kind = EventKind::Set, .name = "hunger", .value = 0},
                                           {.kind = EventKind::Interrupt, .at = toMicros(6.5)}};
        const Run run = runOf(monkey);
        QCOMPARE(mindAt(run, 7).pursued()->name, "groom");
        QCOMPARE(madeAt(run, 6) + madeAt(run, 7) + madeAt(run, 12.5), "stroke 1stroke 1");
    }

    void stepsOfAnySizeAndRestartsGiveOneLife() {
        std::mt19937 random(1);
        for (const Character& character : minded()) {
            for (const Script& script : character.scripts) {
                const Run run = runOf(character, script.name);
                const Mind fresh(character, compile(character));
                const auto journalBy = [&](Micros longestStep, bool restarts) {
                    MindPlayer player{fresh, &script, run.mind->order};
                    Happenings happened;
                    for (Micros time = 0; time < run.duration;) {
                        time = std::min<Micros>(run.duration, time + 1 + static_cast<Micros>(random() % longestStep));
                        while (player.stepTowards(time, happened)) {
                        }
                        if (restarts) {
                            const std::string bytes = player.mind.save();
                            player.mind = fresh;
                            player.mind.restore(bytes);
                        }
                    }
                    return journalOf(happened) +
                           fmt::format("{:.9f}", character.mind.groups.empty() ? 0 : player.mind.groupLevel(0));
                };
                const std::string whole = journalBy(INT64_MAX, false);
                QCOMPARE(journalBy(100'000, false), whole);
                QCOMPARE(journalBy(2'000'000, true), whole);
            }
        }
    }

    void theLivedScriptAloneGivesTheMindsLevels() {
        for (const Character& character : minded()) {
            const Run run = runOf(character);
            QVERIFY(!run.lived->needsMind() && run.lived->derivations.size() == run.lived->events.size());
            const Trace trace(compile(character), run.triggers);
            for (Micros time = 0; time <= run.duration; time += 700'000)
                for (std::size_t i = 0; i < character.dimensions.size(); ++i)
                    COMPARE_NEAR(trace.playerAt(time).state.level(i), run.mind->playerAt(time).mind.state().level(i),
                                 1e-12);
        }
    }

    void withoutAMindNothingIsMade() {
        const Character character = actor();
        const Run run = runOf(character);
        QVERIFY(run.lived.get() == character.scripts.all().data() && !run.mind);
    }

    void aLongLifeStaysSmallAndCanBeReplayed() {
        Character character = feeler("<group name='g'><input dimension='fear'/></group><memory capacity='20'>"
                                     "<concern dimension='fear' impulse='fear' stance='flee'/></memory><script/>");
        for (int i = 0; i < 3000; ++i)
            character.scripts.edit()[0].events.push_back(
                {.at = toMicros(i), .name = "fear", .value = 0.3, .target = std::to_string(i)});
        const Run run = runOf(character);
        const Mind late = mindAt(run, 2900);
        QVERIFY(late.size() < 2 * Feelings::mostKept + 50 && late.stances().size() <= 64);
        QCOMPARE(late.memories().preferences.size(), 20U);
        QCOMPARE(late.memories().preferences.back().objects[0], "2900");
        COMPARE_NEAR(late.groupLevel(0, "2900"), 0.3, 1e-6);
    }

    void whatItCannotTakeChangesNothing() {
        const Character character = characterFrom(contentsOf(mindFixturePath()));
        const Run run = runOf(character);
        Mind mind = mindAt(run, 6);
        const std::string before = mind.save();
        Happenings happened;
        for (const EventKind kind :
             {EventKind::Impulse, EventKind::Set, EventKind::GoalOutcome, EventKind::StepOutcome, EventKind::Fact})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                     mind.perceive({.kind = kind, .at = toMicros(9), .name = "nothing"}, happened));
        QVERIFY_THROWS_EXCEPTION(
            std::invalid_argument,
            mind.perceive({.kind = EventKind::GoalLikelihood, .name = "job", .value = NAN}, happened));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, mind.restore(before.substr(0, before.size() - 9)));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, mind.restore(mind.state().save()));
        QVERIFY(mind.save() == before && happened.events.empty());
    }

    void aSavedMindOfVersionOneGoesOn() {
        const Character character = characterFrom(contentsOf(mindFixturePath()));
        const Run run = runOf(character);
        MindPlayer lived = run.mind->playerAt(toMicros(6));
        MindPlayer restored{Mind(character, compile(character)), lived.script, lived.coming};
        restored.mind.restore(contentsOf(sourcePath("tests/fixtures/versions/mind-at-6s.v1.state")));
        std::array<Happenings, 2> happened;
        while (lived.stepTowards(run.duration, happened[0]) || restored.stepTowards(run.duration, happened[1])) {
        }
        QCOMPARE(journalOf(happened[1]), journalOf(happened[0]));
        VERIFY_CONTAINS(QString::fromStdString(journalOf(happened[1])), "meeting 'Ann' brings back");
    }
};

DURATIVE_SUITE(FacultiesTest, "faculties");

} // namespace durative::test

#include "faculties_test.moc"
