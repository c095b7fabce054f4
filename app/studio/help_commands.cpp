#include "app/studio/help_commands.h"

#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QDialog>
#include <QImage>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>
#include <QVBoxLayout>

namespace durative {
namespace {

constexpr int manualWidth = 820;

/// As a link names a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class ManualBrowser : public QTextBrowser {
protected:
    /// Qt's Markdown has no style sheet, and leaves no room round anything.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        QTextBlock linked;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.hasProperty(QTextFormat::BlockCodeFence)) {
                format.setNonBreakableLines(false);
                cursor.setBlockFormat(format);
                continue;
            }
            if (cursor.currentTable())
                continue;
            if (format.headingLevel() > 0 && anchorOf(block.text()) == name.fragment())
                linked = block;
            format.setTopMargin(format.headingLevel() > 1 ? 22 : block.textList() ? 3 : 9);
            format.setBottomMargin(block.textList() ? 3 : 9);
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(theme().border);
                format.setCellPadding(5);
                table->setFormat(format);
            }
        }
        if (linked.isValid()) // once the page has been laid out
            QTimer::singleShot(0, this, [this, position = linked.position()] {
                verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(document()->findBlock(position)).top()));
            });
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture = QImage(":/docs/images/" + name.fileName())
                             .scaledToWidth(qRound((manualWidth - 70) * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

void showManual(QWidget* window, const QString& page, const QString& heading = {}) {
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("The manual"));
    dialog->resize(manualWidth, 640);
    auto* browser = new ManualBrowser;
    browser->setFrameShape(QFrame::NoFrame);
    browser->document()->setDocumentMargin(18);
    browser->setFont(sizedFont(14));
    browser->setAccessibleName(dialog->windowTitle());
    browser->setSource(QUrl("qrc:/" + page + ".md" + (heading.isEmpty() ? "" : '#' + heading)));
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(browser);
    dialog->show();
}

} // namespace

void addHelpCommands(QMenu* menu, const Docks& docks) {
    QWidget* window = menu->parentWidget()->window();
    addCommand(menu, "tutorial", QObject::tr("&Tutorial"), {}, [window] { showManual(window, "docs/tutorial"); });
    addCommand(menu, "manual", QObject::tr("This &Workspace"), QKeySequence::HelpContents,
               [window, &docks] { showManual(window, docks.current().traits.manualPage); });
    addCommand(menu, "keys", QObject::tr("Playing, and the &Keyboard"), {},
               [window] { showManual(window, "docs/studio"); });
    addCommand(menu, "contents", QObject::tr("All &Pages"), {}, [window] { showManual(window, "README", "manual"); });
    menu->addSeparator();
    addCommand(menu, "about", QObject::tr("&About Durative"), {}, [window] {
        QMessageBox::about(window, QObject::tr("About Durative"),
                           QObject::tr("Durative %1\n\nEmotions that last, for virtual characters, after Bryson and "
                                       "Tanguy's Dynamic Emotion Representation.\n\n"
                                       "The source is under the MIT licence. This program links QCustomPlot, so it is "
                                       "distributed under the GPL, version 3.")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace durative
