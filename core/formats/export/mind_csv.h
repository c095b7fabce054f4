#pragma once

#include "core/engine/run.h"
#include "core/formats/export/run_csv.h"

namespace durative {

/// A column for each group, for `writeLevelsCsv`. The run must outlive them.
ExtraColumns groupColumns(const Run& run);

/// `time,kind,subject,object,value,words` for each note, and for each event that the mind made.
void writeLogCsv(const Run& run, const TextSink& sink);

} // namespace durative
