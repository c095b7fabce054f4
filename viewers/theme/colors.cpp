#include "viewers/theme/colors.h"

#include "core/model/facs.h"
#include "viewers/theme/text.h"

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

constexpr std::size_t mostHues = 60;

/// After the first ten come their neighbours on the colour wheel.
QColor hueOn(bool isDark, std::size_t number) {
    constexpr std::array turns{0, 24, -18, 46, -38, 70};
    const QColor first = (isDark ? huesOnDark : huesOnLight)[number % huesOnLight.size()];
    const int turn = turns[number % mostHues / huesOnLight.size()];
    return turn == 0 ? first
                     : QColor::fromHsv((first.hsvHue() + 360 + turn) % 360, std::max(first.hsvSaturation(), 110),
                                       first.value())
                           .rgb();
}

/// In either theme.
std::optional<std::size_t> numberOfHue(const QColor& color) {
    for (std::size_t number = 0; number < mostHues; ++number)
        if (color == hueOn(false, number) || color == hueOn(true, number))
            return number;
    return std::nullopt;
}

std::vector<std::size_t> hueNumbers(const Character& character) {
    const auto ofExpression = [](const Dimension& dimension) {
        const Expression* builtIn =
            dimension.kind < Kind::Mood ? findNamed(builtInExpressions(), dimension.expression) : nullptr;
        return builtIn ? std::optional<std::size_t>(builtIn - builtInExpressions().data()) : std::nullopt;
    };
    std::set<std::pair<Kind, std::size_t>> reserved;
    for (const Dimension& dimension : character.dimensions) {
        if (const auto number = ofExpression(dimension))
            reserved.emplace(dimension.kind, *number);
        if (const auto number = dimension.color.empty() ? std::nullopt : numberOfHue(QColor(toQt(dimension.color))))
            reserved.emplace(dimension.kind, *number);
    }

    std::array<std::size_t, 4> next{0, 0, 6, 8};
    std::set<std::pair<Kind, std::size_t>> given;
    std::vector<std::size_t> numbers;
    for (const Dimension& dimension : character.dimensions) {
        std::size_t& free = next[static_cast<std::size_t>(dimension.kind)];
        while (reserved.contains({dimension.kind, free}))
            ++free;
        const auto own = ofExpression(dimension);
        const bool hasOwn = own && given.emplace(dimension.kind, *own).second;
        numbers.push_back(hasOwn ? *own : dimension.color.empty() ? free++ : 0);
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
    return hueOn(theme().dark, number);
}

QColor inTheme(const QColor& color, const Theme& colors) {
    const std::optional<std::size_t> number = numberOfHue(color);
    return number ? hueOn(colors.dark, *number) : color;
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
        dimensions.push_back(dimension.color.empty() ? automatic : inTheme(QColor(toQt(dimension.color)), theme()));
        for (const Effect& effect : dimension.effects) {
            const double pull = dimension.kind == Kind::Drive ? -effect.gain : effect.gain;
            if (Strongest& strongest = byImpulse[effect.impulse]; pull > strongest.gain)
                strongest = {pull, dimensions.back()};
        }
    }
    std::set<QRgb> given;
    for (const Impulse& impulse : character.impulses) {
        const QColor& color = byImpulse[impulse.name].color;
        impulses.push_back(color.isValid() && given.insert(color.rgb()).second ? color : QColor());
    }
    // First those that no dimension has, so that a new wire takes none away.
    const auto isFree = [&](std::size_t turn) {
        return turn >= 2 * mostHues || ((turn >= mostHues || std::ranges::count(dimensions, hue(turn)) == 0) &&
                                        given.insert(hue(turn).rgb()).second);
    };
    for (std::size_t next = 0; QColor & color : impulses)
        for (; !color.isValid(); ++next)
            if (isFree(next))
                color = hue(next);
    for (const LevelGroup& group : character.mind.groups)
        groups.push_back(group.color.empty() ? hue(groups.size() + 6) : inTheme(QColor(toQt(group.color)), theme()));
    states = stateColors(character, *this);
}

} // namespace durative
