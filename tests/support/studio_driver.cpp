#include "tests/support/studio_driver.h"

#include "app/studio/message_bar.h"
#include "editors/network/network_view.h"
#include "viewers/face/face_renderer.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTimer>
#include <QToolButton>

namespace durative::test {

TestApplication::TestApplication(int& argc, char** argv) {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, QFile::encodeName(qEnvironmentVariable("DURATIVE_TEST_HOME", _home.path())));
    FaceRenderer::prepareOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    _application = std::make_unique<QApplication>(argc, argv);
    QApplication::setOrganizationName("Durative");
    applyTheme(ThemeChoice::Light);
}

TestApplication::~TestApplication() = default;

void settle() {
    for (int quietRounds = 0; quietRounds < 3;) {
        const bool idle = LatestJob::allIdle();
        QApplication::processEvents(idle ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        quietRounds = idle ? quietRounds + 1 : 0;
    }
}

void whenShown(std::function<void(QWidget*)> react) {
    QTimer::singleShot(0, [react = std::move(react)] {
        QWidget* shown =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
        if (shown)
            react(shown);
        else
            whenShown(react);
    });
}

std::shared_ptr<QString> answer(const QString& button) {
    auto said = std::make_shared<QString>();
    whenShown([said, button](QWidget* dialog) {
        for (const QWidget* part : dialog->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            *said += part->property("text").toString() + '\n';
        for (QPushButton* offered : dialog->findChildren<QPushButton*>())
            if (offered->text().remove('&').startsWith(button))
                return offered->click();
        qFatal("no button %s in: %s", qPrintable(button), qPrintable(*said));
    });
    return said;
}

void acceptThenSaveAs(const QString& path) {
    whenShown([path](QWidget* dialog) {
        const bool asksForFile = qobject_cast<QFileDialog*>(dialog);
        if (asksForFile)
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        else
            acceptThenSaveAs(path);
        static_cast<QDialog*>(dialog)->accept();
    });
}

Studio::Studio(const QString& path) {
    QSettings().clear();
    resize(1366, 768);
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this))
        throw std::runtime_error("the window did not become active");
    openAndWait(path);
}

const Dimension& Studio::dimension(const std::string& name) {
    if (const Dimension* found = findNamed(document().character()->dimensions, name))
        return *found;
    throw std::runtime_error("no dimension: " + name);
}

QPointF Studio::nodePlace(const QString& name) {
    const auto* view = find<NetworkView>();
    for (const Graph::Node& node : view->graph().nodes)
        if (node.name == name)
            return view->viewport().toPixel(node.box.center());
    throw std::runtime_error("no node: " + name.toStdString());
}

QPointF Studio::beadPlace(const QString& from, const QString& to) {
    const auto* view = find<NetworkView>();
    for (const Graph::Wire& wire : view->graph().wires)
        if (view->graph().nodes[wire.from].name == from && view->graph().nodes[wire.to].name == to)
            return view->viewport().toPixel(wire.bead);
    throw std::runtime_error("no wire from " + from.toStdString());
}

void Studio::typeInto(const QString& field, const QString& text) {
    startTyping(field, text);
    QTest::keyClick(find<QLineEdit>(field), Qt::Key_Return);
}

void Studio::startTyping(const QString& field, const QString& text) {
    settle();
    auto* line = find<QLineEdit>(field);
    QTest::mouseClick(line, Qt::LeftButton);
    QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(line, Qt::Key_Delete);
    QTest::keyClicks(line, text);
}

void Studio::typeLine(const QString& text) {
    QWidget* top =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
    QWidget* target = top ? (top->focusWidget() ? top->focusWidget() : top) : QApplication::focusWidget();
    QTest::keyClicks(target, text);
    QTest::keyClick(target, Qt::Key_Return);
}

void Studio::click(const QString& buttonName) {
    QTest::mouseClick(find<QAbstractButton>(buttonName), Qt::LeftButton);
}

void Studio::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activateWindow(); // there is no window manager to do it after a dialog
    if (QTest::qWaitForWindowActive(this))
        QTest::keyClick(windowHandle(), key, modifiers);
}

void Studio::pick(const QString& picker, const QString& entry) {
    auto* box = find<QComboBox>(picker);
    QTest::mouseClick(box, Qt::LeftButton);
    QAbstractItemView* list = box->view();
    QTest::keyClick(list, Qt::Key_Home);
    for (int row = 0; row < box->findText(entry); ++row)
        QTest::keyClick(list, Qt::Key_Down);
    QTest::keyClick(list, Qt::Key_Return);
    if (box->currentText() != entry)
        throw std::runtime_error("could not pick " + entry.toStdString());
}

void Studio::trigger(const char* actionId) {
    findChild<QAction*>(actionId)->trigger();
}

void Studio::openAndWait(const QString& path) {
    bool done = false;
    files().open({path}, [&done] { done = true; });
    while (!done)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    pauseAt(0);
}

void Studio::pauseAt(double seconds) {
    playback().playhead().setPlaying(false);
    playback().playhead().seek(toMicros(seconds));
    settle();
}

double Studio::level(const std::string& name) {
    settle();
    const Moment& moment = playback().moment();
    return moment.chosenLevels()[moment.runSet->trace().network().dimensionByName.at(name)];
}

QString Studio::message() {
    return messages().isVisible() ? messages().findChild<QPlainTextEdit*>()->toPlainText() : QString();
}

void drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers, bool release) {
    constexpr int steps = 4;
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from.toPoint());
    for (int step = 1; step <= steps; ++step) {
        const QPointF at = (from + (to - from) * step / steps).toPoint();
        QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(widget, &move);
    }
    if (release)
        QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to.toPoint());
}

} // namespace durative::test
