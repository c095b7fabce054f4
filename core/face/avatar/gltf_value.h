#pragma once

#include <tiny_gltf.h>

namespace durative {

/// Reads extensions and extras, where anything may be absent or of the wrong type.
class GltfValue {
public:
    explicit GltfValue(const tinygltf::Value* value = nullptr) : _value(value) {}
    GltfValue(const tinygltf::ExtensionMap& extensions, const std::string& name);

    explicit operator bool() const { return _value != nullptr; }
    GltfValue operator[](const std::string& key) const;
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] std::vector<GltfValue> items() const;
    /// Cut to the length of a name.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool isTrue() const;
    /// Clamped to `avatarLimits::magnitude`.
    [[nodiscard]] float number(float fallback) const;
    /// -1 where absent.
    [[nodiscard]] int index() const;
    /// As long as `fallback`.
    [[nodiscard]] std::vector<double> numbers(std::vector<double> fallback) const;

private:
    const tinygltf::Value* _value;
};

/// Clamped to `avatarLimits::magnitude`.
float boundedFloat(double number);

} // namespace durative
