#include "editors/network/network_view.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/theme/colors.h"

#include <QtWidgets>

namespace durative::test {

class NetworkLayoutTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static bool hasOverlaps(const Graph& graph) {
        return std::ranges::any_of(graph.nodes, [&graph](const Graph::Node& node) {
            return std::ranges::count_if(
                       graph.nodes, [&node](const Graph::Node& other) { return other.box.intersects(node.box); }) > 1;
        });
    }

    static std::map<std::string, QColor> colorsOf(const Character& character) {
        std::map<std::string, QColor> named;
        const CharacterColors colors(character);
        for (std::size_t i = 0; i < character.dimensions.size(); ++i)
            named[character.dimensions[i].name] = colors.dimensions[i];
        return named;
    }

    /// Each of its emotions has an impulse of its own, and all the impulses move the first one most.
    QString wideCharacter(int emotions) {
        QString body;
        QString shared;
        for (int i = 0; i < emotions; ++i) {
            body += QString("<impulse name='i%1'/><dimension name='e%1' kind='emotion'>"
                            "<effect impulse='i%1' gain='0.3'/></dimension>")
                        .arg(i);
            shared += QString("<effect impulse='i%1' gain='0.9'/>").arg(i);
        }
        body += "<dimension name='all' kind='mood'>" + shared + "</dimension>";
        return _scratch.write("wide.der.xml", characterXml(body.toStdString()));
    }

private slots:
    void aLargeNetworkCanBeReadAndScrolled() {
        Studio studio(wideCharacter(50));
        auto* network = studio.find<NetworkView>();
        QVERIFY(network->viewport().scale >= Viewport::readableScale && !hasOverlaps(network->graph()));
        QVERIFY(network->rect().contains(studio.nodePlace("e0").toPoint()));
        auto* bar = studio.find<QScrollBar>("Scroll the network");
        bar->setValue(bar->maximum());
        QVERIFY(network->rect().contains(studio.nodePlace("all").toPoint()));
    }

    void noTwoImpulsesShareAColour() {
        Studio studio(wideCharacter(50));
        QSet<QRgb> colors;
        const CharacterColors given(*studio.document().character());
        for (const QColor& color : given.impulses)
            colors << color.rgb();
        QCOMPARE(colors.size(), std::ssize(given.impulses));
    }

    void coloursStayWhenADimensionIsDeleted() {
        Studio studio(wideCharacter(5));
        std::map<std::string, QColor> expected = colorsOf(*studio.document().character());
        QTest::mouseClick(studio.find<NetworkView>(), Qt::LeftButton, {}, studio.nodePlace("e1").toPoint());
        studio.key(Qt::Key_Delete);
        expected.erase("e1");
        QVERIFY(colorsOf(*studio.document().character()) == expected);
    }

    void newNodesLandClearOfTheOthers() {
        Studio studio;
        auto* network = studio.find<NetworkView>();
        const std::size_t before = network->graph().nodes.size();
        for (const bool atPointer : {false, false, true, true, false}) {
            network->offerNodes(atPointer ? std::optional(studio.nodePlace("anger")) : std::nullopt);
            Studio::typeLine("emotion");
            settle();
        }
        QCOMPARE(network->graph().nodes.size(), before + 5);
        QVERIFY(!hasOverlaps(network->graph()));
    }

    void aWireMovesAtEitherEndWithItsValues() {
        Studio studio(_scratch.write("wire.der.xml", characterXml(R"(
            <impulse name="slap"/><impulse name="shout"/>
            <dimension name="anger" kind="emotion">
              <effect impulse="slap" gain="0.37"><filter><influence from="gloom" gain="0.2"/></filter></effect>
            </dimension>
            <dimension name="fear" kind="emotion"/><dimension name="gloom" kind="mood"/>)")));
        auto* network = studio.find<NetworkView>();
        drag(network, studio.beadPlace("slap", "anger"), studio.nodePlace("fear"));
        settle();
        drag(network, studio.beadPlace("slap", "fear"), studio.nodePlace("shout"));
        settle();
        QVERIFY(studio.dimension("anger").effects.empty());
        const Effect moved = studio.dimension("fear").effects.at(0);
        QVERIFY(moved.impulse == "shout" && moved.gain == 0.37 && moved.filters.at(0).influences.at(0).from == "gloom");

        studio.document().history().undo();
        studio.document().history().undo();
        QCOMPARE(studio.dimension("anger").effects.at(0).impulse, "slap");
    }

    void aMovedWireKeepsItsTraits() {
        Studio studio(_scratch.write("trait.der.xml", R"(<character format="2"><impulse name="slap"/>
            <dimension name="anger" kind="emotion"><effect impulse="slap"><filter/></effect></dimension>
            <dimension name="fear" kind="emotion"/>
            <trait name="temper">
              <scales parameter="slap/anger.gain" by="2"/><shifts parameter="slap/anger.peak.midpoint" by="0.1"/>
            </trait></character>)"));
        drag(studio.find<NetworkView>(), studio.beadPlace("slap", "anger"), studio.nodePlace("fear"));
        settle();
        const std::vector<TraitLink> links = studio.document().character()->traits.at(0).links;
        QCOMPARE(links.size(), 2U);
        QCOMPARE(links[0].parameter, "slap/fear.gain");
        QCOMPARE(links[1].parameter, "slap/fear.peak.midpoint");
    }

    void anOldNoticeLeavesAtTheNextEdit() {
        Studio studio;
        emit studio.document().notice("That did not work.");
        QCOMPARE(studio.statusBar()->currentMessage(), "That did not work.");
        studio.document().edit(
            "tune", [node = studio.dimension("anger").origin.node](TreeEdit& edit) { edit.set(node, "decay", "3"); });
        QCOMPARE(studio.statusBar()->currentMessage(), "");
    }
};

DURATIVE_SUITE(NetworkLayoutTest, "network_layout");

} // namespace durative::test

#include "network_layout_test.moc"
