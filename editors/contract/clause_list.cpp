#include "editors/contract/clause_list.h"

#include "core/analysis/contract/wording.h"
#include "core/base/numbers.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

QString unbrokenTimes(const std::string& words) {
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=s\b))");
    return toQt(words).left(600).replace(beforeUnit, QChar(QChar::Nbsp));
}

} // namespace

ClauseList::ClauseList(Document& document, Playback& playback, ContractWatch& watch, QWidget* parent)
    : QListWidget(parent), _document(document), _playback(playback), _watch(watch) {
    setAccessibleName(tr("Contract"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setIconSize({13, 13});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&watch, &ContractWatch::changed, this, &ClauseList::refresh);
    connect(this, &QListWidget::itemClicked, this, &ClauseList::choose);
    connect(this, &QListWidget::itemActivated, this, &ClauseList::choose);
}

void ClauseList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    paintEmptyNote(painter, viewport()->rect(),
                   tr("Say who this character is. Drag a bracket to bound a level, or right-click a curve in the "
                      "timeline to expect it."));
}

void ClauseList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    refresh();
}

void ClauseList::refresh() {
    if (!isVisible() || _shown == _watch.standing())
        return;
    const std::size_t brokenBefore = _shown ? _shown->brokenCount() : 0;
    const int scrolled = verticalScrollBar()->value();
    clear();
    _entries.clear();
    _shown = _watch.standing();
    if (!_shown)
        return;
    constexpr std::size_t mostBreachesOfOne = 8;
    const QIcon broken = themedIcon("error", &Theme::danger);
    for (const Clause& clause : _shown->clauses) {
        for (std::size_t i = 0; i < std::min(clause.breaches.size(), mostBreachesOfOne); ++i) {
            const Clause::Breach& breach = clause.breaches[i];
            std::string words = describe(breach, *_shown->character) + " (" + describe(*breach.run) + ')';
            if (!clause.bound)
                words.insert(0, "At " + formatTime(breach.moment()) + " s ");
            else
                words += ". Blame: " + describe(breach.violation->blame);
            add({clause.origin().node, &clause, &breach}, broken, words);
        }
        if (clause.breaches.size() > mostBreachesOfOne)
            add({clause.origin().node}, broken,
                describe(clause) + ": broken " + std::to_string(clause.breaches.size() - mostBreachesOfOne) +
                    " more times");
    }
    for (const Diagnostic& warning : _shown->warnings)
        add({warning.origin.node}, themedIcon("warning", &Theme::warning), warning.message);
    const QIcon holds = themedIcon("check", &Theme::dimText);
    for (const Clause& clause : _shown->clauses)
        if (!clause.isBroken())
            add({clause.origin().node, &clause}, holds, describe(clause));
    doItemsLayout();
    verticalScrollBar()->setValue(_shown->brokenCount() > brokenBefore ? 0 : scrolled);
}

void ClauseList::add(const Entry& entry, const QIcon& icon, const std::string& words) {
    constexpr int mostEntries = 500;
    if (count() > mostEntries)
        return;
    const bool isLast = count() == mostEntries;
    new QListWidgetItem(isLast ? QIcon() : icon,
                        isLast ? tr("There are more, which durative check lists.") : unbrokenTimes(words), this);
    _entries.push_back(isLast ? Entry() : entry);
}

void ClauseList::choose(const QListWidgetItem* item) {
    if (_shown->character != _document.character())
        return;
    const std::shared_ptr<const Standing> shown = _shown; // keeps the entry's clause alive
    const Entry entry = _entries[row(item)];
    _document.select({entry.node});
    if (entry.breach) {
        _watch.goTo(*entry.clause, *entry.breach);
    } else if (const Expectation* expected = entry.clause ? entry.clause->expectation : nullptr) {
        _playback.setProbe({});
        _playback.goTo(entry.clause->script->name,
                       expected->preset.empty() ? _playback.lineup().preset : expected->preset, expected->at);
    }
}

} // namespace durative
