#include "app/studio/transport_bar.h"

#include "app/studio/actions.h"
#include "viewers/plots/time_words.h"
#include "viewers/theme/text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace durative {
namespace {

/// The names, then an entry for none of them.
void fillPicker(QComboBox* picker, const std::vector<std::string_view>& names, const QString& none,
                const std::string& chosen) {
    picker->clear();
    for (const std::string_view name : names)
        picker->addItem(picker->fontMetrics().elidedText(toQt(name), Qt::ElideMiddle, picker->maximumWidth() - 34),
                        toQt(name));
    picker->addItem(none, QString(""));
    picker->setCurrentIndex(picker->findData(toQt(chosen)));
}

} // namespace

TransportBar::TransportBar(Playback& playback, const PlayCommands::Actions& actions, const QList<QAction*>& workspaces)
    : QToolBar(tr("Transport")), _playback(playback), _clock(plainLabel({}, "clock")), _end(plainLabel({}, "dim")) {
    setMovable(false);
    setIconSize({16, 16});
    setContextMenuPolicy(Qt::PreventContextMenu);
    for (QAction* action : {actions.rewind, actions.play, actions.loop})
        addWidget(buttonFor(action));
    _speed = addPicker({}, tr("Speed"));
    for (const double speed : PlayCommands::speeds)
        _speed->addItem(QString("%1×").arg(speed), speed);
    _speed->setFixedWidth(68);
    _clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addWidget(_clock);
    addWidget(_end);
    const auto firstChoice = this->actions().size();
    addSeparator();
    _script = addPicker(tr("Script"), tr("The script that plays"));
    addSeparator();
    _preset = addPicker(tr("Preset"), tr("The levels that the character starts with, such as its mood"));
    _choices = this->actions().mid(firstChoice);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    for (QAction* workspace : workspaces)
        addWidget(buttonFor(workspace, "tab"));

    Playhead& playhead = playback.playhead();
    connect(_speed, &QComboBox::activated, this,
            [this] { _playback.playhead().setSpeed(_speed->currentData().toDouble()); });
    connect(_script, &QComboBox::activated, this, [this] {
        _playback.chooseScript(_script->currentData().toString().toStdString());
        _playback.playhead().setPlaying(true);
    });
    connect(_preset, &QComboBox::activated, this,
            [this] { _playback.choosePreset(_preset->currentData().toString().toStdString()); });
    connect(&playhead, &Playhead::moved, this, &TransportBar::showClock);
    connect(&playhead, &Playhead::settingsChanged, this, &TransportBar::showClock);
    connect(&playback, &Playback::choiceChanged, this, &TransportBar::showChoices);
    showChoices();
}

QComboBox* TransportBar::addPicker(const QString& label, const QString& tip) {
    if (!label.isEmpty())
        addWidget(plainLabel(label, "dim"));
    auto* picker = new QComboBox;
    picker->setObjectName(label.isEmpty() ? tip : label);
    picker->setAccessibleName(picker->objectName());
    picker->setToolTip(tip);
    picker->setMinimumWidth(60);
    picker->setMaximumWidth(140);
    QSizePolicy beforeTheGap(QSizePolicy::Expanding, QSizePolicy::Fixed);
    beforeTheGap.setHorizontalStretch(100);
    picker->setSizePolicy(beforeTheGap);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->view()->setMinimumWidth(label.isEmpty() ? 0 : 140);
    picker->setFocusPolicy(Qt::TabFocus);
    picker->setItemDelegate(new QStyledItemDelegate(picker));
    addWidget(picker);
    return picker;
}

void TransportBar::showClock() {
    const Playhead& playhead = _playback.playhead();
    const bool hasEnd = !_playback.scriptName().empty() || (_playback.isOfOthers() && !_playback.isOfGame());
    const std::shared_ptr<const RunSet>& shown = _playback.runSet();
    const TimeWords words((_playback.isOfGame() && shown ? *shown->character : _playback.character()).day,
                          toSeconds(hasEnd ? playhead.end() : playhead.time()));
    const QString time = words.onClock(playhead.time());
    const bool countsDays = words.day() < endless;
    const Micros endOfDay = countsDays ? toMicros(words.day()) - 1 : 0;
    const auto letters = std::max(time.size(), countsDays ? words.onClock(endOfDay).size() : 0);
    _clock->setFixedWidth(static_cast<int>(letters) * 9 + (countsDays ? -6 : 6)); // so that its neighbours keep still
    _clock->setText(time);
    _clock->setToolTip(countsDays ? tr("The playhead: whole days, and then the time into the next")
                                  : tr("The playhead, in minutes and seconds"));
    _end->setText(hasEnd
                      ? "/ " + (words.isLong() ? words.inUnits(toSeconds(playhead.end())) : clockText(playhead.end()))
                  : !playhead.isPlaying()   ? tr("paused")
                  : _playback.isReplaying() ? tr("replay")
                  : _playback.isOfGame()    ? tr("game time")
                                            : tr("live"));
    _speed->setCurrentIndex(_speed->findData(playhead.speed()));
}

void TransportBar::showChoices() {
    fillPicker(_script, namesOf(_playback.character().scripts.all()), tr("None (live)"), _playback.scriptName());
    fillPicker(_preset, namesOf(_playback.character().presets), tr("None"), _playback.lineup().preset);
    for (QAction* part : _choices)
        part->setVisible(!_playback.isOfOthers());
    _speed->setDisabled(_playback.isOfGame());
    showClock();
}

} // namespace durative
