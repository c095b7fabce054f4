#include "app/studio/help_commands.h"

#include "app/studio/actions.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QApplication>
#include <QDialog>
#include <QImage>
#include <QMessageBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace durative {
namespace {

constexpr int manualWidth = 820;

class ManualBrowser : public QTextBrowser {
protected:
    /// Qt's Markdown has no style sheet, and leaves no room round anything.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeFence))
                continue;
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

void showManual(QWidget* window, const QString& page) {
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("The manual"));
    dialog->resize(manualWidth, 640);
    auto* browser = new ManualBrowser;
    browser->setFrameShape(QFrame::NoFrame);
    browser->document()->setDocumentMargin(18);
    browser->setFont(sizedFont(14));
    browser->setSource(QUrl("qrc:/docs/" + page + ".md"));
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(browser);
    dialog->show();
}

} // namespace

void addHelpCommands(QMenu* menu) {
    QWidget* window = menu->parentWidget()->window();
    addCommand(menu, "tutorial", QObject::tr("&Tutorial"), {}, [window] { showManual(window, "tutorial"); });
    addCommand(menu, "manual", QObject::tr("&Playing, and its Keys"), QKeySequence::HelpContents,
               [window] { showManual(window, "studio"); });
    addCommand(menu, "editingManual", QObject::tr("&Editing, and its Keys"), {},
               [window] { showManual(window, "editing"); });
    addCommand(menu, "contractsManual", QObject::tr("&Contracts"), {}, [window] { showManual(window, "contracts"); });
    addCommand(menu, "faceManual", QObject::tr("The &Face, Speech and Avatars"), {},
               [window] { showManual(window, "face"); });
    addCommand(menu, "researchManual", QObject::tr("&Research: From a Question to a Figure"), {},
               [window] { showManual(window, "research"); });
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
