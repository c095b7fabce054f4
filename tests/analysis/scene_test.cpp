#include "core/analysis/contract/wording.h"
#include "core/analysis/scene/path_survey.h"
#include "core/analysis/scene/scene_why.h"
#include "core/base/random.h"
#include "core/document/scene/scene_xml.h"
#include "core/engine/sim/state_changes.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <fmt/format.h>

namespace durative::test {

class SceneTest : public QObject {
    Q_OBJECT

    /// Its anger is the sum of the jabs that it takes, and it snaps at any over a half.
    static constexpr std::string_view touchy = R"(<character>
        <impulse name="jab" was="poke"/><impulse name="peace"/><impulse name="scare"/>
        <dimension name="snap" kind="activation" onset="0" sustain="0" decay="0.01" threshold="0.5"><effect impulse="jab"/></dimension>
        <dimension name="anger" directed="true" onset="0" sustain="0" decay="never">
          <effect impulse="jab" gain="0.1"/><effect impulse="peace" gain="-0.1"/></dimension>
        <dimension name="fear" onset="2" sustain="0" decay="1"><effect impulse="scare"/></dimension>
        <state name="cross"><when dimension="anger" above="0.15"/></state>
        <state name="afraid"><when dimension="fear" above="0.5" margin="0.25"/></state>
        <state name="calm"/>
        <preset name="sore"><set dimension="anger" target="Bo" level="0.5"/></preset>
        <reply to="jab">Ouch.</reply><reply to="jab" state="cross">Enough.</reply></character>)";

    static Scene read(const std::string& body, Diagnostics& diagnostics, std::string_view character = touchy) {
        const std::string xml =
            R"(<scene><actor name="Al" character="a.xml"/><actor name="Bo" character="b.xml"/>)" + body + "</scene>";
        return readScene(parseXml(xml, diagnostics).value(), "s.scene.xml", diagnostics,
                         charactersFrom([character](const auto&) { return std::string(character); }));
    }

    static std::shared_ptr<const Scene> sceneOf(const std::string& body, std::string_view character = touchy) {
        Diagnostics diagnostics;
        Scene scene = read(body, diagnostics, character);
        if (diagnostics.hasErrors())
            throw std::runtime_error(diagnostics.report("s"));
        return std::make_shared<const Scene>(std::move(scene));
    }

    static QString reportOn(const std::string& body) {
        Diagnostics diagnostics;
        read(body, diagnostics);
        return QString::fromStdString(diagnostics.report("s"));
    }

    static StagedScene staged(const std::string& body, const std::vector<std::string>& options = {}) {
        const auto scene = sceneOf(body);
        return Stage(scene)(pathNamed(scene->choices, options));
    }

    static double levelAt(const StagedScene& scene, std::size_t actor, const std::string& level, Micros time) {
        const Run run = play(scene.runs[actor]);
        Player player = run.player();
        player.playTo(time);
        return player.state.level(run.names().require(level));
    }

    static QString said(const StagedScene& scene) {
        QStringList lines;
        for (const SpokenLine& spoken : scene.lines)
            lines << QString::fromStdString(spoken.line.text);
        return lines.join(' ');
    }

    /// At each, Al may jab Bo.
    static std::string jabChoices(int count) {
        std::string body;
        for (int i = 0; i < count; ++i)
            body += fmt::format(R"(<choice name="{}"><option name="smile"/>
                <option name="jab"><impulse actor="Bo" name="jab" intensity="0.25" target="Al"/></option></choice>)",
                                i);
        return body;
    }

private slots:
    void aLineReachesItsHearersAsItEnds() {
        const StagedScene scene = staged(R"(<actor name="Cy"/>
            <say speaker="Al" impulse="jab" intensity="0.4" to="Bo" id="L1" audio="a.wav">Take that.</say>
            <say speaker="Bo">I hate you, you stupid idiot!</say>)");
        const Line& first = scene.lines.at(0).line;
        QVERIFY(first.at == 0 && first.id == "L1" && first.audio == "a.wav");
        QCOMPARE(scene.lines.at(1).line.at, first.end() + beatPause);
        QCOMPARE(levelAt(scene, 1, "anger[Al]", first.end() - 1), 0);
        COMPARE_NEAR(levelAt(scene, 1, "anger[Al]", first.end()), 0.04, 1e-12);
        QCOMPARE(scene.runs[2].script->events.size(), 1); // it was not for the stand-in, who reads the second
        QVERIFY(levelAt(scene, 2, "anger[Bo]", scene.lines[1].line.end() + microsPerSecond) > 0.2);
        QCOMPARE(scene.runs[0].script->lines.size(), 1);
    }

    void timesFollowWaitsAndStatedStarts() {
        const StagedScene scene = staged(R"(<wait for="2min"/><impulse name="scare"/><say speaker="Al">One.</say>
            <say speaker="Bo" at="200" impulse="jab">Two is a long line.</say><say speaker="Al" at="200.1">Three.</say>)");
        QCOMPARE(scene.runs[1].script->events.at(0).at, 120 * microsPerSecond);
        QCOMPARE(scene.lines.at(0).line.at, 120 * microsPerSecond + beatPause);
        QCOMPARE(scene.lines.at(2).line.at, 200'100'000);
        QCOMPARE(scene.runs[0].script->events.back().at, scene.lines[1].line.end());
        QCOMPARE(scene.lineAt(200'050'000)->speaker, 1);
    }

    void linesAndRepliesFollowTheState() {
        const std::string answer =
            R"(<say speaker="Bo" state="cross">Go.</say><say speaker="Bo" unless="cross">Stay.</say>)";
        const std::string jab = R"(<say speaker="Al" impulse="poke">Ha.</say><reply speaker="Bo"/>)";
        QCOMPARE(said(staged(jab + answer)), "Ha. Ouch. Stay.");
        QCOMPARE(said(staged(jab + jab + answer)), "Ha. Ouch. Ha. Enough. Go.");
        // The state ends during the first of these.
        QCOMPARE(said(staged(R"(<impulse name="scare"/><wait for="3.9"/>
            <say speaker="Bo" state="afraid">Help me, somebody.</say><say speaker="Bo" unless="afraid">Pah.</say>)")),
                 "Help me, somebody.");
    }

    void aStateSpreadsAtTheMomentThatItBegins() {
        const StagedScene scene =
            staged(R"(<contagion from="Al" state="afraid" impulse="scare" delay="0.25" held="true"/>
            <impulse actor="Al" name="scare"/><wait for="10"/>)");
        const Run al = play(scene.runs[0]);
        const std::vector<StateChange> changes = stateChanges(al.player(), al.duration);
        const std::vector<Event>& events = scene.runs[1].script->events;
        QVERIFY(events.size() == 2 && events[0].held && events[0].target == "Al" &&
                events[1].kind == EventKind::Release);
        COMPARE_NEAR(toSeconds(events[0].at), toSeconds(changes.at(1).at) + 0.25, 1e-3);
        COMPARE_NEAR(toSeconds(events[1].at), 4.25, 1e-3); // two half-lives after its peak
    }

    void angerEscalatesAndWhyFollowsItBack() {
        const StagedScene scene = staged(R"(<contagion activation="snap" impulse="jab" intensity="0.8" delay="1"/>
            <impulse actor="Al" name="jab" target="Bo" label="the first blow"/>)");
        // 1, 0.8, 0.64 and 0.512 fire, and 0.41 does not.
        QCOMPARE(scene.runs[0].script->events.size(), 3);
        COMPARE_NEAR(scene.runs[0].script->events[2].value, 0.4096, 1e-9);
        QCOMPARE(scene.duration, 8 * microsPerSecond);
        const std::vector<ActorExplanation> chain = followCauses(scene, {1, "anger[Al]", 3'500'000});
        QCOMPARE(chain.size(), 2);
        QCOMPARE(chain[0].explanation.causes.at(0).name, "Al's snap");
        QVERIFY(chain[1].actor == 0 && chain[1].explanation.causes.at(0).name == "the first blow");
    }

    void aLoopEndsInAnError() {
        for (const char* delay : {"0", "1"}) {
            try {
                staged(fmt::format(
                    R"(<contagion activation="snap" impulse="jab" delay="{}"/><impulse actor="Al" name="jab"/>)",
                    delay));
                QFAIL("it ended");
            } catch (const EndlessLoop& loop) {
                VERIFY_CONTAINS(loop.what(), "'Bo's snap' gives 'Al' the impulse 'jab', and 'Al's snap' gives 'Bo'");
            }
        }
    }

    void pathsAreCountedListedAndNamed() {
        const auto scene = sceneOf(R"(<choice><option name="Yes"/><option name="No">
            <choice name="sure"><option name="Yes"/><option name="Quite"/></choice></option></choice>
            <choice name="last"><option name="Yes"/><option name="No"/></choice>)");
        QCOMPARE(pathCount(scene->choices), 6);
        QCOMPARE(allPaths(scene->choices).size(), 6);
        const auto named = [&](const std::vector<std::string>& names) {
            return describe(pathNamed(scene->choices, names));
        };
        QCOMPARE(named({"quite"}), "'No', then 'Quite' at 'sure', then 'Yes' at 'last'");
        QCOMPARE(named({"Yes", "No"}), "'Yes', then 'No' at 'last'");
        QCOMPARE(named({"last=No"}), "'Yes', then 'No' at 'last'");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, named({"Yes", "Quite"}));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, named({"Maybe"}));
    }

    void checkNamesTheChoicesThatBreakABound() {
        const SceneCheck check = checkScene(sceneOf(R"(<bound actor="Bo" dimension="anger" max="0.15"/>
            <choice><option name="Wait"/><option name="Prod"><say speaker="Al" impulse="jab">A.</say></option></choice>
            <choice><option name="Left"/><option name="Right"/></choice>
            <choice><option name="Shove"><say speaker="Al" impulse="jab">B.</say>
              <expect actor="Bo" activation="snap" fires="true"/></option><option name="Go"/></choice>
            <say speaker="Al" state="cross">Never.</say>)"));
        const ActorCheck& bo = check.actors[1];
        QVERIFY(check.coversAll && check.paths.size() == 8 && bo.requirements[0].isBroken());
        for (const ActorCheck& actor : check.actors)
            QVERIFY(actor.verdicts[0].verdict.holds());
        QVERIFY(bo.requirements.size() == 2 && !bo.requirements[1].isBroken() &&
                check.isOfScene(1, bo.requirements[0]));
        const std::vector<Culprit> culprits = culpritsOf(bo.requirements[0], bo.verdicts);
        QCOMPARE(culprits.size(), 1);
        QCOMPARE(describe(culprits[0]), "on every path with 'Prod' and 'Shove' (2 of the 8 checked)");
        Diagnostics idle;
        findIdle(check, idle);
        VERIFY_CONTAINS(idle.report("s").c_str(), "no path reaches the line 'Never.'");
        VERIFY_CONTAINS(idle.report("s").c_str(), "no path brings 'Bo' to the state 'afraid'\n");
    }

    void aLineThatMovesNobodyIsNamedOnceAndABlankSceneHasNoFindings() {
        Diagnostics idle;
        findIdle(checkScene(sceneOf(R"(<say speaker="Al"/>)")), idle);
        QCOMPARE(idle.report("s"), "");
        findIdle(checkScene(sceneOf(R"(<actor name="Cy" character="c.xml"/>
            <say speaker="Al">I am so happy!</say><say speaker="Al">I am so glad!</say>)")),
                 idle);
        const QString report = QString::fromStdString(idle.report("s"));
        VERIFY_CONTAINS(report, "does nothing to 'Bo' or 'Cy': it reads as joy");
        QCOMPARE(report.count("does nothing"), 1);
    }

    void aSearchFindsWhatChanceWouldNot() {
        // It takes 38 of 40 jabs, which one path in a thousand million has.
        const auto scene = sceneOf(R"(<bound actor="Bo" dimension="anger" max="0.94"/>)" + jabChoices(40));
        const SceneCheck check = checkScene(scene, {.most = 1200});
        QVERIFY(!check.coversAll && check.paths.size() == 1200 && check.actors[1].requirements[0].isBroken());
        QVERIFY(checkScene(scene, {.most = 100, .seed = 7}).paths == checkScene(scene, {.most = 100, .seed = 7}).paths);
        QVERIFY(checkScene(scene, {.most = 100, .seed = 7}).paths != checkScene(scene, {.most = 100, .seed = 8}).paths);
    }

    void tuningMendsEveryPath() {
        const auto scene = sceneOf(R"(<bound actor="Bo" dimension="anger" max="0.1"/>)" + jabChoices(6));
        QVERIFY(surveyScene(scene).brokenPaths() > 0);
        const Tuning tuning = tuneActor(*scene, 1);
        QVERIFY(!tuning.conflict && tuning.adjustments.size() == 1);
        const Character tuned = adjusted(*scene->actors[1].own, tuning.adjustments);
        QCOMPARE(surveyScene(std::make_shared<const Scene>(recast(*scene, 1, tuned))).brokenPaths(), 0);
    }

    /// Staging steps its own minds, and the runs are played apart from those.
    void whatIsSaidAgreesWithTheRuns() {
        Random random(20);
        for (int round = 0; round < 30; ++round) {
            std::string body =
                R"(<contagion activation="snap" impulse="jab" intensity="0.6"/><contagion state="afraid" impulse="peace"/>)";
            for (int i = 0; i < 12; ++i)
                body += fmt::format(R"(<say speaker="{0}" impulse="{1}" intensity="{2}">So.</say>
                    <say speaker="{0}" state="{3}">{3}</say><say speaker="{0}" unless="{3}">not {3}</say>)",
                                    random.chance(0.5) ? "Al" : "Bo",
                                    std::array{"jab", "peace", "scare"}.at(random.below(3)), random.share(),
                                    random.chance(0.5) ? "cross" : "afraid");
            const StagedScene scene = staged(body);
            QCOMPARE(scene.lines.size(), 24);
            for (std::size_t i = 1; i < scene.lines.size(); i += 2) {
                const auto& [speaker, addressee, line] = scene.lines[i];
                const Run run = play(scene.runs[speaker]);
                Player player = run.player();
                player.playTo(line.at);
                const Line asked{.state = line.text.substr(line.text.find(' ') + 1),
                                 .target = speaker == 0 ? "Bo" : "Al"};
                QCOMPARE(isSaid(asked, player.state), !line.text.starts_with("not"));
            }
        }
    }

    void mistakesAreNamed() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {R"(<say speaker="All">Hi</say>)", "unknown actor 'All'; did you mean 'Al'?"},
            {R"(<say speakr="Al">Hi</say>)", "speaker"},
            {R"(<say speaker="Al" impulse="jabs">Hi</say>)", "'Bo' has no impulse 'jabs'; did you mean 'jab'?"},
            {R"(<say speaker="Al" impluse="jab">Hi</say>)", "did you mean 'impulse'?"},
            {R"(<say speaker="Al" state="crosss">Hi</say>)", "for 'Al': unknown state 'crosss'"},
            {R"(<say speaker="Al" to="Al">Hi</say>)", "a speaker cannot be the one who hears"},
            {R"(<actor name="Al"/>)", "another actor is called 'Al'"},
            {R"(<actor name="Cy" character="c.xml" preset="sour"/>)", "'Cy' has no preset 'sour'; use 'sore'"},
            {R"(<contagion activation="fear" impulse="jab"/>)", "'fear' has no threshold"},
            {R"(<contagion impulse="jab"/>)", "exactly one of activation"},
            {R"(<bound dimension="angr" max="1"/>)", "did you mean 'anger'?"},
            {R"(<choice/>)", "has no <option>"},
            {R"(<choice><option name="a"/><option name="a"/></choice>)", "another option of this choice"},
            {R"(<choice><say speaker="Al">Hi</say></choice>)", "'say' cannot be inside <choice>"},
            {R"(<line speaker="Al">Hi</line>)", "'line' cannot be inside <scene>"}};
        for (const auto& [body, words] : cases)
            VERIFY_CONTAINS(reportOn(body), words);
        QCOMPARE(reportOn(R"(<actor name="Cy"/><impulse name="gift"/><bound dimension="trust" max="0.5"/>)"), "");
    }

    void aScriptBranchesToo() {
        std::string xml(touchy);
        xml.insert(xml.rfind('<'), R"(<bound dimension="anger" max="0.55"/><script name="s" duration="9">
            <impulse at="1" name="jab" target="Bo"/>
            <choice><option name="Stop"><expect at="3" state="calm" target="Cy"/></option>
              <option name="Again"><impulse at="2" name="jab" target="Bo"/></option></choice>
            <say at="5" state="cross">Go.</say><say at="5" unless="cross">Stay.</say><say at="7" state="afraid">Eek.</say>
            </script>)");
        const Character character = characterFrom(xml);
        const Script& script = character.scripts[0];
        const auto lastLine = [&](const Script& played) {
            return play({borrowed(character), borrowed(played)}).lived->lines.back().text;
        };
        QCOMPARE(lastLine(script), "Stay.");
        QCOMPARE(lastLine(scriptOn(script, allPaths(script.choices()).at(1))), "Go.");

        const std::vector<RunSpec> runs = contractRuns(character);
        const std::vector<RunVerdict> verdicts = checkContract(runs);
        const std::vector<Requirement> requirements = requirementsOf(character, verdicts);
        QVERIFY(runs.size() == 4 && requirements.size() == 2 && !requirements[1].isBroken());
        QCOMPARE(describe(*requirements[0].failures.back().run), "s, sore, 'Again'");
        Diagnostics unreached;
        findUnreached(character, runs, unreached, unreached);
        QCOMPARE(unreached.inLineOrder().size(), 2);
        VERIFY_CONTAINS(unreached.report("f").c_str(), "reaches the line 'Eek.'");

        const Character tuned = adjusted(character, tune(character).adjustments);
        for (const RunVerdict& one : checkContract(contractRuns(tuned)))
            QVERIFY(one.verdict.holds());
    }
};

DURATIVE_SUITE(SceneTest, "scene");

} // namespace durative::test

#include "scene_test.moc"
