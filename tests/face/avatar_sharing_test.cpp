#include "core/face/pose/lips.h"
#include "core/face/rig/rig.h"
#include "core/face/rig/shape_weights.h"
#include "tests/face/gltf_sketch.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

/// How an emotion's shape, blinks, gaze and speech share one face.
class AvatarSharingTest : public QObject {
    Q_OBJECT

    static Rig faulty(const QString& name) {
        return Rig(
            std::make_shared<Avatar>(loadAvatar(sourcePath("tests/fixtures/faults/avatars/" + name).toStdString())));
    }

    static Pose posed(Emotions emotions, int unit = 0, std::optional<Viseme> viseme = {}) {
        Pose pose{.emotions = emotions};
        if (unit != 0)
            pullUnit(pose, unit, 1);
        if (viseme)
            pose.visemes.at(static_cast<std::size_t>(*viseme)) = 1;
        return pose;
    }

    /// The furthest that a vertex moves, of those that this shape moves, or of all.
    static float travel(const Rig& rig, const Pose& pose, const char* shape = nullptr) {
        const Mesh& mesh = rig.avatar()->mesh;
        std::vector<Vertex> moved(mesh.vertices.size());
        std::vector<Vertex> marked = moved;
        rig.morph(pose, moved);
        blend(mesh, rig.previewWeights(shape ? shape : ""), marked);
        float furthest = 0;
        for (std::size_t i = 0; i < moved.size(); ++i)
            if (!shape || marked[i].position != mesh.vertices[i].position)
                furthest = std::max(furthest, glm::distance(moved[i].position, mesh.vertices[i].position));
        return furthest;
    }

private slots:
    void aBlinkGivesWayToEyesThatJoyHasShut() {
        const Rig rig = faulty("joy-shuts-eyes.vrm");
        const float shut = travel(rig, posed({}, 43), "Blink");
        QVERIFY(shut > 0);
        for (const double joy : {0.3, 0.6, 1.0})
            COMPARE_NEAR(travel(rig, posed({joy}, 43), "Blink"), shut, 0.1 * shut);
    }

    void speechTakesTheMouthAndLeavesJoyInTheEyes() {
        const Rig rig = faulty("joy-shuts-eyes.vrm");
        QVERIFY(travel(rig, posed({1}), "A") > 0);
        QCOMPARE(travel(rig, posed({1}, 0, Viseme::Pp), "A"), 0);
        QVERIFY(travel(rig, posed({1}, 0, Viseme::Aa), "A") <= 1.05 * travel(rig, posed({}, 0, Viseme::Aa), "A"));
        QCOMPARE(travel(rig, posed({1}, 0, Viseme::Pp), "Blink"), travel(rig, posed({1}), "Blink"));
    }

    void aStreamNeverAddsToAnEmotion() {
        for (const double strength : {0.2, 0.5, 1.0})
            for (const std::optional<Viseme> viseme : {std::optional<Viseme>(), {Viseme::Aa}, {Viseme::Pp}}) {
                std::map<std::string_view, float> sent;
                for (const auto& [name, weight] :
                     shapeWeights(posed({strength, 0, strength}, 43, viseme), FaceNames::Vrm0))
                    sent[name] = weight;
                const float felt = sent["Joy"] + sent["Sorrow"];
                COMPARE_NEAR(felt + sent["Blink_L"], 1.0, 1e-6);
                QVERIFY(felt + sent["A"] <= 1.000001);
                QCOMPARE(felt == 0, viseme == Viseme::Pp);
            }
    }

    void aFeelingThatLastsBlocksNothing() {
        GltfSketch sketch;
        for (const float side : {1.0F, 0.0F}) {
            const int moves = sketch.vectors({side, 0, 0, 1 - side, 0, 0, 0, 0, 0});
            sketch.primitive()["targets"].push_back({{"POSITION", moves}});
        }
        sketch.json["extensions"] = GltfSketch::Json::parse(R"({"VRMC_vrm": {"expressions": {"preset": {
            "sad": {"overrideBlink": "block", "morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]},
            "blink": {"morphTargetBinds": [{"node": 0, "index": 1, "weight": 1}]}}}}})");
        const Rig rig(std::make_shared<Avatar>(sketch.read()));
        QCOMPARE(rig.weights(posed({0, 0, 0.5}, 43)).at(1), 1);
        QCOMPARE(rig.weights(posed({0, 0, 1}, 43)).at(1), 0);
    }

    void anExpressionIsLimitedBeforeItsBinds() {
        COMPARE_NEAR(std::ranges::max(faulty("vrm1-half-bind.gltf").weights(posed({0, 0, 1, 1, 1}))), 0.5, 1e-6);
    }

    void eachRangeOfTheGazeHolds() {
        for (const int unit : {61, 62, 63, 64}) {
            QCOMPARE(travel(faulty("vrm1-gaze-0.gltf"), posed({}, unit)), 0);
            QCOMPARE(travel(faulty("vrm1-gaze-expression.gltf"), posed({}, unit)), 0);
            QCOMPARE(travel(faulty("vrm1-gaze-vertical0.gltf"), posed({}, unit)) > 0, unit < 63);
        }
    }

    void emotionsWithoutAShapeAreNamed() {
        const auto unshown = [](const Rig& rig) {
            return QString::fromStdString(unshownEmotions(*rig.avatar(), rig.bindings()));
        };
        VERIFY_CONTAINS(unshown(faulty("vowels-only.vrm")), ": happy, angry, sad, afraid, disgusted, surprised.");
        VERIFY_CONTAINS(unshown(rigOfNames({"Joy", "Angry", "Sorrow"})), ": surprised.");
        QCOMPARE(unshown(rigOfNames({"happy", "angry", "sad", "surprised"})), "");
    }
};

DURATIVE_SUITE(AvatarSharingTest, "avatar_sharing");

} // namespace durative::test

#include "avatar_sharing_test.moc"
