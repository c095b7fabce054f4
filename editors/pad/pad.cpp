#include "editors/pad/pad.h"

#include "core/model/script_parts.h"
#include "editors/pad/labelled_slider.h"
#include "editors/pad/people_table.h"
#include "editors/pad/person_picker.h"
#include "editors/pad/tile_grid.h"
#include "viewers/playback/people.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include "editors/pad/button_keys.h"
#include "editors/pad/cue_buttons.h"
#include "editors/pad/text_line.h"
#include <QtWidgets>

namespace durative {
namespace {

constexpr QSize leastButton(86, 32);
constexpr QSize leastSlider(88, 33);

/// The picker and the intensity.
constexpr std::size_t ownTiles = 2;

std::set<QString> heldInScripts(const Character& character) {
    std::set<QString> held;
    for (const Script* part : allParts(character))
        for (const Event& event : part->events)
            if (event.held)
                held.insert(toQt(event.name));
    return held;
}

} // namespace

Pad::Pad(Playback& playback)
    : _playback(playback), _layout(new QBoxLayout(QBoxLayout::LeftToRight, this)), _lower(new QHBoxLayout),
      _emptyNote(plainLabel(tr("Each impulse gets a button here, once the character has one and can play."), "dim")),
      _buttonGrid(new TileGrid), _cues(new CueButtons(playback)), _text(new TextLine(playback)),
      _sliderGrid(new TileGrid), _picker(new PersonPicker(playback)),
      _intensity(new LabelledSlider(tr("Intensity"), 0, 1)), _table(new PeopleTable(playback)),
      _keys(new ButtonKeys(this)) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _emptyNote->setWordWrap(true);
    _layout->setSizeConstraint(QLayout::SetNoConstraint);
    _layout->addWidget(_emptyNote, 6);
    _layout->addWidget(_buttonGrid);
    for (TileGrid* grid : std::initializer_list<TileGrid*>{_cues, _sliderGrid})
        grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    _layout->addWidget(_cues);
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(_text);
    column->addWidget(_sliderGrid, 1);
    column->addStretch();
    _layout->addLayout(_lower);
    _lower->addLayout(column, 1);
    _lower->addWidget(_table);
    _intensity->showValue(0.8);
    _intensity->setToolTip(tr("How strong the impulses are that the buttons send, from 0 to 1"));
    _sliderGrid->add(_picker);
    _sliderGrid->add(_intensity);

    connect(&playback, &Playback::characterChanged, this, &Pad::followCharacter);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &Pad::followCharacter);
    connect(&playback, &Playback::momentChanged, this, &Pad::showMoment);
    connect(&playback, &Playback::fromChanged, this, &Pad::showMoment);
    connect(_text, &TextLine::dictated, this, [this](const std::string& line) { _playback.obey(SayOrder{line}); });
    connect(_text, &TextLine::said, this, [this](const Event& line) { send(line, _text->impulse()); });
    followCharacter();
}

void Pad::setForm(Form form) {
    _form = form;
    _text->setForVisitors(form == Form::Visitors);
    if (form == Form::Visitors)
        _intensity->showValue(0.65); // which leaves room for holding
    wordButtons();
    arrange();
}

void Pad::setButtons(std::optional<std::vector<ImpulseButton>> chosen) {
    _chosen = std::move(chosen);
    wordButtons();
    arrange();
}

void Pad::setHasTextLine(bool has) {
    _hasTextLine = has;
    arrange();
}

void Pad::wordButtons() {
    std::map<int, QPointer<PadButton>> byKey;
    const bool isChosen = _chosen && _form != Form::Plain;
    const std::vector<ImpulseButton> chosen = _chosen.value_or(std::vector<ImpulseButton>());
    for (std::size_t i = 0; i < _buttons.size(); ++i) {
        const auto own = std::ranges::find(chosen, _buttons[i]->name().toStdString(), &ImpulseButton::impulse);
        const ImpulseButton words = isChosen && own != chosen.end() ? *own : ImpulseButton();
        const QKeySequence key(toQt(words.key));
        _buttons[i]->setHidden(isChosen && own == chosen.end());
        const QString cap = !key.isEmpty() ? key.toString(QKeySequence::NativeText)
                            : i < keyCount ? QString::number(i + 1)
                                           : QString();
        _buttons[i]->setWords(toQt(words.caption), _form == Form::Visitors ? QString() : cap);
        if (!key.isEmpty())
            byKey[key[0].key()] = _buttons[i];
    }
    _keys->assign(std::move(byKey), _form == Form::Visitors);
    _buttonGrid->setVisible(!std::ranges::all_of(_buttons, &QWidget::isHidden));
}

void Pad::press(std::size_t impulse, std::optional<double> intensity) {
    if (impulse >= _buttons.size() || _buttons[impulse]->isHidden())
        return;
    PadButton& button = *_buttons[impulse];
    if (button.isHeld() || button.mode() != PadButton::Mode::Tap)
        return hold(impulse, !button.isHeld());
    button.flash();
    const std::string name = button.name().toStdString();
    send({.name = name, .value = intensity.value_or(_intensity->value())}, name);
}

void Pad::hold(std::size_t impulse, bool held) {
    const std::string name = _buttons[impulse]->name().toStdString();
    if (held)
        return send({.held = true, .name = name, .value = _intensity->value()}, name);
    std::vector<Event> releases = releasesOf(impulse);
    if (releases.empty()) // the moment may not have caught up with the press
        releases.push_back({.kind = EventKind::Release, .name = name, .target = _playback.from()});
    for (const Event& release : releases)
        if (suits(release, _playback.character()))
            _playback.obey(release);
}

std::vector<Event> Pad::releasesOf(std::size_t impulse) const {
    const Impulse& own = _playback.character().impulses[impulse];
    std::vector<Event> releases;
    // A fight is one whoever began it, but each person's stare is their own.
    std::ranges::copy_if(_releases, std::back_inserter(releases), [&](const Event& release) {
        return release.name == own.name &&
               (release.target == _playback.from() || !reachesSender(_playback.character(), own));
    });
    return releases;
}

void Pad::send(Event event, const std::string& impulse, Playback::Hand hand) {
    emit used();
    const Character& character = _playback.character();
    const Dimension* set = event.kind == EventKind::Set ? findNamed(character.dimensions, event.name) : nullptr;
    if (!set || set->isDirected)
        event.target = _playback.from();
    if (const std::string slip = objectionToTarget(event.target, character); !slip.empty())
        return explain(tr("Nothing was sent: %1").arg(toQt(slip)));
    const Impulse* sent = findNamed(character.impulses, impulse);
    const Moment& moment = _playback.moment();
    if (event.target.empty() && sent && reachesSender(character, *sent))
        explain((worksWithoutSender(character, *sent)
                     ? tr("From nobody, %1 changes no feeling towards anyone. Pick someone under From.")
                     : tr("From nobody, %1 changes nothing. Pick someone under From."))
                    .arg(toQt(impulse)));
    else if (event.target.empty() && set && set->isDirected && moment.runSet && peopleAt(moment).empty())
        return explain(tr("There is nobody to feel %1 towards. Type a name under From.").arg(toQt(event.name)));
    _playback.obey(event, hand);
}

void Pad::explain(const QString& text) {
    if (_picker->isVisible())
        QToolTip::showText(_picker->mapToGlobal(QPoint(0, -48)), plainToolTip(text), _picker);
    emit notice(text);
}

void Pad::offerModes(PadButton& button, QPoint at) {
    using enum PadButton::Mode;
    auto* menu = new QMenu(&button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [mode, text] : {std::pair{Tap, tr("&Tap: one impulse for each press")},
                                     {Hold, tr("&Hold: it lasts while the button is down")},
                                     {Latch, tr("&Latch: it lasts until the next press")}}) {
        QAction* action = menu->addAction(text, &button, [this, &button, chosen = mode] {
            _modes[button.name()] = chosen;
            arrange();
        });
        action->setCheckable(true);
        action->setChecked(button.mode() == mode);
    }
    menu->popup(button.mapToGlobal(at));
}

int Pad::tableWidth(int width) const {
    return _form == Form::Visitors
               ? 0
               : std::min(PeopleTable::widthFor(_playback.character()), width * (width > 1000 ? 36 : 48) / 100);
}

int Pad::sliderTiles() const {
    return static_cast<int>(_moods.size()) + (heedsPeople(_playback.character()) ? 2 : 1);
}

int Pad::rowsHeight(int width) const {
    const int sliders = sliderTiles();
    const int table = tableWidth(width);
    const int part = (width - 30 - table) / (6 + std::min(sliders, 4));
    const auto rows = [](int count, int room, int least) {
        return 1 + (count - 1) / std::max(1, (room + 6) / (least + 6));
    };
    const int needed = std::max(rows(static_cast<int>(_buttons.size()), 6 * part, leastButton.width()),
                                rows(sliders, std::min(sliders, 4) * part, leastSlider.width()));
    const int forThreePeople = table > 0 ? 42 + 3 * PeopleTable::rowHeight : 0;
    return std::max(9 + 39 * std::clamp(needed, 1, 3), forThreePeople);
}

void Pad::resizeEvent(QResizeEvent*) {
    arrange();
}

void Pad::followCharacter() {
    const Character& character = _playback.character();
    if (!std::ranges::equal(character.impulses, _buttons, [](const Impulse& impulse, const PadButton* button) {
            return toQt(impulse.name) == button->name();
        }))
        makeButtons(character);
    if (&std::exchange(_scripts, character.scripts).all() != &character.scripts.all())
        _heldInScripts = heldInScripts(character);
    std::vector<Mood> moods;
    for (std::size_t i = 0; i < character.dimensions.size(); ++i)
        if (const Dimension& dimension = character.dimensions[i]; dimension.kind >= Kind::Mood)
            moods.push_back({i, dimension.name, dimension.min, dimension.max, dimension.isDirected});
    if (moods != _moods)
        makeSliders(std::move(moods));

    const CharacterColors colors(character);
    for (std::size_t i = 0; i < _buttons.size(); ++i)
        _buttons[i]->setColor(colors.impulses[i]);
    for (std::size_t i = 0; i < _moods.size(); ++i)
        _moodSliders[i]->setColor(colors.dimensions[_moods[i].dimension]);
    _emptyNote->setVisible(_buttons.empty());
    wordButtons();
    arrange();
    showMoment();
    if (const std::array counts{_buttons.size(), static_cast<std::size_t>(sliderTiles()),
                                static_cast<std::size_t>(PeopleTable::widthFor(character))};
        std::exchange(_counts, counts) != counts)
        emit contentsChanged();
}

void Pad::makeButtons(const Character& character) {
    _buttonGrid->truncate(0);
    _buttons.clear();
    for (std::size_t i = 0; i < character.impulses.size(); ++i) {
        auto* button = new PadButton(toQt(character.impulses[i].name), {});
        connect(button, &PadButton::used, this, [this, i](std::optional<double> charge) { press(i, charge); });
        connect(button, &PadButton::holdWanted, this, [this, i](bool held) { hold(i, held); });
        connect(button, &QWidget::customContextMenuRequested, this,
                [this, button](QPoint at) { offerModes(*button, at); });
        _buttonGrid->add(button);
        _buttons.push_back(button);
    }
}

void Pad::makeSliders(std::vector<Mood> moods) {
    _moods = std::move(moods);
    _sliderGrid->truncate(ownTiles);
    _moodSliders.clear();
    for (const Mood& mood : _moods) {
        auto* slider = new LabelledSlider(toQt(mood.name), mood.min, mood.max);
        slider->setToolTip(
            plainToolTip(tr("The level of %1. Drag to set it from the playhead on.").arg(toQt(mood.name))));
        connect(slider, &LabelledSlider::moved, this, [this, name = mood.name](double level) {
            send({.kind = EventKind::Set, .name = name, .value = level}, {}, Playback::Hand::Slider);
        });
        _sliderGrid->add(slider);
        _moodSliders.push_back(slider);
    }
}

void Pad::arrange() {
    const bool forVisitors = _form == Form::Visitors;
    const bool tall = height() >= 200 || forVisitors;
    const int sliders = sliderTiles();
    const int table = tableWidth(width());
    const int gap = forVisitors ? 24 : tall ? 10 : 14;
    _layout->setDirection(tall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    _layout->setContentsMargins(forVisitors ? QMargins() : tall ? QMargins(12, 12, 12, 8) : QMargins(8, 7, 8, 7));
    _layout->setSpacing(gap);
    _lower->setSpacing(gap);
    // In a row the shares are pixels, of which the table has its own.
    const int part = std::max(1, (width() - 30 - table) / (6 + std::min(sliders, 4)));
    _layout->setStretchFactor(_emptyNote, 6 * part);
    _layout->setStretchFactor(_buttonGrid, 6 * part);
    _layout->setStretchFactor(_lower, tall ? 0 : std::min(sliders, 4) * part + table);
    _table->setFixedWidth(table);
    _table->setMinimumHeight(tall ? std::min(height() / 4, 9 * PeopleTable::rowHeight) : 0);
    _table->setVisible(table > 0);
    _picker->setVisible(heedsPeople(_playback.character()));
    _buttonGrid->setCellSizes(tall ? QSize(110, 44) : leastButton, forVisitors ? QSize(640, 260)
                                                                   : tall      ? QSize(400, 200)
                                                                               : QSize(150, table > 0 ? 88 : 50));
    _cues->setVisible(tall && _form == Form::Desk);
    _cues->setFixedHeight(_cues->heightFor(size().shrunkBy(_layout->contentsMargins())));
    _text->setVisible(tall && _form != Form::Plain && _hasTextLine);
    _sliderGrid->setVisible(!forVisitors);
    const int sliderRows = std::min(2, 1 + (sliders - 1) / std::max(1, (width() - table) / 140));
    _sliderGrid->setMinimumHeight(tall ? 42 * sliderRows - 6 : 0);
    _sliderGrid->setMaximumHeight(tall ? 42 * sliderRows - 6 : QWIDGETSIZE_MAX);
    _sliderGrid->setCellSizes(tall ? QSize(120, leastSlider.height()) : leastSlider,
                              {tall ? QWIDGETSIZE_MAX / 64 : 200, 36});
    for (std::size_t i = 0; i < _buttons.size(); ++i) {
        const QString key = i < keyCount ? tr(" (key %1)").arg(i + 1) : QString();
        using enum PadButton::Mode;
        const auto chosen = _modes.find(_buttons[i]->name());
        const PadButton::Mode mode = chosen != _modes.end()                          ? chosen->second
                                     : !_heldInScripts.contains(_buttons[i]->name()) ? Tap
                                     : forVisitors                                   ? Hold
                                                                                     : Latch;
        const QString how = (mode == Hold          ? tr(". It lasts while the button is down.")
                             : mode == Latch       ? tr(". It lasts until the next press.")
                             : _form == Form::Desk ? tr(". Keep it down to choose how strongly.")
                                                   : QString(".")) +
                            tr("\nShift+click latches it, and a right-click chooses how it works.");
        _buttons[i]->setMode(mode);
        _buttons[i]->setMayLatch(!forVisitors);
        _buttons[i]->setContextMenuPolicy(forVisitors ? Qt::NoContextMenu : Qt::CustomContextMenu);
        _buttons[i]->setLeastCharge(_form == Form::Plain ? std::nullopt
                                                         : std::optional(forVisitors ? _intensity->value() : 0.1));
        _buttons[i]->setToolTip(forVisitors ? QString()
                                            : plainToolTip(tr("Send %1 now").arg(_buttons[i]->name()) + key + how));
    }
}

void Pad::showMoment() {
    const std::string from = _playback.from();
    for (std::size_t i = 0; i < _moods.size(); ++i)
        if (_moods[i].isDirected)
            _moodSliders[i]->setLabel(from.empty() ? tr("%1, all").arg(toQt(_moods[i].name))
                                                   : toQt(levelName(_moods[i].name, from)));
    // Its buttons and sliders are the open character's, and a game may be showing another.
    const std::shared_ptr<const RunSet>& shown = _playback.moment().runSet;
    const bool isOwn = !_playback.isOfGame() || !shown || shown->character->name == _playback.character().name;
    for (TileGrid* grid : {_buttonGrid, _sliderGrid})
        grid->setUsable(isOwn);
    if (!_playback.isCurrent())
        return;
    const State& state = _playback.moment().state();
    const Target target = from.empty() ? nobody : state.targetOf(nameKey(from));
    for (std::size_t i = 0; i < _moods.size(); ++i)
        _moodSliders[i]->showValue(state.level(state.network().levelOf(_moods[i].dimension, target)));
    _releases = releasesAt(_playback.moment(), from);
    for (std::size_t i = 0; i < _buttons.size(); ++i)
        _buttons[i]->showHeld(!releasesOf(i).empty());
}

} // namespace durative
