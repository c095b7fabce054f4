#include "app/studio/unsaved_research.h"

#include "app/studio/file_commands.h"
#include "core/base/files.h"
#include "core/document/edit/outline.h"
#include "core/document/xml/character_xml.h"
#include "editors/research/fit_study.h"
#include "editors/research/import_dialog.h"
#include "editors/research/research_panel.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

std::vector<Unsaved> unsavedFit(FitStudy& study) {
    StudySettings settings = study.redoneSettings().isEmpty() ? study.unsavedSettings() : study.redoneSettings();
    if (settings.isEmpty())
        return {};
    const QString data = settings.take("recording");
    const auto content = [settings] {
        XmlNode fit{.text = "fit"};
        for (const auto& [key, value] : settings.toStdMap())
            fit.attributes.push_back({key.toStdString(), value.toStdString()});
        return fit;
    };
    return {{QObject::tr("the fit of %1").arg(QFileInfo(data).fileName()),
             QObject::tr("You choose a file for its table."), [&study] { return study.saveResults(); },
             data.toStdString(), content}};
}

void recoverFit(FitStudy& study, const QString& data, const XmlNode& fit) {
    if (!QFileInfo(data).isReadable())
        throw std::runtime_error(QObject::tr("%1: cannot read the data of the fit").arg(data).toStdString());
    if (!study.unsavedSettings().isEmpty() && !UnsavedWork::of(study).mayDrop({WorkKind::Fit}))
        return;
    StudySettings settings{{"recording", data}};
    for (const XmlAttribute& setting : fit.attributes)
        settings[toQt(setting.name)] = toQt(setting.value);
    study.redo(settings);
}

std::vector<Unsaved> unsavedFigure(Composer& composer) {
    if (!composer.isModified())
        return {};
    return {{QObject::tr("the composed figure"),
             QObject::tr("You choose a file, from which it is made again."),
             [&composer] { return composer.save(); },
             {},
             [&composer] { return figureDocument(composer.figure()); }}};
}

std::vector<Unsaved> unsavedMappings(const QWidget& window) {
    std::vector<Unsaved> all;
    for (ImportDialog* dialog : window.findChildren<ImportDialog*>(Qt::FindDirectChildrenOnly)) {
        const auto content = [dialog] {
            Diagnostics none;
            return parseXml(writeMapping(dialog->mapping()), none).value_or(XmlNode());
        };
        if (dialog->isModified())
            all.push_back({QObject::tr("the mapping for %1").arg(QFileInfo(dialog->path()).fileName()),
                           QObject::tr("You choose a file for it, which Load… reads."),
                           [dialog] { return dialog->saveMapping(); }, dialog->source(), content});
    }
    return all;
}

void reopenImport(const QString& path, const XmlNode& content, ResearchPanel& panel, FileCommands& files) {
    Diagnostics diagnostics;
    std::optional<Table> table = readTable(readFile(nativePath(path)), diagnostics);
    std::optional<ScriptMapping> mapping = parseMapping(writeXml(content), diagnostics);
    if (!table || !mapping)
        throw std::runtime_error(diagnostics.report(path.toStdString()));
    offerImport(path, std::make_shared<const Table>(std::move(*table)), std::move(*mapping), panel, files)
        .setModified(true);
}

} // namespace

void addImportedScript(Script script, const QString& path, FileCommands& files) {
    script.name = QFileInfo(path).baseName().simplified().toStdString();
    files.addScript(toXml(script), path);
}

ImportDialog& offerImport(const QString& path, std::shared_ptr<const Table> table, ScriptMapping mapping,
                          ResearchPanel& panel, FileCommands& files) {
    QWidget& window = UnsavedWork::of(panel).window();
    Document& document = panel.bench().document;
    bool isResumed = false;
    for (ImportDialog* earlier : window.findChildren<ImportDialog*>(Qt::FindDirectChildrenOnly)) {
        if (earlier->isHidden() && earlier->isModified() && QFileInfo(earlier->path()) == QFileInfo(path)) {
            mapping = earlier->mapping();
            isResumed = true;
            delete earlier;
        }
    }
    auto* dialog = new ImportDialog(path, std::move(table), std::move(mapping), document.character(), &window);
    QObject::connect(
        dialog, &ImportDialog::scriptMade, &files, [&files, &document, dialog, path](const Script& script) {
            addImportedScript(script, path, files);
            followLatestStep(document.history(), *dialog, [&document, dialog](bool stands) {
                dialog->setAdded(stands);
                if (dialog->isModified())
                    emit document.notice(QObject::tr("Your mapping is kept. Import the file again to go on with it."));
            });
        });
    dialog->setModified(isResumed);
    dialog->open();
    return *dialog;
}

void keepResearch(UnsavedWork& work, ResearchPanel& panel, FileCommands& files, const std::function<void()>& showFit) {
    QObject::connect(&panel.fit(), &FitStudy::unsavedChanged, &work, &UnsavedWork::changed);
    work.keep(WorkKind::Fit, {[&panel] { return unsavedFit(panel.fit()); },
                              [&panel, showFit](const std::string& data, const XmlNode& content) {
                                  showFit();
                                  recoverFit(panel.fit(), toQt(data), rootElement(content));
                              }});
    Composer& composer = panel.composer();
    QObject::connect(&composer, &Composer::changed, &work, &UnsavedWork::changed);
    work.keep(WorkKind::Figure, {[&composer] { return unsavedFigure(composer); },
                                 [&composer](const std::string&, const XmlNode& content) {
                                     composer.recover(figureInDocument(content));
                                 }});
    work.keep(WorkKind::Mapping, {[&work] { return unsavedMappings(work.window()); },
                                  [&](const std::string& table, const XmlNode& content) {
                                      reopenImport(toQt(table), content, panel, files);
                                  }});
}

} // namespace durative
