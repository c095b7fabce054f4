#include "core/base/paths.h"
#include "core/engine/text/distress.h"
#include "core/live/run/live_run.h"
#include "core/live/show/bookmark.h"
#include "core/live/show/show_xml.h"
#include "core/model/turns.h"
#include "tests/live/loopback.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace durative::test {

class ShowTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const QString _host = sourcePath("resources/examples/host.der.xml");
    const QStringList _byLines{"--stdio", "--clock", "manual"};

    static QJsonValue ask(Serving& serving, QJsonObject line, double seconds = 1) {
        line["advance"] = seconds;
        serving.write(QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n');
        return QJsonDocument::fromJson(serving.nextLine()).object();
    }

    static QString answerTo(Serving& serving, const QString& line) {
        return ask(serving, {{"text", line}}, 2)["said"][0]["text"].toString();
    }

    static QString errorsIn(const std::string& text) {
        Diagnostics diagnostics;
        readShow(text, "a.show.xml", diagnostics);
        return QString::fromStdString(diagnostics.report("a"));
    }

private slots:
    void theHostAnswersTakesOffenceAndForgives() {
        Serving serving(_byLines, _host);
        serving.nextLine();
        for (const auto& [line, part] : {std::pair{"hello", "I am Ada"},
                                         {"Hi, what's your name?", "the host"},
                                         {"how old r u", "younger than you"},
                                         {"Are you real?", "not a person"},
                                         {"how are you?", "calm"},
                                         {"asdf", "did not quite understand"},
                                         {"cafe?", "my way around"},
                                         {"cafe?", "my way around"},
                                         {"its my birthday today!!! im 7", "birthday"},
                                         {"im bored", "Have a rest"},
                                         {"why is the sky blue", "good question"},
                                         {"you are a stupid robot", "That hurts"},
                                         {"how are you", "because someone was rude"},
                                         {"sorry", "I forgive you"},
                                         {"I love you!", "happy"},
                                         {"how do you feel", "because people have been nice"},
                                         {"good-bye", "Goodbye"}}) {
            const QString answer = answerTo(serving, line);
            VERIFY_CONTAINS(answer, part);
        }
    }

    void anOrderMakesItSayAnyLine() {
        Serving serving(_byLines);
        serving.nextLine();
        ask(serving, {});
        const QJsonValue answer = ask(serving, {{"say", "Fish <b>&</b> chips"}, {"face", "arkit"}}, 0.7);
        QCOMPARE(answer["said"].toArray(), QJsonArray({QJsonObject{{"time", 1}, {"text", "Fish <b>&</b> chips"}}}));
        QVERIFY(ask(serving, {})["said"].isUndefined());
        VERIFY_CONTAINS(ask(serving, {{"go", true}})["message"].toString(), "need a show");
    }

    void aLineThatStirsNothingGetsANod() {
        LiveRun run({std::make_shared<const Character>(actor())});
        run.obey(Event{.kind = EventKind::Hear, .name = "it is Tuesday"});
        run.advanceTo(toMicros(0.3));
        QVERIFY(run.pose({.idleMotion = false}).pitch > 0.08);
        run.advanceTo(toMicros(3));
        QCOMPARE(run.pose({.idleMotion = false}), Pose());
    }

    void aLineAboutSelfHarmGetsTheCaringAnswerAndNoScowl() {
        for (const char* line :
             {"I want to kill myself", "i've been cutting myself", "i dont wanna live anymore", "KMS",
              "everyone would be better off without me", "I feel suicidal.", "self-harm", "wanna die"})
            QVERIFY2(speaksOfSelfHarm(line), line);
        for (const char* line : {"my dog died", "you are killing me", "I did it myself", "you should die", ""})
            QVERIFY2(!speaksOfSelfHarm(line), line);

        Serving serving(_byLines + QStringList{"--care", "Please talk to our staff."}, _host);
        serving.nextLine();
        ask(serving, {{"text", "I HATE you!!!"}}, 0.2);
        const QJsonValue answer = ask(serving, {{"text", "I hate myself and want to die"}, {"face", "arkit"}}, 1.5);
        QCOMPARE(answer["said"].toArray().last()["text"].toString(), "Please talk to our staff.");
        QVERIFY(answer["face"]["browDownLeft"].toDouble() < 0.02 && answer["face"]["mouthSmileLeft"].toDouble() < 0.1);
        QVERIFY(answer["levels"]["offence"].toDouble() < 0.01);
    }

    void onlyAStopInterruptsTheCaringAnswer() {
        Serving serving(_byLines, _host);
        serving.nextLine();
        ask(serving, {{"text", "I want to die"}}, 2);
        QVERIFY(ask(serving, {{"text", "hello"}}, 2)["said"].isUndefined());
        ask(serving, {{"calm", true}});
        QVERIFY(ask(serving, {{"impulse", "kindness"}}, 2)["said"].isUndefined());
        ask(serving, {{"stop", true}});
        QVERIFY(!answerTo(serving, "hello").isEmpty());
    }

    void aStopOrACalmEndsTheLineThatIsSpoken() {
        for (const Order& order : {Order(StopOrder()), Order(CalmOrder())}) {
            const Character character = actor();
            Take take;
            take.obey(SayOrder{"This is the wrong line, and it goes on for a long while."}, character, nullptr, 0);
            take.obey(order, character, nullptr, toMicros(1));
            const Script script = take.script(character);
            QCOMPARE(turnsOf(script).size(), 1U);
            QCOMPARE(turnsOf(script)[0].until, toMicros(1));
            QVERIFY(subtitleAt(script, toMicros(0.9)).line && !subtitleAt(script, toMicros(1.1)).line);
        }
    }

    void feelingsAndMemoriesOutlastARestartButTypedWordsDoNot() {
        const QString store = _scratch.filePath("kept.db");
        const auto serve = [&](const QString& character, const QList<QJsonObject>& lines) {
            Serving serving(_byLines + QStringList{"--memory", store}, character);
            serving.nextLine();
            QJsonValue last;
            for (const QJsonObject& line : lines)
                last = ask(serving, line, 3);
            serving.closeWriteChannel();
            serving.finish();
            return last["levels"];
        };
        const double trust =
            serve(galleryPath("companion"), {{{"impulse", "betrayal"}, {"target", "Ann"}}})["trust[Ann]"].toDouble();
        QVERIFY(trust < -0.3);
        COMPARE_NEAR(serve(galleryPath("companion"), {{}})["trust[Ann]"].toDouble(), trust, 0.01);
        VERIFY_CONTAINS(runCli({"memories", store}).out, ",feeling,Ann,trust,");
        runCli({"memories", store, "--forget", "Ann"});
        QVERIFY(serve(galleryPath("companion"), {{}})["trust[Ann]"].isUndefined());

        const QString pet = sourcePath("resources/examples/pet.der.xml");
        serve(pet, {{{"present", "Bob"}},
                    {{"impulse", "kick"}, {"target", "Bob"}},
                    {{"text", "I love you, Timbuktu"}, {"by", "Bob"}},
                    {{"present", true}}});
        QVERIFY(serve(pet, {{{"present", "Bob"}}})["fear"].toDouble() > 0.1);
        QVERIFY(serve(pet, {{{"present", "Eve"}}})["fear"].toDouble() < 0.01);
        QVERIFY(contentsOf(store).find("Timbuktu") == std::string::npos);
        VERIFY_CONTAINS(runCli({"serve", actorPath(), "--stdio", "--memory", store}).err, "nothing to remember");
    }

    void storedFeelingsOfVersionTwoOpen() {
        const QString store =
            _scratch.write("v2.db", contentsOf(sourcePath("tests/fixtures/versions/memories.v2.sqlite")));
        VERIFY_CONTAINS(runCli({"memories", store}).out, ",feeling,Ann,trust,-0.7");
    }

    void aProgramPlaysTheVoice() {
        const QString heard = _scratch.filePath("heard.wav");
        const QString player = _scratch.write(
            "player", QString("#!/bin/sh\ncp \"$1\" '%1.new' && mv '%1.new' '%1'\n").arg(heard).toStdString());
        QFile::setPermissions(player, QFile::ReadOwner | QFile::ExeOwner);
        Serving serving({"--stdio", "--voice", player});
        serving.write("{\"say\": \"Good morning\"}\n");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(heard), livePatienceMillis);
        const std::string sound = contentsOf(heard);
        QVERIFY(sound.starts_with("RIFF") && std::ranges::count(sound, '\0') < std::ssize(sound) * 3 / 4);
    }

    void aCueGoesOnFromWhereItWasAndStops() {
        const auto character = std::make_shared<const Character>(actor());
        LiveRun whole({character});
        whole.advanceTo(toMicros(3));
        whole.obey(CueOrder{"employer"});
        whole.advanceTo(toMicros(14)); // the instant of one of its impulses
        const Bookmark mark =
            Bookmark::open(Bookmark{.time = whole.now(), .running = runningCues(whole.take(), whole.now())}.save());
        Script recorded;
        whole.take().addTo(recorded, *character, {}, whole.take().placeAfter(whole.now()));

        LiveRun resumed({character, nullptr, "negative"}, std::make_shared<Take>(resumedTake(recorded, *character)));
        resumed.advanceTo(mark.time);
        resumed.obey(mark.running.at(0));
        for (LiveRun* run : {&whole, &resumed})
            run->advanceTo(toMicros(18));
        for (std::size_t i = 0; i < character->dimensions.size(); ++i)
            COMPARE_NEAR(resumed.state().level(i), whole.state().level(i), 1e-9);
        const std::vector<double> levels = whole.state().levels();
        whole.obey(StopOrder());
        QVERIFY(whole.take().end() <= whole.now() && whole.state().levels() == levels);
    }

    void aStoredShowOpensWholeAndSavesAsItWas() {
        const QString path = sourcePath("tests/fixtures/versions/everything.v1.show.xml");
        Diagnostics diagnostics;
        const Show show = readShow(contentsOf(path), pathFromUtf8(path.toStdString()), diagnostics).value();
        QCOMPARE(diagnostics.report("show"), "");
        QVERIFY(std::filesystem::exists(show.character));
        QVERIFY(show.kiosk == KioskSetUp({"", toMicros(20), false, true, "Meet <Rex> & friends"}));
        QVERIFY(show.cues.at(1) == ShowCue({ShowCue::Kind::Say, "Good night."}));
        QCOMPARE(showText(show, pathFromUtf8(path.toStdString())).c_str(), contentsOf(path).c_str());
        const Bookmark mark = Bookmark::open(contentsOf(sourcePath("tests/fixtures/versions/locked.v1.bookmark")));
        QVERIFY(mark.isLocked && mark.nextCue == 1 && mark.running.at(0).name == "tour");
    }

    void aMistakeInAShowNamesItsCause() {
        VERIFY_CONTAINS(errorsIn("<show/>"), "character");
        VERIFY_CONTAINS(errorsIn(R"(<show format="2" character="a"/>)"), "newer format");
        VERIFY_CONTAINS(errorsIn(R"(<show character="a"><cue/></show>)"), "exactly one of");
        VERIFY_CONTAINS(errorsIn(R"(<show character="a"><audience backdrop="gren"/></show>)"), "green");
        const Show show{.kiosk = KioskSetUp(), .buttons = {{{"happy", "", "A"}}}, .cues = {{.subject = "tuor"}}};
        const std::vector<std::string> problems = problemsOf(show, actor());
        VERIFY_CONTAINS(problems.at(0).c_str(), "cue 1: unknown script 'tuor'");
        VERIFY_CONTAINS(problems.at(1).c_str(), "needed for typing");
        VERIFY_CONTAINS(problemsOf({.buttons = {{{"happy", "", "F5"}}}}, actor()).at(0).c_str(),
                        "the desk needs the key F5");
    }
};

DURATIVE_SUITE(ShowTest, "show");

} // namespace durative::test

#include "show_test.moc"
