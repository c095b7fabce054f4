#include "core/face/acting/acted_scene.h"

namespace durative {
namespace {

/// 1 towards the right of the picture, which is a face's own left; -1 the other way; 0 to the front.
double sideFacedAt(const ActedScene& scene, std::size_t actor, std::size_t line) {
    const auto sideOf = [&](std::size_t other) {
        const std::size_t columns = scene.columns();
        return other % columns == actor % columns ? 0.0 : other % columns > actor % columns ? 1.0 : -1.0;
    };
    const SpokenLine& spoken = scene.lines[line];
    if (spoken.speaker != actor)
        return sideOf(spoken.speaker);
    if (spoken.addressee)
        return sideOf(*spoken.addressee);
    for (std::size_t earlier = line; earlier-- > 0;)
        if (scene.lines[earlier].speaker != actor)
            return sideOf(scene.lines[earlier].speaker);
    double sum = 0;
    for (std::size_t other = 0; other < scene.actors.size(); ++other)
        sum += sideOf(other);
    return std::clamp(sum, -1.0, 1.0);
}

} // namespace

std::size_t ActedScene::columns() const {
    constexpr std::size_t mostInOneRow = 4;
    const std::size_t count = runs.size();
    const std::size_t rows = count <= mostInOneRow ? 1 : count <= 3 * mostInOneRow ? 2 : 3;
    return (count + rows - 1) / rows;
}

Pose ActedScene::poseAt(std::size_t actor, Micros time, ActingOptions options) const {
    constexpr double turnRadians = 0.36;
    constexpr Micros turnTime = 450'000;
    options.idleSeed += static_cast<std::uint32_t>(actor);
    Pose pose = actors[actor].poseAt(time, options);
    if (lines.empty())
        return pose;
    // From the last line whose turn is over, through each that is still under way.
    const SpokenLine* settled = lineAt(time - turnTime);
    std::size_t line = settled ? settled - lines.data() : 0;
    double side = sideFacedAt(*this, actor, line);
    for (++line; line < lines.size() && lines[line].line.at <= time; ++line)
        side = std::lerp(side, sideFacedAt(*this, actor, line),
                         eased(toSeconds(time - lines[line].line.at) / toSeconds(turnTime)));
    pose.yaw += turnRadians * side;
    return pose;
}

Sound ActedScene::sound(Micros from, Micros to, const Progress& progress) const {
    Sound mixed;
    const auto count = static_cast<double>(actors.size());
    for (double done = 0; const ActedRun& actor : actors) {
        const Sound voice = soundtrack(sharedVoice(), *actor.character, *actor.lived, actor.trace, from, to,
                                       partOf(progress, done / count, (done + 1) / count));
        mixed.resize(voice.size());
        for (std::size_t i = 0; i < voice.size(); ++i)
            mixed[i] = static_cast<std::int16_t>(std::clamp<int>(mixed[i] + voice[i], INT16_MIN, INT16_MAX));
        ++done;
    }
    return mixed;
}

ActedScene act(StagedScene staged, const Progress& progress) {
    ActedScene acted{std::move(staged)};
    const auto count = static_cast<double>(acted.runs.size());
    for (std::size_t i = 0; i < acted.runs.size(); ++i) {
        const auto done = static_cast<double>(i);
        acted.actors.push_back(act(acted.runs[i], partOf(progress, done / count, (done + 1) / count)));
        acted.actors.back().name = acted.scene->actors[i].name;
    }
    return acted;
}

} // namespace durative
