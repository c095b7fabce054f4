#include "core/document/edit/companion_edits.h"
#include "editors/contract/range_table.h"
#include "editors/curves/envelope_canvas.h"
#include "editors/document/editing.h"
#include "editors/network/network_view.h"
#include "editors/traits/trait_slider.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

#include <QtWidgets>

namespace durative::test {

class CompanionEditingTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    QString companion() {
        return _scratch.write("companion.der.xml", contentsOf(sourcePath("resources/gallery/companion.der.xml")));
    }

    QString ofFormat1() {
        return _scratch.write("old.der.xml", R"(<character format="1" name="Old">
  <impulse name="poke"/>
  <dimension name="anger" decay="8"><effect impulse="poke" gain="0.5"/></dimension>
  <dimension name="calm" kind="mood" decay="80" rest="0.5"/>
  <script name="s" duration="20"><impulse at="1" name="poke"/></script>
</character>)");
    }

    static const Character& character(Studio& studio) { return *studio.document().character(); }
    static QString text(Studio& studio) { return QString::fromStdString(studio.document().text()); }

    static void select(Studio& studio, Origin origin) {
        studio.document().select({origin.node});
        settle();
    }

    static void clickNode(Studio& studio, const QString& name) {
        QTest::mouseClick(studio.find<NetworkView>(), Qt::LeftButton, {}, studio.nodePlace(name).toPoint());
        settle();
    }

    static void tick(Studio& studio, const QString& name) {
        QTest::mouseClick(studio.find<QCheckBox>(name), Qt::LeftButton, {}, {6, 8});
        settle();
    }

    template <class Widget>
    static bool shows(Studio& studio, const QString& name) {
        return std::ranges::any_of(studio.findChildren<Widget*>(), [&](const Widget* widget) {
            return widget->isVisible() && widget->accessibleName() == name;
        });
    }

    static QString cell(Studio& studio, const QString& table, int row, int column) {
        return studio.find<GridView>(table)->model()->index(row, column).data().toString();
    }

    static void typeInCell(Studio& studio, const QString& name, int row, int column, const QString& words) {
        auto* table = studio.find<GridView>(name);
        table->setFocus();
        table->setCurrentIndex(table->model()->index(row, column));
        studio.key(Qt::Key_F2);
        Studio::typeLine(words);
        settle();
    }

    static void addAndType(Studio& studio, const QString& button, const QString& words) {
        studio.click(button);
        settle();
        Studio::typeLine(words);
        settle();
    }

    static void chooseFromMenuOf(QWidget* control, const QString& entry) {
        QContextMenuEvent request(QContextMenuEvent::Mouse, {5, 5}, control->mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(control, &request);
        QWidget* menu = QApplication::activePopupWidget();
        const QList<QAction*> entries = menu->findChildren<QAction*>();
        const auto found = std::ranges::find(entries, entry, &QAction::text);
        QVERIFY(found != entries.end());
        (*found)->trigger();
        menu->close();
        settle();
    }

private slots:
    void aCompanionOfOnesOwnTakesFewSteps() {
        Studio studio(companion());
        int steps = 0;
        const auto step = [&steps](int count, const std::function<void()>& act) {
            steps += count;
            act();
            settle();
        };
        step(1, [&] { clickNode(studio, "grudge"); });
        step(1, [&] { studio.typeInto("half-life", "3 days"); });
        step(1, [&] { clickNode(studio, "gift"); });
        step(1, [&] { studio.typeInto("habituation", "70%"); });
        step(1, [&] { studio.click("People"); });
        int row = 2;
        for (const auto& person : {std::pair{"Ilya", "-0.3"}, {"Mara", "0.8"}, {"Tom", "0.1"}}) {
            step(2, [&] { addAndType(studio, "Add person", person.first); });
            step(1, [&] { typeInCell(studio, "People", row++, 2, person.second); });
        }
        step(1, [&] { studio.click("States and Replies"); });
        for (const char* state : {"glad when joy above 0.4", "wary when trust < -0.2, anger under 30%"})
            step(2, [&] { addAndType(studio, "Add state", state); });

        QVERIFY(steps < 30 && studio.document().isValid());
        QCOMPARE(studio.dimension("grudge").envelope.decay, 3 * 24 * 60);
        VERIFY_CONTAINS(text(studio), R"(decay="3d")");
        QCOMPARE(findNamed(character(studio).impulses, "gift")->habituation, 0.7);
        QCOMPARE(cell(studio, "States", 7, 1), "when trust below -0.2 and anger below 0.3");
        QVERIFY(!text(studio).contains("was="));
        studio.pauseAt(1);
        QCOMPARE(cell(studio, "States", 4, 3), "● Bren, Mara");
        QCOMPARE(cell(studio, "States", 7, 3), "● Ilya");
        QCOMPARE(cell(studio, "States", 0, 3), "");
    }

    void untickingLeavesAValidCharacterInOneStep() {
        Studio studio(companion());
        studio.document().edit("targets", [&](TreeEdit& edit) {
            const XmlNode set{.text = "set",
                              .attributes = {{"dimension", "trust"}, {"target", "Bren"}, {"level", "0"}}};
            addElement(edit, edit.root().origin.node,
                       {.text = "preset", .attributes = {{"name", "p"}}, .children = {set}});
            addElement(edit, edit.root().origin.node,
                       {.text = "bound", .attributes = {{"dimension", "trust"}, {"target", "Bren"}, {"min", "0"}}});
        });
        const QString before = text(studio);
        for (const char* name : {"trust", "anger"}) {
            select(studio, studio.dimension(name).origin);
            tick(studio, "directed");
            QVERIFY(studio.document().isValid() && !studio.dimension(name).isDirected);
        }
        QVERIFY(character(studio).people[1].rests.empty() && character(studio).bounds.back().target.empty());
        QVERIFY(!text(studio).contains("toward="));
        studio.document().history().undo();
        studio.document().history().undo();
        QCOMPARE(text(studio), before);
    }

    void aStateGoesWithTheLastLevelThatItWatches() {
        Studio studio(companion());
        select(studio, character(studio).states[1].whens[0].origin);
        studio.click("Remove this condition");
        select(studio, studio.dimension("anger").origin);
        studio.trigger("delete");
        QVERIFY(studio.document().isValid());
        QCOMPARE(namesOf(character(studio).states),
                 (std::vector<std::string_view>{"frightened", "cold", "warm", "calm"}));
    }

    void onlyWhatIsNewRaisesTheFormat() {
        Studio studio(ofFormat1());
        select(studio, studio.dimension("anger").origin);
        studio.typeInto("half-life", "2 min");
        studio.typeInto("description", "Quick to come");
        VERIFY_CONTAINS(text(studio), R"(format="1")");
        const QString before = text(studio);
        for (const char* halfLife : {"never", "3 days"}) {
            studio.typeInto("half-life", halfLife);
            QVERIFY(text(studio).contains(R"(format="2")") && studio.document().isValid());
            studio.document().history().undo();
            QCOMPARE(text(studio), before);
        }
        tick(studio, "directed");
        QVERIFY(studio.dimension("anger").isDirected && studio.find<NetworkView>()->graph().nodes[1].isDirected);
    }

    void aRenameLeavesOnlyTheSavedName() {
        Studio studio(ofFormat1());
        const NodeId anger = studio.dimension("anger").origin.node;
        const auto was = [&] { return textOf(*findNode(studio.document().root(), anger), "was"); };
        for (const char* name : {"rage", "fury"})
            setTyped(studio.document(), {anger}, "name", name);
        QVERIFY(was() == "anger" && character(studio).formerNames.present("dimension", "anger") == "fury");
        setTyped(studio.document(), {anger}, "name", "anger");
        QCOMPARE(was(), "");
        setTyped(studio.document(), {anger}, "name", "rage");
        QVERIFY(studio.files().save());
        setTyped(studio.document(), {anger}, "name", "fury");
        QCOMPARE(was(), "anger, rage");

        select(studio, {.node = anger});
        studio.trigger("duplicate");
        setTyped(studio.document(), {studio.dimension("fury 2").origin.node}, "name", "spite");
        QCOMPARE(text(studio).count("was="), 1);
    }

    void peopleStatesTraitsRepliesAndTheDayDecideWhatIsFelt() {
        Studio studio(companion());
        const auto changes = [&](Origin origin, const char* field, const char* value) {
            const std::size_t before = studio.document().behaviour();
            return setTyped(studio.document(), {origin.node}, field, value).isEmpty() &&
                   studio.document().behaviour() != before;
        };
        QVERIFY(changes(studio.document().root().origin, "day", "1 h"));
        QVERIFY(changes(character(studio).people[1].rests[0].origin, "level", "0.1"));
        QVERIFY(changes(character(studio).states[0].whens[0].origin, "above", "0.1"));
        QVERIFY(changes(character(studio).traits[0].origin, "value", "0.1"));
        QVERIFY(changes(character(studio).replies[0].origin, "state", "calm"));
        QVERIFY(!changes(character(studio).people[0].origin, "description", "You"));
    }

    void aTraitsSliderPreviewsAndIsOneStep() {
        Studio studio(companion());
        studio.click("Personality");
        studio.pauseAt(36);
        const double usual = studio.level("fear");
        auto* slider = studio.find<TraitSlider>("courage");
        const QPointF end(slider->width() - 1, 8);
        drag(slider, slider->rect().center(), end, {}, false);
        settle();
        COMPARE_NEAR(studio.level("fear"), 0.6 * usual, 1e-6);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, end.toPoint());
        QCOMPARE(studio.document().history().count(), 1);
        studio.click("Lock courage");
        QCOMPARE(findNamed(character(studio).traits, "courage")->locks.fields, std::vector<std::string>{"value"});

        select(studio, studio.dimension("fear").origin);
        QCOMPARE(studio.find<QLabel>("half-life with traits")->text(), "→ 1.5 s");
    }

    void aNumbersMenuAddsItToATrait() {
        Studio studio(companion());
        select(studio, studio.dimension("joy").origin);
        chooseFromMenuOf(studio.find<QLineEdit>("half-life"), "temper");
        QCOMPARE(character(studio).traits[0].links.at(2).parameter, "joy.decay");

        select(studio, studio.dimension("joy").origin);
        whenShown([](QWidget*) { Studio::typeLine("cheer"); });
        chooseFromMenuOf(studio.find<QLineEdit>("rest"), "New Trait…");
        const Trait& added = character(studio).traits.back();
        QVERIFY(added.name == "cheer" && added.links.at(0).parameter == "joy.rest");
        QVERIFY(shows<TraitSlider>(studio, "cheer") && studio.document().history().count() == 2);
    }

    void timesKeepTheirDaysAndNeverStaysNever() {
        Studio studio(companion());
        select(studio, studio.dimension("grudge").origin);
        QTest::keyClick(studio.find<QLineEdit>("half-life"), Qt::Key_Up);
        VERIFY_CONTAINS(text(studio), R"(decay="2.05d")");
        auto* canvas = studio.find<EnvelopeCanvas>("Envelope");
        drag(canvas, canvas->handlePosition("decay"), canvas->handlePosition("decay") + QPointF(30, 0));
        QVERIFY(studio.dimension("grudge").envelope.decay > 2.2 * 24 * 60 &&
                studio.find<QLineEdit>("half-life")->text().endsWith(" d"));

        select(studio, studio.dimension("trust").origin);
        QTest::keyClick(studio.find<QLineEdit>("half-life"), Qt::Key_Down);
        QCOMPARE(studio.dimension("trust").envelope.decay, endless);

        studio.playback().chooseScript("a week");
        select(studio, character(studio).scripts[1].events[2].origin);
        studio.trigger("duplicate");
        QCOMPARE(character(studio).scripts[1].events.back().at, toMicros(24 * 60 + 1));
    }

    void fieldsShowWhereTheyApply() {
        Studio studio(companion());
        select(studio, findNamed(character(studio).impulses, "insult")->origin);
        QVERIFY(!shows<QLineEdit>(studio, "recovery") && !shows<QLineEdit>(studio, "was"));
        studio.typeInto("habituation", "0.2");
        settle();
        QCOMPARE(studio.find<QLineEdit>("recovery")->placeholderText(), "never");
        for (const char* name : {"joy", "anger"}) {
            select(studio, studio.dimension(name).effects[0].origin);
            QCOMPARE(shows<QComboBox>(studio, "toward"), studio.dimension(name).isDirected);
        }
        select(studio, character(studio).bounds[0].origin);
        studio.typeInto("target", "Bren");
        studio.pick("dimension", "fear");
        settle();
        QVERIFY(studio.document().isValid() && !shows<QLineEdit>(studio, "target"));
    }

    void conditionsAreReadOrRefusedWithAdvice() {
        const Character known = characterFrom(contentsOf(companion()));
        QCOMPARE(conditionsText(parseConditions("When Anger is over 0,5 and trust<=-1", known)),
                 "anger above 0.5 and trust below -1");
        QVERIFY(parseConditions("otherwise", known).empty());
        for (const char* typed : {"angry above 1", "anger", "anger above", "anger 0.5", "anger above x", "> 1"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, parseConditions(typed, known));
    }

    void aChildRewordsAReplyAndAddsOne() {
        companion();
        const QString path = _scratch.write("child.der.xml", R"(<character extends="companion.der.xml"/>)");
        Studio studio(path);
        studio.click("States and Replies");
        typeInCell(studio, "Replies", 2, 3, "So <emphasis>you</emphasis> again");
        addAndType(studio, "Add reply", "Fish & chips");
        typeInCell(studio, "Replies", 11, 3, R"(<impulse name="gift"/> no)");
        QVERIFY(studio.files().save());
        studio.openAndWait(path);
        QVERIFY(studio.document().isValid());
        QCOMPARE(character(studio).replies.at(2).line.text, "So you again");
        QCOMPARE(character(studio).replies.at(11).line.text, "Fish & chips");
    }

    void groupsAndPeopleAreBoundedAndProvoked() {
        Studio studio(companion());
        studio.document().edit("more", [](TreeEdit& edit) {
            const XmlNode input{.text = "input", .attributes = {{"dimension", "anger"}}};
            addElement(edit, edit.root().origin.node,
                       {.text = "group", .attributes = {{"name", "upset"}, {"directed", "true"}}, .children = {input}});
            addElement(edit, edit.root().origin.node,
                       {.text = "bound", .attributes = {{"dimension", "upset"}, {"target", "Bren"}, {"max", "0.9"}}});
        });
        studio.click("Personality");
        settle();
        QAbstractItemModel* bounds = studio.find<RangeTable>()->model();
        QCOMPARE(bounds->headerData(6, Qt::Vertical).toString(), "upset[Bren]");
        typeInCell(studio, "Bounds", 6, RangeModel::AtMost, "0.7");
        typeInCell(studio, "Bounds", 5, RangeModel::AtMost, "0.8");
        const std::vector<Bound> made = character(studio).bounds;
        QVERIFY(made.at(1).max == 0.7 && made.at(2).max == 0.8 && made[2].dimension == "upset" &&
                made[2].target.empty());

        studio.trigger("provoke");
        settle();
        studio.pick("Dimension", "upset");
        studio.pick("Person", "Bren");
        studio.click("Search");
        settle();
        studio.click("Add the Script and Play");
        QCOMPARE(character(studio).scripts.all().back().events.at(0).target, "Bren");
    }

    void aPositiveInfluenceInTheMatrixMakesItEasier() {
        Studio studio(ofFormat1());
        studio.click("Matrix");
        typeInCell(studio, "Matrix", 2, 0, "0.4");
        QCOMPARE(cell(studio, "Matrix", 2, 0), "0.4: easier");
        studio.pauseAt(1.1);
        const double eased = studio.level("anger");
        typeInCell(studio, "Matrix", 2, 0, "-0.4");
        QCOMPARE(cell(studio, "Matrix", 2, 0), "−0.4: harder");
        QVERIFY(studio.level("anger") < eased);
    }

    void typingAfterAMissedClickAddsNoNode() {
        Studio studio(ofFormat1());
        auto* network = studio.find<NetworkView>();
        QTest::mouseDClick(network, Qt::LeftButton, {}, {4, 4});
        studio.key(Qt::Key_A);
        QVERIFY(!QApplication::activePopupWidget() && !studio.document().isModified());
    }

    void aRenameEndsInTheGraphAndReachesTheInspector() {
        Studio studio(ofFormat1());
        clickNode(studio, "anger");
        studio.key(Qt::Key_F2);
        Studio::typeLine("rage");
        settle();
        QCOMPARE(QApplication::focusWidget(), studio.find<NetworkView>());
        QVERIFY(shows<QToolButton>(studio, "poke → rage"));
    }

    void onlyAValueThatCanBeSavedStarsTheTitle() {
        Studio studio(ofFormat1());
        clickNode(studio, "anger");
        studio.startTyping("half-life", "soon");
        QVERIFY(!studio.isWindowModified());
        studio.startTyping("half-life", "7");
        QVERIFY(studio.isWindowModified());
        studio.key(Qt::Key_Escape);
    }
};

DURATIVE_SUITE(CompanionEditingTest, "companion_editing");

} // namespace durative::test

#include "companion_editing_test.moc"
