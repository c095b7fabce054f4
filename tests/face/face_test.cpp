#include "core/face/avatar/avatar_file.h"
#include "core/face/head/built_in_figure.h"
#include "core/face/pose/animator.h"
#include "core/face/pose/still_poses.h"
#include "core/face/rig/rig.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"
#include <QDir>

namespace durative::test {

class FaceTest : public QObject {
    Q_OBJECT

    static double unit(const Character& character, double seconds, int number, Side side = Side::Left) {
        return Animator(character)
            .poseAt(traceOf(character, character.scripts[0]), toMicros(seconds), {.idleMotion = false})
            .units[channelOf(number, side)];
    }

    static Character twoFaces(const std::string& more) {
        return characterFrom(characterXml("<impulse name='b'/>"
                                          "<dimension name='smile' kind='activation' decay='0.1' threshold='0.1' "
                                          "expression='happy'><effect impulse='a'/></dimension>"
                                          "<dimension name='scowl' kind='activation' decay='0.1' threshold='0.1' "
                                          "expression='angry'><effect impulse='b'/></dimension>" +
                                          more));
    }

private slots:
    void anActivationShowsItsExpressionAtItsStrength() {
        const Character character = twoFaces("<script><impulse at='1' name='a' intensity='0.6'/></script>");
        QCOMPARE(unit(character, 1, 12), 0);
        COMPARE_NEAR(unit(character, 1.35, 12), 0.95 * 0.6, 0.005);
        COMPARE_NEAR(unit(character, 2.5, 12), 0.6, 1e-3); // long after the activation itself has faded
        QCOMPARE(unit(character, 2.5, 4), 0);
        QVERIFY(unit(character, 6, 12) < 0.001);
    }

    void aNewExpressionReplacesTheOld() {
        const Character character = twoFaces("<script><impulse at='1' name='a'/><impulse at='1.8' name='b'/></script>");
        QVERIFY(unit(character, 1.9, 12) > 0.3 && unit(character, 1.9, 4) > 0.3);
        QVERIFY(unit(character, 2.5, 12) < 0.01 && unit(character, 2.5, 4) > 0.99);
    }

    void expressionsAtOneTimeMix() {
        const Character character = twoFaces("<script><impulse at='1' name='a'/><impulse at='1' name='b'/></script>");
        QVERIFY(unit(character, 2, 12) > 0.99 && unit(character, 2, 4) > 0.99);
    }

    void theFileOverridesAndAdds() {
        const std::string script = "<script><impulse at='0' name='a'/></script>";
        const Character smirk =
            twoFaces("<expression name='happy'><unit au='14' side='right' weight='0.5'/></expression>" + script);
        COMPARE_NEAR(unit(smirk, 1.5, 14, Side::Right), 0.5, 1e-3);
        QCOMPARE(unit(smirk, 1.5, 14, Side::Left) + unit(smirk, 1.5, 12), 0);
        QVERIFY(unit(twoFaces("<expression name='happy' hold='20'/>" + script), 15, 12) > 0.99);
        QVERIFY(unit(twoFaces("<expression name='pout'><unit au='18'/></expression>"
                              "<dimension name='p' kind='activation' decay='1' threshold='0' expression='pout'><effect "
                              "impulse='a'/></dimension>" +
                              script),
                     1, 18) > 0.9);
    }

    void aLastingEmotionTintsTheRestingFace() {
        const Character character =
            characterFrom(characterXml("<dimension name='sadness' decay='1e9' expression='sad'/><script><set at='1' "
                                       "dimension='sadness' level='0.5'/></script>"));
        QCOMPARE(unit(character, 1, 1), 0);
        COMPARE_NEAR(unit(character, 20, 1), 0.5 * 0.6, 1e-6);
    }

    void musclesNeverJump() {
        const Character character = actor();
        Script script = randomPresses(character, 60, 0.21);
        script.events.push_back({.kind = EventKind::Set, .at = toMicros(13), .name = "sadness", .value = 1});
        const Trace trace = traceOf(character, script);
        const Animator animator(character);
        Pose before = animator.poseAt(trace, 0, {.idleMotion = false});
        for (Micros time = 0; time < script.duration(); time += 4000) {
            const Pose pose = animator.poseAt(trace, time, {.idleMotion = false});
            for (std::size_t i = 0; i < pose.units.size(); ++i) {
                QVERIFY(pose.units[i] >= 0 && pose.units[i] <= 1);
                COMPARE_NEAR(pose.units[i], before.units[i], 0.08);
            }
            before = pose;
        }
    }

    void itBlinksGlancesAndBreathes() {
        const Character character = actor();
        const Trace trace = traceOf(character, {});
        const Animator animator(character);
        int blinks = 0;
        bool shut = false;
        double furthestGlance = 0;
        double deepestBreath = 0;
        for (Micros time = 0; time < toMicros(60); time += 10'000) {
            const Pose pose = animator.poseAt(trace, time, {});
            const bool wasShut = std::exchange(shut, pose.units[channelOf(43, Side::Left)] > 0.9);
            blinks += shut && !wasShut ? 1 : 0;
            furthestGlance = std::max(furthestGlance, pose.units[channelOf(61, Side::Left)]);
            deepestBreath = std::max(deepestBreath, pose.breath);
        }
        QVERIFY(blinks >= 12 && blinks <= 20);
        QVERIFY(furthestGlance > 0.2 && deepestBreath > 0.99);
    }

    void theHeadHasATargetForEveryUnit() {
        const Rig rig(std::make_shared<Avatar>(avatarOf(builtInFigure({Look::Youth}))));
        const Mesh& mesh = rig.avatar()->mesh;
        std::vector<Vertex> posed(mesh.vertices.size());
        for (const ActionUnit& actionUnit : actionUnits) {
            Pose pose;
            pose.units[channelOf(actionUnit.number, Side::Left)] =
                pose.units[channelOf(actionUnit.number, Side::Right)] = 1;
            blend(mesh, rig.weights(pose), posed);
            QVERIFY(!std::ranges::equal(posed, mesh.vertices, {}, &Vertex::position, &Vertex::position));
        }
    }

    void publicAvatarsEmoteAndUnpack() {
        const QDir folder(sourcePath("../shared/data/avatars"));
        if (!folder.exists())
            QSKIP("the public avatars are not in ../shared/data");
        for (const char* name : {"ict_facekit.glb", "Godette_vrm_v4.vrm", "VALID_Black_F_1_Util.glb"}) {
            const Rig rig(std::make_shared<Avatar>(loadAvatar(folder.filePath(name).toStdString())));
            for (const Expression& expression : builtInExpressions())
                QVERIFY2(rig.weights(poseOf(expression, false, 1)) != rig.weights({}), name);
        }
        const auto reach = [&folder](const char* name) {
            const Mesh mesh = loadAvatar(folder.filePath(name).toStdString()).mesh;
            std::vector<Vertex> lifted(mesh.vertices.size());
            blend(mesh, std::vector(1, 1.0F), lifted);
            double sum = 0;
            for (const std::uint32_t corner : mesh.indices)
                sum += glm::length(lifted[corner].position);
            return sum;
        };
        COMPARE_NEAR(reach("khronos/draco/MorphPrimitivesTest.gltf"), reach("khronos/MorphPrimitivesTest.glb"), 0.05);
    }
};

DURATIVE_SUITE(FaceTest, "face");

} // namespace durative::test

#include "face_test.moc"
