#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace durative {

using Json = nlohmann::ordered_json;

/// A path need not be UTF-8, which JSON must be.
inline std::string jsonText(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Null for none.
inline Json nameOrNull(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

} // namespace durative
