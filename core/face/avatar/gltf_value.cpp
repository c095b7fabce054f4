#include "core/face/avatar/gltf_value.h"

#include "core/face/avatar/avatar_limits.h"

#include <algorithm>

namespace durative {

GltfValue::GltfValue(const tinygltf::ExtensionMap& extensions, const std::string& name)
    : _value(extensions.contains(name) ? &extensions.at(name) : nullptr) {}

GltfValue GltfValue::operator[](const std::string& key) const {
    return GltfValue(_value && _value->Has(key) ? &_value->Get(key) : nullptr);
}

std::vector<std::string> GltfValue::keys() const {
    return _value ? _value->Keys() : std::vector<std::string>();
}

std::vector<GltfValue> GltfValue::items() const {
    std::vector<GltfValue> all;
    for (std::size_t i = 0; _value && i < _value->ArrayLen(); ++i)
        all.emplace_back(&_value->Get(static_cast<int>(i)));
    return all;
}

std::string GltfValue::text() const {
    constexpr std::size_t longest = 200;
    return _value && _value->IsString() ? _value->Get<std::string>().substr(0, longest) : std::string();
}

bool GltfValue::isTrue() const {
    return _value && _value->IsBool() && _value->Get<bool>();
}

float GltfValue::number(float fallback) const {
    return _value && _value->IsNumber() ? boundedFloat(_value->GetNumberAsDouble()) : fallback;
}

int GltfValue::index() const {
    return _value && _value->IsInt() ? _value->Get<int>() : static_cast<int>(number(-1));
}

std::vector<double> GltfValue::numbers(std::vector<double> fallback) const {
    for (std::size_t i = 0; _value && i < std::min(_value->ArrayLen(), fallback.size()); ++i)
        fallback[i] = GltfValue(&_value->Get(static_cast<int>(i))).number(static_cast<float>(fallback[i]));
    return fallback;
}

float boundedFloat(double number) {
    return static_cast<float>(std::clamp<double>(number, -avatarLimits::magnitude, avatarLimits::magnitude));
}

} // namespace durative
