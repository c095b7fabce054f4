#include "core/face/head/sculpt/design.h"

namespace durative::sculpt {
namespace {

Design youthDesign() {
    return {.look = Look::Youth,
            .forms = {.jaw = {{0, -3.2, 1.9}, {6.15, 5.6, 5.45}},
                      .jawCorner = {{2.5, -4, 1}, {1, 1, 1}},
                      .chin = {{0, -7.1, 4.7}, {2.2, 1.65, 2.1}},
                      .cheek = {{3.0, -3.7, 3.85}, {2.3, 2.5, 2.45}},
                      .noseBridge = {{0, -1.6, 7.45}, {0.65, 1.7, 0.8}}},
            .brow = {{1.4, 2.6, 0.33}, {2.4, 2.88, 0.35}, {3.5, 2.96, 0.31}, {4.5, 2.74, 0.23}, {5.3, 2.25, 0.11}},
            .irisRadius = 1.13,
            .upperLip = 0.4,
            .lowerLip = 0.62,
            .lipFullness = 0.24,
            .earFlare = 0.9,
            .blush = 0.55,
            .eyeShadow = 0.45,
            .lips = tones(0xE48C88, 0xD67A70, 0xA4544A, 0x7E403C),
            .hair = tones(0x86502C, 0x6E3D24, 0x42281B, 0x2B1E1A),
            .brows = tones(0x683E24, 0x54301D, 0x2A1810, 0x120B09),
            .iris = rgb(0xC0803A),
            .clothes = rgb(0x2F8C8C)};
}

Design manDesign() {
    return {.look = Look::Man,
            .forms = {.jaw = {{0, -3.2, 2.2}, {5.85, 5.4, 5.05}},
                      .jawCorner = {{3.1, -5.3, 2.2}, {2.1, 2.1, 2.8}},
                      .chin = {{0.4, -7.2, 4.85}, {2.55, 1.55, 2.35}},
                      .cheek = {{3.6, -2.3, 3.7}, {2.1, 1.8, 2.3}},
                      .noseBridge = {{0, -1.1, 7.65}, {0.62, 2.2, 0.85}},
                      .browRidge = 0.45},
            .proportions = {.width = 0.94,
                            .backDepth = 0.9,
                            .upperHeight = 0.9,
                            .lowerHeight = 1.12,
                            .rise = 0.7,
                            .eye = {0.84, 0.68, 0.8},
                            .nose = {1.18, 1.0, 1.15},
                            .mouthWidth = 1.2},
            .brow = {{1.3, 2.6, 0.39}, {2.3, 2.82, 0.43}, {3.5, 2.92, 0.41}, {4.55, 2.76, 0.34}, {5.4, 2.2, 0.15}},
            .irisRadius = 0.98,
            .lashes = 0.75,
            .upperLip = 0.34,
            .lowerLip = 0.56,
            .lipFullness = 0.26,
            .earSize = 0.98,
            .earFlare = 0.7,
            .blush = 0.25,
            .eyeShadow = 0.5,
            .stubble = 0.42,
            .lips = tones(0xD8968A, 0xC98070, 0x9C5848, 0x784238),
            .hair = tones(0x5A4030, 0x463022, 0x30221B, 0x251C19),
            .brows = tones(0x4A3224, 0x382419, 0x221510, 0x100A08),
            .iris = tones(0x6F9CB0, 0x85904E, 0xA06E36, 0xA06A34),
            .clothes = rgb(0x3D547D),
            .shoulderWidth = 10.7,
            .armRadius = 3,
            .handSize = 1.15};
}

Design womanDesign() {
    return {.look = Look::Woman,
            .forms = {.jaw = {{0, -3.0, 2.2}, {5.75, 5.4, 5.05}},
                      .jawCorner = {{2.6, -4.6, 2.2}, {1.5, 1.6, 2}},
                      .chin = {{0, -7.1, 5.0}, {1.95, 1.5, 2.0}},
                      .cheek = {{3.5, -2.6, 3.9}, {2.25, 1.9, 2.35}},
                      .noseBridge = {{0, -1.3, 7.5}, {0.5, 2.0, 0.8}},
                      .browRidge = 0.1},
            .proportions = {.width = 0.91,
                            .backDepth = 0.88,
                            .upperHeight = 0.88,
                            .lowerHeight = 1.04,
                            .rise = 0.2,
                            .eye = {0.98, 0.78, 0.9},
                            .nose = {0.92, 0.92, 0.95},
                            .mouthWidth = 1.12},
            .brow = {{1.4, 2.68, 0.26}, {2.4, 2.98, 0.29}, {3.5, 3.1, 0.26}, {4.5, 2.9, 0.2}, {5.4, 2.3, 0.07}},
            .irisRadius = 1.02,
            .lashes = 1.35,
            .lashWing = 0.55,
            .upperLip = 0.48,
            .lowerLip = 0.68,
            .lipFullness = 0.32,
            .earSize = 0.85,
            .earFlare = 0.5,
            .blush = 0.5,
            .eyeShadow = 0.8,
            .lips = tones(0xD46C72, 0xC65C60, 0x9E3A42, 0x86323C),
            .hair = tones(0x8A4428, 0x62301F, 0x3A211A, 0x281B19),
            .brows = tones(0x62341F, 0x482518, 0x26150F, 0x110A09),
            .iris = tones(0x6FA07A, 0x7F9A55, 0xB0763A, 0xA86C34),
            .clothes = rgb(0x7C3F66),
            .shoulderWidth = 8.9,
            .armRadius = 2.45};
}

/// Cream, ginger, grey or black, by its tone.
Design catDesign() {
    Design design = youthDesign();
    design.look = Look::Cat;
    design.forms.cheek = {{3.9, -3.4, 2.6}, {3.3, 2.4, 3.0}};
    design.forms.chin = {{0, -6.9, 4.5}, {1.9, 1.5, 2.0}};
    design.proportions = {.width = 1.06,
                          .upperHeight = 0.8,
                          .lowerHeight = 0.86,
                          .rise = -0.9,
                          .eye = {1.08, 1.16, 1},
                          .nose = {1.25, 0.8, 0.3},
                          .muzzle = 1.3};
    design.brow = {{1.4, 2.6, 0.24}, {2.3, 2.88, 0.27}, {3.2, 2.96, 0.24}, {4.0, 2.8, 0.17}, {4.7, 2.45, 0.08}};
    design.irisRadius = 1.42;
    design.lashes = 1.3;
    design.lashWing = 0.5;
    design.upperLip = design.lowerLip = 0.06;
    design.lipFullness = 0.08;
    design.lips = rgb(0x5A3030);
    design.hair = design.clothes = tones(0xF0D5A8, 0xE8923C, 0x8E8E96, 0x4A4650);
    design.brows = tones(0x8A6238, 0x70380F, 0x34343A, 0x0E0C10);
    design.iris = rgb(0x9CC848);
    return design;
}

Design monkeyDesign() {
    Design design = youthDesign();
    design.look = Look::Monkey;
    design.forms.browRidge = 0.6;
    design.proportions = {.width = 0.97,
                          .upperHeight = 0.82,
                          .lowerHeight = 1.02,
                          .eye = {0.9, 0.92, 0.95},
                          .nose = {1.45, 0.7, 0.15},
                          .mouthWidth = 1.55,
                          .muzzle = 2.6};
    design.irisRadius = 1.15;
    design.upperLip = design.lowerLip = 0.1;
    design.lipFullness = 0.14;
    design.earSize = 1.7;
    design.earFlare = 1.3;
    design.lips = tones(0xC08A78, 0xB07860, 0x80503A, 0x50302A);
    design.hair = design.clothes = tones(0xA87844, 0x7A4C2A, 0x56381F, 0x33261E);
    design.handSize = 1.12;
    return design;
}

} // namespace

Design designOf(Look look) {
    constexpr std::array designs{youthDesign, manDesign, womanDesign, catDesign, monkeyDesign};
    return designs.at(static_cast<std::size_t>(look))();
}

} // namespace durative::sculpt
