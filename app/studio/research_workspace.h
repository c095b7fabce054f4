#pragma once

#include "app/studio/workspace.h"
#include "core/formats/export/export_formats.h"
#include "editors/document/exporter.h"
#include "editors/research/research_panel.h"

namespace durative {

/// The studies beside their figure, and the Research menu with the paper's figures and other people's files.
class ResearchWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit ResearchWorkspace(const StudioParts& parts);

    ResearchPanel& panel() { return _panel; }

    void addTools() override;
    void placeDocks() override;
    void sizeDocks() override;

private:
    void addStudies(QMenu* menu);
    void show(StudyKind kind);
    /// A plain script is added, data goes to the fit, and anything else to the dialog, as all do with `asks`.
    void openTable(const QString& path, bool asks);
    void chooseAndImport();
    void exportRun(const LevelFormat& format);

    ResearchPanel& _panel;
    Bench& _bench;
    QDockWidget* _dock;
    LatestJob _reader{tr("Reading the table")};
    Exporter _exporter{_document};
};

} // namespace durative
