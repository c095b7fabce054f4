#pragma once

#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include <span>

namespace durative {

/// A binary glTF as it is put together: its JSON, and its one buffer.
class GlbBuilder {
public:
    enum Component { UnsignedByte = 5121, UnsignedInt = 5125, Float = 5126 };
    enum Target { NoTarget = 0, Vertices = 34962, Indices = 34963 };

    nlohmann::json root = {{"asset", {{"version", "2.0"}, {"generator", "Durative"}}}};

    /// To one of glTF's lists. Returns its index there.
    std::size_t add(const char* list, nlohmann::json item);
    /// Stores the bytes, and gives `view` their place.
    void place(nlohmann::json& view, std::string_view bytes);
    std::size_t addView(std::string_view bytes, Target target = NoTarget);

    template <class Item>
    std::size_t addView(const std::vector<Item>& items, Target target = NoTarget) {
        return addView({reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)}, target);
    }

    /// `type` is glTF's name for one item, such as VEC3.
    template <class Item>
    std::size_t addAccessor(const std::vector<Item>& items, const char* type, Component component = Float,
                            Target target = NoTarget) {
        return add("accessors", {{"bufferView", addView(items, target)},
                                 {"count", items.size()},
                                 {"type", type},
                                 {"componentType", component}});
    }

    [[nodiscard]] std::string bytes();

private:
    std::string _binary;
};

/// One animation, with a key for each frame.
class GlbAnimation {
public:
    GlbAnimation(GlbBuilder& glb, std::size_t frames, double rate);

    /// Each takes a value for each frame, or for `weights` one for each target in each frame.
    void addWeights(std::size_t node, const std::vector<float>& weights);
    void addTurns(std::size_t node, const std::vector<glm::quat>& turns);
    void addPlaces(std::size_t node, const std::vector<glm::vec3>& places);
    /// Puts it before any other, as the one that players start with.
    void finish();

private:
    void addChannel(std::size_t node, const char* path, std::size_t values);

    GlbBuilder& _glb;
    std::size_t _clock;
    nlohmann::json _animation = {{"name", "performance"}};
};

} // namespace durative
