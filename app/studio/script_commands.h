#pragma once

#include "core/model/fields.h"
#include "editors/document/document.h"
#include "viewers/playback/playback.h"

class QMenu;

namespace durative {

/// The menu that makes, renames, duplicates and deletes scripts, or the one that does so for presets.
class ScriptCommands : public QObject {
    Q_OBJECT
public:
    /// `type` is `Script` or `Preset`.
    ScriptCommands(Document& document, Playback& playback, ElementType type, QMenu* menu);

private:
    /// The one that is playing, or null.
    [[nodiscard]] const XmlNode* chosen() const;
    /// Asks for a name, adds a copy of the element under it, and plays that. False where the user cancels.
    bool addAndChoose(const QString& title, const XmlNode& element, const std::string& suggestion,
                      const QString& preface = {});
    void rename();
    void keepTake();
    void keepLevels();
    [[nodiscard]] std::optional<QString> askName(const QString& title, const QString& suggestion,
                                                 const QString& preface = {}) const;

    Document& _document;
    Playback& _playback;
    ElementType _type;
    QWidget* _window;
};

} // namespace durative
