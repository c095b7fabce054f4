#include "core/arena/behaviour/unified_diff.h"

#include <dtl/dtl.hpp>

#include <sstream>

namespace durative {
namespace {

std::vector<std::string> linesIn(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream in(text);
    for (std::string line; std::getline(in, line);)
        lines.push_back(line);
    return lines;
}

} // namespace

std::string unifiedDiff(const std::string& name, const std::string& before, const std::string& after) {
    if (before == after)
        return {};
    dtl::Diff<std::string> diff(linesIn(before), linesIn(after));
    diff.compose();
    diff.composeUnifiedHunks();
    std::ostringstream out;
    out << "--- " << name << "\n+++ " << name << '\n';
    diff.printUnifiedFormat(out);
    return out.str();
}

} // namespace durative
