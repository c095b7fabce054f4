#include "editors/problems/problem_list.h"

#include "core/face/speech/piper.h"
#include "editors/document/grid_view.h"
#include "editors/timeline/choice_commands.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QFileInfo>

namespace durative {

ProblemList::ProblemList(Document& document, Playback& playback, const ContractWatch& watch, const FaceModel& face)
    : _document(document), _playback(playback), _watch(watch), _face(face) {
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    noteWhileEmpty(*this, tr("No problems. Anything invalid or pointless will be listed here."));
    connect(&document, &Document::changed, this, &ProblemList::refresh);
    connect(&watch, &ContractWatch::changed, this, &ProblemList::refresh);
    connect(&face, &FaceModel::rigChanged, this, &ProblemList::refresh);
    connect(this, &QListWidget::itemClicked, this, &ProblemList::goTo);
    connect(this, &QListWidget::itemActivated, this, &ProblemList::goTo);
}

void ProblemList::refresh() {
    clear();
    int errors = 0;
    std::vector<Diagnostic> problems = _document.problems();
    if (const auto& contractState = _watch.contractState(); contractState && _document.isValid())
        problems.insert(problems.end(), contractState->warnings.begin(), contractState->warnings.end());
    const Appearance& appearance = _document.character()->appearance;
    if (const std::string absent = absentVoiceWarning(appearance.voice); !absent.empty())
        problems.push_back({Severity::Warning, appearance.origin, absent});
    if (const auto& rig = _face.rig(); rig && !_face.shownPath().isEmpty())
        if (const std::string unshown = unshownEmotions(*rig->avatar(), rig->bindings()); !unshown.empty())
            problems.push_back({Severity::Warning, appearance.origin, unshown});
    for (const Diagnostic& problem : problems) {
        const bool isError = problem.severity == Severity::Error;
        const QString file = problem.file.empty() ? QString()
                                                  : QString("%1:%2: ").arg(QFileInfo(toQt(problem.file)).fileName(),
                                                                           QString::number(problem.origin.line));
        auto* item =
            new QListWidgetItem(themedIcon(isError ? "error" : "warning", isError ? &Theme::danger : &Theme::warning),
                                file + toQt(problem.message), this);
        item->setData(Qt::UserRole, problem.origin.node);
        errors += isError ? 1 : 0;
    }
    emit counted(errors, count() - errors);
}

void ProblemList::goTo(const QListWidgetItem* item) {
    const NodeId id = item->data(Qt::UserRole).toUInt();
    playPathTo(_document, _playback, id);
    _document.select({id});
}

} // namespace durative
