#include "tests/capi/game.h"

namespace durative::test {

class CapiRunsTest : public QObject {
    Q_OBJECT

    using RunPointer = std::unique_ptr<durative_run, decltype(&durative_run_destroy)>;

    static RunPointer runOf(const durative_character* character, const char* script, const char* options = nullptr) {
        durative_run* run = nullptr;
        must(durative_run_create, character, script, nullptr, options, 2.0, &run);
        return {run, durative_run_destroy};
    }

    static QStringList eventsOf(const RunPointer& run, std::uint32_t wanted) {
        QStringList events;
        for (std::uint32_t i = 0; i < durative_run_event_count(run.get()); ++i) {
            std::uint32_t kind = 0;
            double time = 0;
            const char* name = nullptr;
            const char* target = nullptr;
            must(durative_run_event, run.get(), i, &kind, &time, &name, &target, nullptr);
            if (kind == wanted)
                events << QString("%1 %2 %3").arg(time, 0, 'f', 1).arg(name, target).trimmed();
        }
        return events;
    }

    static float shape(const Game& game, durative_instance her, std::uint32_t naming, std::string_view name,
                       bool idles = false) {
        std::vector<float> weights(durative_shape_count(naming));
        must(durative_face_shapes, game.world(), her, naming, idles, weights.data(), weights.size(), nullptr);
        for (std::uint32_t i = 0; i < weights.size(); ++i)
            if (durative_shape_name(naming, i) == name)
                return weights[i];
        throw std::runtime_error("no such shape");
    }

private slots:
    void aRunGivesWhatTheCommandPrints() {
        const CharacterPointer character = parsed(contentsOf(galleryPath("companion")));
        QCOMPARE(durative_script_name(character.get(), 1), "a week");
        const RunPointer run = runOf(character.get(), nullptr);
        const QList<QStringList> rows = runCli({"run", galleryPath("companion"), "--rate", "2"}).rows();
        QCOMPARE(durative_run_sample_count(run.get()) + 1, rows.size());
        QCOMPARE(durative_run_column_count(run.get()) + 1, rows.front().size());
        for (std::uint32_t column = 0; column + 1 < rows.front().size(); ++column) {
            QCOMPARE(durative_run_column_name(run.get(), column), rows.front()[column + 1]);
            for (qsizetype sample = 0; sample + 1 < rows.size(); ++sample)
                COMPARE_NEAR(durative_run_levels(run.get(), column)[sample], rows[sample + 1][column + 1].toDouble(),
                             1e-8);
        }
        QCOMPARE(durative_run_times(run.get())[3], 1.5);
        QVERIFY(eventsOf(run, DURATIVE_EVENT_ACTIVATION).contains("27.0 scowl"));
        QVERIFY(eventsOf(run, DURATIVE_EVENT_STATE).contains("0.0 warm Bren"));
        QVERIFY(!eventsOf(run, DURATIVE_EVENT_LINE).filter("56.6 I trusted you.").isEmpty());
    }

    void aScriptMayBeTextAndHaveChoices() {
        const CharacterPointer character = parsed(contentsOf(galleryPath("companion")));
        const char* script = R"(<script duration="3"><choice><option name="Kind"><impulse at="1" name="gift"/></option>
            <option name="Cruel"><impulse at="2" name="betrayal"/></option></choice></script>)";
        QCOMPARE(eventsOf(runOf(character.get(), script), DURATIVE_EVENT_ACTIVATION), QStringList{"1.0 smile"});
        QCOMPARE(eventsOf(runOf(character.get(), script, "cruel"), DURATIVE_EVENT_ACTIVATION),
                 QStringList{"2.0 scowl"});

        durative_run* run = nullptr;
        const auto refused = [&](durative_status status, const char* name, const char* preset, const char* options,
                                 double rate) {
            return refusal(status, durative_run_create, character.get(), name, preset, options, rate, &run);
        };
        VERIFY_CONTAINS(refused(DURATIVE_NOT_FOUND, "a weak", nullptr, nullptr, 1), "did you mean 'a week'?");
        VERIFY_CONTAINS(refused(DURATIVE_NOT_FOUND, nullptr, "tired", nullptr, 1), "unknown preset 'tired'");
        VERIFY_CONTAINS(refused(DURATIVE_NOT_FOUND, script, nullptr, "Mild", 1), "'Mild'");
        VERIFY_CONTAINS(
            refused(DURATIVE_BAD_ARGUMENT, R"(<script><impulse at="1" name="hug"/></script>)", nullptr, nullptr, 1),
            "script:1");
        VERIFY_CONTAINS(refused(DURATIVE_BAD_ARGUMENT, "a week", nullptr, nullptr, 1e5), "lower the rate");
        VERIFY_CONTAINS(refused(DURATIVE_BAD_ARGUMENT, nullptr, nullptr, nullptr, 0), "rate cannot be 0");
        QVERIFY(!run);
    }

    void aRigFindsTheShapesOfAMeshAndLeavesTheOthers() {
        Game game(actorXml());
        const durative_instance her = game.spawn(true);
        durative_rig* rig = nullptr;
        must(durative_rig_create, durative_world_character(game.world()), "Belly\n\nblendShape1.mouthSmile_L\r\nAU4_R",
             &rig);
        const std::unique_ptr<durative_rig, decltype(&durative_rig_destroy)> owned(rig, durative_rig_destroy);
        QVERIFY(!durative_rig_drives(rig, 0) && durative_rig_drives(rig, 2) && durative_rig_drives(rig, 3) &&
                !durative_rig_drives(rig, 4));
        must(durative_send, game.world(), her, 0, 1);
        game.advance(0.6);
        std::array<float, 5> weights{1, 1, 1, 1, 1};
        must(durative_rig_shapes, game.world(), her, rig, 0, weights.data(), weights.size(), nullptr);
        QVERIFY(weights[0] == 0 && weights[2] > 0.5 && weights[3] == 0 && weights[4] == 0);
    }

    void aFaceSmilesSpeaksAndBlinks() {
        Game game(actorXml());
        const durative_instance her = game.spawn(true);
        const durative_instance other = game.spawn(true);
        QVERIFY(durative_shape_count(DURATIVE_SHAPES_ARKIT) == 52 && durative_shape_count(3) == 0 &&
                !durative_shape_name(0, 99));
        must(durative_send, game.world(), her, 0, 1);
        game.advance(0.6);
        QVERIFY(shape(game, her, DURATIVE_SHAPES_ARKIT, "mouthSmileLeft") > 0.5 &&
                shape(game, her, DURATIVE_SHAPES_VRM1, "happy") > 0.5);
        QCOMPARE(shape(game, other, DURATIVE_SHAPES_VRM0, "Joy"), 0.0F);

        double length = 0;
        must(durative_say, game.world(), other, "Father, start the car", 3.0, &length);
        COMPARE_NEAR(length, 3.0, 1e-5);
        double widestWhileSpeaking = 0;
        double widestAfter = 0;
        double mostShut = 0;
        double mostApart = 0;
        for (int frame = 0; frame < 600; ++frame, game.advance(1.0 / 60)) {
            double& widest = frame < 200 ? widestWhileSpeaking : widestAfter;
            widest = std::max<double>(widest, shape(game, other, DURATIVE_SHAPES_VRM1, "aa"));
            const double lid = shape(game, other, DURATIVE_SHAPES_ARKIT, "eyeBlinkLeft", true);
            mostShut = std::max(mostShut, lid);
            mostApart = std::max(mostApart, lid - shape(game, her, DURATIVE_SHAPES_ARKIT, "eyeBlinkLeft", true));
            QCOMPARE(shape(game, other, DURATIVE_SHAPES_ARKIT, "eyeBlinkLeft"), 0.0F);
        }
        QVERIFY(widestWhileSpeaking > 0.5 && widestAfter == 0 && mostShut > 0.9 && mostApart > 0.5);
        const auto swayOf = [&](durative_instance one) {
            durative_head head{};
            must(durative_face_shapes, game.world(), one, DURATIVE_SHAPES_ARKIT, 1, nullptr, 0, &head);
            return head.yaw;
        };
        const std::array twins{game.spawn(), game.spawn()};
        for (const durative_instance twin : twins)
            must(durative_watch_face, game.world(), twin, 1);
        QVERIFY(swayOf(twins[0]) != swayOf(twins[1]));
        for (const durative_instance twin : twins)
            must(durative_set_idle_seed, game.world(), twin, 77);
        QCOMPARE(swayOf(twins[0]), swayOf(twins[1]));
        VERIFY_CONTAINS(refusal(DURATIVE_NOT_WATCHED, durative_say, game.world(), game.spawn(), "Hi", 0.0, nullptr),
                        "durative_watch_face");
        VERIFY_CONTAINS(refusal(DURATIVE_BAD_ARGUMENT, durative_say, game.world(), her, std::string(1001, 'a').c_str(),
                                0.0, nullptr),
                        "1000");
    }
};

DURATIVE_SUITE(CapiRunsTest, "capi_runs");

} // namespace durative::test

#include "capi_runs_test.moc"
