#pragma once

#include "core/engine/run.h"
#include "core/formats/export/run_csv.h"

namespace durative {

/// `time,kind,subject,object,value,words` for each note, for each event that the mind made, and for each reply.
void writeLogCsv(const Run& run, const TextSink& sink);

} // namespace durative
