#pragma once

#include "core/model/fields.h"
#include "editors/scene/scene_session.h"

#include <QWidget>

class QComboBox;

namespace durative {

/// The fields of the screenplay's selected row, which offer the names that its actors' characters have.
class DetailsForm : public QWidget {
    Q_OBJECT
public:
    explicit DetailsForm(SceneSession& session);

private:
    struct Entry {
        Field field;
        QWidget* control = nullptr;
    };

    void refresh();
    void rebuild(const std::vector<Field>& fields);
    QWidget* controlFor(const Field& field);
    void fill(QComboBox& box, const XmlNode& element, const Field& field) const;
    /// Without a file it asks for one.
    void cast(std::optional<QString> file);

    SceneSession& _session;
    SceneDocument& _document;
    NodeId _element = 0;
    std::vector<Entry> _entries;
    QWidget* _page = nullptr;
    /// The control whose text is going into the scene.
    const QWidget* _typedIn = nullptr;
};

} // namespace durative
