#include "viewers/scene/path_cards.h"

#include "core/engine/sim/portrayal.h"
#include "viewers/playback/people.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr std::size_t mostOnACard = 4;
constexpr QSize cardFace(58, 62);
constexpr int cardGap = 6;
constexpr int cardTitleHeight = 34;
constexpr int cardLineHeight = 17;
constexpr int captionHeight = 13;

QString optionsOf(const Path& path) {
    QStringList names;
    for (const Pick& pick : path.picks)
        names << toQt(pick.name);
    return names.isEmpty() ? QObject::tr("The one path") : names.join(" › ");
}

/// Whom the run's end is about: whoever is faced, unless a state that comes first holds towards another who took part.
Target foremostTarget(const State& state, const Script& lived) {
    Target foremost = state.company().facing();
    for (Target other = 0; const Company::Member& member : state.company().members()) {
        if (rankOfState(state, other) < rankOfState(state, foremost) &&
            std::ranges::count(lived.events, member.name, &Event::target) > 0)
            foremost = other;
        ++other;
    }
    return foremost;
}

PathCards::Ending endingOn(const PathSurvey& survey, const Path& path, const Rigs& rigs, const Progress& progress) {
    PathCards::Ending ending;
    const std::vector<RunSpec> runs = survey.runsOn(path, progress);
    for (std::size_t i = 0; i < std::min(runs.size(), mostOnACard); ++i) {
        const ActedRun run = act(runs[i], progress);
        const State state = run.trace.playerAt(run.duration).state;
        const Target target = foremostTarget(state, *run.lived);
        ending.states << toQt(state.stateNameTowards(target));
        ending.towards << (target == state.company().facing() ? QString()
                                                              : toQt(state.company().members()[target].name));
        if (i < rigs.size())
            ending.shots.push_back({rigs[i], run.poseAt(run.duration, {.idleMotion = false})});
    }
    return ending;
}

} // namespace

class PathCards::Painter : public QStyledItemDelegate {
public:
    explicit Painter(PathCards& cards) : QStyledItemDelegate(&cards), _cards(cards) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return _cards.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PathOutcome& outcome = _cards._survey->outcomes[index.row()];
        const bool isPlayed = outcome.path == _cards._played;
        const QRect card = option.rect.adjusted(cardGap, cardGap, 0, 0);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(QPen(isPlayed || option.state & QStyle::State_MouseOver ? theme().accent : theme().border,
                             isPlayed ? 2 : 1,
                             option.state & QStyle::State_HasFocus && !isPlayed ? Qt::DashLine : Qt::SolidLine));
        painter->setBrush(mixed(theme().raised, theme().danger, outcome.broken.empty() ? 0 : 0.1));
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        paintTitle(*painter, card.adjusted(8, 3, -6, 0), outcome);
        if (const Ending* ending = _cards.endingOf(index.row()))
            paintEnding(*painter, card.adjusted(4, cardTitleHeight, -4, -3), *ending);
        painter->restore();
    }

private:
    void paintTitle(QPainter& painter, const QRect& area, const PathOutcome& outcome) const {
        constexpr int icon = 12;
        const bool holds = outcome.broken.empty();
        painter.setFont(sizedFont(12, QFont::DemiBold));
        painter.setPen(theme().text);
        painter.drawText(QRect(area.topLeft(), QSize(area.width(), cardLineHeight)), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(optionsOf(outcome.path), Qt::ElideMiddle, area.width()));
        if (_cards._survey->requirements == 0)
            return;
        const QRect verdict(area.left() + icon + 4, area.top() + cardLineHeight - 1, area.width() - icon - 4, 14);
        themedIcon(holds ? "check" : "error", holds ? &Theme::dimText : &Theme::danger)
            .paint(&painter, QRect(area.left(), verdict.top() + 1, icon, icon));
        painter.setFont(sizedFont(11));
        painter.setPen(holds ? theme().dimText : theme().danger);
        const QString words = holds                        ? tr("The contract holds")
                              : outcome.broken.size() == 1 ? tr("Broken: %1").arg(toQt(outcome.broken.front()))
                                                           : tr("%1 requirements broken").arg(outcome.broken.size());
        paintElided(painter, verdict, words);
    }

    void paintEnding(QPainter& painter, const QRect& area, const Ending& ending) const {
        const std::vector<std::string>& names = _cards._survey->actors;
        const auto count = std::min<qsizetype>(ending.states.size(), std::ssize(names));
        painter.setFont(sizedFont(11));
        for (int i = 0; i < count; ++i) {
            const int wide = area.width() / static_cast<int>(count);
            const QRect seat(area.left() + i * wide, area.top(), wide, area.height());
            if (i < std::ssize(ending.faces))
                painter.drawImage(QRect({seat.center().x() - cardFace.width() / 2, seat.top()}, cardFace),
                                  ending.faces[i]);
            const auto paintLine = [&](int line, const QString& words, const QColor& color) {
                painter.setPen(color);
                const int top = seat.top() + cardFace.height() + line * captionHeight;
                paintElided(painter, QRect(seat.left(), top, wide, captionHeight), words, Qt::AlignCenter);
            };
            const QString name = toQt(names[i]);
            const QString& other = ending.towards[i];
            const QString who = other.isEmpty() ? name : tr("%1 to %2").arg(name, other).trimmed();
            paintLine(0, who, theme().dimText);
            paintLine(who.isEmpty() ? 0 : 1, ending.states[i], theme().text);
        }
    }

    const PathCards& _cards;
};

PathCards::PathCards() {
    setAccessibleName(tr("Paths"));
    setItemDelegate(new Painter(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMouseTracking(true);
    const auto pick = [this](const QModelIndex& index) { emit pathPicked(_survey->outcomes[index.row()].path); };
    connect(this, &QListWidget::clicked, this, pick);
    connect(this, &QListWidget::activated, this, pick);
    connect(&_renderer, &FaceRenderer::problemChanged, this, [this] {
        _isPlaying = false;
        viewport()->update();
    });
}

void PathCards::present(std::shared_ptr<const PathSurvey> survey, Rigs rigs) {
    const int scrolled = verticalScrollBar()->value();
    if (!survey || !_survey || survey->outcomes.size() != _survey->outcomes.size())
        _endings.clear();
    clear();
    _survey = std::move(survey);
    _rigs = std::move(rigs);
    _current.clear();
    _player.cancel();
    _isPlaying = false;
    for (std::size_t i = 0; _survey && i < _survey->outcomes.size(); ++i) {
        const PathOutcome& outcome = _survey->outcomes[i];
        QStringList lines{optionsOf(outcome.path)};
        for (const std::string& broken : outcome.broken)
            lines << tr("Broken: %1").arg(toQt(broken));
        (new QListWidgetItem(lines.join(". "), this))->setToolTip(plainToolTip(lines.join('\n')));
    }
    fitCards();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void PathCards::setPlayed(const Path& path) {
    if (std::exchange(_played, path) == path || !_survey)
        return;
    if (const auto found = std::ranges::find(_survey->outcomes, path, &PathOutcome::path);
        found != _survey->outcomes.end())
        scrollToItem(item(static_cast<int>(found - _survey->outcomes.begin())));
    viewport()->update();
}

const PathCards::Ending* PathCards::endingOf(int card) const {
    const auto found = _endings.find(card);
    return found == _endings.end() ? nullptr : &found->second;
}

void PathCards::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    playNextInView();
}

void PathCards::resizeEvent(QResizeEvent* event) {
    fitCards();
    QListWidget::resizeEvent(event);
}

void PathCards::fitCards() {
    constexpr int leastWidth = 176;
    const auto faces = static_cast<int>(std::min(_survey ? _survey->actors.size() : 1, mostOnACard));
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int columns = std::max(1, room / std::max(leastWidth, faces * (cardFace.width() + 4) + 3 * cardGap));
    setGridSize({room / columns, cardGap + cardTitleHeight + cardFace.height() + 2 * captionHeight + 4});
}

void PathCards::playNextInView() {
    constexpr std::size_t mostKept = 120;
    const auto isInView = [this](int card) { return visualItemRect(item(card)).intersects(viewport()->rect()); };
    int card = 0;
    while (!_isPlaying && card < count() && (_current.contains(card) || !isInView(card)))
        ++card;
    if (_isPlaying || card == count())
        return;
    if (_endings.size() > mostKept) {
        std::erase_if(_endings, [&](const auto& entry) { return !isInView(entry.first); });
        std::erase_if(_current, std::not_fn(isInView));
    }
    _isPlaying = true;
    const auto adopt = [this, card, survey = _survey](Ending ending) {
        if (survey != _survey)
            return;
        _endings[card] = std::move(ending);
        _current.insert(card);
        _isPlaying = false;
        viewport()->update();
    };
    _player.start(
        [survey = _survey, rigs = _rigs, card](const Progress& progress) {
            return endingOn(*survey, survey->outcomes[card].path, rigs, progress);
        },
        [this, adopt](const Ending& ending) {
            if (!_renderer.problem().isEmpty() || ending.shots.empty())
                return adopt(ending);
            _renderer.request(ending.shots, cardFace * 2 * devicePixelRatio(),
                              [adopt, ending](std::vector<QImage> faces) {
                                  adopt({ending.states, ending.towards, {}, std::move(faces)});
                              });
        });
}

} // namespace durative
