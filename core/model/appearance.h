#pragma once

#include "core/base/diagnostic.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace durative {

/// Of the built-in figure. All have one structure and the same action units.
enum class Look { Youth, Man, Woman, Cat, Monkey };
inline constexpr std::array<std::string_view, 5> lookNames{"youth", "man", "woman", "cat", "monkey"};

constexpr bool isAnimal(Look look) {
    return look == Look::Cat || look == Look::Monkey;
}

enum class Hair { Tousled, Combed, Long, None };
inline constexpr std::array<std::string_view, 4> hairNames{"tousled", "combed", "long", "none"};

/// What an author chooses of the built-in figure. What is absent or empty is as the look has it.
struct Likeness {
    Look look = Look::Youth;
    /// From 0, the lightest, to 1.
    std::optional<double> skin;
    std::optional<Hair> hair;
    /// As #rrggbb. An animal's fur counts as hair.
    std::string hairColor;
    std::string eyeColor;
    std::string clothesColor;
    /// From 0, the look's own, to 1, old.
    double age = 0;
    /// From -1, slight, to 1, heavy.
    double build = 0;
    bool jewellery = true;

    bool operator==(const Likeness&) const = default;
};

/// Lets one control of the face drive one shape of an avatar.
struct Binding {
    /// An action unit (`AU12`, `AU12_L`, `AU12_R`), a viseme (`viseme_aa`) or a built-in expression (`happy`).
    std::string control;
    /// A morph target or a VRM expression. Empty to say that the control drives nothing.
    std::string shape;
    double weight = 1;
    Origin origin;
};

/// When a gesture is made: in two of the focus modes, with speech in the third, or with a built-in expression's
/// emotion.
enum class Occasion { Body, Transitional, Speech, Happy, Angry, Sad, Afraid, Disgusted, Surprised };
inline constexpr std::array<std::string_view, 9> occasionNames{"body", "transitional", "speech",    "happy",    "angry",
                                                               "sad",  "afraid",       "disgusted", "surprised"};

inline constexpr std::array<std::string_view, 8> gestureNames{"hug",  "stroke", "rub",   "fidget",
                                                              "beat", "open",   "fists", "guard"};

/// How a character departs from the usual use of a gesture.
struct GestureChoice {
    /// In `gestureNames`.
    std::size_t gesture = 0;
    std::optional<Occasion> when;
    /// 0 leaves it out.
    double size = 1;
    Origin origin;
};

struct Appearance {
    Likeness likeness;
    /// A glTF or VRM file that is shown instead, relative to the character's file.
    std::string avatar;
    /// A control that is named here loses its automatic bindings.
    std::vector<Binding> bindings;
    /// Whether pictures reach down to the hands, and not only to the shoulders.
    bool showsBody = false;
    /// A factor on how far emotions bend the body and turn the head.
    double posture = 1;
    std::vector<GestureChoice> gestures;
    /// One of Piper's. Empty for the look's own.
    std::string voice;
    Origin origin;
};

} // namespace durative
