#include "core/face/acting/acted_run.h"
#include "core/face/avatar/avatar_animation.h"
#include "core/face/avatar/mesh_glb.h"
#include "core/face/head/built_in_figure.h"
#include "core/face/pose/gestures.h"
#include "core/face/pose/posture.h"
#include "core/face/rig/rig.h"
#include "tests/face/gltf_sketch.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QtEndian>

namespace durative::test {

class BodyTest : public QObject {
    Q_OBJECT

    using Json = GltfSketch::Json;

    static glm::vec3 placeOf(std::size_t bone, const Pose& pose, const Skeleton& skeleton = usualSkeleton()) {
        return poseBones(skeleton, pose).moved(bone, skeleton.joints.at(bone).value());
    }

    static Pose making(std::string_view gesture) {
        Pose pose;
        addGesture(pose.body.hands,
                   {static_cast<std::size_t>(std::ranges::find(gestureNames, gesture) - gestureNames.begin())}, 1, 0);
        return pose;
    }

    /// Its mode follows the level of `out`, and it speaks from 4 s to about 6 s.
    static ActedRun speaker(double outwardness, const std::string& face = {}) {
        const auto character = std::make_shared<Character>(characterFrom(characterXml(
            face + R"(<dimension name="out" kind="mood" decay="1e6"/><focus><input dimension="out"/></focus>
            <script duration="30"><set at="0" dimension="out" level=")" +
            std::to_string(outwardness) + R"("/>
            <say at="4">Listen to me, this is important</say></script>)")));
        return act({character, borrowed(character->scripts[0])});
    }

    static Json jsonOf(const std::string& glb) {
        return Json::parse(glb.substr(20, qFromLittleEndian<quint32>(&glb.at(12))));
    }

    /// The file with the first frame of its animation as its rest, as any player would show it.
    static Avatar firstFrameOf(const std::string& glb) {
        GltfSketch file;
        file.json = jsonOf(glb);
        file.binary = glb.substr(28 + qFromLittleEndian<quint32>(&glb.at(12)));
        const Json animation = file.json["animations"][0];
        for (const Json& channel : animation["channels"]) {
            const Json& values =
                file.json["accessors"][animation["samplers"][channel["sampler"].get<int>()]["output"].get<int>()];
            const Json& view = file.json["bufferViews"][values["bufferView"].get<int>()];
            std::vector<float> numbers(view["byteLength"].get<std::size_t>() / sizeof(float));
            std::memcpy(numbers.data(), &file.binary.at(view["byteOffset"]), view["byteLength"]);
            file.json["nodes"][channel["target"]["node"].get<int>()][channel["target"]["path"].get<std::string>()] =
                numbers;
        }
        return file.read();
    }

private slots:
    void armsHangFromAnyRestAndAlikeOnBothSides() {
        const Skeleton built = avatarOf(builtInFigure({})).mesh.skeleton;
        for (const Skeleton& skeleton : {usualSkeleton(), built, inTPose(built)}) {
            const glm::vec3 arm = placeOf(HandBone, {}, skeleton) - placeOf(UpperArmBone, {}, skeleton);
            QVERIFY(arm.y < -0.95F * skeleton.armLength() && arm.x > 0);
            for (std::size_t bone = ShoulderBone; bone < ShoulderBone + armBones; ++bone)
                COMPARE_NEAR(glm::distance(placeOf(bone, making("open"), skeleton) * glm::vec3(-1, 1, 1),
                                           placeOf(rightBone(bone), making("open"), skeleton)),
                             0.0, 1e-5);
        }
    }

    void everyGestureIsWithinReachAndBeforeTheBody() {
        for (std::size_t look = 0; look < lookNames.size(); ++look)
            for (const std::string_view name : gestureNames) {
                const Skeleton skeleton =
                    avatarOf(builtInFigure({.look = static_cast<Look>(look), .build = look % 2 == 0 ? 1.0 : 0}))
                        .mesh.skeleton;
                const Pose pose = making(name);
                const float ahead = placeOf(rightBone(HandBone), pose, skeleton).z - skeleton.front;
                QVERIFY2(ahead > 0, name.data());
                COMPARE_NEAR(ahead / skeleton.armLength(), pose.body.hands[1].place.z, 0.03);
            }
    }

    void sadnessSlumpsAngerLeansInAndFearDrawsBack() {
        const auto moved = [](std::size_t bone, const Emotions& feelings, double size = 1) {
            Pose pose;
            addAttitude(pose, feelings, size, 0);
            return placeOf(bone, pose) - placeOf(bone, {});
        };
        QVERIFY(moved(HeadBone, {0, 0, 1}).y < -0.02F && moved(UpperArmBone, {0, 0, 1}).y < -0.02F);
        QVERIFY(moved(HeadBone, {0, 1}).z > 0.08F);
        QVERIFY(moved(HeadBone, {0, 0, 0, 1}).z < -0.04F && moved(UpperArmBone, {0, 0, 0, 1}).y > 0.02F);
        QVERIFY(moved(HeadBone, {1, 1, 1, 1}, 0) == glm::vec3(0));
    }

    void eachModeHasItsOwnHands() {
        const auto wristAt = [](const ActedRun& run, double seconds) {
            return placeOf(rightBone(HandBone), run.poseAt(toMicros(seconds), {}));
        };
        const float hanging = placeOf(HandBone, {}).y;
        QVERIFY(wristAt(speaker(-0.9), 3).x > 0); // across the body
        const glm::vec3 fidgeting = wristAt(speaker(-0.35), 3);
        QVERIFY(fidgeting.x < 0 && fidgeting.x > -0.1F && fidgeting.y > hanging + 0.1F);
        const ActedRun open = speaker(0.5);
        COMPARE_NEAR(wristAt(open, 3).y, hanging, 0.01);
        QVERIFY(wristAt(open, 5).x < -0.14F && wristAt(open, 5).y > hanging + 0.1F);
        COMPARE_NEAR(wristAt(open, 9).y, hanging, 0.01);
    }

    void handsNeverJump() {
        for (const double outwardness : {-0.9, -0.35, 0.5}) {
            const ActedRun run = speaker(outwardness);
            PosedBones before = poseBones(usualSkeleton(), run.poseAt(0, {}));
            for (Micros time = 0; time < run.duration; time += 20'000) {
                const PosedBones now = poseBones(usualSkeleton(), run.poseAt(time, {}));
                for (std::size_t bone = 0; bone < boneCount; ++bone)
                    QVERIFY2(std::abs(glm::dot(now.turns[bone], before.turns[bone])) > std::cos(0.3 / 2),
                             qPrintable(QString("%1 at %2").arg(boneName(bone).c_str()).arg(time)));
                before = now;
            }
        }
    }

    void anAuthorChoosesAndScalesGestures() {
        const auto raised = [](const std::string& gestures) {
            return speaker(0.5, "<face>" + gestures + "</face>").poseAt(toMicros(5), {}).body.hands[1].raised;
        };
        QCOMPARE(raised(""), 1);
        QCOMPARE(raised(R"(<gesture name="beat" size="0"/><gesture name="open" when="sad"/>)"), 0);
        COMPARE_NEAR(raised(R"(<gesture name="beat" size="0"/><gesture name="open" size="0.5"/>)"), 0.7, 1e-6);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, raised(R"(<gesture name="beat"/><gesture name="beat"/>)"));
    }

    void aStimulusIsStillAndEven() {
        QCOMPARE(speaker(-0.9).poseAt(toMicros(5), {.idleMotion = false}).body, Body());
        std::set<double> lefts;
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            Pose pose;
            pullUnit(pose, 12, 0.5);
            addAttitude(pose, {}, 1, seed);
            const auto [weaker, stronger] =
                std::minmax(pose.units[channelOf(12, Side::Left)], pose.units[channelOf(12, Side::Right)]);
            QVERIFY(stronger == 0.5 && weaker > 0.4 && weaker < 0.47);
            lefts.insert(pose.units[channelOf(12, Side::Left)]);
        }
        QVERIFY(lefts.size() > 2 && lefts.contains(0.5));
    }

    void bonesAreFoundByOtherToolsNames() {
        const std::vector<std::array<const char*, 4>> namings{
            {"mixamorig:LeftShoulder", "mixamorig:LeftArm", "mixamorig:LeftForeArm", "mixamorig:LeftHand"},
            {"clavicle_l", "upperarm_l", "lowerarm_l", "hand_l"},
            {"shoulder.L", "upper_arm.L", "forearm.L", "hand.L"},
            {"Bip01 L Clavicle", "Bip01 L UpperArm", "Bip01 L Forearm", "Bip01 L Hand"}};
        for (const auto& names : namings) {
            GltfSketch sketch;
            sketch.addSkin();
            sketch.json["skins"][0].erase("inverseBindMatrices");
            for (int parent = 1; const char* name : names) {
                const int node = sketch.add("nodes", {{"name", name}, {"translation", {1, 0, 0}}});
                sketch.json["nodes"][std::exchange(parent, node)]["children"].push_back(node);
                sketch.json["skins"][0]["joints"].push_back(node);
            }
            const Skeleton skeleton = sketch.read().mesh.skeleton;
            for (std::size_t bone = ShoulderBone; bone <= HandBone; ++bone)
                QVERIFY2(skeleton.joints[bone] == glm::vec3(bone - HeadBone, 0, 0) && !skeleton.joints[rightBone(bone)],
                         names[0]);
        }
    }

    void anExportPlaysAsTheScreenShows() {
        // Turned round and scaled as a whole, with a matrix where a bone must move.
        GltfSketch odd;
        const std::string plain = writeGlb(builtInFigure({}));
        odd.json = jsonOf(plain);
        odd.binary = plain.substr(28 + qFromLittleEndian<quint32>(&plain.at(12)));
        odd.json["extensions"]["VRM"]["specVersion"] = "0.0";
        odd.json["nodes"][HipsBone].update({{"rotation", {0, 1, 0, 0}}, {"scale", {2, 2, 2}}});
        Json& chest = odd.json["nodes"][ChestBone];
        chest["matrix"] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, chest["translation"][1], chest["translation"][2], 1};
        chest.erase("translation");
        Pose pose = making("hug");
        pullUnit(pose, 12, 0.5);
        addAttitude(pose, {0, 0, 1}, 1, 0);

        for (const std::string& file : {plain, odd.glb()}) {
            const Avatar played =
                firstFrameOf(animatedAvatar(file, {}, {}, {1, 30, [&pose](std::size_t) { return pose; }}));
            const Rig rig(std::make_shared<Avatar>(readAvatar(file)));
            std::vector<Vertex> exported(played.mesh.vertices.size());
            std::vector<Vertex> shown = exported;
            blend(played.mesh, played.restWeights, exported);
            rig.morph(pose, shown);
            carry(rig.avatar()->mesh, poseBones(rig.avatar()->mesh.skeleton, pose), shown);
            for (std::size_t i = 0; i < shown.size(); ++i)
                COMPARE_NEAR(glm::distance(exported[i].position, shown[i].position), 0.0, 1e-5);
        }
    }

    void anExportHoldsAllThatItNeeds() {
        GltfSketch sketch;
        sketch.addTargets({"AU12"});
        sketch.packPositions();
        sketch.json["images"] = {{{"uri", "data:image/png;base64,cGl4ZWxz"}}};
        const PoseFrames frames{3, 4, [](std::size_t) { return Pose(); }};
        const std::string glb = animatedAvatar(sketch.glb(), {}, {}, frames);
        const Json json = jsonOf(glb);
        QVERIFY(json["buffers"].size() == 1 && !json.contains("extensionsRequired") &&
                json["images"][0].contains("bufferView"));
        QVERIFY(json["accessors"][json["animations"][0]["samplers"][0]["input"].get<int>()]["max"][0] == 0.5);
        QVERIFY(readAvatar(glb).mesh.vertices.at(2).position == glm::vec3(0, 1, 0));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, animatedAvatar(GltfSketch().glb(), {}, {}, frames));
    }

    void aVrmAnimationHasWhatVrmRequires() {
        const Json json = jsonOf(vrmAnimation({}, {2, 30, [](std::size_t) { return Pose(); }}));
        const Json& own = json["extensions"]["VRMC_vrm_animation"];
        for (const char* bone : {"hips", "spine", "head", "leftUpperLeg", "rightFoot", "leftUpperArm", "rightHand"})
            QVERIFY2(own["humanoid"]["humanBones"].contains(bone), bone);
        QVERIFY(own["expressions"]["preset"].contains("happy") && !own["expressions"]["preset"].contains("lookUp"));
        QCOMPARE(json["animations"][0]["channels"].size(), boneCount - 1 + own["expressions"]["preset"].size() + 1);
    }
};

DURATIVE_SUITE(BodyTest, "body");

} // namespace durative::test

#include "body_test.moc"
