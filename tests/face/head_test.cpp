#include "core/face/avatar/avatar_file.h"
#include "core/face/avatar/mesh_glb.h"
#include "core/face/head/built_in_figure.h"
#include "core/face/pose/visemes.h"
#include "core/face/rig/rig.h"
#include "tests/support/suites.h"

#include <fmt/format.h>

#include <map>
#include <set>

Q_DECLARE_METATYPE(durative::Look)

namespace durative::test {

/// Indices of triangles.
using Facets = std::vector<std::size_t>;

/// A head, with its triangles sorted by what they show.
struct Anatomy {
    explicit Anatomy(Look look);

    [[nodiscard]] std::vector<Vertex> posed(const Pose& pose) const {
        std::vector<Vertex> vertices(mesh.vertices.size());
        blend(mesh, rig.weights(pose), vertices);
        return vertices;
    }

    [[nodiscard]] std::array<glm::vec3, 3> corners(const std::vector<Vertex>& vertices, std::size_t facet) const {
        const std::uint32_t* index = &mesh.indices[3 * facet];
        return {vertices[index[0]].position, vertices[index[1]].position, vertices[index[2]].position};
    }

    [[nodiscard]] glm::vec3 facing(const std::vector<Vertex>& vertices, std::size_t facet) const {
        const auto [a, b, c] = corners(vertices, facet);
        return glm::normalize(glm::cross(b - a, c - a));
    }

    Mesh mesh;
    Rig rig{std::make_shared<const Avatar>(avatarOf(mesh))};
    Facets skin;
    /// The skin that a resting face shows from the front: without the lids' rims and the inside of the mouth.
    Facets outerSkin;
    Facets eyes;
    /// With the tongue.
    Facets teeth;
};

/// What is nearest in each half millimetre of the face.
class DepthMap {
public:
    /// `slant` is the tangent of the angle from the front towards the left.
    DepthMap(const Anatomy& head, const std::vector<Vertex>& vertices, const Facets& facets, float slant = 0) {
        for (const std::size_t facet : facets) {
            std::array corners = head.corners(vertices, facet);
            for (glm::vec3& p : corners)
                p = inCells(p, slant);
            draw(corners[0], corners[1], corners[2]);
        }
    }

    /// Square millimetres in which this is in front, of those that `other` covers or of all.
    [[nodiscard]] double areaThrough(const DepthMap& other) const { return areaBefore(other, true); }
    [[nodiscard]] double areaShowing(const DepthMap& other) const { return areaBefore(other, false); }

    /// Whether a point is within a millimetre of the front, or nearer.
    [[nodiscard]] bool shows(glm::vec3 point) const {
        const glm::ivec2 cell = inCells(point, 0) + 0.5F;
        return std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < side &&
               point.z > _depths[cell.y * side + cell.x] - 0.001F;
    }

private:
    static constexpr int side = 300;
    /// Metres. What lies further back than this is not the face.
    static constexpr float backdrop = 0.02F;

    static glm::vec3 inCells(glm::vec3 p, float slant) {
        return {(p.x - slant * (p.z - 0.06F)) * 2000 + side / 2.0F, p.y * 2000 + side * 0.6F, p.z};
    }

    [[nodiscard]] double areaBefore(const DepthMap& other, bool coveredOnly) const {
        int cells = 0;
        for (std::size_t i = 0; i < _depths.size(); ++i)
            cells += _depths[i] > other._depths[i] && (!coveredOnly || other._depths[i] > backdrop) ? 1 : 0;
        return cells / 4.0;
    }

    void draw(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const glm::vec3 e = b - a;
        const glm::vec3 f = c - a;
        const float area = e.x * f.y - e.y * f.x;
        if (area <= 0)
            return;
        const int left = std::max(static_cast<int>(std::min({a.x, b.x, c.x})) + 1, 0);
        const int right = std::min(static_cast<int>(std::max({a.x, b.x, c.x})), side - 1);
        const int top = std::min(static_cast<int>(std::max({a.y, b.y, c.y})), side - 1);
        for (int y = std::max(static_cast<int>(std::min({a.y, b.y, c.y})) + 1, 0); y <= top; ++y)
            for (int x = left; x <= right; ++x) {
                const float u = ((x - a.x) * f.y - (y - a.y) * f.x) / area;
                const float v = ((y - a.y) * e.x - (x - a.x) * e.y) / area;
                const float depth = a.z + u * e.z + v * f.z;
                if (std::min({u, v, 1 - u - v}) >= -1e-4F)
                    _depths[y * side + x] = std::max(_depths[y * side + x], depth);
            }
    }

    std::vector<float> _depths = std::vector<float>(side * side, backdrop);
};

Anatomy::Anatomy(Look look) : mesh(builtInFigure({look})) {
    for (std::size_t facet = 0; facet < mesh.indices.size() / 3; ++facet) {
        const Surface& surface = mesh.surfaces[mesh.indices[3 * facet]];
        if (surface.skin > 0 && corners(mesh.vertices, facet)[0].z > 0.01F &&
            corners(mesh.vertices, facet)[0].y > -0.2F)
            skin.push_back(facet);
        else if (surface.roughness == 0.2F || surface.emission > 0)
            eyes.push_back(facet);
        else if (surface.roughness == 0.7F)
            teeth.push_back(facet);
    }
    Facets all = skin;
    all.insert(all.end(), eyes.begin(), eyes.end());
    const DepthMap view(*this, mesh.vertices, all);
    for (const std::size_t facet : skin) {
        const auto [a, b, c] = corners(mesh.vertices, facet);
        if (view.shows((a + b + c) / 3.0F) && facing(mesh.vertices, facet).z > 0.3F)
            outerSkin.push_back(facet);
    }
}

Pose withUnit(Pose pose, int unit, double weight) {
    for (const Side side : {Side::Left, Side::Right})
        pose.units[channelOf(unit, side)] = combined(pose.units[channelOf(unit, side)], weight);
    return pose;
}

Pose withViseme(Pose pose, std::string_view name) {
    pose.visemes.at(std::ranges::find(visemeNames, name) - visemeNames.begin()) = 1;
    return pose;
}

/// The six at full strength, and the neutral face.
std::map<std::string, Pose> emotionPoses() {
    std::map<std::string, Pose> poses{{"neutral", {}}};
    for (const Expression& expression : builtInExpressions())
        for (const ExpressionUnit& unit : expression.units)
            poses[expression.name] = withUnit(poses[expression.name], unit.actionUnit, unit.weight);
    return poses;
}

/// Square millimetres of teeth and tongue that show.
double mouthOpening(const Anatomy& head, const Pose& pose) {
    const std::vector<Vertex> vertices = head.posed(pose);
    return DepthMap(head, vertices, head.teeth).areaShowing(DepthMap(head, vertices, head.skin));
}

float luminanceOf(glm::vec3 color) {
    return glm::dot(color, glm::vec3(0.2126, 0.7152, 0.0722));
}

#define VERIFY_NONE(amount, where)                                                                                     \
    QVERIFY2((amount) == 0, qPrintable(QString("%1 in %2").arg(amount).arg((where).c_str())))

class HeadTest : public QObject {
    Q_OBJECT

    static void addLooks() {
        QTest::addColumn<Look>("look");
        QTest::newRow("youth") << Look::Youth;
        QTest::newRow("man") << Look::Man;
        QTest::newRow("woman") << Look::Woman;
    }

    static void addAllLooks() {
        addLooks();
        QTest::newRow("cat") << Look::Cat;
        QTest::newRow("monkey") << Look::Monkey;
    }

private slots:
    void everyUnitMovesIt_data() { addAllLooks(); }
    void everyUnitMovesIt() {
        QFETCH(Look, look);
        const Anatomy head(look);
        QCOMPARE(head.mesh.targets.size(), 37U);
        for (const ActionUnit& unit : actionUnits) {
            const std::vector<Vertex> vertices = head.posed(withUnit({}, unit.number, 1));
            float furthest = 0;
            for (std::size_t i = 0; i < vertices.size(); ++i) {
                QVERIFY(std::isfinite(glm::length(vertices[i].position + vertices[i].normal)));
                furthest = std::max(furthest, glm::distance(vertices[i].position, head.mesh.vertices[i].position));
            }
            QVERIFY2(furthest > 0.002F && furthest < 0.03F, unit.name.data());
        }
    }

    void aSidedTargetKeepsToItsSide() {
        const Mesh mesh = builtInFigure({Look::Youth});
        for (const MorphTarget& target : mesh.targets) {
            float leftOverRight = 0;
            for (const MorphTarget::Delta& delta : target.deltas)
                leftOverRight += glm::length(delta.change.position) * mesh.vertices[delta.vertex].position.x;
            if (target.name.find('_') != std::string::npos)
                QVERIFY2((leftOverRight > 0) == target.name.ends_with("_L"), target.name.c_str());
        }
    }

    void itFitsThePortrait_data() { addAllLooks(); }
    void itFitsThePortrait() {
        QFETCH(Look, look);
        for (const Vertex& vertex : builtInFigure({look}).vertices) {
            const glm::vec3 p = vertex.position;
            QVERIFY(p.y < 0.135F && (p.y < -0.1F || std::abs(p.x) < 0.117F));
            COMPARE_NEAR(glm::length(vertex.normal), 1.0, 1e-4);
        }
    }

    void theSkinHasNoSeamThatCouldTear_data() { addLooks(); }
    void theSkinHasNoSeamThatCouldTear() {
        QFETCH(Look, look);
        const Anatomy head(look);
        const auto edge = [&head](std::size_t facet, int from, int to) {
            return std::pair(head.mesh.indices[3 * facet + from % 3], head.mesh.indices[3 * facet + to % 3]);
        };
        std::multiset<std::pair<std::uint32_t, std::uint32_t>> edges;
        for (const std::size_t facet : head.skin)
            for (int corner = 0; corner < 3; ++corner)
                edges.insert(edge(facet, corner, corner + 1));
        for (const std::size_t facet : head.outerSkin)
            for (int corner = 0; corner < 3; ++corner)
                QCOMPARE(edges.count(edge(facet, corner + 1, corner)), 1U);
    }

    void theSkinNeverTurnsOver_data() { addLooks(); }
    void theSkinNeverTurnsOver() {
        QFETCH(Look, look);
        const Anatomy head(look);
        QVERIFY(head.outerSkin.size() > 8000);
        for (const auto& [name, emotion] : emotionPoses())
            for (const Pose& pose : {emotion, withUnit(emotion, 43, 1), withViseme(emotion, "aa"),
                                     withViseme(emotion, "ou"), withViseme(emotion, "PP")}) {
                const std::vector<Vertex> vertices = head.posed(pose);
                const auto turned = std::ranges::count_if(head.outerSkin, [&](std::size_t facet) {
                    return glm::dot(head.facing(vertices, facet), head.facing(head.mesh.vertices, facet)) <= 0;
                });
                VERIFY_NONE(turned, name);
            }
    }

    void aDepthMapNoticesWhatComesThroughTheSkin() {
        const Anatomy head(Look::Youth);
        const std::vector<Vertex> shut = head.posed(withUnit({}, 43, 1));
        std::vector<Vertex> pushed = head.mesh.vertices;
        for (Vertex& vertex : pushed)
            vertex.position.z += 0.006F;
        const DepthMap skin(head, shut, head.outerSkin);
        QVERIFY(DepthMap(head, pushed, head.eyes).areaThrough(skin) > 10);
        QVERIFY(DepthMap(head, pushed, head.teeth).areaThrough(skin) > 10);
    }

    void eyesStayBehindTheLids_data() { addLooks(); }
    void eyesStayBehindTheLids() {
        QFETCH(Look, look);
        const Anatomy head(look);
        for (const auto& [name, emotion] : emotionPoses())
            for (const double closed : {0.0, 0.25, 0.5, 0.75, 1.0})
                for (const int glance : {61, 63, 64}) {
                    const std::vector<Vertex> vertices =
                        head.posed(withUnit(withUnit(emotion, 43, closed), glance, 0.5));
                    const DepthMap eyes(head, vertices, head.eyes);
                    VERIFY_NONE(eyes.areaThrough(DepthMap(head, vertices, head.outerSkin)),
                                name + ", shut by " + std::to_string(closed));
                }
    }

    void aBlinkHidesTheEyes_data() { addAllLooks(); }
    void aBlinkHidesTheEyes() {
        QFETCH(Look, look);
        const Anatomy head(look);
        const auto showing = [&head](const Pose& pose, float slant) {
            const std::vector<Vertex> vertices = head.posed(pose);
            return DepthMap(head, vertices, head.eyes, slant).areaShowing(DepthMap(head, vertices, head.skin, slant));
        };
        for (const auto& [name, emotion] : emotionPoses()) {
            QVERIFY2(showing(emotion, 0) > 100, name.c_str());
            for (const float slant : {0.0F, 0.5F})
                VERIFY_NONE(showing(withUnit(emotion, 43, 1), slant), name);
        }
    }

    void teethStayBehindTheLips_data() { addAllLooks(); }
    void teethStayBehindTheLips() {
        QFETCH(Look, look);
        const Anatomy head(look);
        for (const auto& [name, emotion] : emotionPoses())
            for (std::size_t viseme = 0; viseme <= visemeNames.size(); ++viseme) {
                const std::string spoken(viseme < visemeNames.size() ? visemeNames[viseme] : "");
                const std::vector<Vertex> vertices = head.posed(spoken.empty() ? emotion : withViseme(emotion, spoken));
                const DepthMap teeth(head, vertices, head.teeth);
                VERIFY_NONE(teeth.areaThrough(DepthMap(head, vertices, head.outerSkin)),
                            fmt::format("{}, saying {}", name, spoken));
            }
    }

    void speechOpensAndShutsTheMouthInEveryEmotion_data() { addLooks(); }
    void speechOpensAndShutsTheMouthInEveryEmotion() {
        QFETCH(Look, look);
        const Anatomy head(look);
        QVERIFY(mouthOpening(head, {}) < 5);
        for (const auto& [name, emotion] : emotionPoses()) {
            const double wide = mouthOpening(head, withViseme(emotion, "aa"));
            QVERIFY2(mouthOpening(head, withViseme(emotion, "PP")) < 5, name.c_str());
            QVERIFY2(wide > 200 && mouthOpening(head, withViseme(emotion, "ou")) < 0.7 * wide, name.c_str());
        }
    }

    void speechLeavesTheEmotionInTheBrowsAndCorners() {
        for (const auto& [name, emotion] : emotionPoses())
            for (const std::string_view viseme : visemeNames) {
                const UnitWeights units = unitsWithSpeech(withViseme(emotion, viseme));
                QVERIFY(std::ranges::min(units) >= 0 && std::ranges::max(units) <= 1);
                for (const int unit : {1, 2, 4, 5, 6, 7})
                    COMPARE_NEAR(units[channelOf(unit, Side::Left)], emotion.units[channelOf(unit, Side::Left)], 1e-9);
                for (const int unit : {12, 15})
                    QVERIFY(units[channelOf(unit, Side::Left)] >= 0.4 * emotion.units[channelOf(unit, Side::Left)]);
            }
    }

    void skinToneDarkensTheSkinAndNothingMoves_data() { addLooks(); }
    void skinToneDarkensTheSkinAndNothingMoves() {
        QFETCH(Look, look);
        const Mesh own = builtInFigure({look});
        const auto tip = std::ranges::max_element(own.vertices, {}, [](const Vertex& v) { return v.position.z; });
        const auto nose = [&](const Mesh& mesh) { return mesh.surfaces[tip - own.vertices.begin()].color; };
        float lighter = 1;
        for (int tenths = 0; tenths <= 10; ++tenths) {
            const Mesh mesh = builtInFigure({look, tenths / 10.0});
            QVERIFY(std::ranges::equal(mesh.vertices, own.vertices, {}, &Vertex::position, &Vertex::position));
            const glm::vec3 color = nose(mesh);
            QVERIFY(color.r > color.g && color.g > color.b);
            QVERIFY(luminanceOf(color) < std::exchange(lighter, luminanceOf(color)));
        }
        QVERIFY(nose(builtInFigure({look, ownSkinTone(look)})) == nose(own));
        QVERIFY(nose(builtInFigure({look, 7})) == nose(builtInFigure({look, 1})));
        QVERIFY(nose(builtInFigure({look, std::nan("")})) == nose(builtInFigure({look, 0})));
    }

    void aGlbReadsBackAsTheSameHead() {
        const Mesh mesh = builtInFigure({Look::Woman});
        const Mesh read = readAvatar(writeGlb(mesh)).mesh;
        QVERIFY(std::ranges::equal(read.targets, mesh.targets, {}, &MorphTarget::name, &MorphTarget::name));
        // Materials put the triangles in another order, so this sums over them.
        const auto sumsOf = [](const Mesh& source) {
            std::vector<Vertex> vertices(source.vertices.size());
            Rig(std::make_shared<const Avatar>(avatarOf(source))).morph(emotionPoses().at("afraid"), vertices);
            std::array<double, 6> sums{};
            for (const std::uint32_t index : source.indices) {
                const glm::vec3 p = vertices[index].position;
                const Surface& surface = source.surfaces[index];
                const std::array parts{p.x * p.x,
                                       p.y,
                                       p.z,
                                       surface.color.g * p.y,
                                       surface.roughness * surface.skin,
                                       source.attachments[index].bones[0] * p.y};
                std::ranges::transform(sums, parts, sums.begin(), std::plus());
            }
            return sums;
        };
        QVERIFY(std::ranges::equal(sumsOf(read), sumsOf(mesh),
                                   [](double one, double other) { return std::abs(one / other - 1) < 1e-5; }));
    }

    void eachPartOfALikenessShows() {
        const Mesh own = builtInFigure({Look::Woman});
        const auto differs = [&own](Likeness likeness, bool inShape) {
            likeness.look = Look::Woman;
            const Mesh mesh = builtInFigure(likeness);
            const bool sameShape =
                std::ranges::equal(mesh.vertices, own.vertices, {}, &Vertex::position, &Vertex::position);
            return mesh.targets.size() == own.targets.size() && sameShape != inShape &&
                   (inShape || !std::ranges::equal(mesh.surfaces, own.surfaces, {}, &Surface::color, &Surface::color));
        };
        QVERIFY(differs({.hair = Hair::Combed}, true) && differs({.hair = Hair::None}, true));
        QVERIFY(differs({.age = 1}, true) && differs({.build = -1}, true) && differs({.jewellery = false}, true));
        QVERIFY(differs({.hairColor = "#d2a85e"}, false) && differs({.eyeColor = "#5c9cd8"}, false));
        QVERIFY(differs({.clothesColor = "#a83232"}, false));
        QVERIFY(!differs({.hair = Hair::Long}, true));
    }
};

DURATIVE_SUITE(HeadTest, "head");

} // namespace durative::test

#include "head_test.moc"
