#include "core/analysis/contract/contract.h"
#include "core/arena/arena.h"
#include "core/arena/built_in_files.h"
#include "core/arena/design_file.h"
#include "core/arena/lives.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QRegularExpression>

namespace durative::test {

class TagTest : public QObject {
    Q_OBJECT

    static constexpr std::uint64_t seed = 1000;

    struct Game {
        Arena arena;
        ArenaLog log;

        Game(const ArenaDesign& design, std::string_view condition)
            : arena(std::make_shared<const ArenaDesign>(design),
                    findNamed(design.conditions, condition) - design.conditions.data(), seed) {}

        Game& playTo(double seconds) {
            while (arena.now() < toMicros(seconds))
                arena.step(&log);
            return *this;
        }

        [[nodiscard]] double tally(std::string_view name) const {
            const std::vector<Tally> tallies = arena.snapshot().tallies;
            return findNamed(tallies, name)->value;
        }

        [[nodiscard]] const Thing& named(std::string_view name) const {
            return *std::ranges::find(arena.world().things(), name, &Thing::name);
        }

        /// The first with these words in it.
        [[nodiscard]] ArenaNewsItem arenaNewsItem(std::string_view words) const {
            const auto found = std::ranges::find_if(log.arenaNewsItems, [&](const ArenaNewsItem& one) {
                return one.words.find(words) != std::string::npos;
            });
            if (found == log.arenaNewsItems.end())
                throw std::runtime_error("no bulletin says " + std::string(words));
            return *found;
        }

        [[nodiscard]] std::ptrdiff_t marked() const {
            return std::ranges::count(arena.world().things(), true, &Thing::isMarked);
        }

        /// As `durative check` finds them in Jack's percepts.
        [[nodiscard]] std::vector<Violation> violations() const {
            const Script life = scriptOfLife(log.percepts, named("Jack").id, "life", arena.now());
            return checkContract(std::array{RunSpec{arena.world().design().roles[0].character, borrowed(life)}})
                .front()
                .verdict.violations;
        }
    };

    template <class Change>
    [[nodiscard]] ArenaDesign withJack(const Change& change) const {
        ArenaDesign design = _design;
        Character jack = *design.roles[0].character;
        change(jack);
        design.roles[0].character = std::make_shared<const Character>(std::move(jack));
        return design;
    }

    /// The built-in arena from copies of its files, with one piece of text replaced in them.
    static ArenaDesign editedArena(const QString& from, const QString& to) {
        const Scratch scratch;
        for (const char* name : {"tag.arena", "jack.der", "jill.der", "jack.behaviours", "jill.behaviours"}) {
            const std::string file = std::string(name) + ".xml";
            QString text = QString::fromStdString(readArenaFile(std::string(builtInFolder) + file));
            scratch.write(QString::fromStdString(file), text.replace(from, to).toStdString());
        }
        return loadArena(scratch.filePath("tag.arena.xml").toStdString());
    }

    template <class Action>
    static QString errorOf(const Action& action) {
        try {
            action();
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return {};
    }

    const ArenaDesign _design = loadArena("tag");
    const double _bound = _design.roles[0].character->bounds[0].max.value_or(0);

private slots:
    void theBoundHoldsAtHomeAndBreaksOnTheSparseMap() {
        QCOMPARE(_design.warnings, "");
        Game home(_design, "home");
        QVERIFY(home.playTo(600).violations().empty());
        QVERIFY(home.tally("times tagged") > 0);
        Game before(_design, "before");
        QCOMPARE(before.playTo(600).violations().at(0).blame.at(0).cause, "RunAway");
        QVERIFY(before.tally("mean stress") > _bound);
        QCOMPARE(before.tally("repairs"), 0.0);
    }

    void aRepairBringsStressBackWhileTheGameGoesOn() {
        QCOMPARE(_design.conditions[0].name, "after");
        Game game(_design, "after");
        game.playTo(600);
        const ArenaNewsItem broken = game.arenaNewsItem("The contract is broken: stress");
        QCOMPARE(game.arenaNewsItem("'RunAway' is to blame").at, broken.at);
        QCOMPARE(game.arenaNewsItem("'AvoidItPerson' failed at 'TurnAroundEnsureEscape'").at, broken.at);
        const ArenaNewsItem reload = game.arenaNewsItem("Reloaded");
        QVERIFY(reload.at > broken.at && reload.at < toMicros(180));
        QCOMPARE(reload.about, game.named("Jack").id);
        QVERIFY(reload.diff.starts_with("--- jack.behaviours.xml\n+++ jack.behaviours.xml\n@@ "));
        QVERIFY(game.tally("mean stress") < _bound);

        // The violation that it met is the one that the contract's own judge finds, and the only one.
        const std::vector<Violation> violations = game.violations();
        QCOMPARE(violations.size(), 1U);
        QVERIFY(std::abs(toSeconds(broken.at - violations[0].start) - violations[0].limit.grace) < 0.25);
    }

    void rehearsalsLeaveTheGameAsItIs() {
        const double reload = toSeconds(Game(_design, "after").playTo(180).arenaNewsItem("Reloaded").at);
        QVERIFY(Game(_design, "after").playTo(reload).named("Jack").at ==
                Game(_design, "before").playTo(reload).named("Jack").at);
    }

    void theSecondClauseRulesOutGivingUp() {
        const std::string givingUp = "prefer 'Daydream' to 'Escape'";
        const QString verdict =
            QString::fromStdString(Game(_design, "after").playTo(180).arenaNewsItem(givingUp).words);
        const auto match =
            QRegularExpression("^Rejected: .* stress averages ([\\d.]+), and it breaks \"shame[^\"]*\"\\.$")
                .match(verdict);
        QVERIFY2(match.hasMatch(), qPrintable(verdict));
        QVERIFY(match.captured(1).toDouble() < _bound);

        const ArenaDesign lax = withJack([](Character& jack) { jack.bounds.pop_back(); });
        QVERIFY(Game(lax, "after").playTo(180).arenaNewsItem(givingUp).words.starts_with("Would do"));

        // Played in earnest, it is calm because he is tagged again and again.
        Game idle(editedArena("name=\"Daydream\"", "name=\"Daydream\" priority=\"1\""), "before");
        const std::vector<Violation> violations = idle.playTo(600).violations();
        QVERIFY(idle.tally("mean stress") < _bound);
        QVERIFY(idle.tally("times tagged") > 2 * Game(_design, "before").playTo(600).tally("times tagged"));
        QVERIFY(!violations.empty());
        QVERIFY(std::ranges::all_of(violations, [](const Violation& one) { return one.limit.bound == 1; }));
    }

    void aCopyInTheMiddleOfARepairHasTheSameFuture() {
        const Micros broken = Game(_design, "after").playTo(180).arenaNewsItem("is to blame").at;
        Game game(_design, "after");
        Game copy = game.playTo(toSeconds(broken) + 3);
        QCOMPARE(copy.playTo(200).arenaNewsItem("Reloaded").diff, game.playTo(200).arenaNewsItem("Reloaded").diff);
        QVERIFY(copy.named("Jack").at == game.named("Jack").at);
    }

    void thePlayerIsTaggedAndTags() {
        Game game(_design, "before");
        QVERIFY(game.named("Jill").isMarked);
        game.arena.intervene({.what = ThingKind::Player, .spot = game.named("Jill").at + Spot{1.2, 0}}, &game.log);
        const std::string player = game.arena.world().player()->name;
        QCOMPARE(game.playTo(5).arenaNewsItem("Jill tags " + player).shout, "Tagged!");
        QVERIFY(game.arena.world().player()->isMarked);
        game.arena.intervene({.kind = InterventionKind::Deed, .thing = game.named("Jill").id, .name = "tag"},
                             &game.log);
        QCOMPARE(game.playTo(60).arenaNewsItem(player + " tags").shout, "Tagged!");
        QCOMPARE(game.marked(), 1);
    }

    void goesOnWhateverIsTakenAwayOrAdded() {
        Game game(_design, "after");
        game.arena.intervene({.what = ThingKind::Agent, .spot = {5, 5}, .name = "jack"}, &game.log);
        for (ThingId thing = 0; thing < 5; ++thing) {
            game.playTo(20 * (thing + 1))
                .arena.intervene({.kind = InterventionKind::Remove, .thing = thing}, &game.log);
            game.arena.step(&game.log);
            QCOMPARE(game.marked(), 1);
        }
        QCOMPARE(game.playTo(150).arena.snapshot().things.size(), 1U);
        QCOMPARE(game.arena.snapshot().things[0].doing, "searching");
    }

    void saysWhatItsFilesLack() {
        const QString slip = errorOf([] { editedArena("\"take cover\"", "\"take covre\""); });
        QVERIFY2(slip.contains(QRegularExpression("jack.behaviours.xml:\\d+: unknown act 'take covre'")),
                 qPrintable(slip));
        QVERIFY(errorOf([] {
                    editedArena("<behaviours role=\"jill\" file=\"jill.behaviours.xml\"/>", "");
                }).contains("the role 'jill' has no behaviours"));
        const ArenaDesign dreamless = withJack([](Character& jack) {
            std::erase_if(jack.impulses, [](const Impulse& impulse) { return impulse.name == "dream"; });
            for (Dimension& dimension : jack.dimensions)
                std::erase_if(dimension.effects, [](const Effect& effect) { return effect.impulse == "dream"; });
        });
        QVERIFY(errorOf([&] { Game(dreamless, "after").playTo(1); }).contains("unknown impulse 'dream'"));
    }
};

DURATIVE_SUITE(TagTest, "tag");

} // namespace durative::test

#include "tag_test.moc"
