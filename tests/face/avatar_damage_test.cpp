#include "core/base/files.h"
#include "core/face/rig/rig.h"
#include "tests/face/gltf_sketch.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

#include <random>

namespace durative::test {

class AvatarDamageTest : public QObject {
    Q_OBJECT

    using Json = GltfSketch::Json;

    static GltfSketch everyFeature(bool vrm1) {
        GltfSketch sketch;
        sketch.addTargets({"AU12_L", "viseme_aa"});
        sketch.addSkin();
        sketch.addTexture("pixels");
        sketch.packPositions();
        const int normals = sketch.vectors({0, 0, 1, 0, 0, 1, 0, 0, 1});
        sketch.primitive()["attributes"].update({{"NORMAL", normals}, {"COLOR_0", normals}, {"TEXCOORD_0", normals}});
        sketch.primitive()["mode"] = 4;
        sketch.json["nodes"][1].update({{"rotation", {0, 0, 0, 1}}, {"scale", {1, 1, 1}}});
        sketch.json["extensions"] = Json::parse(vrm1 ? R"({"VRMC_vrm": {
            "humanoid": {"humanBones": {"head": {"node": 1}, "leftEye": {"node": 2}}},
            "expressions": {"preset": {"happy": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]}}}}})"
                                                     : R"({"VRM": {
            "humanoid": {"humanBones": [{"bone": "head", "node": 2}]}, "blendShapeMaster": {"blendShapeGroups": [
                {"name": "Joy", "presetName": "joy", "binds": [{"mesh": 0, "index": 1, "weight": 100}]}]}}})");
        return sketch;
    }

    static QString refusalOf(const std::string& bytes, const std::filesystem::path& folder = {}) {
        try {
            readAvatar(bytes, folder);
            return "accepted";
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }

    /// Counts it as refused, or as read and fit to draw, or else not at all.
    static void tally(const std::string& bytes, int& refused, int& sound) {
        try {
            const Rig rig(std::make_shared<Avatar>(readAvatar(bytes)));
            const Mesh& mesh = rig.avatar()->mesh;
            Pose pose;
            pose.units.fill(1);
            pose.emotions.fill(0.5);
            std::vector<Vertex> posed(mesh.vertices.size());
            blend(mesh, rig.weights(pose), posed);
            sound += std::ranges::max(mesh.indices) < posed.size() && rig.avatar()->extras.size() == posed.size() &&
                     std::isnormal(rig.avatar()->framing.scale) && std::ranges::all_of(posed, [](const Vertex& vertex) {
                         return std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z);
                     });
        } catch (const std::runtime_error& error) {
            refused += std::string_view(error.what()).starts_with("cannot use this avatar: ");
        }
    }

    static int rounds() { return std::max(1500, qEnvironmentVariableIntValue("DURATIVE_MUTATIONS")); }

private slots:
    void theCauseIsNamed() {
        const std::vector<std::tuple<std::string, Json, QString>> cases{
            {"/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression/bufferView", 0, "Draco data is damaged"},
            {"/extensionsRequired/0", "ACME_hair", "ACME_hair"},
            {"/asset/version", "1.0", "version 1.0"},
            {"/nodes/0/mesh", 9, "mesh 9"},
            {"/nodes/2/children/0", 1, "loop"},
            {"/skins/0/joints/1", 40, "node 40"},
            {"/textures/0/source", 3, "image 3"},
            {"/accessors/0/count", 2, "vertex 2 of only 2"},
            {"/accessors/0/count", 1 << 30, "limit of 2000000 vertices"},
            {"/accessors/1/byteOffset", 2, "accessor 1 runs past the end"},
            {"/images/256", Json::object(), "limit of 256 images"},
            {"/bufferViews/0/extensions/EXT_meshopt_compression/byteStride", 7, "meshopt"},
            {"/meshes/0/primitives/0/mode", 0, "no triangles"}};
        for (const auto& [path, value, cause] : cases) {
            GltfSketch sketch = everyFeature(false);
            sketch.json[Json::json_pointer(path)] = value;
            VERIFY_CONTAINS(refusalOf(sketch.glb()), cause);
        }
        VERIFY_CONTAINS(refusalOf(""), "not a glTF");
        VERIFY_CONTAINS(refusalOf("{\"asset\": "), "JSON is damaged");
        VERIFY_CONTAINS(refusalOf(GltfSketch().glb().substr(0, 99)), "cut short");
        VERIFY_CONTAINS(refusalOf("{\"a\":" + std::string(50'000, '[') + std::string(50'000, ']') + '}'), "nesting");
    }

    void onlyFilesBesideTheAvatarAreOpened() {
        const QTemporaryDir scratch;
        const std::filesystem::path outside = scratch.path().toStdString();
        const std::filesystem::path folder = outside / "avatar";
        std::filesystem::create_directory(folder);
        GltfSketch sketch;
        writeFile(outside / "data.bin", sketch.binary);
        writeFile(folder / "my data+.bin", sketch.binary);
        std::filesystem::create_symlink(outside / "data.bin", folder / "link.bin");
        const auto outcome = [&](const std::string& uri) {
            sketch.json["buffers"][0]["uri"] = uri;
            return refusalOf(sketch.json.dump(), folder);
        };
        QCOMPARE(outcome("my%20data+.bin"), "accepted");
        QCOMPARE(outcome("data:application/gltf-buffer;base64," +
                         QByteArray::fromStdString(sketch.binary).toBase64().toStdString()),
                 "accepted");
        VERIFY_CONTAINS(outcome("absent.bin"), "\"absent.bin\" is missing");
        const std::string absolute = outside / "data.bin";
        for (const std::string& uri :
             std::vector<std::string>{"../data.bin", "%2e%2e/data.bin", "link.bin", absolute, "file://" + absolute})
            VERIFY_CONTAINS(outcome(uri), "is not a file beside the avatar");
    }

    void loadingCanBeCancelled() {
        QVERIFY_THROWS_EXCEPTION(Cancelled, readAvatar(GltfSketch().glb(), {}, [](double) { throw Cancelled(); }));
    }

    void mutatedBytesAreReadOrRefused() {
        const GltfSketch sketch = everyFeature(false);
        const std::string whole = sketch.glb();
        std::mt19937 random(1);
        int refused = 0;
        int sound = 0;
        for (int round = 0; round < rounds(); ++round) {
            std::string bytes = whole;
            const std::size_t span = round % 2 ? bytes.size() : sketch.binary.size(); // most of the file is JSON
            for (int edits = round % 3; edits >= 0; --edits)
                bytes[bytes.size() - 1 - random() % span] = static_cast<char>(random());
            tally(bytes, refused, sound);
        }
        QCOMPARE(refused + sound, rounds());
        QVERIFY(refused > rounds() / 10 && sound > rounds() / 10);
    }

    void mutatedValuesAreReadOrRefused() {
        const Json values =
            Json::parse(R"([-2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 255, 5120, 5125, 5130, 2147483647, 4294967296,
            18446744073709551615, 0.5, 1e-30, 1e300, -1e300, "", "MAT4", "SCALAR", "INDICES", null, true, [], {}, [0, 0]])");
        const std::array sketches{everyFeature(false), everyFeature(true)};
        std::mt19937 random(2);
        int refused = 0;
        int sound = 0;
        for (int round = 0; round < rounds(); ++round) {
            GltfSketch sketch = sketches[round % 2];
            for (int edits = round % 3; edits >= 0; --edits) {
                Json* place = &sketch.json;
                do
                    place = &*std::next(place->begin(), static_cast<int>(random() % place->size()));
                while (place->is_structured() && !place->empty() && random() % 12 != 0);
                *place = values[random() % values.size()];
            }
            tally(sketch.glb(), refused, sound);
        }
        QCOMPARE(refused + sound, rounds());
        QVERIFY(refused > rounds() / 10 && sound > rounds() / 10);
    }
};

DURATIVE_SUITE(AvatarDamageTest, "avatar_damage");

} // namespace durative::test

#include "avatar_damage_test.moc"
