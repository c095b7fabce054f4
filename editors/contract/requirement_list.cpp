#include "editors/contract/requirement_list.h"

#include "core/analysis/contract/wording.h"
#include "core/base/numbers.h"
#include "editors/document/grid_view.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

QString unbrokenTimes(const QString& words) {
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=s\b))");
    return words.left(600).replace(beforeUnit, QChar(QChar::Nbsp));
}

} // namespace

RequirementList::RequirementList(Document& document, Playback& playback, ContractWatch& watch)
    : _document(document), _playback(playback), _watch(watch) {
    setAccessibleName(tr("Contract"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setIconSize({13, 13});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    noteWhileEmpty(*this,
                   tr("Say who this character is. Drag a bracket to bound a level, or right-click a curve in the "
                      "timeline to expect it."));
    connect(&watch, &ContractWatch::changed, this, &RequirementList::refresh);
    connect(this, &QListWidget::itemClicked, this, &RequirementList::choose);
    connect(this, &QListWidget::itemActivated, this, &RequirementList::choose);
}

void RequirementList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    refresh();
}

void RequirementList::refresh() {
    if (!isVisible() || _shown == _watch.contractState())
        return;
    const std::size_t brokenBefore = _shown ? _shown->brokenCount() : 0;
    const int scrolled = verticalScrollBar()->value();
    clear();
    _entries.clear();
    _shown = _watch.contractState();
    if (!_shown)
        return;
    Micros longest = 0;
    for (const Script& script : _shown->character->scripts)
        longest = std::max(longest, script.duration());
    _times = TimeWords(_shown->character->day, toSeconds(longest));
    constexpr std::size_t mostFailuresOfOne = 8;
    const QIcon broken = themedIcon("error", &Theme::danger);
    for (const Requirement& requirement : _shown->requirements) {
        for (std::size_t i = 0; i < std::min(requirement.failures.size(), mostFailuresOfOne); ++i) {
            const Requirement::Failure& failure = requirement.failures[i];
            std::string words = describe(failure, *_shown->character) + " (" + describe(*failure.run) + ')';
            if (!requirement.bound)
                words.insert(0, "At " + formatTime(failure.moment()) + " s ");
            else
                words += ". Blame: " + describe(failure.violation->blame);
            add({requirement.origin().node, &requirement, &failure}, broken, words);
        }
        if (requirement.failures.size() > mostFailuresOfOne)
            add({requirement.origin().node}, broken,
                describe(requirement) + ": broken " + std::to_string(requirement.failures.size() - mostFailuresOfOne) +
                    " more times");
    }
    for (const Diagnostic& warning : _shown->warnings)
        add({warning.origin.node}, themedIcon("warning", &Theme::warning), warning.message);
    const QIcon holds = themedIcon("check", &Theme::dimText);
    for (const Requirement& requirement : _shown->requirements)
        if (!requirement.isBroken())
            add({requirement.origin().node, &requirement}, holds, describe(requirement));
    doItemsLayout();
    verticalScrollBar()->setValue(_shown->brokenCount() > brokenBefore ? 0 : scrolled);
}

void RequirementList::add(const Entry& entry, const QIcon& icon, const std::string& words) {
    constexpr int mostEntries = 500;
    if (count() > mostEntries)
        return;
    const bool isLast = count() == mostEntries;
    new QListWidgetItem(
        isLast ? QIcon() : icon,
        isLast ? tr("There are more, which durative check lists.") : unbrokenTimes(_times.reworded(toQt(words))), this);
    _entries.push_back(isLast ? Entry() : entry);
}

void RequirementList::choose(const QListWidgetItem* item) {
    if (_shown->character != _document.character())
        return;
    const std::shared_ptr<const ContractState> shown = _shown; // keeps the entry's requirement alive
    const Entry entry = _entries[row(item)];
    _document.select({entry.node});
    if (entry.failure) {
        _watch.goTo(*entry.requirement, *entry.failure);
    } else if (const Expectation* expected = entry.requirement ? entry.requirement->expectation : nullptr) {
        _playback.setProbe({});
        _playback.goTo(entry.requirement->script->name,
                       expected->preset.empty() ? _playback.lineup().preset : expected->preset, expected->at);
    }
}

} // namespace durative
