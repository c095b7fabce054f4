#include "core/face/avatar/glb_builder.h"

namespace durative {
namespace {

std::size_t addClock(GlbBuilder& glb, std::size_t frames, double rate) {
    std::vector<float> times(frames);
    for (std::size_t frame = 0; frame < frames; ++frame)
        times[frame] = static_cast<float>(static_cast<double>(frame) / rate);
    const std::size_t clock = glb.addAccessor(times, "SCALAR");
    glb.root["accessors"][clock].update({{"min", {times.front()}}, {"max", {times.back()}}});
    return clock;
}

} // namespace

std::size_t GlbBuilder::add(const char* list, nlohmann::json item) {
    root[list].push_back(std::move(item));
    return root[list].size() - 1;
}

void GlbBuilder::place(nlohmann::json& view, std::string_view bytes) {
    view.update({{"buffer", 0}, {"byteOffset", _binary.size()}, {"byteLength", bytes.size()}});
    _binary.append(bytes).append(-bytes.size() % 4, '\0');
}

std::size_t GlbBuilder::addView(std::string_view bytes, Target target) {
    nlohmann::json view = nlohmann::json::object();
    place(view, bytes);
    if (target != NoTarget)
        view["target"] = target;
    return add("bufferViews", std::move(view));
}

std::string GlbBuilder::bytes() {
    const auto word = [](std::size_t number) {
        const auto little = static_cast<std::uint32_t>(number);
        return std::string(reinterpret_cast<const char*>(&little), sizeof little);
    };
    root["buffers"] = nlohmann::json::array({{{"byteLength", _binary.size()}}});
    std::string text = root.dump();
    text.append(-text.size() % 4, ' ');
    constexpr std::size_t headers = 28;
    return "glTF" + word(2) + word(headers + text.size() + _binary.size()) + word(text.size()) + "JSON" + text +
           word(_binary.size()) + "BIN" + '\0' + _binary;
}

GlbAnimation::GlbAnimation(GlbBuilder& glb, std::size_t frames, double rate)
    : _glb(glb), _clock(addClock(glb, frames, rate)) {}

void GlbAnimation::addWeights(std::size_t node, const std::vector<float>& weights) {
    addChannel(node, "weights", _glb.addAccessor(weights, "SCALAR"));
}

void GlbAnimation::addTurns(std::size_t node, const std::vector<glm::quat>& turns) {
    std::vector<glm::vec4> values;
    for (const glm::quat& turn : turns) {
        const glm::vec4 value = glm::normalize(glm::vec4(turn.x, turn.y, turn.z, turn.w));
        // Of a turn's two signs, the one nearer to the frame before, or some players would go the long way round.
        values.push_back(!values.empty() && glm::dot(value, values.back()) < 0 ? -value : value);
    }
    addChannel(node, "rotation", _glb.addAccessor(values, "VEC4"));
}

void GlbAnimation::addPlaces(std::size_t node, const std::vector<glm::vec3>& places) {
    addChannel(node, "translation", _glb.addAccessor(places, "VEC3"));
}

void GlbAnimation::addChannel(std::size_t node, const char* path, std::size_t values) {
    _animation["channels"].push_back(
        {{"sampler", _animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
    _animation["samplers"].push_back({{"input", _clock}, {"output", values}});
}

void GlbAnimation::finish() {
    nlohmann::json& all = _glb.root["animations"];
    if (!all.is_array())
        all = nlohmann::json::array();
    all.insert(all.begin(), std::move(_animation));
}

} // namespace durative
