#include "core/face/avatar/gltf_json.h"

#include "core/face/avatar/refusal.h"

#include <algorithm>

namespace durative {
namespace {

using nlohmann::json;

/// Limits the nesting, and turns 12.0 into 12, which glTF allows for a whole number and tinygltf does not read as one.
void tidyJson(json& value, std::size_t depth) {
    if (value.is_number_float())
        if (const double number = value; std::abs(number) < 2e9 && number == std::trunc(number))
            value = static_cast<std::int64_t>(number);
    if (!value.is_structured())
        return;
    limitAvatar(depth, avatarLimits::jsonNesting, "levels of nesting");
    for (json& inner : value)
        tidyJson(inner, depth + 1);
}

} // namespace

json parseGltfJson(std::string_view text) {
    if (text.starts_with("version https://git-lfs"))
        refuseAvatar("it is a Git LFS pointer; fetch the file itself with git lfs pull");
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        refuseAvatar("it is saved as UTF-16, and glTF must be UTF-8");
    const std::size_t start = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (start == std::string_view::npos || text[start] != '{')
        refuseAvatar("it is not a glTF, GLB or VRM file");
    limitAvatar(std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; }),
                avatarLimits::jsonValues, "JSON values");
    try {
        json root = json::parse(text);
        tidyJson(root, 1);
        return root;
    } catch (const json::exception& error) {
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        refuseAvatar("its JSON is damaged: {}", cause.substr(0, cause.find("; last read")).substr(0, 200));
    }
}

const json& jsonMember(const json& object, const char* key) {
    static const json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

std::string jsonText(const json& object, const char* key) {
    const json& text = jsonMember(object, key);
    return text.is_string() ? text.get<std::string>() : std::string();
}

} // namespace durative
