#include "core/head/sculpt/design.h"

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
            .iris = rgb(0xC0803A)};
}

Design manDesign() {
    return {.look = Look::Man,
            .forms = {.jaw = {{0, -3.2, 1.9}, {5.9, 5.5, 5.3}},
                      .jawCorner = {{3.7, -5.3, 1.3}, {2.0, 2.1, 2.8}},
                      .chin = {{0.6, -7.6, 5.2}, {2.1, 1.5, 2.05}},
                      .cheek = {{3.6, -2.3, 3.7}, {2.1, 1.8, 2.3}},
                      .noseBridge = {{0, -1.1, 7.65}, {0.62, 2.2, 0.85}},
                      .browRidge = 0.45},
            .proportions = {.width = 0.92,
                            .upperHeight = 0.86,
                            .lowerHeight = 1.17,
                            .rise = 1.3,
                            .eye = {0.84, 0.64, 0.8},
                            .nose = {1.32, 1.1, 1.25},
                            .mouthWidth = 1.2},
            .brow = {{1.25, 2.5, 0.42}, {2.3, 2.68, 0.46}, {3.5, 2.8, 0.43}, {4.6, 2.72, 0.36}, {5.5, 2.25, 0.16}},
            .irisRadius = 0.92,
            .lashes = 0.75,
            .upperLip = 0.3,
            .lowerLip = 0.5,
            .lipFullness = 0.2,
            .earSize = 1.02,
            .earFlare = 0.6,
            .blush = 0.25,
            .eyeShadow = 0.5,
            .stubble = 0.5,
            .lips = tones(0xD8968A, 0xC98070, 0x9C5848, 0x784238),
            .hair = tones(0x5A4030, 0x463022, 0x30221B, 0x251C19),
            .brows = tones(0x4A3224, 0x382419, 0x221510, 0x100A08),
            .iris = tones(0x6F9CB0, 0x85904E, 0xA06E36, 0xA06A34)};
}

Design womanDesign() {
    return {.look = Look::Woman,
            .forms = {.jaw = {{0, -3.0, 1.9}, {5.7, 5.4, 5.35}},
                      .jawCorner = {{2.9, -4.6, 1.4}, {1.5, 1.6, 2}},
                      .chin = {{0, -7.45, 5.15}, {1.6, 1.45, 1.85}},
                      .cheek = {{3.5, -2.6, 3.9}, {2.25, 1.9, 2.35}},
                      .noseBridge = {{0, -1.3, 7.5}, {0.5, 2.0, 0.8}},
                      .browRidge = 0.1},
            .proportions = {.width = 0.9,
                            .upperHeight = 0.88,
                            .lowerHeight = 1.08,
                            .rise = 0.9,
                            .eye = {0.98, 0.78, 0.9},
                            .nose = {0.98, 1, 1.05},
                            .mouthWidth = 1.12},
            .brow = {{1.4, 2.55, 0.24}, {2.4, 2.86, 0.26}, {3.5, 3.1, 0.23}, {4.55, 3.08, 0.18}, {5.5, 2.45, 0.06}},
            .irisRadius = 0.98,
            .lashes = 1.35,
            .lashWing = 0.55,
            .upperLip = 0.52,
            .lowerLip = 0.72,
            .lipFullness = 0.32,
            .earSize = 0.85,
            .earFlare = 0.5,
            .blush = 0.5,
            .eyeShadow = 0.8,
            .lips = tones(0xD2606A, 0xC45058, 0x9E3A42, 0x86323C),
            .hair = tones(0x8A4428, 0x62301F, 0x3A211A, 0x281B19),
            .brows = tones(0x62341F, 0x482518, 0x26150F, 0x110A09),
            .iris = tones(0x6FA07A, 0x7F9A55, 0xB0763A, 0xA86C34)};
}

} // namespace

Design designOf(Look look) {
    return look == Look::Man ? manDesign() : look == Look::Woman ? womanDesign() : youthDesign();
}

} // namespace durative::sculpt
