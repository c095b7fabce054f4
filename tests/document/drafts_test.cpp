#include "core/document/stores/draft_store.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class DraftsTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const std::string _versionOne = contentsOf(sourcePath("tests/fixtures/versions/drafts.v1.sqlite"));

private slots:
    void versionOneOpensWhole() {
        DraftStore store(_scratch.write("old.sqlite", _versionOne).toStdString());
        QCOMPARE(store.owners().size(), 1U);
        const Draft draft = store.get(store.owners()[0]);
        QVERIFY(draft.untitled && draft.location == ":/templates/untitled.der.xml");
        QCOMPARE(characterFrom(draft.xml).name, "Zoë");
        QVERIFY(draft.edited && draft.parts.empty());
    }

    void partsAreReplacedAndRemovedWithTheirDraft() {
        DraftStore store(_scratch.filePath("parts.sqlite").toStdString());
        const std::vector<DraftPart> parts{{"take", "b", "<script/>"}, {"take", "a", "<script></script>"}};
        store.put({.owner = "one", .xml = "x", .parts = {{"fit", "old.csv", "<fit/>"}}});
        store.put({.owner = "one", .xml = "x", .edited = false, .parts = parts});
        QVERIFY(store.get("one").parts == parts && !store.get("one").edited);
        store.remove("one");
        QVERIFY(store.get("one").parts.empty());
    }

    void twoWritersShareAStoreAndTextStaysText() {
        const std::string path = _scratch.filePath("shared.sqlite").toStdString();
        DraftStore one(path);
        DraftStore other(path);
        const std::string tricky = "'); DROP TABLE drafts; --";
        one.put({"a", "x", false, "first"});
        other.put({tricky, tricky, true, tricky});
        one.put({"a", "x", false, "second"});
        QCOMPARE(other.get("a").xml, "second");
        other.remove("a");
        QVERIFY(one.owners() == std::vector{tricky} && one.get(tricky).xml == tricky);
    }

    void aForeignNewerOrDamagedFileIsLeftAlone() {
        constexpr std::size_t userVersionByte = 63;
        constexpr std::size_t applicationIdByte = 71;
        for (const auto& [place, cause] :
             {std::pair{userVersionByte, "newer"}, {applicationIdByte, "another program"}, {0, "not a database"}}) {
            std::string bytes = _versionOne;
            bytes[place] += 2;
            const QString path = _scratch.write("odd.sqlite", bytes);
            QString message;
            try {
                DraftStore(path.toStdString()).put({"a", "x", false, "y"});
            } catch (const std::runtime_error& error) {
                message = error.what();
            }
            VERIFY_CONTAINS(message, cause);
            QVERIFY(contentsOf(path) == bytes);
        }
    }
};

DURATIVE_SUITE(DraftsTest, "drafts");

} // namespace durative::test

#include "drafts_test.moc"
