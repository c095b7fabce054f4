#include "app/studio/file_commands.h"

#include "app/studio/actions.h"
#include "app/studio/message_bar.h"
#include "core/edit/script_edits.h"
#include "core/io/files.h"
#include "viewers/theme/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace durative {
namespace {

constexpr const char* recentKey = "recentFiles";

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void remember(const QString& path) {
    constexpr int mostRecent = 8;
    if (path.isEmpty())
        return;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

} // namespace

FileCommands::FileCommands(Document& document, MessageBar& messages, QMenu* menu)
    : _document(document), _messages(messages) {
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QMenu* examples = menu->addMenu(tr("&Examples"));
    examples->setObjectName("examples");
    for (const QFileInfo& example : QDir(":/examples").entryInfoList())
        examples->addAction(example.baseName(), this, [this, path = example.filePath()] { open({path}); });
    menu->addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    addCommand(menu, "saveAs", tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), [this] { saveAs(); });

    connect(&_reader, &LatestJob::failed, this, [this](const QString& message) {
        _messages.tell(Severity::Error, tr("The file was not opened"), message);
    });
}

void FileCommands::open(QStringList paths, const std::function<void()>& then) {
    if (paths.isEmpty()) {
        then();
        return;
    }
    const QString path = paths.takeFirst();
    _reader.cancel();
    _reader.start(
        [path, player = _document.character()](const Progress& progress) { return openFile(path, *player, progress); },
        [this, paths, then](OpenedFile file) { open(take(std::move(file)) ? paths : QStringList(), then); });
}

bool FileCommands::save() {
    return _document.path().isEmpty() ? saveAs() : saveTo(_document.path());
}

bool FileCommands::mayDiscard() {
    if (!_document.isModified())
        return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"), tr("Save the changes to %1?").arg(_document.fileName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, _messages.window());
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(_messages.window(), tr("Open a character or a script"), folder(),
                                                      tr("Characters and scripts (*.xml);;All files (*)"));
    if (!path.isEmpty())
        open({path});
}

bool FileCommands::saveAs() {
    QFileDialog dialog(_messages.window(), tr("Save the character"), folder(), tr("Characters (*.xml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("der.xml");
    dialog.selectFile(_document.fileName());
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().value(0));
}

bool FileCommands::saveTo(const QString& path) {
    try {
        _document.saveAs(path);
    } catch (const FileError& error) {
        _messages.tell(
            Severity::Error, tr("The character was not saved"),
            tr("%1\nThe file is as it was, and your changes are still here. Try File > Save As.").arg(error.what()));
        return false;
    }
    _messages.hide();
    remember(_document.path());
    emit saved();
    return true;
}

bool FileCommands::take(OpenedFile file) {
    const QString name = QFileInfo(file.path).fileName();
    const QString report = file.report();
    if (!file.tree || file.diagnostics.hasErrors()) {
        _messages.tell(Severity::Error, tr("%1 was not opened").arg(name), report);
        return false;
    }
    if (file.isScript()) {
        XmlNode& script = rootElement(*file.tree);
        const std::string* own = script.attribute("name");
        std::string scriptName = own ? *own : name.section('.', 0, 0, QString::SectionSkipEmpty).toStdString();
        _document.edit(tr("Add Script"), [&](TreeEdit& edit) {
            scriptName = addScript(edit, *_document.character(), std::move(script), scriptName);
        });
        emit scriptAdded(scriptName);
    } else {
        if (!mayDiscard())
            return false;
        _document.open(std::move(file));
        remember(_document.path());
    }
    _messages.hide();
    if (!report.isEmpty())
        _messages.tell(Severity::Warning, tr("%1 was opened, with warnings").arg(name), report);
    return true;
}

void FileCommands::fillRecentMenu(QMenu* menu) {
    menu->clear();
    for (const QString& path : recentFiles())
        menu->addAction(plainMenuText(menu->fontMetrics().elidedText(path, Qt::ElideLeft, 420)), this,
                        [this, path] { open({path}); });
    if (menu->isEmpty())
        menu->addAction(tr("No files yet"))->setEnabled(false);
}

QString FileCommands::folder() const {
    const QString last = _document.path().isEmpty() ? recentFiles().value(0) : _document.path();
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path();
}

} // namespace durative
