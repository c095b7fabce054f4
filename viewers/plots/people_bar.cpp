#include "viewers/plots/people_bar.h"

#include "viewers/plots/legend.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr int chipPadding = 7;
constexpr int chipGap = 3;
constexpr int widestChipName = 90;
constexpr int peopleTitleWidth = 48;

} // namespace

PeopleBar::PeopleBar(QWidget* parent) : QWidget(parent), _more(moreButton(this)) {
    setFixedHeight(Legend::lineHeight);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFont(sizedFont(11));
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("People in the plots"));
    setToolTip(tr("Click a name to see that person alone, and again for everyone. A right click hides or shows one."));
    _more->setAccessibleName(tr("Choose which people to show"));
    _more->setToolTip(_more->accessibleName());
    connect(_more->menu(), &QMenu::aboutToShow, this, &PeopleBar::fillMenu);
}

void PeopleBar::present(std::vector<Entry> entries, const QString& only) {
    _entries = std::move(entries);
    _only = only;
    setVisible(!_entries.empty());
    arrange();
}

QRect PeopleBar::placeOf(const QString& name) const {
    const auto found = std::ranges::find(_entries, name, &Entry::name);
    return found == _entries.end() ? QRect() : _places[found - _entries.begin()];
}

void PeopleBar::arrange() {
    _places.assign(_entries.size(), {});
    int room = width() - Legend::moreWidth - peopleTitleWidth;
    const auto widthOf = [this](const QString& name) {
        return std::min(fontMetrics().horizontalAdvance(name) + 1, widestChipName) + 2 * chipPadding;
    };
    if (!_only.isEmpty()) // it always has a place
        room -= widthOf(_only) + chipGap;
    int unlisted = 0;
    int left = 0;
    for (std::size_t i = 0; i < _entries.size(); ++i) {
        const int wide = widthOf(_entries[i].name);
        if (_entries[i].name != _only && (room -= wide + chipGap) < 0) {
            ++unlisted;
            continue;
        }
        _places[i] = {left, 1, wide, height() - 2};
        left += wide + chipGap;
    }
    for (QRect& place : _places)
        place.translate(width() - Legend::moreWidth - left, 0);
    placeMoreButton(*_more, unlisted);
    update();
}

void PeopleBar::fillMenu() {
    QMenu* menu = _more->menu();
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>());
    QMenu* alone = menu->addMenu(tr("Single out"));
    menu->addAction(tr("Everyone again"), this, [this] { emit singledOut({}); })->setEnabled(!_only.isEmpty());
    menu->addSeparator();
    for (const Entry& entry : _entries) {
        alone->addAction(plainMenuText(entry.name), this, [this, name = entry.name] { emit singledOut(name); });
        QAction* action = menu->addAction(plainMenuText(entry.name), this,
                                          [this, name = entry.name](bool shown) { emit showRequested(name, shown); });
        action->setCheckable(true);
        action->setChecked(entry.shown);
    }
}

void PeopleBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    int left = width() - Legend::moreWidth;
    for (std::size_t i = 0; i < _entries.size(); ++i) {
        if (_places[i].isEmpty())
            continue;
        const Entry& entry = _entries[i];
        const bool isOnly = entry.name == _only;
        const QRectF chip = QRectF(_places[i]).adjusted(0.5, 0.5, -0.5, -0.5);
        left = std::min(left, _places[i].left());
        painter.setPen(isOnly || entry.name == _pointed ? theme().accent : theme().border);
        painter.setBrush(isOnly ? theme().accent : entry.shown ? theme().raised : theme().panel);
        painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);
        QFont nameFont = font();
        nameFont.setStrikeOut(!entry.shown && _only.isEmpty());
        painter.setFont(nameFont);
        painter.setPen(isOnly ? theme().onAccent : entry.shown ? theme().text : theme().dimText);
        painter.drawText(_places[i], Qt::AlignCenter,
                         fontMetrics().elidedText(entry.name, Qt::ElideRight, widestChipName));
    }
    painter.setFont(sizedFont(11, QFont::DemiBold));
    painter.setPen(theme().text);
    painter.drawText(QRect(0, 0, left - 7, height()), Qt::AlignRight | Qt::AlignVCenter, tr("People"));
}

void PeopleBar::resizeEvent(QResizeEvent*) {
    arrange();
}

const PeopleBar::Entry* PeopleBar::entryAt(QPoint pixel) const {
    const auto found = std::ranges::find_if(_places, [pixel](const QRect& place) { return place.contains(pixel); });
    return found == _places.end() ? nullptr : &_entries[found - _places.begin()];
}

void PeopleBar::mousePressEvent(QMouseEvent* event) {
    const Entry* found = entryAt(event->pos());
    if (!found)
        return;
    const Entry entry = *found; // the answer presents anew
    if (event->button() == Qt::RightButton)
        emit showRequested(entry.name, !entry.shown);
    else if (event->button() == Qt::LeftButton)
        emit singledOut(entry.name == _only ? QString() : entry.name);
    point({});
}

void PeopleBar::mouseMoveEvent(QMouseEvent* event) {
    const Entry* entry = entryAt(event->pos());
    point(entry && entry->shown ? entry->name : QString());
}

void PeopleBar::leaveEvent(QEvent*) {
    point({});
}

void PeopleBar::point(const QString& name) {
    if (std::exchange(_pointed, name) == name)
        return;
    update();
    emit pointedAt(name);
}

} // namespace durative
