#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"
#include <QWidget>

class QListWidget;
class QStackedWidget;

namespace durative {

/// The optional sections in front of the network: a list of them, and the tables of the chosen one.
class MindPanel : public QWidget {
    Q_OBJECT
public:
    MindPanel(Document& document, Playback& playback);

signals:
    /// Where it keeps elements that the Edit menu can act on.
    void editorAdded(QWidget* editor);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Pages are made when they are first shown.
    void showPage(int row);
    QWidget* makePage(std::size_t number);
    void showCounts();

    Document& _document;
    Playback& _playback;
    QListWidget* _list;
    QStackedWidget* _pages;
    std::map<int, QWidget*> _made;
};

} // namespace durative
