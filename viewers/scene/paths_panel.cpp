#include "viewers/scene/paths_panel.h"

#include "viewers/scene/path_cards.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QString verdictOn(const PathSurvey& survey) {
    const std::size_t count = survey.outcomes.size();
    const std::size_t broken = survey.brokenPaths();
    const QString all = survey.coversAll ? QObject::tr("%L1 paths").arg(count)
                                         : QObject::tr("%L1 paths that were searched, of many more").arg(count);
    if (survey.requirements == 0)
        return QObject::tr("%1, and no bounds or expectations yet").arg(count == 1 ? QObject::tr("One path") : all);
    if (count == 1)
        return broken > 0 ? QObject::tr("The contract is broken") : QObject::tr("The contract holds");
    return broken > 0 ? QObject::tr("The contract breaks on %L1 of %2").arg(broken).arg(all)
                      : QObject::tr("The contract holds on all %1").arg(all);
}

/// Qt's own takes no account of the style's padding, and cuts off a finding that just fills its line.
class FindingDelegate : public QStyledItemDelegate {
public:
    explicit FindingDelegate(QListWidget& list) : QStyledItemDelegate(&list), _list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {1,
                option.fontMetrics.boundingRect(wordsPlace(), Qt::TextWordWrap, index.data().toString()).height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, withAlpha(theme().accent, 0.16));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(option.rect.topLeft() + QPoint(9, 4), QSize(13, 13)));
        painter->setFont(option.font);
        painter->setPen(theme().text);
        painter->drawText(wordsPlace().translated(option.rect.topLeft()).adjusted(0, 0, 0, option.rect.height()),
                          Qt::TextWordWrap, index.data().toString());
    }

private:
    /// In an item, and without a height. It leaves room for a scroll bar.
    [[nodiscard]] QRect wordsPlace() const { return {28, 3, _list.width() - 38, 0}; }

    const QListWidget& _list;
};

} // namespace

PathsPanel::PathsPanel() : _headline(wrappedLabel({}, "heading")), _findings(new QListWidget), _cards(new PathCards) {
    setAttribute(Qt::WA_StyledBackground);
    setRole(this, "panel");
    setMinimumSize(200, 120);
    _headline->setAccessibleName(tr("Verdict on all paths"));
    _headline->setContentsMargins(10, 5, 6, 2);
    _findings->setAccessibleName(tr("Findings"));
    _findings->setItemDelegate(new FindingDelegate(*_findings));
    _findings->setFont(sizedFont(12));
    _findings->setWordWrap(true);
    _findings->setResizeMode(QListView::Adjust);
    _findings->setSelectionMode(QAbstractItemView::NoSelection);
    _findings->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    _findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _findings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(_headline);
    layout->addWidget(_findings);
    layout->addWidget(_cards, 1);

    const auto pick = [this](const QModelIndex& index) {
        const std::shared_ptr<const PathSurvey> survey = _survey; // the answer may present another
        emit findingPicked(survey->findings[index.row()]);
    };
    connect(_findings, &QListWidget::clicked, this, pick);
    connect(_findings, &QListWidget::activated, this, pick);
    connect(_cards, &PathCards::pathPicked, this, &PathsPanel::pathPicked);
}

void PathsPanel::present(std::shared_ptr<const PathSurvey> survey, Rigs rigs, const QString& note) {
    _survey = std::move(survey);
    _headline->setText(_survey ? verdictOn(*_survey) : note);
    setRole(_headline, _survey ? "heading" : "dim");
    _findings->clear();
    for (std::size_t i = 0; _survey && i < _survey->findings.size(); ++i) {
        const PathFinding& finding = _survey->findings[i];
        if (finding.failure)
            new QListWidgetItem(
                themedIcon("error", &Theme::danger),
                tr("“%1” is broken%2%3")
                    .arg(toQt(finding.words), finding.cause.starts_with("on ") ? " " : ": ", toQt(finding.cause)),
                _findings);
        else
            new QListWidgetItem(themedIcon("warning", &Theme::warning), capitalised(toQt(finding.words)), _findings);
    }
    _cards->present(_survey, std::move(rigs));
    fitFindings();
}

void PathsPanel::setPlayed(const Path& path) {
    _cards->setPlayed(path);
}

void PathsPanel::resizeEvent(QResizeEvent*) {
    fitFindings();
}

void PathsPanel::fitFindings() {
    _findings->setVisible(_findings->count() > 0);
    if (_findings->count() == 0)
        return;
    _findings->resize(width(), _findings->height());
    _findings->doItemsLayout();
    const int wanted = _findings->visualItemRect(_findings->item(_findings->count() - 1)).bottom() +
                       _findings->verticalScrollBar()->value() + 2;
    _findings->setFixedHeight(std::min(wanted, std::max(height() * 27 / 100, 40)));
}

} // namespace durative
