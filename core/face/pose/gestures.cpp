#include "core/face/pose/gestures.h"

#include <algorithm>

namespace durative {

const std::array<GestureShape, gestureNames.size()>& gestureShapes() {
    // Each hand is its place, its fingers, its palm, its elbow, its curl, and 1 for a hand that takes part.
    // Where the arms cross, the right is always in front, so that one gesture can melt into the next.
    constexpr HandPart open{
        .held = {{1.5F, -0.55F, 0.3F}, {0.7F, 0.2F, 0.7F}, {-0.3F, 1, 0.35F}, {0.3F, -1, -0.4F}, 0.05F, 1},
        .along = {0.12F, 0, 0},
        .across = {0, 0.02F, 0.015F},
        .beat = {0.16F, -0.09F, 0.03F}};
    constexpr HandPart fist{.held = {{1.6F, -0.83F, 0.07F}, {0, -1, 0.6F}, {-0.6F, 0, -0.8F}, {0.8F, 0, -1}, 1, 1},
                            .beat = {0, -0.04F, 0}};
    // clang-format off
    static const std::array<GestureShape, gestureNames.size()> shapes{{
        {"hugs itself, and squeezes its arms", Occasion::Body, 3.4, true,
         {{{.held = {{-0.35F, -0.49F, 0.05F}, {-1, -0.02F, -0.5F}, {0.3F, 0, -1}, {0.5F, -1, 0.5F}, 0.3F, 1}, .along = {0, 0.008F, 0}, .squeeze = 0.1F},
           {.held = {{-0.55F, -0.26F, 0.08F}, {-1, 0.4F, -0.55F}, {0.4F, 0, -1}, {0.5F, -1, 0.6F}, 0.36F, 1}, .along = {0, 0.015F, 0}, .squeeze = 0.15F}}}},
        {"holds one arm to its body, and strokes it", Occasion::Body, 2.6, true,
         {{{.held = {{-0.2F, -0.6F, 0.05F}, {-1, -0.05F, -0.3F}, {0.2F, 0, -1}, {0.5F, -1, 0.2F}, 0.35F, 1}},
           {.held = {{-0.45F, -0.38F, 0.1F}, {-1, 0.2F, -0.45F}, {0.35F, 0, -1}, {0.5F, -1, 0.6F}, 0.22F, 1}, .along = {0, 0.07F, 0}}}}},
        {"rubs its hands", Occasion::Transitional, 1.1, true,
         {{{.held = {{0.34F, -0.58F, 0.17F}, {-0.14F, 0.5F, 0.8F}, {-1, 0, -0.15F}, {0.8F, -1, -0.2F}, 0.04F, 1}, .along = {0, 0.012F, 0.022F}, .beat = {0, -0.025F, 0}},
           {.held = {{0.34F, -0.58F, 0.17F}, {-0.14F, 0.5F, 0.8F}, {-1, 0, -0.15F}, {0.8F, -1, -0.2F}, 0.04F, 1}, .along = {0, -0.012F, -0.022F}, .beat = {0, -0.025F, 0}}}}},
        {"picks at its fingers", Occasion::Transitional, 1.5, true,
         {{{.held = {{0.7F, -0.69F, 0.13F}, {-0.9F, 0.1F, 0.45F}, {-0.1F, 0.6F, -0.8F}, {0.8F, -1, -0.3F}, 0.35F, 1}, .squeeze = 0.1F, .beat = {0, -0.02F, 0}},
           {.held = {{0.72F, -0.6F, 0.17F}, {-0.9F, -0.05F, 0.45F}, {-0.2F, -0.6F, -0.7F}, {0.8F, -1, -0.3F}, 0.4F, 1}, .along = {0.05F, 0, 0}, .across = {0, 0.012F, 0}, .squeeze = 0.2F, .beat = {0, -0.02F, 0}}}}},
        {"beats time with one hand", Occasion::Speech, 2.3, false,
         {{{},
           {.held = {{1.25F, -0.42F, 0.32F}, {0.6F, 0.55F, 0.55F}, {-0.6F, 0.4F, 0.7F}, {0.3F, -1, -0.3F}, 0.15F, 1}, .along = {0.2F, 0, 0}, .across = {0, 0.025F, 0}, .beat = {0.05F, -0.13F, 0.04F}}}}},
        {"opens both hands", Occasion::Speech, 2.9, false, {open, open}},
        {"clenches its fists", Occasion::Angry, 1, false, {fist, fist}},
        {"raises its hands to ward something off", Occasion::Afraid, 0.9, false,
         {{{.held = {{0.85F, -0.3F, 0.22F}, {-0.15F, 1, 0.25F}, {-0.25F, 0, 1}, {0.4F, -1, 0}, 0.2F, 1}, .along = {0, 0.004F, 0}},
           {.held = {{0.75F, -0.36F, 0.28F}, {-0.15F, 1, 0.25F}, {-0.25F, 0, 1}, {0.4F, -1, 0}, 0.2F, 1}, .across = {0, 0.004F, 0}}}}},
    }};
    // clang-format on
    return shapes;
}

GestureChoice useOfGesture(const Appearance& appearance, std::size_t gesture) {
    const auto own = std::ranges::find(appearance.gestures, gesture, &GestureChoice::gesture);
    GestureChoice use = own == appearance.gestures.end() ? GestureChoice{gesture} : *own;
    use.when = use.when.value_or(gestureShapes().at(gesture).usual);
    return use;
}

} // namespace durative
