#include "editors/pad/people_table.h"

#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr int personColumnWidth = 84;
constexpr int stateColumnWidth = 90;
constexpr int levelColumnWidth = 58;

std::tuple<std::size_t, std::size_t, bool> shapeOf(const State& state) {
    return {state.company().size(), state.network().directed.size(), state.network().stateRules.empty()};
}

} // namespace

class PeopleModel : public QAbstractTableModel {
public:
    PeopleModel(Playback& playback, QObject* parent) : QAbstractTableModel(parent), _playback(playback) {}

    /// Returns whether rows or columns came or went.
    bool follow() {
        const Moment& moment = _playback.moment();
        if (!moment.runSet)
            return false;
        const State& state = moment.state();
        const bool reshapes = !_state || shapeOf(*_state) != shapeOf(state);
        if (reshapes)
            beginResetModel();
        _state = state;
        const std::pair colored(moment.runSet->character, &theme());
        const bool isEdited = std::exchange(_colored, colored) != colored;
        if (isEdited)
            _colors = CharacterColors(*moment.runSet->character).dimensions;
        if (reshapes)
            endResetModel();
        else if (rowCount({}) > 0)
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        if (!reshapes && isEdited)
            emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        return reshapes;
    }

    [[nodiscard]] std::string person(int row) const { return _state ? _state->company().members()[row].name : ""; }
    [[nodiscard]] int firstLevelColumn() const { return _state && !_state->network().stateRules.empty() ? 2 : 1; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return _state && !parent.isValid() ? static_cast<int>(_state->company().size()) : 0;
    }

    [[nodiscard]] int columnCount(const QModelIndex&) const override {
        return _state ? firstLevelColumn() + static_cast<int>(_state->network().directed.size()) : 0;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (!_state || orientation != Qt::Horizontal)
            return {};
        const bool isLevel = section >= firstLevelColumn();
        const QString title = isLevel        ? toQt(_state->network().nodeOf(numberIn(section)).name)
                              : section == 0 ? PeopleTable::tr("Towards")
                                             : PeopleTable::tr("State");
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter | (isLevel ? Qt::AlignRight : Qt::AlignLeft));
        if (role == Qt::DisplayRole) // a header with a style sheet cuts its text instead
            return isLevel ? QFontMetrics(sizedFont(12)).elidedText(title, Qt::ElideRight, levelColumnWidth - 8)
                           : title;
        return role == Qt::ToolTipRole ? plainToolTip(title) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!_state)
            return {};
        if (index.column() >= firstLevelColumn())
            return levelData(*_state, numberIn(index.column()), index.row(), role);
        const bool isFaced = index.row() == _state->company().facing();
        const QString name = toQt(person(index.row()));
        if (role == Qt::DisplayRole)
            return index.column() > 0 ? toQt(_state->stateNameTowards(index.row())) : isFaced ? "► " + name : name;
        if (role == Qt::FontRole && isFaced)
            return sizedFont(12, QFont::DemiBold);
        if (role == Qt::BackgroundRole && person(index.row()) == _playback.from())
            return mixed(theme().panel, theme().accent, 0.2);
        if (role == Qt::ToolTipRole)
            return plainToolTip((isFaced ? PeopleTable::tr("The face is turned to %1. ").arg(name) : QString()) +
                                PeopleTable::tr("Click to act as %1.").arg(name));
        return {};
    }

private:
    [[nodiscard]] std::size_t numberIn(int column) const {
        return _state ? _state->network().directed[column - firstLevelColumn()] : 0;
    }

    [[nodiscard]] QVariant levelData(const State& state, std::size_t number, Target target, int role) const {
        const Network::Node& node = state.network().nodeOf(number);
        const auto level = [&] { return state.level(state.network().levelOf(number, target)); };
        if (role == Qt::DisplayRole)
            return levelText(level());
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter | Qt::AlignRight);
        if (role != Qt::BackgroundRole)
            return {};
        const QColor color = level() < 0 ? theme().dimText : number < _colors.size() ? _colors[number] : theme().accent;
        return mixed(theme().panel, color, 0.55 * std::min(1.0, std::abs(level()) / std::max(-node.min, node.max)));
    }

    Playback& _playback;
    std::optional<State> _state;
    std::pair<std::shared_ptr<const Character>, const Theme*> _colored;
    /// By dimension.
    std::vector<QColor> _colors;
};

PeopleTable::PeopleTable(Playback& playback) : _playback(playback), _model(new PeopleModel(playback, this)) {
    setAccessibleName(tr("People"));
    setModel(_model);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setMinimumSectionSize(levelColumnWidth - 12);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setSectionsClickable(false);
    connect(this, &QTableView::pressed, this, &PeopleTable::pick);
    connect(&playback, &Playback::momentChanged, this, &PeopleTable::refresh);
    connect(&playback, &Playback::fromChanged, this, &PeopleTable::refresh);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &PeopleTable::refresh);
}

int PeopleTable::widthFor(const Character& character) {
    const auto levels = std::ranges::count(character.dimensions, true, &Dimension::isDirected) +
                        std::ranges::count(character.mind.groups, true, &LevelGroup::isDirected);
    return levels == 0 ? 0
                       : personColumnWidth + (character.states.empty() ? 0 : stateColumnWidth) +
                             levelColumnWidth * static_cast<int>(levels);
}

void PeopleTable::keyPressEvent(QKeyEvent* event) {
    QTableView::keyPressEvent(event);
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down || event->key() == Qt::Key_Return)
        pick(currentIndex());
}

void PeopleTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(hasFocus() ? theme().accent : theme().dimText);
    if (hasFocus())
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    if (_model->rowCount({}) == 0)
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Nobody is known yet."));
}

void PeopleTable::showEvent(QShowEvent*) {
    refresh();
}

void PeopleTable::refresh() {
    if (!isVisible() || !_model->follow())
        return;
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (int column = 0; column < _model->firstLevelColumn(); ++column) {
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Interactive);
        setColumnWidth(column, column == 0 ? personColumnWidth : stateColumnWidth);
    }
}

void PeopleTable::pick(const QModelIndex& index) {
    if (index.isValid())
        _playback.setFrom(_model->person(index.row()));
}

} // namespace durative
