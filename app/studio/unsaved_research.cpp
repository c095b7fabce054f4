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

class FitKeeper : public QObject {
public:
    FitKeeper(UnsavedWork& work, ResearchPanel& panel) : QObject(&work), _work(work), _panel(panel) {
        _timer.setInterval(20);
        connect(&_timer, &QTimer::timeout, this, &FitKeeper::redoNextStep);
        connect(&panel.fit(), &Study::unsavedChanged, &work, &UnsavedWork::changed);
    }

    [[nodiscard]] std::vector<Unsaved> list() const {
        const Study::Settings& settings = _timer.isActive() ? _redone : _panel.fit().unsavedSettings();
        if (settings.isEmpty())
            return {};
        const QString recording = settings.front().second;
        const auto content = [settings] {
            XmlNode fit{.text = "fit"};
            for (const auto& [name, value] : settings.mid(1))
                fit.attributes.push_back({name.toStdString(), value.toStdString()});
            return fit;
        };
        return {{tr("the fit of %1").arg(QFileInfo(recording).fileName()), tr("You choose a file for its table."),
                 [this] { return _panel.fit().saveResults(); }, recording.toStdString(), content}};
    }

    void recover(const QString& recording, const XmlNode& fit) {
        if (!QFileInfo(recording).isReadable())
            throw std::runtime_error(tr("%1: cannot read the recording of the fit").arg(recording).toStdString());
        _panel.fit().open(recording);
        _redone = {{"recording", recording}};
        for (const XmlAttribute& setting : fit.attributes)
            _redone.append({toQt(setting.name), toQt(setting.value)});
        _step = 1;
        _timer.start();
    }

private:
    /// One at a time, since each may load what the next refers to.
    void redoNextStep() {
        if (std::ranges::any_of(LatestJob::all(),
                                [](const LatestJob* job) { return job->isRunning() && !job->activity().isEmpty(); }))
            return;
        const qsizetype step = _step++;
        if (step > _redone.size()) {
            _timer.stop();
            emit _work.changed();
        } else if (step == _redone.size()) {
            _panel.fit().complete();
        } else if (!_panel.fit().settings().contains(_redone[step])) {
            try {
                _panel.set(_redone[step].first, _redone[step].second);
            } catch (const std::runtime_error& error) {
                _step = _redone.size() + 1;
                emit _panel.bench().failed(tr("The fit was not made again"), QString::fromUtf8(error.what()));
            }
        }
    }

    UnsavedWork& _work;
    ResearchPanel& _panel;
    Study::Settings _redone;
    qsizetype _step = 0;
    QTimer _timer;
};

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
                           [dialog] { return dialog->saveMapping(); },
                           QFileInfo(dialog->path()).absoluteFilePath().toStdString(), content});
    }
    return all;
}

void reopenImport(const QString& path, const XmlNode& content, ResearchPanel& panel, FileCommands& files) {
    Diagnostics diagnostics;
    std::optional<Table> table = readTable(readFile(nativePath(path)), diagnostics);
    std::optional<ScriptMapping> mapping = parseMapping(writeXml(content), diagnostics);
    if (!table || !mapping)
        throw std::runtime_error(diagnostics.report(path.toStdString()));
    auto* dialog = new ImportDialog(path, std::make_shared<const Table>(std::move(*table)), std::move(*mapping),
                                    panel.bench().document.character(), &UnsavedWork::of(panel).window());
    QObject::connect(dialog, &ImportDialog::scriptMade, &files,
                     [&files, path](const Script& script) { files.addScript(toXml(script), path); });
    dialog->setModified(true);
    dialog->open();
}

} // namespace

void keepResearch(UnsavedWork& work, ResearchPanel& panel, FileCommands& files, const std::function<void()>& showFit) {
    auto* fits = new FitKeeper(work, panel);
    work.keep(WorkKind::Fit, {[fits] { return fits->list(); },
                              [fits, showFit](const std::string& recording, const XmlNode& content) {
                                  showFit();
                                  fits->recover(toQt(recording), rootElement(content));
                              }});
    work.keep(WorkKind::Mapping, {[&work] { return unsavedMappings(work.window()); },
                                  [&](const std::string& table, const XmlNode& content) {
                                      reopenImport(toQt(table), content, panel, files);
                                  }});
}

} // namespace durative
