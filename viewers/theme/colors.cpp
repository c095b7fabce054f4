#include "viewers/theme/colors.h"

#include "core/model/facs.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <array>
#include <set>
#include <unordered_map>

namespace durative {
namespace {

/// The first six are Okabe and Ito's colour-blind-safe hues, adjusted in lightness for each background.
constexpr std::array<QRgb, 10> huesOnLight{0xdb9600, 0xcf4a0c, 0x0067a8, 0xc2649a, 0x00946b,
                                           0x38a5e3, 0x7f8500, 0x6a4fc4, 0x8c5a3c, 0x55606f};
constexpr std::array<QRgb, 10> huesOnDark{0xf7b93e, 0xf46d3b, 0x4a8ff0, 0xe08fbd, 0x21bd8f,
                                          0x8fdcff, 0xd4d95a, 0xa48cf5, 0xc99573, 0xb4bdcb};

std::vector<std::size_t> hueNumbers(const Character& character) {
    const auto ofExpression = [](const Dimension& dimension) {
        const Expression* builtIn =
            dimension.kind < Kind::Mood ? findNamed(builtInExpressions(), dimension.expression) : nullptr;
        return builtIn ? std::optional<std::size_t>(builtIn - builtInExpressions().data()) : std::nullopt;
    };
    std::set<std::pair<Kind, std::size_t>> reserved;
    for (const Dimension& dimension : character.dimensions)
        if (const auto number = ofExpression(dimension))
            reserved.emplace(dimension.kind, *number);

    std::array<std::size_t, 4> next{0, 0, 6, 8};
    std::set<std::pair<Kind, std::size_t>> given;
    std::vector<std::size_t> numbers;
    for (const Dimension& dimension : character.dimensions) {
        std::size_t& free = next[static_cast<std::size_t>(dimension.kind)];
        while (reserved.contains({dimension.kind, free}))
            ++free;
        const auto own = ofExpression(dimension);
        numbers.push_back(own && given.emplace(dimension.kind, *own).second ? *own : free++);
    }
    return numbers;
}

std::vector<QColor> stateColors(const Character& character, const CharacterColors& levels) {
    std::vector<QColor> colors;
    const auto isFree = [&colors](const QColor& color) { return std::ranges::count(colors, color) == 0; };
    for (const NamedState& state : character.states) {
        const auto rising = std::ranges::find(state.whens, false, &When::isBelow);
        const std::string watched = rising == state.whens.end() ? "" : rising->dimension;
        QColor color;
        if (const Dimension* dimension = findNamed(character.dimensions, watched))
            color = levels.dimensions[dimension - character.dimensions.data()];
        else if (const LevelGroup* group = findNamed(character.mind.groups, watched))
            color = levels.groups[group - character.mind.groups.data()];
        for (int turn = 0; turn < 16 && color.isValid() && !isFree(color); ++turn)
            color = QColor::fromHsv((color.hsvHue() + 22) % 360, color.hsvSaturation(), color.value()).toRgb();
        colors.push_back(!state.color.empty()  ? QColor(toQt(state.color))
                         : state.whens.empty() ? theme().dimText
                                               : color);
    }
    for (std::size_t next = 2; QColor & color : colors) {
        while (!color.isValid() && next < 2 + huesOnLight.size() && !isFree(hue(next)))
            ++next;
        if (!color.isValid())
            color = hue(next++);
    }
    return colors;
}

} // namespace

QColor hue(std::size_t number) {
    return (theme().dark ? huesOnDark : huesOnLight)[number % huesOnLight.size()];
}

QColor inTheme(const QColor& color, const Theme& colors) {
    for (std::size_t i = 0; i < huesOnLight.size(); ++i)
        if (color == QColor(huesOnLight[i]) || color == QColor(huesOnDark[i]))
            return (colors.dark ? huesOnDark : huesOnLight)[i];
    return color;
}

CharacterColors::CharacterColors(const Character& character) {
    const std::vector<std::size_t> hues = hueNumbers(character);
    struct Strongest {
        double gain = 0;
        QColor color;
    };
    std::unordered_map<std::string_view, Strongest> byImpulse;
    for (const Dimension& dimension : character.dimensions) {
        const QColor automatic = hue(hues[dimensions.size()]);
        dimensions.push_back(dimension.color.empty() ? automatic : QColor(toQt(dimension.color)));
        for (const Effect& effect : dimension.effects) {
            const double pull = dimension.kind == Kind::Drive ? -effect.gain : effect.gain;
            if (Strongest& strongest = byImpulse[effect.impulse]; pull > strongest.gain)
                strongest = {pull, dimensions.back()};
        }
    }
    for (const Impulse& impulse : character.impulses) {
        const QColor& color = byImpulse[impulse.name].color;
        impulses.push_back(color.isValid() ? color : hue(impulses.size()));
    }
    for (const LevelGroup& group : character.mind.groups)
        groups.push_back(group.color.empty() ? hue(groups.size() + 6) : inTheme(QColor(toQt(group.color)), theme()));
    states = stateColors(character, *this);
}

} // namespace durative
