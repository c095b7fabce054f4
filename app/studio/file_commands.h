#pragma once

#include "editors/document/document.h"
#include "viewers/playback/latest_job.h"

class QMenu;

namespace durative {

class MessageBar;

inline constexpr const char* firstExample = ":/examples/actor.der.xml";

/// The File menu: opening, saving, recent files and the examples.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Document& document, MessageBar& messages, QMenu* menu);

    /// Opens characters, and adds scripts to the open one, in the background and in order. It stops at a file that
    /// is broken, and leaves the document as it was. `then` runs at the end either way.
    void open(
        QStringList paths, const std::function<void()>& then = [] {});
    bool save();
    /// Asks about unsaved edits. False where the user wants to go on with them.
    bool mayDiscard();

signals:
    void scriptAdded(const std::string& name);
    void saved();

private:
    void chooseAndOpen();
    bool saveAs();
    bool saveTo(const QString& path);
    bool take(OpenedFile file);
    void fillRecentMenu(QMenu* menu);
    [[nodiscard]] QString folder() const;

    Document& _document;
    MessageBar& _messages;
    LatestJob _reader{tr("Reading the file")};
};

} // namespace durative
