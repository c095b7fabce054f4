// Edits a file in one window and an untitled child of it in another, says when both drafts are stored, and waits to
// be killed. With a second argument, it instead makes a take, types that as a decay without entering it, and says so.

#include "editors/document/editing.h"
#include "tests/support/studio_driver.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) try {
    using namespace durative;
    const test::TestApplication application(argc, argv);
    const QString path = QApplication::arguments().at(1);
    test::Studio first(path);
    if (QApplication::arguments().size() > 2) {
        MainWindow::keepWorkOnTermination();
        first.document().select({first.dimension("anger").origin.node});
        first.startTyping("half-life", QApplication::arguments().at(2));
        first.playback().obey(Event{.name = "happy"}, Playback::Hand::Slider);
        std::cout << "typed" << std::endl;
        return QApplication::exec();
    }
    test::Studio second(path);
    second.trigger("newChild");
    QObject::connect(
        &second.document(), &Document::opened, &first,
        [&] {
            for (test::Studio* studio : {&first, &second}) {
                QObject::connect(&studio->diskWatch(), &DiskWatch::draftStored,
                                 [] { std::cout << "stored" << std::endl; });
                const NodeId anger = studio->dimension("anger").origin.node;
                setTyped(studio->document(), {anger}, "decay", studio == &first ? "111" : "222");
            }
        },
        Qt::QueuedConnection);
    return QApplication::exec();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
