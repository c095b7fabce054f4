#pragma once

#include <nlohmann/json.hpp>

namespace durative {

/// Refuses what is not JSON, or is past the limits.
nlohmann::json parseGltfJson(std::string_view text);

/// Null, and empty, where it is absent or of another type.
const nlohmann::json& jsonMember(const nlohmann::json& object, const char* key);
std::string jsonText(const nlohmann::json& object, const char* key);

} // namespace durative
