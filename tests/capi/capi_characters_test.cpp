#include "core/base/limits.h"
#include "tests/capi/game.h"

#include <map>

namespace durative::test {

class CapiCharactersTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    static int readFrom(void* files, const char* path, const void** bytes, std::size_t* size) {
        const auto found = static_cast<Files*>(files)->find(path);
        if (found == static_cast<Files*>(files)->end())
            return 0;
        *bytes = found->second.data();
        *size = found->second.size();
        return 1;
    }

    static QString parseRefusal(const std::string& xml) {
        durative_character* character = nullptr;
        return refusal(DURATIVE_BAD_CHARACTER, durative_character_parse, xml.data(), xml.size(), &character);
    }

    static std::string childOf(const std::string& base) {
        return "<character format='1' name='Child' extends='" + base + "'><impulse name='own'/></character>";
    }

private slots:
    void keepsTheLayoutOfItsStructs() {
        QCOMPARE(sizeof(durative_error), 1024);
        QCOMPARE(sizeof(durative_impulse), 24);
        QCOMPARE(offsetof(durative_impulse, valence), 20);
        QCOMPARE(sizeof(durative_activation), 24);
        QCOMPARE(offsetof(durative_activation, strength), 20);
        QCOMPARE(sizeof(durative_breach), 16);
        QCOMPARE(sizeof(durative_unit_weight), 8);
    }

    void tellsItsVersionAndStatuses() {
        QCOMPARE(durative_api_level(), DURATIVE_API_LEVEL);
        QCOMPARE(durative_version(), DURATIVE_VERSION);
        QCOMPARE(durative_status_text(DURATIVE_OUT_OF_MEMORY), "out of memory");
        QCOMPARE(durative_status_text(DURATIVE_FAILED + 1), "unknown status");
        QCOMPARE(durative_status_text(-1), "unknown status");
    }

    void describesACharacter() {
        const CharacterPointer owner = parsed(variedXml());
        const durative_character* character = owner.get();
        QCOMPARE(durative_character_name(character), "Varied");
        QCOMPARE(durative_dimension_count(character), 5);
        QCOMPARE(durative_impulse_count(character), 2);
        QCOMPARE(durative_preset_count(character), 1);
        QCOMPARE(durative_bound_count(character), 2);
        QCOMPARE(durative_dimension_name(character, 3), "mood");
        QCOMPARE(durative_dimension_kind(character, 0), "activation");
        QCOMPARE(durative_dimension_kind(character, 4), "drive");
        QCOMPARE(durative_dimension_expression(character, 1), "happy");
        QCOMPARE(durative_dimension_expression(character, 4), "");
        QCOMPARE(durative_impulse_name(character, 1), "bad");
        QCOMPARE(durative_preset_name(character, 0), "glad");

        std::array<double, 3> values{};
        must(durative_dimension_range, character, 3, &values[0], &values[1], &values[2]);
        QCOMPARE(values, (std::array{-1.0, 1.0, 0.0}));
        std::uint32_t index = 9;
        must(durative_bound_limits, character, 0, &index, &values[0], &values[1], &values[2]);
        QCOMPARE(values, (std::array<double, 3>{-INFINITY, 0.5, 1}));
        QCOMPARE(index, 3);
        must(durative_bound_limits, character, 1, &index, nullptr, nullptr, nullptr);
        QCOMPARE(index, 4);
        must(durative_find_impulse, character, "bad", &index);
        QCOMPARE(index, 1);
        must(durative_find_preset, character, "glad", &index);
        QCOMPARE(index, 0);
    }

    void refusesWhatIsNotThere() {
        const CharacterPointer owner = parsed(variedXml());
        const durative_character* character = owner.get();
        std::uint32_t index = 9;
        QCOMPARE(refusal(DURATIVE_NOT_FOUND, durative_find_dimension, character, "angr", &index),
                 "unknown dimension 'angr'; did you mean 'anger'?");
        QCOMPARE(refusal(DURATIVE_BAD_ARGUMENT, durative_find_impulse, character, nullptr, &index), "name is NULL");
        QCOMPARE(refusal(DURATIVE_BAD_ARGUMENT, durative_find_preset, character, "glad", nullptr), "preset is NULL");
        QCOMPARE(refusal(DURATIVE_BAD_ARGUMENT, durative_find_preset, nullptr, "glad", &index), "character is NULL");
        QCOMPARE(index, 9);
        VERIFY_CONTAINS(
            refusal(DURATIVE_BAD_ARGUMENT, durative_dimension_range, character, 5, nullptr, nullptr, nullptr),
            "no dimension 5");
        VERIFY_CONTAINS(
            refusal(DURATIVE_BAD_ARGUMENT, durative_bound_limits, character, 2, &index, nullptr, nullptr, nullptr),
            "no bound 2");
        QVERIFY(!durative_dimension_name(character, 5) && !durative_dimension_kind(character, 5));
        QVERIFY(!durative_character_name(nullptr) && !durative_character_warnings(nullptr));
        QVERIFY(!durative_impulse_name(nullptr, 0) && durative_preset_count(nullptr) == 0);
    }

    void loadsAFileWithItsBase() {
        const Scratch folder;
        folder.write("bäse.xml", variedXml());
        durative_character* character = nullptr;
        must(durative_character_load, folder.write("子.xml", childOf("bäse.xml")).toUtf8().constData(), &character);
        const CharacterPointer owner(character, durative_character_destroy);
        QCOMPARE(durative_impulse_count(character), 3);

        const QByteArray missing = folder.filePath("missing.xml").toUtf8();
        VERIFY_CONTAINS(refusal(DURATIVE_CANNOT_READ, durative_character_load, missing.constData(), &character),
                        "missing.xml: cannot read it");
        const QByteArray orphan = folder.write("orphan.xml", childOf("missing.xml")).toUtf8();
        VERIFY_CONTAINS(refusal(DURATIVE_BAD_CHARACTER, durative_character_load, orphan.constData(), &character),
                        "orphan.xml:1: cannot extend 'missing.xml'");
        QCOMPARE(refusal(DURATIVE_BAD_ARGUMENT, durative_character_load, nullptr, &character), "path is NULL");
        QCOMPARE(character, owner.get());
    }

    void neverReadsTheDiskForBytes() {
        VERIFY_CONTAINS(parseRefusal(childOf(actorPath().toStdString())), "durative_character_load_with");
    }

    void loadsFromAnArchive() {
        Files files{{"people/child.xml", childOf("../bases/base.xml")},
                    {"bases/base.xml", variedXml()},
                    {"loop.xml", childOf("loop.xml")}};
        durative_character* character = nullptr;
        must(durative_character_load_with, "people/child.xml", readFrom, &files, &character);
        const CharacterPointer owner(character, durative_character_destroy);
        QCOMPARE(durative_impulse_count(character), 3);

        const auto load = [&](durative_status status, const char* path, durative_reader reader) {
            return refusal(status, durative_character_load_with, path, reader, &files, &character);
        };
        QCOMPARE(load(DURATIVE_CANNOT_READ, "other.xml", readFrom), "other.xml: the reader has no such file");
        VERIFY_CONTAINS(load(DURATIVE_BAD_CHARACTER, "loop.xml", readFrom), "bases in a row");
        QCOMPARE(load(DURATIVE_BAD_ARGUMENT, "loop.xml", nullptr), "read is NULL");
        VERIFY_CONTAINS(load(DURATIVE_FAILED, "a", [](void*, const char*, const void**, size_t*) -> int { throw 1; }),
                        "exception");
    }

    void reportsErrorsAndWarningsByLine() {
        VERIFY_CONTAINS(parseRefusal(characterXml("\n<dimension name='d' decay='-1'/>")), "<memory>:2: ");
        VERIFY_CONTAINS(parseRefusal(""), "<memory>:1: ");
        VERIFY_CONTAINS(parseRefusal("<script/>"), "<memory>:1: ");
        const CharacterPointer doubtful = parsed(characterXml("<dimension name='d' decay='1' odd='1'/>"));
        VERIFY_CONTAINS(durative_character_warnings(doubtful.get()), "<memory>:1: warning: ");
        durative_character* character = nullptr;
        QCOMPARE(refusal(DURATIVE_BAD_ARGUMENT, durative_character_parse, nullptr, 1, &character), "bytes is NULL");
        VERIFY_CONTAINS(refusal(DURATIVE_CANNOT_READ, durative_character_parse, "", limits::fileBytes + 1, &character),
                        "limit of 256 MB");
    }

    void cutsALongMessageBetweenLetters() {
        Files none;
        durative_character* character = nullptr;
        for (const char* start : {"", "a", "aa"}) {
            const QByteArray path = start + QByteArray("€").repeated(400);
            const QString message = refusal(DURATIVE_CANNOT_READ, durative_character_load_with, path.constData(),
                                            readFrom, &none, &character);
            QVERIFY2(message.endsWith("€...") && message.toUtf8().size() > 1016, qPrintable(message));
        }
    }
};

DURATIVE_SUITE(CapiCharactersTest, "capi_characters");

} // namespace durative::test

#include "capi_characters_test.moc"
