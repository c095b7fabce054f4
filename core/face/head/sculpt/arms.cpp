#include "core/face/head/sculpt/bones.h"
#include "core/face/head/sculpt/paint.h"
#include "core/face/head/sculpt/parts.h"

namespace durative::sculpt {
namespace {

Rib armRib(Vec middle, const Color& color, double halfWidth, double halfDepth, const Attachment& attachment) {
    return {{.position = middle, .color = color, .attachment = attachment}, forward, halfWidth, halfDepth};
}

/// From a round cap over the shoulder to a cuff.
Part sleeve(const ArmLine& arm, const Design& design) {
    // How far from the shoulder, and a share of the radius there.
    const std::vector<glm::dvec2> profile{{-2.2, 0.01}, {-2, 0.4},    {-1.4, 0.74}, {-0.4, 0.95}, {1, 1.03},
                                          {3, 1.02},    {6, 0.98},    {10, 0.93},   {13.5, 0.88}, {15.2, 0.88},
                                          {16.4, 0.92}, {17.6, 0.92}, {18.8, 0.88}, {20.5, 0.86}, {24, 0.8},
                                          {27.5, 0.72}, {29.2, 0.66}, {29.4, 0.6},  {31, 0.58},   {31.05, 0.3}};
    std::vector<Rib> ribs;
    for (const glm::dvec2 place : profile) {
        const double radius = design.armRadius * place.y;
        const Attachment attachment =
            place.x < 8 ? sharedBy(ShoulderBone, UpperArmBone, ramp(-5, 1.5, place.x))
                        : sharedBy(UpperArmBone, LowerArmBone, ramp(-2.2, 2.2, place.x - ArmLine::elbow));
        const double shade = place.x > 29.3 && !isAnimal(design.look)
                                 ? 0.55
                                 : mix(0.92, 0.74, ramp(2, 16, place.x)) + 0.2 * ramp(18, 26, place.x);
        ribs.push_back(armRib(arm.at(place.x), design.clothes * shade, radius, 1.08 * radius, attachment));
    }
    return dyedAs(isAnimal(design.look) ? Dye::Hair : Dye::Clothes, design.clothes,
                  tube(Material::Matte, Rig::Arm, ribs, 14));
}

Part palm(const ArmLine& arm, const Color& color) {
    // How far from the wrist, half the thickness, and half the breadth.
    const std::vector<Vec> profile{{-1.6, 1.15, 1.4}, {-0.5, 1.1, 1.4}, {0.5, 1.15, 1.65}, {1.7, 1.25, 2.2},
                                   {3.4, 1.12, 2.48}, {4.9, 0.92, 2.5}, {5.6, 0.66, 2.25}, {5.95, 0.01, 0.01}};
    std::vector<Rib> ribs;
    ribs.reserve(profile.size());
    for (const Vec place : profile)
        ribs.push_back(armRib(arm.inHand(place.x, 0), color * mix(0.7, 0.92, ramp(-1, 1.5, place.x)),
                              arm.handSize * place.y, arm.handSize * place.z,
                              sharedBy(LowerArmBone, HandBone, ramp(-1.2, 1, place.x))));
    return tube(Material::Skin, Rig::Arm, ribs, 12);
}

/// It has two bones, or one where they are the same.
Part digit(const std::function<Vec(double share)>& placeAt, double radius, std::size_t root, std::size_t tip,
           const Color& color) {
    const std::vector<glm::dvec2> profile{{-0.2, 1},    {0, 1.08},    {0.18, 1.02}, {0.38, 0.97}, {0.5, 1},
                                          {0.62, 0.94}, {0.85, 0.86}, {0.96, 0.6},  {1, 0.01}};
    std::vector<Rib> ribs;
    ribs.reserve(profile.size());
    for (const glm::dvec2 place : profile)
        ribs.push_back(armRib(placeAt(place.x), color * 0.9, radius * place.y, radius * place.y,
                              place.x < 0.3 ? sharedBy(HandBone, root, ramp(-0.2, 0.18, place.x))
                                            : sharedBy(root, tip, ramp(0.36, 0.64, place.x))));
    return tube(Material::Skin, Rig::Arm, ribs, 7);
}

} // namespace

void addArms(Parts& parts, const Design& design) {
    const ArmLine arm(design);
    const Color color = design.look == Look::Cat ? paleFur : bareSkin;
    addPair(parts, sleeve(arm, design));
    addPair(parts, palm(arm, color));
    addPair(parts,
            digit([&](double share) { return arm.onThumb(share); }, 0.8 * arm.handSize, ThumbBone, ThumbBone, color));
    for (std::size_t finger = 0; finger < fingerBones / 2; ++finger)
        addPair(parts, digit([&](double share) { return arm.onFinger(finger, share); }, 0.62 * arm.handSize,
                             FirstFingerBone + 2 * finger, FirstFingerBone + 2 * finger + 1, color));
}

} // namespace durative::sculpt
