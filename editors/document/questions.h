#pragma once

#include "editors/document/unsaved_work.h"

// What the studio asks before work would be lost.

namespace durative {

/// Those to save before all are dropped. Nothing where the user cancels.
std::optional<std::vector<Unsaved>> askWhatToSave(QWidget* parent, const std::vector<Unsaved>& unsaved);

/// Saves to a file that held `known` when it was last read or written. Where it holds something else by now, the user
/// chooses between `save`, `saveElsewhere` and neither. Returns what they return, or false.
bool saveUnlessChanged(QWidget* parent, const QString& path, std::size_t known, const std::function<bool()>& save,
                       const std::function<bool()>& saveElsewhere);

} // namespace durative
