#pragma once

#include "editors/research/research_panel.h"

class QMenu;

namespace durative {

class FileCommands;
class MessageBar;

/// The Research menu: the studies, the paper's figures, and other people's files.
class ResearchCommands : public QObject {
    Q_OBJECT
public:
    ResearchCommands(ResearchPanel& panel, FileCommands& files, MessageBar& messages, QMenu* menu);

signals:
    void workspaceWanted();

private:
    void addStudies(QMenu* menu);
    void show(StudyKind kind);
    /// A plain script is added, a recording goes to the fit, and anything else to the dialog, as all do with `asks`.
    void openTable(const QString& path, bool asks);
    void addScript(Script script, const QString& path);
    void chooseAndImport();
    void exportRun(bool asEmotionMl);

    ResearchPanel& _panel;
    Bench& _bench;
    FileCommands& _files;
    MessageBar& _messages;
    LatestJob _reader{tr("Reading the table")};
    LatestJob _exporter{tr("Exporting")};
};

} // namespace durative
