#include "core/analysis/contract/wording.h"
#include "tests/support/minds.h"
#include "tests/support/suites.h"

#include <QFile>

namespace durative::test {

/// Each paper's mind expectations are its example's own expectations. They hold, and break without their mechanism.
class MindExamplesTest : public QObject {
    Q_OBJECT

    template <class Change>
    static QString brokenIn(const QString& example, Change change) {
        Character character = characterFrom(contentsOf(examplePath(example)));
        change(character);
        const auto verdicts = checkContract(contractRuns(character));
        QString broken;
        for (const Requirement& requirement : requirementsOf(character, verdicts))
            if (requirement.isBroken())
                broken += QString::fromStdString(describe(requirement)) + '\n';
        return broken;
    }

    static void dropEvents(Script& script, const std::string& name) {
        std::erase_if(script.events, [&name](const Event& event) { return event.name == name; });
    }

    static QString edited(const Scratch& scratch, const QString& example, const QString& from, const QString& to) {
        return scratch.write("edited.der.xml",
                             QString::fromStdString(contentsOf(examplePath(example))).replace(from, to).toStdString());
    }

    const std::string _sight =
        "<script><present at='1' objects='Ann'/><present at='6'/><present at='12' objects='Bob'/>"
        "<expect at='2' stance='approach' target='Ann'/><expect at='13' stance='flee' target='Bob'/></script>";

private slots:
    void allHoldWithoutWarnings() {
        for (const char* name : {"mother", "pet", "applicant", "monkey", "listener"}) {
            const Finished checked = runCli({"check", examplePath(name)});
            VERIFY_CONTAINS(checked.out, "the contract holds");
            QCOMPARE(checked.err, "");
        }
    }

    void theMotherNeedsHerPlanHerFocusAndHerAnger() {
        VERIFY_CONTAINS(brokenIn("mother", [](Character& mother) { mother.mind.focus->inputs.clear(); }),
                        "the focus is body at 0 s");
        VERIFY_CONTAINS(brokenIn("mother", [](Character& mother) { mother.mind.focus->bearings = {}; }),
                        "start does not fire at 4 s");
        VERIFY_CONTAINS(
            brokenIn("mother", [](Character& mother) { dropEvents(mother.scripts.edit()[0], "lieutenant arrives"); }),
            "the focus is transitional at 9 s");
        const QString unthreatened =
            brokenIn("mother", [](Character& mother) { mother.mind.plan.steps[3].undoes.clear(); });
        const QString blameless = brokenIn("mother", [](Character& mother) { mother.mind.plan.steps[3].by.clear(); });
        for (const QString& broken : {unthreatened, blameless}) {
            VERIFY_CONTAINS(broken, "anger at the lieutenant is at least");
            VERIFY_CONTAINS(broken, "the focus is communicative at 19 s (two squads)");
            VERIFY_CONTAINS(broken, "the focus is communicative at 19 s (one squad)");
        }
        VERIFY_CONTAINS(unthreatened, "'implore' is in the plan at 19 s");
        VERIFY_CONTAINS(brokenIn("mother", [](Character& mother) { mother.scripts.edit()[1].events[2].value = 0.9; }),
                        "anger at the lieutenant is from");
    }

    void thePetNeedsItsMemory() {
        const QString broken = brokenIn("pet", [](Character& pet) { pet.mind.memory->learning = 0; });
        VERIFY_CONTAINS(broken, "the stance towards 'Ann' is 'approach' at 33 s");
        VERIFY_CONTAINS(broken, "the stance towards 'Bob' is 'flee' at 44 s");
        QVERIFY2(!broken.contains("forgetting"), "a kick itself still makes it flee");
        QCOMPARE(brokenIn("pet",
                          [](Character& pet) {
                              pet.scripts.edit()[1].events.erase(pet.scripts.edit()[1].events.begin() + 3);
                          }),
                 "the stance is not 'flee' at 21 s (forgetting)\n");
    }

    void thePetRemembersAfterARestartUntilItForgets() {
        const Scratch scratch;
        const QString pet = examplePath("pet");
        const QString sight = scratch.write("sight.xml", _sight);
        const QString store = scratch.filePath("pet.sqlite");
        const QStringList check{"check", pet, "--script", sight, "--memory", store};
        VERIFY_CONTAINS(runCli(check).err, "there is no such file");
        const Finished plain = runCli({"run", pet, "--rate", "2"});
        QCOMPARE(runCli({"run", pet, "--rate", "2", "--memory", store}).out, plain.out);
        QCOMPARE(runCli(check).status, 0);
        VERIFY_CONTAINS(runCli({"check", pet, "--script", sight}).out, "0 of 2 hold");
        VERIFY_CONTAINS(runCli({"run", pet, "--script", "next day", "--log", "--memory", store}).out,
                        "stance,flee,Bob,1");
        VERIFY_CONTAINS(
            runCli({"why", pet, "--script", sight, "--dimension", "fear", "--at", "13", "--memory", store}).out,
            "meeting 'Bob' brings back 0.45 of fear, last felt at 'Bob kicks it'");
        VERIFY_CONTAINS(runCli({"memories", store}).out, "Pet,preference,Bob,fear,0.45,1,Bob kicks it");
        QCOMPARE(runCli({"memories", store, "--forget", "Bob"}).out, "Forgot 2 memories.\n");
        VERIFY_CONTAINS(runCli(check).out, "1 of 2 hold");
        QCOMPARE(runCli({"memories", store, "--forget-all"}).status, 0);
        QCOMPARE(runCli({"memories", store}).rows().size(), 1);
    }

    void memoriesOfVersionOneOpenAndOtherFilesAreLeftAlone() {
        const Scratch scratch;
        const QString pet = examplePath("pet");
        const QString store =
            scratch.write("old.sqlite", contentsOf(sourcePath("tests/fixtures/versions/memories.v1.sqlite")));
        QCOMPARE(runCli({"check", pet, "--script", scratch.write("sight.xml", _sight), "--memory", store}).status, 0);
        for (const std::string& bytes : {_sight, contentsOf(sourcePath("tests/fixtures/versions/drafts.v1.sqlite"))}) {
            const QString other = scratch.write("other", bytes);
            QCOMPARE(runCli({"run", pet, "--memory", other}).status, 2);
            QVERIFY(contentsOf(other) == bytes);
        }
        QCOMPARE(runCli({"run", pet, "--memory", store, "-o", store}).status, 2);
        VERIFY_CONTAINS(runCli({"run", actorPath(), "--memory", store}).err, "it has no <memory>");
        VERIFY_CONTAINS(runCli({"memories", store, "--character", "Pat"}).err, "did you mean 'Pet'");
    }

    void theApplicantNeedsExpectationsAndTwoWeights() {
        const QString unwarned = brokenIn("applicant", [](Character& applicant) {
            for (Script& script : applicant.scripts.edit())
                std::erase_if(script.events,
                              [](const Event& event) { return event.kind == EventKind::GoalLikelihood; });
        });
        VERIFY_CONTAINS(unwarned, "happiness is from 0.1 to 0.2 at 17 s (expected bonus)");
        VERIFY_CONTAINS(unwarned, "happiness is from 0.2 to 0.3 at 14 s (good news in steps)");
        QCOMPARE(brokenIn("applicant",
                          [](Character& applicant) {
                              for (Goal& goal : applicant.mind.goals.goals)
                                  goal.undesirability = goal.desirability;
                          }),
                 "spirits is at most -0.45 at 17 s (a like loss)\n");
    }

    void theMonkeyNeedsEachLatch() {
        const auto withAll = [](Latch latch) {
            return brokenIn("monkey", [latch](Character& monkey) {
                for (Drive& drive : monkey.mind.drives.drives)
                    drive.latch = latch;
            });
        };
        QCOMPARE(withAll(Latch::Strict), "'explore' is pursued at 21 s (flexible)\n");
        QCOMPARE(withAll(Latch::Flexible), "'eat' is pursued at 21 s (strict)\n'eat' is pursued at 26 s (strict)\n");
        VERIFY_CONTAINS(withAll(Latch::None), "loneliness is from 0.1 to 0.2 at 20 s");
    }

    void theListenerNeedsItsPhrasesButNoSection() {
        const QString broken = brokenIn("listener", [](Character& listener) { listener.mind.text = {}; });
        VERIFY_CONTAINS(broken, "flinch fires at 13 s");
        QVERIFY2(!broken.contains("scowl") && !broken.contains("at 37 s"), qPrintable(broken));
    }

    void aBrokenMindExpectationIsReportedLikeAnyExpectation() {
        const Scratch scratch;
        const QString path = edited(scratch, "monkey", R"(latch="flexible")", R"(latch="strict")");
        const Finished checked = runCli({"check", path});
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.out,
                        "broken: 'explore' is pursued at 21 s (flexible)\n  flexible, no preset: it pursues 'groom'");
        VERIFY_CONTAINS(runCli({"check", path, "--json"}).out, "it pursues 'groom'");
        const Finished tuned = runCli({"tune", path, "-o", scratch.filePath("tuned.xml")});
        VERIFY_CONTAINS(tuned.out, "cannot foresee what a mind or another actor makes");
        QVERIFY(tuned.status == 1 && !QFile::exists(scratch.filePath("tuned.xml")));
    }

    void theOtherSubcommandsLiveThroughTheMind() {
        const Scratch scratch;
        const QString applicant = examplePath("applicant");
        const auto rows = runCli({"run", applicant, "--rate", "1"}).rows();
        QCOMPARE(rows[0].mid(rows[0].size() - 3), QStringList({"ease", "hope of the job", "spirits"}));
        COMPARE_NEAR(rows[5].last().toDouble(), 0.24, 1e-9);
        VERIFY_CONTAINS(runCli({"why", applicant, "--dimension", "happiness", "--at", "4"}).out,
                        "joy: the likelihood of 'job' rose from 0.1 to 0.4; 0.3 times a desirability of 0.8");
        VERIFY_CONTAINS(runCli({"provoke", examplePath("monkey"), "--dimension", "hunger", "--lowest", "--impulses",
                                "1", "--duration", "60", "-o", scratch.filePath("p.xml")})
                            .out,
                        "these figures are with the mind");
        VERIFY_CONTAINS(runCli({"run", applicant, "--format", "emotionml", "--activations"}).out, "smile");
    }
};

DURATIVE_SUITE(MindExamplesTest, "mind_examples");

} // namespace durative::test

#include "mind_examples_test.moc"
