#include "core/face/head/sculpt/muscles.h"

namespace durative::sculpt {
namespace {

// Masks of the muscles.

/// Skin next to the lids moves less than the brow above it, or it would fold.
double forehead(const Site& s) {
    return s.onBrow ? 1 : ramp(-1.2, 3, s.p.y) * ramp(8.5, 3.2, s.p.y) * ramp(0.1, 2.2, s.eye.distance);
}

double innerForehead(const Site& s) {
    return ramp(5.0, 0.9, s.p.x) * forehead(s);
}

double outerForehead(const Site& s) {
    return bell(s.p.x - 4.6, 2.3) * forehead(s);
}

/// Lifts lowered skin off the eyeball.
double hood(const Site& s) {
    if (s.onBrow)
        return 0.9;
    return bell(s.eye.distance - 1.1, 0.9) * ramp(0, 0.8, std::sin(s.eye.angle)) * ramp(0, 0.7, s.eye.distance);
}

double cheek(const Site& s) {
    return blob(s.p, {3.9, -2.5, 6}, {2.1, 1.9, 4}) * ramp(0, 1.2, s.eye.distance);
}

/// The lips and a little round them.
double lips(const Site& s) {
    return ramp(1.55, 0.6, s.mouth.distance);
}

/// About 1 at the mouth's corner, and in proportion to x between the corners.
double widening(const Site& s) {
    return 0.61 * s.p.x * bell(s.p.x, 4.2) * bell(s.p.y - mouthLevel, 2.6) * s.clear * (1 - 0.88 * s.nose);
}

/// The shape of parted lips: 0 at the corner, and 1 in the middle.
double gape(const Site& s) {
    return mix(std::sin(std::pow(std::abs(s.sine), 1.25) * pi / 2), square(s.sine), ramp(0, 1.3, s.mouth.distance));
}

/// Under the cheekbone, where the skin is stretched thin as the jaw drops.
double hollow(const Site& s) {
    return blob(s.p, {4.5, -4.6, 4.2}, {1.5, 1.7, 2.6});
}

/// The muscle at the corner of the jaw, which bulges as the teeth clench.
Vec clenching(const Site& s) {
    return s.field.normal(s.p) * (0.32 * blob(s.p, {5.3, -5, 2.2}, {1.8, 1.7, 2.4}));
}

// Creases.

double foreheadLines(const Site& s) {
    const double wave = std::cos((s.p.y - 4.2 + 0.025 * square(s.p.x)) * 5.6);
    return square(0.5 + 0.5 * wave) * ramp(3.3, 4.1, s.p.y) * ramp(6.4, 5.3, s.p.y);
}

double frownLines(const Site& s) {
    return s.onBrow ? 0 : bell(s.p.x - 0.5 - 0.1 * (s.p.y - 2.4), 0.17) * bell(s.p.y - 2.6, 0.95);
}

double noseLines(const Site& s) {
    const double wave = std::cos((s.p.y + 0.45 * square(s.p.x)) * 9.5);
    return square(0.5 + 0.5 * wave) * blob(s.p, {0.3, -0.6, 7.5}, {1.0, 0.9, 3}) * ramp(0.2, 0.6, s.eye.distance);
}

double underEyeLine(const Site& s) {
    return bell(s.eye.distance - 0.52, 0.16) * ramp(0, -0.7, std::sin(s.eye.angle));
}

/// The fold from the wing of the nose past the corner of the mouth.
struct CheekFold {
    explicit CheekFold(const Site& s) {
        const double height = s.p.y + 5.3;
        const double beyond = (s.p.x - 2.85 + 0.23 * square(height)) / std::hypot(1, 0.46 * height);
        const double extent = ramp(-6.8, -5, s.p.y) * ramp(-2, -3.2, s.p.y) * ramp(1.1, 1.7, s.p.x);
        line = bell(beyond, 0.2) * extent;
        swell = ramp(-0.1, 0.9, beyond) * ramp(3.2, 0.6, beyond) * extent - 0.2 * line;
    }

    double line;
    double swell;
};

// The action units.

Pull innerBrowRaiser(const Site& s) {
    const double inner = innerForehead(s);
    return {s.slide(-0.05 * inner * ramp(0, 1, s.p.x), 1.75 * inner - 0.3 * outerForehead(s)) +
                s.lids(-0.04 - 0.17 * std::cos(s.eye.angle), 0),
            0.55 * foreheadLines(s) * inner};
}

Pull outerBrowRaiser(const Site& s) {
    const double outer = outerForehead(s);
    return {s.slide(0, 1.25 * outer) + s.lids(0.03 + 0.06 * std::cos(s.eye.angle), 0), 0.45 * foreheadLines(s) * outer};
}

Pull browLowerer(const Site& s) {
    const double knit = ramp(6.2, 1.0, s.p.x) * forehead(s);
    const double bulge = 0.15 * knit * bell(s.p.y - 2.4, 1.2) - 0.08 * frownLines(s);
    return {s.slide(-0.5 * knit * ramp(0, 1.8, s.p.x), -(s.onBrow ? 1.5 : 1.0) * knit, bulge) +
                s.lids(-0.15 + 0.28 * std::cos(s.eye.angle), 0) + s.pout(0.2 * hood(s)),
            0.75 * frownLines(s)};
}

Pull upperLidRaiser(const Site& s) {
    return {s.lids(0.28, -0.05)};
}

Pull cheekRaiser(const Site& s) {
    const double lift = cheek(s);
    return {s.slide(0.1 * lift, 0.5 * lift, 0.3 * lift) + s.lids(-0.03, 0.18 + 0.15 * square(std::sin(s.eye.angle))),
            0.3 * underEyeLine(s)};
}

Pull lidTightener(const Site& s) {
    return {s.lids(-0.08, 0.2), 0.25 * underEyeLine(s)};
}

Pull noseWrinkler(const Site& s) {
    const CheekFold fold(s);
    const double sneer = bell(std::hypot(s.p.x, 0.6) - 1.4, 1.5) * bell(s.p.y + 2.6, 2.0) *
                         ramp(0, 1.4, s.eye.distance) * ramp(-5.3, -3.6, s.p.y);
    const double brows = ramp(9, 1, s.p.x) * forehead(s);
    const double up = 0.65 * sneer + 0.25 * cheek(s) - 0.8 * brows;
    return {s.slide(0.15 * sneer * ramp(0, 1.2, s.p.x), up, 0.2 * fold.swell + 0.12 * cheek(s) - 0.06 * noseLines(s)) +
                s.lids(-0.2, 0.27) + s.pout(0.15 * hood(s)),
            1.3 * noseLines(s) + 0.55 * fold.line * ramp(-5.5, -4, s.p.y) + 0.3 * underEyeLine(s)};
}

Pull upperLipRaiser(const Site& s) {
    const CheekFold fold(s);
    const double up = 0.55 * s.upper * (0.9 + 0.35 * bell(s.p.x - 1.2, 0.8)) * s.nearMouth(1.9);
    return {s.slide(0, up, 0.16 * fold.swell + 0.1 * s.upper * lips(s)), 0.35 * fold.line};
}

Pull lipCornerPuller(const Site& s) {
    const CheekFold fold(s);
    const double up = 0.56 * s.nearCorner(2.4) + 0.14 * s.nearMouth(1.6) + 0.15 * cheek(s);
    const double swell = 0.18 * fold.swell * ramp(-2.2, -5, s.p.y) + 0.2 * cheek(s) - 0.08 * lips(s);
    return {s.slide(0.9 * widening(s), up, swell), 0.3 * fold.line * ramp(-3, -5, s.p.y)};
}

/// The lids droop with it, so that one side alone shows contempt and not a friendly smirk.
Pull dimpler(const Site& s) {
    const CheekFold fold(s);
    const double dimple = blob(s.p, {2.55, -5.1, 7}, {0.25, 0.6, 3});
    const double up = 0.2 * s.nearCorner(1.4) - 0.25 * s.sine * s.mouth.distance * s.nearMouth(0.9);
    return {s.slide(0.1 * s.nearCorner(1.6), up, 0.15 * fold.swell - 0.12 * dimple) + s.lids(-0.2, 0.08),
            0.7 * dimple + 0.3 * fold.line};
}

Pull lipCornerDepressor(const Site& s) {
    const double line = bell(s.p.x - 2.45 + 0.3 * (s.p.y + 5.7), 0.2) * bell(s.p.y + 5.9, 0.6);
    return {s.slide(0.1 * s.nearCorner(1.6), -1.05 * s.nearCorner(2.0)), 0.3 * line};
}

Pull lowerLipDepressor(const Site& s) {
    const double down = (s.sine < 0 ? gape(s) : 0) * s.nearMouth(1.9);
    return {s.slide(0.1 * s.cosine * down, -0.55 * down, 0.1 * s.lower * lips(s))};
}

Pull chinRaiser(const Site& s) {
    const double chin = blob(s.p, {0, -7.9, 7}, {1.9, 1.3, 3});
    const double line = bell(s.p.y - mouthLevel + 1.3 + 0.15 * square(s.p.x), 0.22) * bell(s.p.x, 1.2);
    return {s.slide(0, 0.28 * bell(s.p.x, 1.8) * s.nearMouth(1.5) + 0.3 * chin, 0.25 * chin) +
                s.pout(0.25 * s.lower * lips(s)),
            0.4 * line};
}

Pull lipPucker(const Site& s) {
    const double swelling = 0.1 * s.sine * lips(s) * ramp(0, 0.5, s.mouth.distance);
    return {
        s.slide(-0.6 * widening(s) - 0.4 * s.nearCorner(2.2), swelling - 0.24 * s.nearCorner(1.8), -0.25 * hollow(s)) +
        s.pout(0.7 * s.nearMouth(1.3))};
}

Pull lipStretcher(const Site& s) {
    const double down = 0.5 * s.nearCorner(2.0) + 0.1 * s.lower * s.nearMouth(1.5);
    return {s.slide(0.85 * widening(s), -down - 0.3 * hollow(s), -0.08 * lips(s)), 0.2 * CheekFold(s).line};
}

Pull lipFunneler(const Site& s) {
    return {s.slide(-0.3 * widening(s) - 0.2 * s.nearCorner(2.2),
                    0.33 * s.sine * s.nearMouth(1.3) - 0.1 * s.nearCorner(1.8)) +
            s.pout(0.55 * s.nearMouth(1.1))};
}

/// A small, hard mouth.
Pull lipTightener(const Site& s) {
    const double thinning = 0.3 * s.sine * s.mouth.distance * s.nearMouth(1.0);
    return {s.slide(-0.5 * widening(s), -thinning - 0.18 * s.nearCorner(1.6)) + s.pout(0.12 * s.nearMouth(1.0)) +
            clenching(s)};
}

/// A long line: the red rolls in, and the skin above and below it bulges.
Pull lipPressor(const Site& s) {
    const double d = s.mouth.distance;
    const double middle = std::abs(s.sine);
    const double rolling = 0.55 * s.sine * std::sqrt(middle) * d * s.nearMouth(1.1);
    return {s.slide(0.12 * widening(s), -rolling - 0.18 * s.nearCorner(1.6),
                    middle * (0.14 * bell(d - 1.1, 0.6) - 0.1 * s.nearMouth(0.6)) + 0.22 * hollow(s)),
            0.3 * s.lower * bell(d - 1.6, 0.3) * bell(s.p.x, 1.4)};
}

Pull lipsPart(const Site& s) {
    const double down = s.sine < 0 ? mix(s.lower, gape(s), 0.6) * s.nearMouth(2.4) : 0;
    return {s.slide(0, 0.26 * std::pow(s.upper, 1.5) * s.nearMouth(1.3) - 1.05 * down)};
}

Pull jawDropper(const Site& s) {
    const double atLips = 0.55 + (s.sine > 0 ? -0.55 : 0.45) * gape(s);
    const double share = mix(atLips, ramp(-2.2, -6.8, s.p.y), ramp(0.2, 3, s.mouth.distance)) * ramp(-5, 1, s.p.z);
    return {jawDrop(s.p) * share + s.slide(-0.45 * widening(s), 0.14 * s.upper * s.nearMouth(1.2), -0.3 * hollow(s))};
}

Pull eyesClosed(const Site& s) {
    return {s.lids(-0.22, -0.09, true)};
}

Pull eyesSideways(const Site& /*site*/) {
    return {};
}

Pull eyesUp(const Site& s) {
    return {s.lids(0.08, 0.04)};
}

Pull eyesDown(const Site& s) {
    return {s.lids(-0.19, -0.02)};
}

} // namespace

std::span<const Action> actions() {
    static const std::vector<Action> all{
        {1, innerBrowRaiser, true},
        {2, outerBrowRaiser, true},
        {4, browLowerer, true},
        {5, upperLidRaiser, true},
        {6, cheekRaiser, true},
        {7, lidTightener, true},
        {10, upperLipRaiser, true},
        {12, lipCornerPuller, true, 0.22, 0.18},
        {14, dimpler, true, 0.25, 0.42},
        {15, lipCornerDepressor, true},
        {20, lipStretcher, true},
        {43, eyesClosed, true},
        {9, noseWrinkler},
        {16, lowerLipDepressor},
        {17, chinRaiser},
        {18, lipPucker},
        {22, lipFunneler},
        {23, lipTightener},
        {24, lipPressor},
        {25, lipsPart},
        {26, jawDropper},
        {61, eyesSideways},
        {62, eyesSideways},
        {63, eyesUp},
        {64, eyesDown},
    };
    return all;
}

Pull ageing(const Site& s) {
    const CheekFold fold(s);
    const double jowl = blob(s.p, {3.7, -6.2, 4.6}, {1.5, 1.5, 3});
    const double crowsFeet =
        square(0.5 + 0.5 * std::cos(14 * s.eye.angle)) * bell(s.eye.angle, 0.5) * bell(s.eye.distance - 0.8, 0.45);
    const double lines = s.onBrow ? 0
                                  : 0.55 * foreheadLines(s) * ramp(6, 3.5, s.p.x) + 0.3 * frownLines(s) +
                                        0.6 * underEyeLine(s) + 0.6 * fold.line + 0.5 * crowsFeet;
    return {s.slide(0, -0.3 * cheek(s) - 0.4 * jowl - 0.2 * outerForehead(s),
                    0.3 * jowl + 0.16 * fold.swell - 0.3 * hollow(s) - 0.15 * cheek(s) - 0.08 * lips(s)),
            s.facing * lines};
}

Pull fattening(const Site& s) {
    const double fat =
        0.7 * blob(s.p, {4.8, -5, 2.8}, {2.4, 2.6, 3.6}) + 0.5 * blob(s.p, {0, -8.8, 2.2}, {3.5, 1.6, 2.4});
    return {s.field.normal(s.p) * (fat * s.clear)};
}

Pull neckPull(int unit, Vec p) {
    const Vec outwards = unit == 20 ? sculpt::unit(Vec(p.x, 0, p.z + 0.8)) : forward;
    const double bare = bell(p.y + 9.6, 1.7) * ramp(-1.5, 1, p.z);
    if (unit == 20) // the cords stand out, and the skin between them sinks
        return {outwards * (bare * (0.3 * bell(p.x - 1.7, 0.5) + 0.22 * bell(p.x - 3, 0.6) - 0.1 * bell(p.x, 0.9)))};
    return {outwards * (bare * bell(p.x, 1.8) * (unit == 26 ? 0.35 : unit == 17 ? -0.15 : 0))};
}

Vec jawDrop(Vec p) {
    constexpr Vec hinge{0, -2, -1.5};
    constexpr double angle = 0.19;
    const Vec arm = p - hinge;
    const Vec turned(arm.x, arm.y * std::cos(angle) - arm.z * std::sin(angle),
                     arm.y * std::sin(angle) + arm.z * std::cos(angle));
    return turned - arm + 0.25 * forward;
}

} // namespace durative::sculpt
