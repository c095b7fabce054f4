#include "core/arena/rules_kinds.h"

namespace durative {

const std::vector<RulesKind>& rulesKinds() {
    static const std::vector<RulesKind> kinds = [] {
        std::vector<RulesKind> all;
        all.push_back(latchingRules());
        all.push_back(petRules());
        all.push_back(forageRules());
        all.push_back(tagRules());
        return all;
    }();
    return kinds;
}

} // namespace durative
