#include "core/arena/behaviour/behaviour_xml.h"
#include "core/arena/behaviour/repairer.h"
#include "core/arena/behaviour/unified_diff.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <fmt/format.h>

namespace durative::test {

/// A world that has nothing of tag in it: a cook with a stove. A step lasts a second.
class Kitchen : public Embodiment {
public:
    static std::shared_ptr<const Character>
    cook(const std::string& bounds = "<bound dimension='worry' max='0.25' grace='15'/>") {
        return std::make_shared<const Character>(
            characterFrom("<character format='1' name='Cook'><impulse name='fret'/><impulse name='burn'/>"
                          "<dimension name='worry' decay='5'><effect impulse='fret' gain='0.1'/></dimension>"
                          "<dimension name='pain' decay='5'><effect impulse='burn' gain='0.1'/></dimension>" +
                          bounds + "</character>"));
    }

    static Repertoire repertoire() {
        return repertoireOf(*cook(), {"orders", "fire", "heat"}, {"stir", "light", "boil", "pump", "slip", "nod"});
    }

    static std::shared_ptr<const BehaviourLibrary> parse(std::string bytes, Diagnostics& diagnostics) {
        std::optional<XmlNode> document = parseXmlOf("behaviours", std::move(bytes), diagnostics);
        return document ? readBehaviours(std::move(*document), repertoire(), diagnostics) : nullptr;
    }

    static std::string xml(const std::string& behaviours) {
        return "<behaviours format='1' root='Work'>\n" + behaviours + "\n</behaviours>";
    }

    static std::shared_ptr<const BehaviourLibrary> library(const std::string& behaviours) {
        Diagnostics diagnostics;
        auto read = parse(xml(behaviours), diagnostics);
        if (!read)
            throw std::runtime_error(diagnostics.report("f"));
        return read;
    }

    explicit Kitchen(std::shared_ptr<const BehaviourLibrary> behaviours) : interpreter(std::move(behaviours)) {}

    [[nodiscard]] double sense(std::size_t sense) const override { return senses.at(sense); }

    /// `boil` works once the stove is lit, or while it is pumped, and clears the orders. `stir` never ends, and `slip`
    /// always fails.
    TickResult act(std::size_t act, Micros age) override {
        const std::string& name = interpreter.library()->repertoire.acts[act];
        done += name + " ";
        isLit = isLit || name == "light";
        pumpedAt = name == "pump" ? state.now() : pumpedAt;
        if (name == "slip" || (name == "boil" && age > 0 && !isLit && pumpedAt != state.now()))
            return TickResult::Failed;
        senses[0] = name == "boil" && age > 0 ? 0 : senses[0];
        const bool takesLonger = (name == "boil" || name == "pump") && age == 0;
        return name == "stir" || takesLonger ? TickResult::Running : TickResult::Succeeded;
    }

    void step() {
        state.advanceTo(state.now() + microsPerSecond);
        felt.clear();
        interpreter.tick(state, *this, felt);
        for (const Event& event : felt)
            state.apply(toTrigger(state.network(), event));
        done += "| ";
    }

    /// What was done in each of so many steps.
    QString play(int steps) {
        done.clear();
        for (int i = 0; i < steps; ++i)
            step();
        return QString::fromStdString(done).trimmed();
    }

    Interpreter interpreter;
    State state{compile(*cook())};
    std::array<double, 3> senses{1, 0, 6};
    bool isLit = false;
    Micros pumpedAt = 0;
    std::string done;
    std::vector<Event> felt;
};

class BehaviourTest : public QObject {
    Q_OBJECT

    static QString reportOn(const std::string& xml) {
        Diagnostics diagnostics;
        const bool isRead = Kitchen::parse(xml, diagnostics) != nullptr;
        return QString::fromStdString((isRead ? "read\n" : "") + diagnostics.report("f"));
    }

    /// The cook frets in `Wait` until something has boiled, which is up to `Serve`.
    static std::string shift(const std::string& serve) {
        return "<behaviour name='Work'><subgoal name='Wait'/><subgoal name='Serve'/></behaviour>"
               "<behaviour name='Wait'><wait for='3'/><feel impulse='fret'><while sense='orders'/></feel></behaviour>" +
               serve;
    }

    struct Repaired {
        std::vector<RepairNote> notes;
        double worry = 0;

        [[nodiscard]] QString said(RepairNote::Type type) const {
            QStringList all;
            for (const RepairNote& note : notes)
                if (note.type == type)
                    all << QString::fromStdString(note.words);
            return all.join('\n');
        }
    };

    static Repaired repaired(const std::string& behaviours,
                             const std::shared_ptr<const Character>& cook = Kitchen::cook(), int steps = 200) {
        Kitchen kitchen(Kitchen::library(behaviours));
        Repairer repairer(cook, kitchen.state.network(), "cook.xml");
        const Rehearse rehearse = [&](const auto& library, int /*take*/, const auto& goesOn) {
            Kitchen imagined = kitchen;
            imagined.interpreter.reload(library);
            do
                imagined.step();
            while (goesOn(imagined.state));
        };
        Repaired result;
        for (int i = 0; i < steps; ++i) {
            kitchen.step();
            for (const Event& event : kitchen.felt)
                repairer.remember(event);
            repairer.review(kitchen.state, kitchen.interpreter, rehearse, result.notes);
        }
        result.worry = kitchen.state.level(0);
        return result;
    }

private slots:
    void opensFormat1() {
        Diagnostics diagnostics;
        const auto library =
            Kitchen::parse(contentsOf(sourcePath("tests/fixtures/versions/kitchen.v1.behaviours.xml")), diagnostics);
        QCOMPARE(diagnostics.report("f"), "");
        Kitchen kitchen(library);
        kitchen.senses[0] = 4;
        QCOMPARE(kitchen.play(3), "light stir | stir | stir |");
        QCOMPARE(kitchen.interpreter.doing(), "boiling");
        QCOMPARE(kitchen.felt.size(), 1U);
        QCOMPARE(kitchen.felt[0].value, 0.25);
        kitchen.senses[1] = 1;
        QCOMPARE(kitchen.play(1), "|");
        QCOMPARE(kitchen.felt.at(0).value, 1.0);
        QCOMPARE(kitchen.interpreter.atWork(), "Rest");
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("report");
        const auto row = [](const char* inside, const char* report) { QTest::newRow(inside) << inside << report; };
        row("<act name='stri'/>", "f:3: unknown act 'stri'; did you mean 'stir'?");
        row("<act/>", "f:3: <act> has no name");
        row("<subgoal name='Wrok'/>", "f:3: unknown goal 'Wrok'; did you mean 'Work'?");
        row("<subgoal name='Work'/>", "f:3: goals go in a circle: 'Work' needs 'Work'");
        row("<wiat/>", "f:3: 'wiat' cannot be inside <behaviour>; did you mean 'wait'?");
        row("<wait for='1,5'/>", "f:3: for '1,5' has a comma");
        row("<wait for='-1'/>", "f:3: for '-1' is out of range");
        row("<wait fro='1'/>", "read\nf:3: warning: unknown attribute 'fro' of <wait> is ignored; did you mean 'for'?");
        row("<while/>", "f:3: <while> needs either a sense or a level");
        row("<while level='wory'/>", "f:3: unknown dimension 'wory'");
        row("<while sense='heat' above='2' below='1'/>", "f:3: nothing is above 2 and below 1");
        row("<while sense='heat' above='2' is='true'/>", "f:3: 'is' cannot go with above or below");
        row("<feel impulse='joy'/>", "f:3: unknown impulse 'joy'");
        row("<feel impulse='fret' intensity='2'/>", "f:3: intensity '2' is out of range");
        row("stir", "f:2: <behaviour> cannot hold the text 'stir'");
        row("</behaviour><behaviour name='Work'>", "f:3: line 2 already has a behaviour 'Work'");
        row("</behaviour><behaviour name='Idle'>", "read\nf:3: warning: 'Idle' never runs");
    }

    void namesWhatIsWrong() {
        QFETCH(QString, inside);
        QFETCH(QString, report);
        const QString given =
            reportOn(Kitchen::xml("<behaviour name='Work'>\n" + inside.toStdString() + "</behaviour>"));
        QVERIFY2(given.startsWith(report), qPrintable(given));
    }

    void asksForBehavioursInAFileOfAnotherSort() {
        QCOMPARE(reportOn(""), "f:1: the file is empty; it should hold a <behaviours>\n");
        QCOMPARE(reportOn("{}"), "f:1: this is not XML; a file starts with <behaviours>\n");
    }

    void refusesWhatPassesALimit() {
        const auto chain = [](std::size_t depth, int width) {
            std::string behaviours;
            for (std::size_t i = 0; i < depth; ++i) {
                behaviours += i == 0 ? "<behaviour name='Work'>" : fmt::format("<behaviour name='G{}'>", i);
                for (int k = 0; k < width && i + 1 < depth; ++k)
                    behaviours += fmt::format("<subgoal name='G{}'/>", i + 1);
                behaviours += "</behaviour>";
            }
            return reportOn(Kitchen::xml(behaviours));
        };
        QCOMPARE(chain(limits::goalDepth, 1), "read\n");
        QVERIFY(chain(limits::goalDepth + 1, 1).contains("limit of 32 within each other"));
        QVERIFY(chain(30, 2).contains("limit of 10000 steps"));
        QVERIFY(chain(2, 101).contains("limit of 100 elements"));
        QVERIFY(chain(limits::behaviours + 1, 0).contains("limit of 1000 behaviours"));
        QVERIFY(reportOn("<behaviours format='2'/>").contains("newer than this Durative"));
    }

    void runsSteps_data() {
        QTest::addColumn<QString>("work");
        QTest::addColumn<QString>("done");
        const auto row = [](const char* name, const char* work, const char* done) {
            QTest::newRow(name) << work << done;
        };
        row("in sequence", "><act name='stir' for='2'/><act name='nod'/><wait/>", "stir | stir | nod | |");
        row("in parallel", "kind='parallel'><act name='stir' for='2'/><act name='nod'/><wait/>",
            "stir nod | stir | | |");
        row("a failure ends it", "><act name='slip'/><act name='nod'/>", "slip | slip | slip | slip |");
        row("unless optional", "><act name='slip' optional='true'/><act name='nod'/><wait/>", "slip nod | | | |");
        row("a deadline", "><act name='nod'/><act name='stir' within='2'/><act name='light'/>",
            "nod stir | stir | nod stir | stir |");
        row("a loop", "><act name='light'/><act name='nod' repeat='true'/>", "light nod | nod | nod | nod |");
        row("a precondition", "><precondition sense='fire'/><act name='stir'/>", "| | | |");
        row("its own feelings", "><until level='worry' above='0.15'/><act name='stir'/><feel impulse='fret'/>",
            "stir | stir | | stir |");
    }

    void runsSteps() {
        QFETCH(QString, work);
        QFETCH(QString, done);
        QCOMPARE(Kitchen(Kitchen::library("<behaviour name='Work' " + work.toStdString() + "</behaviour>")).play(4),
                 done);
    }

    void triesEachWayToAGoalAndTracesIt() {
        Kitchen kitchen(
            Kitchen::library("<behaviour name='C' goal='Work' priority='-1'><act name='nod'/></behaviour>"
                             "<behaviour name='A' goal='Work'><precondition sense='fire'/></behaviour>"
                             "<behaviour name='B' goal='Work'><wait for='0'/><act name='slip'/></behaviour>"));
        QCOMPARE(kitchen.play(1), "slip nod |");
        using Type = TraceEntry::Type;
        const Micros at = microsPerSecond;
        const std::vector<TraceEntry> expected{{at, Type::Refused, 1},
                                               {at, Type::Started, 2},
                                               {at, Type::StepFailed, 2, 1},
                                               {at, Type::Started, 0},
                                               {at, Type::Succeeded, 0}};
        QVERIFY(std::ranges::equal(kitchen.interpreter.trace(), expected));
    }

    void aLongTraceKeepsItsEndAndWhatStillRuns() {
        Kitchen kitchen(Kitchen::library("<behaviour name='Work'><subgoal name='A' repeat='true'/></behaviour>"
                                         "<behaviour name='A'/>"));
        kitchen.play(5000);
        const TraceEntry start{microsPerSecond, TraceEntry::Type::Started, 0};
        QVERIFY(kitchen.interpreter.trace().size() >= 1000 && kitchen.interpreter.trace().size() < 2010);
        QVERIFY(kitchen.interpreter.trace().front() == start);
        QCOMPARE(kitchen.interpreter.trace().back().at, kitchen.state.now());
        kitchen.interpreter.reload(kitchen.interpreter.library());
        QVERIFY(std::ranges::equal(kitchen.interpreter.trace(), std::array{start}));
    }

    void blamesAFeelingOnTheInnermostBehaviour() {
        Kitchen kitchen(
            Kitchen::library("<behaviour name='Work'><subgoal name='A'/><wait/><feel impulse='fret'/></behaviour>"
                             "<behaviour name='A'><wait for='1'/><feel impulse='burn' on='success'/></behaviour>"));
        const auto next = [&] {
            kitchen.step();
            QStringList felt;
            for (const Event& event : kitchen.felt)
                felt << QString::fromStdString(event.name + " " + event.cause);
            return felt.join(", ");
        };
        QCOMPARE(next(), "fret A");
        QCOMPARE(next(), "burn A, fret Work");
    }

    void aReloadRestartsOnlyWhatChanged() {
        const std::string work =
            "<behaviour name='Work' kind='parallel'><subgoal name='A'/><subgoal name='B'/></behaviour>"
            "<behaviour name='A'><act name='light'/><wait for='3'/><act name='nod'/></behaviour>";
        Kitchen kitchen(Kitchen::library(work + "<behaviour name='B'><act name='stir'/></behaviour>"));
        QCOMPARE(kitchen.play(2), "light stir | stir |");
        Kitchen copy = kitchen;
        kitchen.interpreter.reload(
            Kitchen::library("<behaviour name='B'><act name='pump'/><wait/></behaviour>" + work));
        QCOMPARE(kitchen.play(3), "pump | nod pump | |");
        QCOMPARE(copy.play(3), "stir | nod stir | stir |");
    }

    void eachOperatorMendsItsKindOfFault_data() {
        QTest::addColumn<QString>("behaviours");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("change");
        const auto row = [](const char* name, const std::string& behaviours, const char* pattern, const char* change) {
            QTest::newRow(name) << QString::fromStdString(behaviours) << pattern << change;
        };
        row("reorder",
            shift("<behaviour name='Serve'><act name='boil'/><subgoal name='Light'/></behaviour>"
                  "<behaviour name='Light'><wait for='2'/><act name='light'/></behaviour>"),
            "'Serve' failed at 'boil'", "in 'Serve', do 'Light' before 'boil'");
        row("parallel",
            shift("<behaviour name='Serve'><act name='pump'/><subgoal name='Boil'/></behaviour>"
                  "<behaviour name='Boil'><act name='boil'/></behaviour>"),
            "'Serve' failed at 'Boil'", "in 'Serve', do the steps in parallel");
        row("widen",
            shift("<behaviour name='Serve'><precondition sense='heat' above='10'/><act name='light'/><act "
                  "name='boil'/></behaviour>"),
            "'Serve' lacked its condition that 'heat' is above 10", "in 'Serve', ask only that 'heat' is above 5");
        row("drop",
            shift("<behaviour name='Serve'><while sense='fire'/><act name='light'/><act name='boil'/></behaviour>"),
            "'Serve' lost its condition that 'fire' is true", "in 'Serve', no longer ask that 'fire' is true");
        row("end sooner",
            "<behaviour name='Work'><until sense='heat' above='8'/><act name='stir'/><feel "
            "impulse='fret'/></behaviour>",
            "'Work' ran on without an end", "in 'Work', ask only that 'heat' is above 4");
        row("alternative",
            "<behaviour name='Stir' goal='Work'><act name='stir' for='900'/><feel impulse='fret'/></behaviour>"
            "<behaviour name='Nod' goal='Work'><act name='nod'/></behaviour>",
            "'Stir' ran on without an end", "for 'Work', prefer 'Nod' to 'Stir'");
    }

    void eachOperatorMendsItsKindOfFault() {
        QFETCH(QString, behaviours);
        QFETCH(QString, pattern);
        QFETCH(QString, change);
        const Repaired result = repaired(behaviours.toStdString());
        const QString patterns = result.said(RepairNote::Type::Pattern);
        QVERIFY2(patterns.contains(pattern), qPrintable(patterns));
        QCOMPARE(result.said(RepairNote::Type::Reloaded), "Reloaded: " + change + ".");
        QCOMPARE(result.said(RepairNote::Type::Violation).count("broken"), 1);
        QVERIFY(result.worry < 0.01);
    }

    void blamesWhatGaveMostOverTime() {
        // The later behaviour gives the greater impulses, and is at work when the grace runs out.
        const Repaired result =
            repaired("<behaviour name='Work'><subgoal name='Long'/><subgoal name='Sharp'/></behaviour>"
                     "<behaviour name='Long'><wait for='16'/><feel impulse='fret' intensity='0.9'/></behaviour>"
                     "<behaviour name='Sharp'><wait/><feel impulse='fret'/></behaviour>",
                     Kitchen::cook("<bound dimension='worry' max='0.5' grace='10'/>"), 30);
        const QString blame = result.said(RepairNote::Type::Blame);
        QVERIFY2(blame.startsWith("'Long' is to blame") && blame.contains("Sharp"), qPrintable(blame));
    }

    void aRepairMustKeepEveryBound() {
        const std::string ways =
            "<behaviour name='Stir' goal='Work'><act name='stir'/><feel impulse='fret'/></behaviour>"
            "<behaviour name='Grab' goal='Work'><wait/><feel impulse='burn'/></behaviour>";
        QVERIFY(repaired(ways).said(RepairNote::Type::Reloaded).contains("prefer 'Grab'"));
        const Repaired strict = repaired(
            ways, Kitchen::cook("<bound dimension='worry' max='0.5'/><bound dimension='pain' max='0.5'/>"), 1000);
        QCOMPARE(strict.said(RepairNote::Type::Reloaded), "");
        QVERIFY(strict.said(RepairNote::Type::Rejected).contains("breaks \"pain stays under 0.5\""));
        // It tries again after 30, 60, 120, 240 and 480 s.
        QCOMPARE(strict.said(RepairNote::Type::Abandoned).count("no change keeps the whole contract"), 6);
    }

    void saysWhereNoBehaviourIsToBlame() {
        const Repaired result = repaired("<behaviour name='Work'><wait/></behaviour>",
                                         Kitchen::cook("<bound dimension='worry' min='0.5'/>"), 9);
        QCOMPARE(result.said(RepairNote::Type::Abandoned), "Nothing is changed for now, as no behaviour is to blame.");
    }

    void writesAUnifiedDiff() {
        const std::string middle = "c\nd\ne\nf\ng\nh\ni\nj\n";
        QCOMPARE(unifiedDiff("f", "a\nb\n" + middle + "k\n", "a\n" + middle + "K\n"),
                 "--- f\n+++ f\n@@ -1,5 +1,4 @@\n a\n-b\n c\n d\n e\n@@ -8,4 +7,4 @@\n h\n i\n j\n-k\n+K\n");
        QCOMPARE(unifiedDiff("f", middle, middle), "");
    }
};

DURATIVE_SUITE(BehaviourTest, "behaviour");

} // namespace durative::test

#include "behaviour_test.moc"
