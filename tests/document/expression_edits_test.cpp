#include "core/document/edit/expression_edits.h"
#include "core/model/facs.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"
#include "tests/support/workbench.h"
#include <random>

namespace durative::test {

class ExpressionEditsTest : public QObject {
    Q_OBJECT

private slots:
    void everySliderMoveIsReadBack() {
        Workbench bench(contentsOf(actorPath()));
        std::mt19937 random(3);
        const auto level = [&] { return static_cast<double>(random() % 3) / 2; };
        for (int move = 0; move < 200; ++move) {
            const int unit = std::array{6, 12, 14}.at(random() % 3);
            const Layer layer = random() % 2 == 0 ? Layer::Full : Layer::Resting;
            const Sides sides{level(), level()};
            const Expression before = *findExpression(bench.character(), "happy");
            TreeEdit edit = bench.edit();
            setUnits(edit, stateExpression(edit, "happy"), withSides(before.units, unit, layer, sides));
            const Expression after = *findExpression(characterFrom(bench.text()), "happy");
            QVERIFY(sidesOf(after.units, unit, layer) == sides);
            for (const ActionUnit& other : actionUnits)
                QVERIFY((other.number == unit && layer == Layer::Full) ||
                        sidesOf(after.units, other.number, Layer::Full) ==
                            sidesOf(before.units, other.number, Layer::Full));
        }
    }

    void anEmptiedExpressionStaysEmpty() {
        Workbench bench(characterXml(""));
        TreeEdit edit = bench.edit();
        setUnits(edit, stateExpression(edit, "sad"), {});
        const Expression sad = *findExpression(characterFrom(bench.text()), "sad");
        QVERIFY(std::ranges::all_of(sad.units, [](const ExpressionUnit& unit) { return unit.weight == 0; }));
    }

    void oneChangeLeavesTheRestAsItWasTyped() {
        Workbench bench(characterXml(
            R"(<expression name="smirk"><!-- why --><unit au="12" weight=".50"/><unit au="14"/></expression>)"));
        TreeEdit edit = bench.edit();
        setUnits(edit, stateExpression(edit, "smirk"),
                 withSides(bench.character().expressions[0].units, 14, Layer::Full, {0.3, 0}));
        const QString text = QString::fromStdString(bench.text());
        VERIFY_CONTAINS(text, R"(<unit au="12" weight=".50"/>)");
        VERIFY_CONTAINS(text, R"(<unit au="14" side="left" weight="0.3"/>)");
        QVERIFY(text.contains("why") && text.count("<unit") == 2);
    }
};

DURATIVE_SUITE(ExpressionEditsTest, "expression_edits");

} // namespace durative::test

#include "expression_edits_test.moc"
