#pragma once

#include "app/studio/workspace.h"
#include "core/formats/export/line_recordings.h"
#include "editors/document/exporter.h"

namespace durative {

/// A character or a scene, as far as its lines and their recordings go.
struct LineHolder {
    XmlNode tree;
    /// It runs in the background.
    std::function<std::vector<NamedLine>(const Progress&)> lines;
    /// What its paths are relative to.
    QDir home;
    std::function<void(const QString& undoText, const Document::Change&)> edit;
};

/// Uses a recording or a folder of them, and bakes lines into one.
class RecordingCommands : public QObject {
    Q_OBJECT
public:
    /// `holder` gives nothing while there are errors.
    RecordingCommands(const StudioParts& parts, std::function<std::optional<LineHolder>()> holder);

    void useRecording(NodeId line, const QString& path);
    void useRecordings();
    void bakeLines();
    /// For when another file takes the holder's place.
    void cancel() { _aligner.cancel(); }

private:
    /// Says why where there is none.
    std::optional<LineHolder> usableHolder();
    /// Gives the lines what `find` finds in the background, as one undo step.
    void align(const LineHolder& holder, std::function<FoundRecordings(const Progress&)> find);
    /// Calls `use` unless nothing can be done now, or the user cancels.
    void withFolder(const QString& title, const std::function<void(const LineHolder&, const QString& folder)>& use);

    const StudioParts& _studio;
    std::function<std::optional<LineHolder>()> _holder;
    Exporter _baker{_studio.document};
    LatestJob _aligner{tr("Aligning the recordings")};
};

} // namespace durative
