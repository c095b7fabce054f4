#pragma once

#include "core/base/progress.h"
#include "core/formats/dialogue/dialogue.h"
#include "core/formats/exchange/script_mapping.h"

namespace durative {

/// How a table's rows become lines. A column is found by its usual names unless it is named here, and "-" is none.
struct DialogueColumns {
    std::string speaker;
    std::string line;
    std::string time;
    std::string impulse;
    std::string intensity;
    std::string to;
    /// Seconds for 1 in the column of times.
    std::optional<double> timeUnit;
    bool startsAtFirst = false;
    std::vector<RowFilter> filters;
};

/// What a table is taken for.
enum class TableUse {
    /// Dialogue if it has speakers and lines, unless it is one of ratings, or of impulses with labels.
    Likeliest,
    /// Dialogue only if it also has no column of impulses.
    ScriptIfPossible,
    OnlyDialogue
};

/// From UTF-8. Nothing for a table of something else.
std::optional<Dialogue> readDialogueTable(std::string text, const DialogueColumns& columns, TableUse use,
                                          Diagnostics& diagnostics, const Progress& progress = {});

} // namespace durative
