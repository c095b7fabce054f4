#pragma once

#include "core/face/head/sculpt/maths.h"

#include <glm/mat4x3.hpp>

namespace durative::sculpt {

/// A linear colour for each of four skin tones, from the lightest to the darkest. All painting is done to all four.
using Color = glm::dmat4x3;

/// From sRGB codes such as 0xF3BE9B.
inline Color tones(unsigned lightest, unsigned light, unsigned dark, unsigned darkest) {
    const auto linear = [](unsigned code) {
        return glm::pow(Vec(code >> 16U, (code >> 8U) & 255U, code & 255U) / 255.0, Vec(2.2));
    };
    return {linear(lightest), linear(light), linear(dark), linear(darkest)};
}

/// The same with every skin.
inline Color rgb(unsigned code) {
    return tones(code, code, code, code);
}

inline Color painted(const Color& ground, const Color& coat, double cover) {
    return ground + (coat - ground) * std::clamp(cover, 0.0, 1.0);
}

/// Seen through a filter that passes these shares of red, green and blue.
inline Color tinted(Color color, Vec filter, double strength = 1) {
    for (int tone = 0; tone < Color::length(); ++tone)
        color[tone] *= mix(Vec(1), filter, std::clamp(strength, 0.0, 1.0));
    return color;
}

} // namespace durative::sculpt
