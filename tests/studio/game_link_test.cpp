#include "core/capi/include/durative.h"
#include "editors/pad/pad_button.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QTcpServer>

#include <random>

namespace durative::test {
namespace {

/// A game on loopback, with one world, whose clock moves only when it is told to.
class LinkedGame : public QObject {
public:
    explicit LinkedGame(const QString& file, std::uint32_t port = 0) {
        durative_character* character = nullptr;
        must(durative_character_load, qPrintable(file), &character);
        must(durative_world_create, character, &world);
        durative_character_destroy(character);
        must(durative_link_create, nullptr, port, &_link);
        startTimer(1);
    }
    ~LinkedGame() override {
        durative_link_destroy(_link);
        durative_world_destroy(world);
    }

    template <class Function, class... Arguments>
    static void must(Function function, Arguments... arguments) {
        if (durative_error error; function(arguments..., &error) != DURATIVE_OK)
            throw std::runtime_error(error.message);
    }

    [[nodiscard]] Endpoint endpoint() const { return {.port = static_cast<std::uint16_t>(durative_link_port(_link))}; }
    [[nodiscard]] const durative_character* character() const { return durative_world_character(world); }

    durative_instance spawn(const char* name) {
        durative_instance instance = 0;
        must(durative_spawn, world, &instance);
        must(durative_watch_causes, world, instance, 1);
        must(durative_set_name, world, instance, name);
        return instance;
    }

    void send(durative_instance instance, const char* impulse, const char* cause, double thenSeconds) {
        must(durative_send_about, world, instance, numberOf(durative_find_impulse, impulse), 0.9, "player", cause);
        must(durative_advance, world, thenSeconds);
    }

    std::string replyTo(durative_instance instance, const char* impulse) {
        durative_line line{};
        must(durative_reply, world, instance, numberOf(durative_find_impulse, impulse), nullptr, "player", &line);
        return line.text;
    }

    [[nodiscard]] double level(durative_instance instance, const char* dimension) const {
        float level = 0;
        must(durative_level_towards, world, instance, numberOf(durative_find_dimension, dimension), "player", &level);
        return level;
    }

    [[nodiscard]] double trait(const char* name) const {
        return durative_trait_value(character(), numberOf(durative_find_trait, name));
    }

    void setTrait(const char* name, double value) {
        durative_character* changed = nullptr;
        must(durative_character_with_trait, character(), numberOf(durative_find_trait, name), value, &changed);
        reload(changed);
    }

    durative_world* world = nullptr;
    int edits = 0;

private:
    std::uint32_t numberOf(decltype(&durative_find_trait) find, const char* name) const {
        std::uint32_t number = 0;
        must(find, character(), name, &number);
        return number;
    }

    void reload(durative_character* next) {
        must(durative_world_reload, world, next);
        durative_character_destroy(next);
    }

    void timerEvent(QTimerEvent*) override {
        must(durative_link_serve, _link, &world, 1);
        if (durative_character* edit = durative_take_edit(world)) {
            reload(edit);
            ++edits;
        }
    }

    durative_link* _link = nullptr;
};

} // namespace

class GameLinkTest : public QObject {
    Q_OBJECT

    static QString difference(const State& state, const LinkedGame& game, durative_instance instance) {
        for (std::uint32_t i = 0; i < durative_dimension_count(game.character()); ++i) {
            const char* name = durative_dimension_name(game.character(), i);
            if (const double gap =
                    state.levelTowards(i, state.targetOf(nameKey("player"))) - game.level(instance, name);
                std::abs(gap) > 1e-4)
                return QString("%1, by %2").arg(name).arg(gap);
        }
        return {};
    }

    /// Empty where the studio shows the game's present, with all the instance's levels towards the player.
    static QString difference(Studio& studio, const LinkedGame& game, durative_instance instance) {
        const Moment& moment = studio.playback().moment();
        if (!studio.playback().isOfGame() || !moment.runSet)
            return "the source";
        if (std::abs(toSeconds(moment.time) - durative_world_time(game.world)) > 1e-5)
            return QString("the time, %1").arg(toSeconds(moment.time));
        return difference(moment.state(), game, instance);
    }

    static QString whyText(Studio& studio, const char* level) {
        studio.playback().setProbe(Probe{level, studio.playback().playhead().time()});
        (void)QTest::qWaitFor([] { return LatestJob::allIdle(); });
        return studio.find<QTextBrowser>("Causes")->toPlainText();
    }

    static QString stateText(Studio& studio) { return studio.find<QLabel>("State of the link")->text(); }

    static void setTrait(Studio& studio, const char* name, double value) {
        const NodeId node = findNamed(studio.document().character()->traits, name)->origin.node;
        studio.document().edit("Trait", [&](TreeEdit& edit) { edit.set(node, "value", std::to_string(value)); });
    }

private slots:
    void theStudioShowsTrueLevelsAndWhyAcrossSkipsAndEdits() {
        LinkedGame game(galleryPath("companion"));
        const durative_instance her = game.spawn("Mara by the fire");
        game.send(her, "insult", "before attaching", 2);
        Studio studio(galleryPath("companion"));
        studio.game().attach(game.endpoint());
        QTRY_COMPARE(difference(studio, game, her), "");
        QVERIFY(game.level(her, "anger") > 0.1);
        QTRY_COMPARE(studio.find<QComboBox>("Instance in the game")->currentText(), "Mara by the fire");
        QTRY_VERIFY(whyText(studio, "anger[player]").contains("before attaching"));
        QCOMPARE(game.edits, 0);

        game.send(her, "betrayal", "the sold route", 2 * durative_day_length(game.character()));
        QTRY_COMPARE(difference(studio, game, her), "");
        QTRY_VERIFY(whyText(studio, "grudge[player]").contains("the sold route"));

        setTrait(studio, "temper", 0.75);
        QTRY_COMPARE(game.trait("temper"), 0.75);
        game.send(her, "insult", "after the edit", 1);
        QTRY_COMPARE(difference(studio, game, her), "");
        QTRY_VERIFY(whyText(studio, "grudge[player]").contains("the sold route"));
        QCOMPARE(game.edits, 1);

        studio.click("Detach");
        QVERIFY(!studio.playback().isOfGame());
        QCOMPARE(studio.playback().scriptName(), studio.document().character()->scripts.front().name);
    }

    void everyKindOfCharacterIsMirrored_data() {
        QTest::addColumn<QString>("file");
        for (const QFileInfo& file : QFileInfo(galleryPath("companion")).dir().entryInfoList({"*.der.xml"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        for (const char* name : {"edges", "random1", "random2"})
            QTest::newRow(name) << sourcePath(QString("tests/fixtures/conformance/%1.der.xml").arg(name));
        for (const char* name : {"pet", "applicant"})
            QTest::newRow(name) << sourcePath(QString("resources/examples/%1.der.xml").arg(name));
    }

    void everyKindOfCharacterIsMirrored() {
        QFETCH(QString, file);
        LinkedGame game(file);
        const durative_instance one = game.spawn("");
        GameMirror mirror(one);
        std::mt19937 dice(7);
        for (int step = 0; step < 60; ++step) {
            const std::uint32_t impulse = dice() % durative_impulse_count(game.character());
            const std::uint32_t what = dice() % 12;
            if (what == 0)
                LinkedGame::must(durative_hold, game.world, one, impulse, 0.7, "player", nullptr);
            else if (what == 1)
                LinkedGame::must(durative_release, game.world, one, impulse, "player");
            else if (what == 2 && durative_preset_count(game.character()) > 0)
                LinkedGame::must(durative_apply_preset, game.world, one, 0);
            else if (what == 3)
                LinkedGame::must(durative_hear, game.world, one, "I hate you", "player", nullptr, nullptr, 0);
            else
                game.send(one, durative_impulse_name(game.character(), impulse), "", what == 4 ? 500 : 0.37);
            if (what == 5)
                mirror = GameMirror(one); // as when the studio joins midway
            const std::string request = messageOf(mirror.request());
            void* bytes = nullptr;
            std::size_t size = 0;
            LinkedGame::must(durative_link_answer, &game.world, 1, request.data(), request.size(), &bytes, &size);
            mirror.take(answerIn({static_cast<char*>(bytes), size}));
            durative_free(bytes);
            const State state = play(mirror.run()).makeTrace().playerAt(mirror.now()).state;
            QCOMPARE(difference(state, game, one), "");
        }
    }

    void aPressReachesTheChosenInstanceOnly() {
        LinkedGame game(galleryPath("companion"));
        const durative_instance first = game.spawn("first");
        const durative_instance second = game.spawn("second");
        Studio studio(galleryPath("companion"));
        studio.game().attach(game.endpoint());
        QTRY_COMPARE(difference(studio, game, first), "");
        studio.game().follow(second);
        QTRY_VERIFY(studio.game().sendsEdits());
        studio.playback().obey(Event{.kind = EventKind::Set, .name = "fear", .value = 0.6});
        QTRY_VERIFY(std::abs(game.level(second, "fear") - 0.6) < 1e-6);
        QVERIFY(game.level(first, "fear") < 0.1);
        QTRY_COMPARE(difference(studio, game, second), "");
        QVERIFY(studio.playback().takes().of({}).empty());
    }

    void aTraitThatTheGameSetStaysUntilTheStudioChangesIt() {
        LinkedGame game(galleryPath("companion"));
        const durative_instance her = game.spawn("Mara");
        game.setTrait("temper", -0.5);
        Studio studio(galleryPath("companion"));
        studio.game().attach(game.endpoint());
        game.send(her, "insult", "", 1);
        QTRY_COMPARE(difference(studio, game, her), "");
        QTRY_VERIFY(stateText(studio).contains("set temper to"));
        const std::string other = studio.document().character()->traits.back().name;
        setTrait(studio, other.c_str(), 0.25);
        QTRY_COMPARE(game.trait(other.c_str()), 0.25);
        QCOMPARE(game.trait("temper"), -0.5);
        setTrait(studio, "temper", 1);
        QTRY_COMPARE(game.trait("temper"), 1.0);
    }

    void whatSheRepliesInTheGameIsShownOnce() {
        LinkedGame game(galleryPath("companion"));
        const durative_instance her = game.spawn("Mara");
        Studio studio(galleryPath("companion"));
        studio.game().attach(game.endpoint());
        QTRY_COMPARE(difference(studio, game, her), "");
        game.send(her, "betrayal", "", 0.5);
        const std::string said = game.replyTo(her, "betrayal");
        QVERIFY(!said.empty());
        game.send(her, "gift", "", 3);
        QTRY_COMPARE(difference(studio, game, her), "");
        const std::vector<Line>& lines = studio.playback().moment().runSet->script->lines;
        QCOMPARE(lines.size(), 1U);
        QCOMPARE(lines[0].text, said);
        QCOMPARE(lines[0].at, microsPerSecond / 2);
    }

    void whyClosesWhenThePlotsBeginAfresh() {
        LinkedGame game(galleryPath("companion"));
        const durative_instance her = game.spawn("Mara");
        game.send(her, "insult", "a joke", 1);
        Studio studio(galleryPath("companion"));
        studio.game().attach(game.endpoint());
        QTRY_COMPARE(difference(studio, game, her), "");
        QTRY_VERIFY(whyText(studio, "anger[player]").contains("a joke"));
        game.setTrait("temper", 0.5);
        QTRY_VERIFY(!studio.playback().probe());
    }

    void editsThatAreDiscardedLeaveTheGameToo() {
        LinkedGame game(galleryPath("companion"));
        game.spawn("Mara");
        const double written = game.trait("temper");
        Studio studio(galleryPath("companion"));
        studio.game().attach(game.endpoint());
        setTrait(studio, "temper", 0.75);
        QTRY_COMPARE(game.trait("temper"), 0.75);
        QTRY_COMPARE(studio.game().mirror().text(), textWithoutBase(studio.document().tree()));
        studio.document().open(openFile(galleryPath("companion")));
        QTRY_COMPARE(game.trait("temper"), written);
    }

    void anotherCharacterIsShownButNotEdited() {
        LinkedGame game(galleryPath("companion"));
        const durative_instance her = game.spawn("Mara");
        game.send(her, "insult", "", 1);
        Studio studio;
        studio.game().attach(game.endpoint());
        QTRY_COMPARE(difference(studio, game, her), "");
        QTRY_VERIFY(stateText(studio).contains("Open that file"));
        studio.find<QToolButton>("Open the game's copy")->click();
        QTRY_VERIFY(studio.game().sendsEdits());
        setTrait(studio, "temper", 0.5);
        QTRY_COMPARE(game.trait("temper"), 0.5);
        QCOMPARE(game.edits, 1);
    }

    void aGameThatStartsAgainGetsTheUnsavedEdits() {
        std::optional<LinkedGame> game(galleryPath("companion"));
        game->spawn("a guard");
        durative_instance her = game->spawn("Companion");
        const Endpoint endpoint = game->endpoint();
        Studio studio(galleryPath("companion"));
        studio.game().attach(endpoint);
        QTRY_COMPARE(studio.game().mirror().request().instance, her);
        game.reset();
        QTRY_VERIFY(stateText(studio).contains("has ended") || stateText(studio).contains("Waiting"));
        setTrait(studio, "temper", 0.5);
        game.emplace(galleryPath("companion"), endpoint.port);
        game->spawn("a guard");
        her = game->spawn("Companion");
        QTRY_COMPARE(game->trait("temper"), 0.5);
        QCOMPARE(studio.game().mirror().request().instance, her);
    }

    void anotherGameAtThatAddressIsFollowed() {
        std::optional<LinkedGame> game(galleryPath("companion"));
        durative_instance one = game->spawn("Mara");
        const Endpoint endpoint = game->endpoint();
        Studio studio(galleryPath("companion"));
        studio.game().attach(endpoint);
        QTRY_COMPARE(difference(studio, *game, one), "");
        game.reset();
        QTRY_VERIFY(stateText(studio).contains("has ended"));
        game.emplace(actorPath(), endpoint.port);
        one = game->spawn("a clerk");
        QTRY_COMPARE(studio.game().mirror().request().instance, one);
        QTRY_VERIFY(stateText(studio).contains("Open that file"));
        QTRY_VERIFY(!studio.findChild<PadButton*>()->isEnabled());
    }

    void strangersOnEitherSideAreTurnedAway() {
        LinkedGame game(galleryPath("companion"));
        QTcpSocket browser;
        browser.connectToHost("127.0.0.1", game.endpoint().port);
        browser.write("POST / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        QSignalSpy closed(&browser, &QTcpSocket::disconnected);
        QVERIFY(closed.wait());
        QCOMPARE(browser.bytesAvailable(), 0);
        durative_link* second = nullptr;
        durative_error error;
        QCOMPARE(durative_link_create(nullptr, game.endpoint().port, &second, &error), DURATIVE_FAILED);
        QVERIFY(QString(error.message).startsWith("cannot listen on 127.0.0.1:"));

        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        connect(&other, &QTcpServer::newConnection,
                [&] { other.nextPendingConnection()->write("HTTP/1.1 400 Bad Request\r\n"); });
        Studio studio;
        studio.game().attach({.port = other.serverPort()});
        QTRY_VERIFY(studio.game().problem().contains("not Durative"));
    }
};

DURATIVE_SUITE(GameLinkTest, "game_link");

} // namespace durative::test

#include "game_link_test.moc"
