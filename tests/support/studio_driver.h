#pragma once

#include "app/studio/main_window.h"
#include "app/studio/perform_workspace.h"
#include "viewers/theme/theme.h"

#include <QTemporaryDir>
#include <QTest>

class QApplication;

namespace durative::test {

/// An application whose settings go to a folder of its own, or to DURATIVE_TEST_HOME.
class TestApplication {
public:
    TestApplication(int& argc, char** argv);
    ~TestApplication();

private:
    QTemporaryDir _home;
    std::unique_ptr<QApplication> _application;
};

/// Returns once the background work has ended and what it caused has been drawn. The playhead must be paused.
void settle();

/// Calls `react` with the next modal dialog or menu, once that is showing.
void whenShown(std::function<void(QWidget*)> react);

/// Presses the button that starts so in the next dialog, and gives what its labels and ticks said, a line each.
std::shared_ptr<QString> answer(const QString& button);

/// Accepts the next dialog, and names this file in the one after it.
void acceptThenSaveAs(const QString& path);

/// The real window at 1366 by 768, with fresh settings and a file open, paused at the start.
class Studio : public MainWindow {
public:
    explicit Studio(const QString& path = firstExample);

    /// Of the open character. Throws where there is none.
    const Dimension& dimension(const std::string& name);
    /// Of the node of that name, or of the first wire between two, in the network's pixels.
    QPointF nodePlace(const QString& name);
    QPointF beadPlace(const QString& from, const QString& to);
    /// Replaces the text of the inspector's field, and presses Return.
    void typeInto(const QString& field, const QString& text);
    /// The same without Return.
    void startTyping(const QString& field, const QString& text);
    /// Sends text to whatever has the focus, then Return.
    static void typeLine(const QString& text);

    /// The first visible widget of a type, with that accessible name if one is given. Throws where there is none.
    template <class Widget>
    Widget* find(const QString& name = {}) {
        for (Widget* widget : findChildren<Widget*>())
            if (widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name))
                return widget;
        throw std::runtime_error("no visible widget: " + name.toStdString());
    }

    void click(const QString& buttonName);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Opens a combo box with the mouse and picks an entry with the keys; its list ignores a click that comes too soon.
    void pick(const QString& picker, const QString& entry);
    void trigger(const char* actionId);
    void openAndWait(const QString& path);
    void pauseAt(double seconds);
    /// At the playhead.
    double level(const std::string& name);
    /// The text of the message bar, or nothing where it is hidden.
    QString message();
};

/// Presses, moves in steps and, unless told otherwise, releases.
void drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}, bool release = true);

} // namespace durative::test
