#pragma once

#include "editors/document/document.h"
#include "viewers/playback/latest_job.h"

namespace durative {

/// Writes one file at a time in the background, and says in the status bar when it is there.
class Exporter : public LatestJob {
public:
    explicit Exporter(Document& document) : LatestJob(tr("Exporting")), _document(document) {}

    /// False, with a notice, while the last one is still being written.
    bool isFree();
    void write(const QString& path, std::function<void(const Progress&)> work);

private:
    Document& _document;
};

} // namespace durative
