#include "viewers/arena/arena_log_view.h"

#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QString diffHtml(const std::string& diff) {
    QString html;
    for (const QString& line : toQt(diff).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("---") || line.startsWith("+++") || line.startsWith("@@"))
            continue;
        const QColor tint = line[0] == '+' ? hue(4) : line[0] == '-' ? theme().danger : theme().raised;
        html += QString("<p style='margin:0; white-space:pre-wrap; font-family:monospace; font-size:11px; "
                        "background:%1'>%2</p>")
                    .arg(mixed(theme().raised, tint, 0.25).name(), line.toHtmlEscaped());
    }
    return html;
}

/// A changed behaviour stays listed however long ago it was.
QString entriesHtml(const ArenaReplay& replay, Micros time) {
    constexpr int mostEntries = 40;
    const std::vector<ArenaNewsItem> arenaNewsItems = replay.arenaNewsItems(0, time);
    QString html;
    int count = 0;
    for (std::size_t i = arenaNewsItems.size(); i-- > 0;) {
        const ArenaNewsItem& arenaNewsItem = arenaNewsItems[i];
        if (arenaNewsItem.words.empty() || (++count > mostEntries && arenaNewsItem.diff.empty()))
            continue;
        html += QString("<p style='margin:4px 0'><a href='at:%1' style='color:%2; text-decoration:none'>%3</a> %4</p>")
                    .arg(QString::number(arenaNewsItem.at), theme().accent.name(),
                         clockText(arenaNewsItem.at).section('.', 0, 0), toQt(arenaNewsItem.words).toHtmlEscaped()) +
                diffHtml(arenaNewsItem.diff);
    }
    return html + QString("<p style='margin:4px 0; color:%1'>%2</p>")
                      .arg(theme().dimText.name(), toQt(replay.setup().design->summary).toHtmlEscaped());
}

} // namespace

ArenaLogView::ArenaLogView() {
    setAccessibleName(tr("What has happened"));
    setProperty("role", "prose");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setMinimumSize(120, 40);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit timeChosen(link.path().toLongLong()); });
}

void ArenaLogView::present(const ArenaReplay* replay, Micros time) {
    const QString html = replay ? entriesHtml(*replay, time) : QString();
    if (std::exchange(_html, html) == html)
        return;
    // Someone who has scrolled down is reading, so the text keeps its distance from the bottom.
    QScrollBar* bar = verticalScrollBar();
    const std::optional<int> below = bar->value() > 0 ? std::optional(bar->maximum() - bar->value()) : std::nullopt;
    setHtml(html);
    if (below)
        bar->setValue(qRound(document()->size().height()) - viewport()->height() - *below);
}

} // namespace durative
