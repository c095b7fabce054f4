#pragma once

#include "core/engine/mind/life.h"
#include "core/formats/export/run_csv.h"

namespace durative {

/// A column for each group, for `writeLevelsCsv`. The life must outlive them.
ExtraColumns groupColumns(const Life& life);

/// `time,kind,subject,object,value,words` for each note, and for each event that the mind made.
void writeLogCsv(const Life& life, const TextSink& sink);

} // namespace durative
