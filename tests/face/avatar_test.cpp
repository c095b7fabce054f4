#include "core/face/avatar/meshopt_khr.h"
#include "core/face/rig/live_link.h"
#include "core/face/rig/rig.h"
#include "tests/face/gltf_sketch.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

namespace durative::test {

class AvatarTest : public QObject {
    Q_OBJECT

    using Json = GltfSketch::Json;

    static std::shared_ptr<const Avatar> withTargets(const std::vector<std::string>& names,
                                                     const char* extensions = "{}") {
        GltfSketch sketch;
        sketch.addTargets(names);
        sketch.json["extensions"] = Json::parse(extensions);
        return std::make_shared<Avatar>(sketch.read());
    }

    static Pose pulling(std::initializer_list<int> numbers, double left = 1, double right = 1) {
        Pose pose;
        for (const int number : numbers) {
            pose.units[channelOf(number, Side::Left)] = left;
            pose.units[channelOf(number, Side::Right)] = right;
        }
        return pose;
    }

    static QString listed(const std::vector<Binding>& bindings, const std::string& controlPrefix = {}) {
        QStringList pairs;
        for (const Binding& binding : bindings)
            if (binding.control.starts_with(controlPrefix))
                pairs << QString::fromStdString(binding.control + '>' + binding.shape);
        return pairs.join(' ');
    }

    static Vertex thirdVertex(const Avatar& avatar, const std::vector<float>& weights) {
        std::vector<Vertex> posed(avatar.mesh.vertices.size());
        blend(avatar.mesh, weights, posed);
        return posed.at(2);
    }

    static constexpr std::size_t aa = 10;

private slots:
    void everyTargetCanBeActiveAtOnce() {
        const auto avatar = withTargets(std::vector<std::string>(124, "AU12"));
        QCOMPARE(thirdVertex(*avatar, Rig(avatar).weights(pulling({12}))).position.z, 124);
    }

    void anAccessorWithoutAViewIsZerosPlusItsSparseValues() {
        GltfSketch sketch;
        sketch.primitive()["targets"] = {{{"POSITION", sketch.zeros()}}, {{"POSITION", sketch.sparseLift()}}};
        const Avatar avatar = sketch.read();
        QVERIFY(avatar.mesh.targets.at(0).deltas.empty());
        QVERIFY(thirdVertex(avatar, {1, 1}).position == glm::vec3(0, 1, 1));
    }

    void namesAreOnTheMeshElseThePrimitiveElseTheAccessor() {
        GltfSketch sketch;
        sketch.addTargets({"mesh"});
        sketch.primitive()["extras"]["targetNames"] = {"primitive"};
        sketch.json["accessors"].back()["name"] = "accessor";
        QCOMPARE(sketch.read().shapes.at(0).name, "mesh");
        sketch.json["meshes"][0].erase("extras");
        QCOMPARE(sketch.read().shapes.at(0).name, "primitive");
        sketch.primitive().erase("extras");
        QCOMPARE(sketch.read().shapes.at(0).name, "accessor");
    }

    void oneNameDrivesEveryMeshAndReplacesTheFilesWeight() {
        GltfSketch sketch;
        sketch.addTargets({"AU12", "plump"});
        sketch.json["meshes"][0]["weights"] = {0.5, 0.25};
        sketch.json["scenes"][0]["nodes"].push_back(
            sketch.add("nodes", {{"mesh", sketch.add("meshes", Json(sketch.json["meshes"][0]))}}));
        const Rig rig(std::make_shared<Avatar>(sketch.read()));
        QCOMPARE(rig.weights({}), (std::vector<float>{0, 0.25, 0, 0.25}));
        QCOMPARE(rig.weights(pulling({12})), (std::vector<float>{1, 0.25, 1, 0.25}));
        QCOMPARE(rig.previewWeights("plump"), (std::vector<float>{0, 1, 0, 1}));
    }

    void minusOneMeansAbsent() {
        GltfSketch sketch;
        sketch.primitive().update({{"material", -1}, {"indices", -1}, {"targets", {{{"POSITION", -1}}}}});
        sketch.primitive()["attributes"]["NORMAL"] = -1;
        sketch.json["nodes"][0]["skin"] = -1;
        QCOMPARE(sketch.read().mesh.indices, (std::vector<std::uint32_t>{0, 1, 2}));
    }

    void typeNormalisationAndStrideAreHonoured() {
        GltfSketch sketch;
        const int positions =
            sketch.accessor<std::int16_t>({0, 0, 0, 9, 5, 0, 0, 9, -32768, 32767, 0, 9}, GltfSketch::Short, "VEC3", 3);
        sketch.json["bufferViews"].back()["byteStride"] = 8;
        sketch.primitive()["attributes"]["POSITION"] = positions;
        QVERIFY(sketch.read().mesh.vertices.at(1).position == glm::vec3(5, 0, 0));
        sketch.json["accessors"][positions]["normalized"] = true;
        QVERIFY(sketch.read().mesh.vertices.at(2).position == glm::vec3(-1, 1, 0));
    }

    void meshoptIsUnpacked() {
        GltfSketch sketch;
        sketch.packPositions();
        QVERIFY(sketch.read().mesh.vertices.at(2).position == glm::vec3(0, 1, 0));
    }

    /// The cases were packed by the encoder of meshoptimizer 1.3, and unpacked by its decoder.
    void theNewerMeshoptIsUnpacked() {
        const auto bytesOf = [](const Json& text) {
            return QByteArray::fromBase64(text.get<std::string>().c_str()).toStdString();
        };
        for (const Json& one : Json::parse(contentsOf(sourcePath("tests/fixtures/meshopt.json")))) {
            const std::string packed = bytesOf(one["packed"]);
            const std::string expected = bytesOf(one["plain"]);
            std::string bytes(expected.size(), '\0');
            QVERIFY(isNewerMeshopt(packed));
            decodeNewerMeshopt(packed, one["stride"], bytes);
            if (one["filter"] == "COLOR")
                decodeMeshoptColors(one["stride"], bytes);
            QVERIFY(bytes == expected);
            QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                     decodeNewerMeshopt(packed.substr(0, 20), one["stride"], bytes));
        }
    }

    void dracoIsUnpacked() {
        draco::TriangleSoupMeshBuilder soup;
        soup.Start(1);
        const int positions = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        const std::array<glm::vec3, 3> corners{{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}}};
        soup.SetAttributeValuesForFace(positions, draco::FaceIndex(0), corners.data(), &corners[1], &corners[2]);
        draco::EncoderBuffer packed;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());
        GltfSketch sketch;
        const int view = sketch.view(*packed.buffer());
        for (Json& accessor : sketch.json["accessors"])
            accessor.erase("bufferView");
        sketch.json["extensionsRequired"] = {"KHR_draco_mesh_compression"};
        sketch.primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view},
                                                                          {"attributes", {{"POSITION", 0}}}};
        QVERIFY(std::ranges::is_permutation(sketch.read().mesh.vertices, corners, {}, &Vertex::position));
    }

    void aWholeNumberMayHaveAPoint() {
        GltfSketch sketch;
        sketch.json["accessors"][0].update(
            {{"bufferView", sketch.view<float>({9, 9, 9, 0, 0, 0, 1, 0, 0, 0, 5, 0})}, {"byteOffset", 12.0}});
        QVERIFY(sketch.read().mesh.vertices.at(2).position == glm::vec3(0, 5, 0));
    }

    void vrmShadersAndMapsAreRead() {
        GltfSketch sketch;
        sketch.addTexture("pixels");
        sketch.json["materials"][0].update(
            Json::parse(R"({"normalTexture": {"index": 0, "scale": 0.5}, "extensions": {"KHR_materials_unlit": {},
            "VRMC_materials_mtoon": {"shadeColorFactor": [0.5, 0, 0], "shadingToonyFactor": 0.75, "shadingShiftFactor": -0.25}}})"));
        const Material toon = sketch.read().parts.at(0).material;
        QVERIFY(!toon.unlit && toon.normalTexture && toon.normalScale == 0.5);
        QVERIFY(toon.toon == (Toon{.shade = {0.5, 0, 0}, .ramp = {0, 0.5}}));
        const Avatar old = loadAvatar(sourcePath("tests/fixtures/faults/avatars/vrm0-shader-only.gltf").toStdString());
        QVERIFY(old.parts.at(0).material.unlit && old.parts.at(1).material.toon);
    }

    void normalsAreDerivedWhereThereAreNoDeltas() {
        const auto avatar = withTargets({"lift"});
        QVERIFY(thirdVertex(*avatar, {0}).normal == glm::vec3(0, 0, 1));
        COMPARE_NEAR(thirdVertex(*avatar, {1}).normal.y, -std::sqrt(0.5), 1e-6);
    }

    void aMirroredNodeStillFacesOutwards() {
        GltfSketch sketch;
        sketch.json["nodes"][0]["scale"] = {-1, 1, 1};
        QVERIFY(sketch.read().mesh.vertices.at(0).normal == glm::vec3(0, 0, 1));
    }

    void materialsAreReadAndKtx2IsAWarning() {
        GltfSketch sketch;
        sketch.addTexture("pixels");
        sketch.json["materials"][0].update(
            Json::parse(R"({"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
                                                           "extensions": {"KHR_materials_unlit": {}}})"));
        const Material expected{.colorTexture = Texture(),
                                .alpha = Material::Alpha::Mask,
                                .cutoff = 0.25,
                                .doubleSided = true,
                                .unlit = true};
        QVERIFY(sketch.read().parts.at(0).material == expected);
        QCOMPARE(sketch.read().images.at(0).bytes, "pixels");

        sketch.addTexture("\xABKTX 20");
        const Avatar avatar = sketch.read();
        QVERIFY(avatar.images.at(0).bytes.empty() && avatar.parts.at(0).count == 3);
        VERIFY_CONTAINS(avatar.warnings.at(0).c_str(), "KTX2");
    }

    void aSkinIsPosedAndItsHeadIsFramed() {
        GltfSketch sketch;
        sketch.addSkin();
        sketch.json["nodes"][0]["translation"] = {7, 7, 7}; // ignored for a skinned mesh
        const Avatar avatar = sketch.read();
        QVERIFY(avatar.mesh.vertices.at(2).position == glm::vec3(0, 2.25, 0));
        QVERIFY(avatar.mesh.attachments[0].bones[0] == HipsBone && avatar.mesh.attachments[2].bones[0] == HeadBone);
        QVERIFY(avatar.mesh.skeleton.joints[HeadBone] == glm::vec3(0, 2, 0) && avatar.framing.centre.y > 2);
    }

    void eyeBonesGiveGaze() {
        GltfSketch sketch;
        sketch.addSkin();
        sketch.json["nodes"][2]["name"] = "LeftEye";
        const Rig rig(std::make_shared<Avatar>(sketch.read()));
        QVERIFY(thirdVertex(*rig.avatar(), rig.weights(pulling({64}))).position.z >
                0.05); // the eye's top rolls forward
    }

    void namesAreMatched() {
        const std::vector<std::pair<std::string, std::string>> controls{{"mouthSmileLeft", "AU12_L"},
                                                                        {"mouthSmile_L", "AU12_L"},
                                                                        {"BS_node.mouthSmileLeft", "AU12_L"},
                                                                        {"AK_44_MouthSmileLeft", "AU12_L"},
                                                                        {"AU_12_L_LipCornerPuller", "AU12_L"},
                                                                        {"AU12_LipCornerPuller", "AU12"},
                                                                        {"AU_61_EyesTurnLeft", "AU61"},
                                                                        {"eyeLookInLeft", "AU62"},
                                                                        {"Blink.R", "AU43_R"},
                                                                        {"Fcl_ALL_Joy", "happy"},
                                                                        {"viseme_aa", "viseme_aa"},
                                                                        {"vrc.v_aa", "viseme_aa"},
                                                                        {"viseme_U", "viseme_ou"},
                                                                        {"h_expressions.LsmileOpen_h", "AU12_L"},
                                                                        {"h_teeth.t_MouthOpen_h", "AU26"}};
        for (const auto& [name, control] : controls)
            QCOMPARE(listed(automaticBindings(*withTargets({name})), control), listed({{control, name}}));
        QCOMPARE(listed(automaticBindings(*withTargets({"Fcl_BRW_Angry", "jawLeft", "AU99", "plateau1"}))), "");
    }

    void nothingIsDrivenTwice() {
        const auto avatar = withTargets({"AU12", "AU12_L", "AU12_R", "mouthSmileLeft", "AU4", "Joy", "AU43", "AU45"});
        const std::vector<Binding> bindings = automaticBindings(*avatar);
        QCOMPARE(listed(bindings), "AU4>AU4 AU12_L>AU12_L AU12_R>AU12_R AU43>AU43");
        QCOMPARE(unmatchedShapes(*avatar, bindings),
                 (std::vector<std::string>{"AU12", "mouthSmileLeft", "Joy", "AU45"}));

        Pose happy = pulling({6, 12, 25});
        happy.emotions[0] = 1;
        QCOMPARE(Rig(avatar, std::vector<Binding>{{"happy", "Joy"}}).weights(happy),
                 (std::vector<float>{0, 0, 0, 0, 0, 1, 0, 0}));
    }

    void ownBindingsReplaceAutomaticOnes() {
        const auto avatar = withTargets({"AU12_L", "AU12_R", "AU4", "AU1", "grin"});
        QCOMPARE(listed(bindingsInForce(*avatar, std::vector<Binding>{{"AU12", "grin"}, {"AU4", ""}})),
                 "AU1>AU1 AU12>grin");
        QCOMPARE(bindingProblem(*avatar, {"AU12", "grin"}), "");
        VERIFY_CONTAINS(bindingProblem(*avatar, {"AU12", "smirk"}).c_str(), "no shape \"smirk\"");
        VERIFY_CONTAINS(bindingProblem(*avatar, {"AU3", "grin"}).c_str(), "no control");
        QCOMPARE(faceControls().size(), 21U * 3 + 4 + 15 + 6);
    }

    void speechUsesVisemeShapesElseActionUnits() {
        Pose pose;
        pose.visemes[aa] = 1;
        QVERIFY(Rig(withTargets({"AU26"})).weights(pose).at(0) > 0.2);
        QCOMPARE(Rig(withTargets({"AU26", "viseme_aa"})).weights(pose), (std::vector<float>{0, 1}));
    }

    void vrm0IsTurnedRoundAndMixesWhatItLacks() {
        const auto avatar = withTargets({"t0", "t1"}, R"({"VRM": {"blendShapeMaster": {"blendShapeGroups": [
            {"name": "Joy", "presetName": "joy", "binds": [{"mesh": 0, "index": 0, "weight": 50}]},
            {"name": "Cry", "presetName": "sorrow", "binds": [{"mesh": 0, "index": 1, "weight": 100}]},
            {"name": "Mad", "presetName": "angry", "binds": [{"mesh": 0, "index": 7, "weight": 100}]}]}}})");
        QVERIFY(avatar->mesh.vertices.at(1).position == glm::vec3(-1, 0, 0));
        const Rig rig(avatar);
        QCOMPARE(listed(rig.bindings()), "happy>Joy sad>Cry afraid>Cry disgusted>Cry");
        QCOMPARE(rig.weights({.emotions = {1}}), (std::vector<float>{0.5, 0}));
        VERIFY_CONTAINS(avatar->warnings.at(0).c_str(), "\"Mad\" has a bind that moves nothing");
        VERIFY_CONTAINS(bindingProblem(*avatar, {"angry", "Mad"}).c_str(), "moves nothing");
    }

    void vrm1OverridesAndBinaryExpressionsHold() {
        const Rig rig(withTargets({"t0", "t1", "t2"}, R"({"VRMC_vrm": {"expressions": {"preset": {
            "happy": {"overrideBlink": "blend", "morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]},
            "blink": {"morphTargetBinds": [{"node": 0, "index": 1, "weight": 1}]},
            "angry": {"isBinary": true, "morphTargetBinds": [{"node": 0, "index": 2, "weight": 1}]}}}}})"));
        Pose pose = pulling({43});
        pose.emotions = {0.25, 0.4};
        QCOMPARE(rig.weights(pose), (std::vector<float>{0.25, 0.75, 0}));
        QCOMPARE(rig.weights({.emotions = {0.25, 0.625}}), (std::vector<float>{0.25, 0, 1}));
    }

    void liveLinkRowsFitTheirHeader() {
        Pose pose = pulling({12}, 0.5, 0);
        pose.units[channelOf(61, Side::Left)] = pose.units[channelOf(61, Side::Right)] = 1;
        const QStringList header = QString::fromStdString(liveLinkHeader()).trimmed().split(',');
        const QStringList row = QString::fromStdString(liveLinkRow(pose, 3661 * 60 + 7, 60)).trimmed().split(',');
        QVERIFY(header.size() == 63 && row.size() == 63);
        QCOMPARE(row.first(2).join(' '), "01:01:01:07.000 61");
        QCOMPARE(header.sliced(17, 2).join(' '), "JawRight JawLeft");
        QCOMPARE(liveLinkNames()[15], "jawLeft");
        QStringList moved;
        for (qsizetype i = 2; i < row.size(); ++i)
            if (row[i] != "0.000000")
                moved << header[i] + '=' + QString::number(row[i].toDouble());
        QCOMPARE(moved.join(' '),
                 "EyeLookOutLeft=1 EyeLookInRight=1 MouthSmileLeft=0.5 LeftEyeYaw=-0.61 RightEyeYaw=-0.61");
    }
};

DURATIVE_SUITE(AvatarTest, "avatar");

} // namespace durative::test

#include "avatar_test.moc"
