#pragma once

#include "core/document/edit/network_edits.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace durative {

/// A pop-up that finds something to add to the network, by its sort or a name. It deletes itself when it closes.
class NodeSearch : public QFrame {
    Q_OBJECT
public:
    NodeSearch(std::shared_ptr<const Character> character, QWidget* parent);

    void popUp(QPoint globalPlace);

signals:
    void chosen(const durative::XmlNode& element);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void choose();

    std::shared_ptr<const Character> _character;
    std::vector<NodeRecipe> _recipes;
    QLineEdit* _text;
    QTreeWidget* _list;
};

} // namespace durative
