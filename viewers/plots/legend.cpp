#include "viewers/plots/legend.h"

#include "viewers/theme/drawing.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace durative {
namespace {

constexpr int legendTitleWidth = 92;
constexpr int swatchWidth = 13;
constexpr int legendLevelWidth = 44;
constexpr int keyEntryWidth = 48;
constexpr int widestLegendName = 130;

} // namespace

QToolButton* moreButton(QWidget* line) {
    auto* button = new QToolButton(line);
    button->setIcon(themedIcon("more"));
    button->setProperty("role", "bare");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

void placeMoreButton(QToolButton& button, int unlisted) {
    button.setGeometry(button.parentWidget()->width() - Legend::moreWidth, 0, Legend::moreWidth - 4,
                       Legend::lineHeight);
    button.setText(QString("+%1").arg(unlisted));
    button.setToolButtonStyle(unlisted > 0 ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
}

Legend::Legend(QWidget* parent) : QWidget(parent), _more(moreButton(this)) {
    setFixedHeight(lineHeight);
    setFont(sizedFont(11));
    setAttribute(Qt::WA_OpaquePaintEvent);
    _more->setToolTip(tr("Choose which curves to show"));
    QMenu* menu = _more->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Entry& entry : _levels.empty() ? _entries : _levels) {
            QAction* action = menu->addAction(plainMenuText(entry.name), this, [this, name = entry.name](bool shown) {
                emit showRequested(name, shown);
            });
            action->setCheckable(true);
            action->setChecked(entry.shown);
        }
    });
}

void Legend::present(const QString& title, std::vector<Entry> entries, std::vector<KeyEntry> key) {
    const QSize wanted = sizeHint();
    _title = title;
    _entries = std::move(entries);
    _levels.clear();
    _key = std::move(key);
    _readings.resize(_entries.size());
    _more->setVisible(!_entries.empty());
    _more->setAccessibleName(tr("Curves of %1").arg(title));
    setToolTip(_entries.empty()
                   ? ""
                   : tr("Levels at the pointer, or else at the playhead. Click a name to hide or show its curve."));
    if (sizeHint() != wanted)
        updateGeometry();
    arrange();
}

void Legend::presentCast(const QString& title, std::vector<Entry> characters, std::vector<Entry> levels) {
    present(title, std::move(characters));
    _levels = std::move(levels);
    setToolTip(
        tr("Each character's level at the pointer, or else at the playhead. The menu at the end chooses the lanes."));
    arrange();
}

void Legend::setReadings(const std::vector<Reading>& readings) {
    if (std::exchange(_readings, readings) != readings)
        update();
}

QSize Legend::sizeHint() const {
    int wide = legendTitleWidth;
    for (const KeyEntry& entry : _key)
        wide += keyEntryWidth + std::min(fontMetrics().horizontalAdvance(entry.name), widestLegendName);
    return {wide, lineHeight};
}

QRect Legend::placeOf(const QString& name) const {
    return indexOf(name) < 0 ? QRect() : _places[indexOf(name)];
}

QString Legend::levelOf(const QString& name) const {
    if (indexOf(name) < 0)
        return {};
    const Reading& reading = _readings[indexOf(name)];
    return (levelText(reading.level) + ' ' + reading.person).trimmed();
}

qsizetype Legend::indexOf(const QString& name) const {
    const auto found = std::ranges::find(_entries, name, &Entry::name);
    return found == _entries.end() ? -1 : found - _entries.begin();
}

void Legend::arrange() {
    _places.assign(_entries.size(), {});
    int room = width() - moreWidth - legendTitleWidth;
    // Characters all keep a place, and their names are shortened for it.
    const int widest = _levels.empty() || _entries.empty()
                           ? widestLegendName
                           : std::clamp(room / static_cast<int>(_entries.size()) - swatchWidth - legendLevelWidth, 26,
                                        widestLegendName);
    // Where there is not room for all, curves that move come first, then flat ones, then hidden ones.
    const auto turnOf = [](const Entry& entry) { return entry.silent ? 1 : entry.shown ? 0 : 2; };
    for (const int turn : {0, 1, 2}) {
        for (std::size_t i = 0; i < _entries.size(); ++i) {
            if (turnOf(_entries[i]) != turn || room < swatchWidth + legendLevelWidth)
                continue;
            const int wide = swatchWidth + std::min(fontMetrics().horizontalAdvance(_entries[i].name) + 1, widest) +
                             legendLevelWidth + _entries[i].personWidth;
            room -= wide;
            if (room >= 0)
                _places[i] = {0, 0, wide, lineHeight};
        }
    }
    int unlisted = 0;
    for (std::size_t i = 0; i < _entries.size(); ++i)
        unlisted += _places[i].isEmpty() && _entries[i].shown && !_entries[i].silent ? 1 : 0;
    placeMoreButton(*_more, unlisted);
    int left = legendTitleWidth;
    for (QRect& place : _places) {
        place.moveLeft(left);
        left += place.width();
    }
    update();
}

void Legend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(11, QFont::DemiBold));
    painter.setPen(theme().text);
    paintElided(painter, QRect(10, 0, legendTitleWidth - 14, height()), _title);
    painter.setFont(font());
    for (std::size_t i = 0; i < _entries.size(); ++i)
        if (!_places[i].isEmpty())
            paintEntry(painter, i);

    int left = legendTitleWidth;
    for (const KeyEntry& entry : _key) {
        const QString name = fontMetrics().elidedText(entry.name, Qt::ElideRight, widestLegendName);
        painter.setPen(entry.pen);
        painter.drawLine(QLineF(left, height() / 2.0, left + 24, height() / 2.0));
        painter.setPen(theme().text);
        painter.drawText(QRect(left + 30, 0, widestLegendName, height()), Qt::AlignVCenter, name);
        left += keyEntryWidth + fontMetrics().horizontalAdvance(name);
    }
}

void Legend::paintEntry(QPainter& painter, std::size_t index) const {
    const Entry& entry = _entries[index];
    const QRect& place = _places[index];
    const QPointF centre(place.left() + 4.5, height() / 2.0);
    const QColor color = entry.shown ? entry.color : theme().border;
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(color);
    if (entry.isActivation)
        painter.drawLines(QList<QLineF>{{centre - QPointF(4.5, 0), centre + QPointF(4.5, 0)},
                                        {centre - QPointF(0, 4.5), centre + QPointF(0, 4.5)}});
    else
        painter.drawEllipse(centre, 2.8, 2.8);

    QFont nameFont = font();
    nameFont.setStrikeOut(!entry.shown);
    painter.setFont(nameFont);
    painter.setPen(entry.shown && !entry.silent ? theme().text : theme().dimText);
    const QRect name = place.adjusted(swatchWidth, 0, -legendLevelWidth - entry.personWidth, 0);
    paintElided(painter, name, entry.name);
    painter.setFont(font());
    painter.setPen(theme().dimText);
    const QRect level(name.right() + 5, 0, legendLevelWidth + entry.personWidth - (entry.personWidth > 0 ? 6 : 0),
                      height());
    if (entry.shown && entry.personWidth == 0)
        painter.drawText(level, Qt::AlignVCenter, levelText(_readings[index].level));
    else if (entry.shown)
        paintElided(painter, level, levelOf(entry.name));
}

void Legend::resizeEvent(QResizeEvent*) {
    arrange();
}

void Legend::mousePressEvent(QMouseEvent* event) {
    const auto place = std::ranges::find_if(_places, [event](const QRect& one) { return one.contains(event->pos()); });
    if (place == _places.end() || !_levels.empty() || event->button() != Qt::LeftButton)
        return;
    const Entry entry = _entries[place - _places.begin()]; // the answer may present anew
    emit showRequested(entry.name, !entry.shown);
}

} // namespace durative
