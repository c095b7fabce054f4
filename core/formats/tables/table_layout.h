#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// Where the table lies in a text, judged from its first rows.
struct TableLayout {
    /// A line break where there is one column only.
    char delimiter = ',';
    /// Empty for a column without one.
    std::vector<std::string> names;
    /// 0 for none.
    int headerLine = 0;
    int unitsLine = 0;
    /// Rows start here.
    int bodyLine = 1;
    /// Whether the first column holds numbers or times, so that a row starting with # can only be a comment.
    bool numbersFirst = false;
};

TableLayout findLayout(std::string_view text);

} // namespace durative
