#include "app/studio/batch_figure.h"

#include "app/studio/file_commands.h"
#include "core/base/files.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/edit/tree_edit.h"
#include "core/formats/exchange/script_import.h"
#include "editors/research/figure_file.h"
#include "viewers/theme/text.h"

#include <iostream>

namespace durative {
namespace {

/// Throws them where there is an error among them.
void tellProblems(const QString& report, bool isFatal = false) {
    if (isFatal)
        throw std::runtime_error(report.trimmed().toStdString());
    if (!report.isEmpty())
        std::cerr << report.trimmed().toStdString() << '\n';
}

void tellWarnings(const QString& report) {
    tellProblems(report);
}

template <class Named>
const Named& requireNamed(const std::vector<Named>& all, const QString& name, const std::string& what) {
    const std::string given = name.toStdString();
    if (const Named* found = findNamed(all, given))
        return *found;
    throw std::runtime_error("unknown " + what + ' ' + inQuotes(given) + advice(given, namesOf(all)));
}

ImportedScript scriptInFile(const QString& path, const Character& character) {
    Diagnostics diagnostics;
    std::optional<ImportedScript> imported =
        importScript(readFile(nativePath(path)),
                     {.character = &character, .name = QFileInfo(path).baseName().toStdString()}, diagnostics);
    tellProblems(toQt(diagnostics.report(QFileInfo(path).fileName().toStdString())), !imported);
    return std::move(imported).value_or(ImportedScript());
}

/// As in the window, a file that is no character goes with the first example.
StoredRun runNamedBy(const StudioOptions& options) {
    const OpenedFile example = openFile(firstExample);
    const bool namesFile = !options.file.isEmpty() && holdsCharacterOrScript(options.file);
    const OpenedFile named = namesFile ? openFile(options.file, example.character) : example;
    tellProblems(named.report(QFileInfo(named.path).fileName()), !named.tree || named.diagnostics.hasErrors());
    const OpenedFile& file = named.isScript() ? example : named;
    const Character& character = file.character;
    const XmlNode tree = file.tree.value_or(XmlNode());
    const std::string preset = options.preset ? requireNamed(character.presets, *options.preset, "preset").name : "";
    const auto runOnPath = [&](const XmlNode& element, const Script& script) {
        const Path path = pathNamed(script.choices(), options.choices);
        const XmlNode played = flattenedOn(element, path);
        return storedRun(tree, &played, preset, scriptOn(script, path).duration());
    };

    const QString wanted = options.script.value_or(named.isScript() ? named.path : QString());
    if (!findNamed(character.scripts, wanted.toStdString()) && QFileInfo::exists(wanted)) {
        const ImportedScript own = scriptInFile(wanted, character);
        return runOnPath(rootElement(own.tree), own.script);
    }
    if (wanted.isEmpty() && character.scripts.empty())
        return storedRun(tree, nullptr, preset, 30 * microsPerSecond);
    const Script* script =
        wanted.isEmpty() ? &character.scripts.front() : &requireNamed(character.scripts.all(), wanted, "script");
    return runOnPath(*findNode(rootElement(tree), script->origin.node), *script);
}

/// The one plot that the flags describe.
ComposedFigure plotNamedBy(const StudioOptions& options) {
    StudySettings settings = options.settings;
    const StudyKind study = options.plot->study;
    if (study == StudyKind::Fit && isTableFile(options.file) && !settings.contains("recording"))
        settings["recording"] = options.file;
    const StoredRun source = runNamedBy(options);
    const StudyForm form(settings);
    ComposedFigure figure;
    figure.add({studyFigure(study, settings, {specOf(source), source, tellWarnings}, [](double) {}),
                {form.logX, form.logY},
                options.plotTitle.value_or("")},
               {study, settings, source});
    return figure;
}

} // namespace

void exportBatchFigure(const StudioOptions& options) {
    const bool namesFigure = holdsFigure(options.file);
    if (namesFigure && (options.composedFigure || !options.settings.isEmpty() || options.plotTitle))
        throw std::runtime_error("--add-to, --set and --title do not go with a figure file");
    ComposedFigure figure = namesFigure ? readFigureFile(options.file) : plotNamedBy(options);
    if (const std::optional<QString>& path = options.composedFigure) {
        ComposedFigure whole = QFileInfo::exists(*path)
                                   ? readFigureFile(*path)
                                   : ComposedFigure{{.style = {.millimetres = usualComposedMillimetres}}};
        whole.add(figure.composition.parts.front(), figure.recipes.front());
        figure = std::move(whole);
    }
    QSizeF& size = figure.composition.style.millimetres;
    size = options.plotMillimetres.value_or(size);
    if (const std::optional<QString>& path = options.composedFigure)
        writeFile(nativePath(*path), writeXml(figureDocument(figure, *path)), Purpose::Save);
    if (!options.exportedPlot)
        return;
    if (namesFigure || options.composedFigure)
        makeParts(figure, tellWarnings, [](double) {});
    figureWriter(figure.composition, *options.exportedPlot)({});
}

} // namespace durative
