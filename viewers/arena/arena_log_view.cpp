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
    const std::vector<Bulletin> bulletins = replay.bulletins(0, time);
    QString html;
    int count = 0;
    for (std::size_t i = bulletins.size(); i-- > 0;) {
        const Bulletin& bulletin = bulletins[i];
        if (bulletin.words.empty() || (++count > mostEntries && bulletin.diff.empty()))
            continue;
        html += QString("<p style='margin:4px 0'><a href='at:%1' style='color:%2; text-decoration:none'>%3</a> %4</p>")
                    .arg(QString::number(bulletin.at), theme().accent.name(), clockText(bulletin.at).section('.', 0, 0),
                         toQt(bulletin.words).toHtmlEscaped()) +
                diffHtml(bulletin.diff);
    }
    return html + QString("<p style='margin:4px 0; color:%1'>%2</p>")
                      .arg(theme().dimText.name(), toQt(replay.setup().scene->summary).toHtmlEscaped());
}

} // namespace

ArenaLogView::ArenaLogView()
    : _names(plainLabel({}, "dim")), _values(plainLabel({}, "heading")), _entries(new QTextBrowser) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    _values->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    _values->setAccessibleName(tr("Tallies"));
    _entries->setAccessibleName(tr("What has happened"));
    _entries->setProperty("role", "prose");
    _entries->setFrameShape(QFrame::NoFrame);
    _entries->setOpenLinks(false);
    _entries->setMinimumHeight(30);
    _entries->document()->setDocumentMargin(0);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 6, 6, 4);
    layout->addWidget(_names, 0, 0);
    layout->addWidget(_values, 0, 1);
    layout->addWidget(_entries, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    connect(_entries, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit timeChosen(link.path().toLongLong()); });
}

void ArenaLogView::present(const ArenaReplay* replay, Micros time) {
    showTallies(replay ? replay->stepAt(time).tallies : std::vector<Tally>());
    const QString html = replay ? entriesHtml(*replay, time) : QString();
    if (std::exchange(_html, html) == html)
        return;
    // Someone who has scrolled down is reading, so the text keeps its distance from the bottom.
    QScrollBar* bar = _entries->verticalScrollBar();
    const std::optional<int> below = bar->value() > 0 ? std::optional(bar->maximum() - bar->value()) : std::nullopt;
    _entries->setHtml(html);
    if (below)
        bar->setValue(qRound(_entries->document()->size().height()) - _entries->viewport()->height() - *below);
}

void ArenaLogView::showTallies(const std::vector<Tally>& tallies) {
    QStringList names;
    QStringList values;
    for (const Tally& tally : tallies) {
        const bool isWhole = std::abs(tally.value) >= 100 || tally.value == std::round(tally.value);
        names << fontMetrics().elidedText(toQt(tally.name), Qt::ElideRight, _names->width());
        values << ((isWhole ? QString::number(tally.value, 'f', 0) : levelText(tally.value)) + ' ' + toQt(tally.unit))
                      .trimmed();
    }
    _names->setText(names.join('\n'));
    _values->setText(values.join('\n'));
}

} // namespace durative
