#include "editors/pad/pad.h"

#include "editors/pad/labelled_slider.h"
#include "editors/pad/pad_button.h"
#include "editors/pad/tile_grid.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include "editors/pad/cue_buttons.h"
#include "editors/pad/text_line.h"
#include <QBoxLayout>
#include <QLabel>

namespace durative {
namespace {

constexpr QSize leastButton(86, 32);
constexpr QSize leastSlider(88, 33);

} // namespace

Pad::Pad(Playback& playback, QWidget* parent)
    : QWidget(parent), _playback(playback), _layout(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      _emptyNote(plainLabel(tr("Each impulse gets a button here, once the character has one and can play."), "dim")),
      _buttonGrid(new TileGrid), _cues(new CueButtons(playback)), _text(new TextLine(playback)),
      _sliderGrid(new TileGrid), _intensity(new LabelledSlider(tr("Intensity"), 0, 1)) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _emptyNote->setWordWrap(true);
    _layout->setSizeConstraint(QLayout::SetNoConstraint);
    _layout->addWidget(_emptyNote, 6);
    _layout->addWidget(_buttonGrid);
    for (TileGrid* grid : std::initializer_list<TileGrid*>{_cues, _sliderGrid})
        grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    _layout->addWidget(_cues);
    _layout->addWidget(_text);
    _layout->addWidget(_sliderGrid);
    _intensity->showValue(0.8);
    _intensity->setToolTip(tr("How strong the impulses are that the buttons send, from 0 to 1"));
    _sliderGrid->add(_intensity);

    connect(&playback, &Playback::characterChanged, this, &Pad::followCharacter);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &Pad::followCharacter);
    connect(&playback, &Playback::momentChanged, this, &Pad::showMoods);
    followCharacter();
}

void Pad::setForm(Form form) {
    _form = form;
    _text->setLarge(form == Form::Visitors);
    if (form == Form::Visitors)
        _intensity->showValue(0.65); // which leaves room for holding
    arrange();
}

void Pad::press(std::size_t impulse, std::optional<double> intensity) {
    if (impulse >= _buttons.size())
        return;
    _buttons[impulse]->flash();
    _playback.obey(
        Event{.name = _buttons[impulse]->name().toStdString(), .value = intensity.value_or(_intensity->value())});
}

int Pad::rowsHeight(int width) const {
    const int sliders = static_cast<int>(_moods.size()) + 1;
    const int part = (width - 30) / (6 + std::min(sliders, 4));
    const auto rows = [](int count, int room, int least) {
        return 1 + (count - 1) / std::max(1, (room + 6) / (least + 6));
    };
    const int needed = std::max(rows(static_cast<int>(_buttons.size()), 6 * part, leastButton.width()),
                                rows(sliders, std::min(sliders, 4) * part, leastSlider.width()));
    return 9 + 39 * std::clamp(needed, 1, 3);
}

void Pad::resizeEvent(QResizeEvent*) {
    arrange();
}

void Pad::followCharacter() {
    const Character& character = _playback.character();
    const std::pair counts(_buttons.size(), _moods.size());
    if (!std::ranges::equal(character.impulses, _buttons, [](const Impulse& impulse, const PadButton* button) {
            return toQt(impulse.name) == button->name();
        }))
        makeButtons(character);
    std::vector<Mood> moods;
    for (std::size_t i = 0; i < character.dimensions.size(); ++i)
        if (const Dimension& dimension = character.dimensions[i]; dimension.kind >= Kind::Mood)
            moods.push_back({i, dimension.name, dimension.min, dimension.max});
    if (moods != _moods)
        makeSliders(std::move(moods));

    const CharacterColors colors(character);
    for (std::size_t i = 0; i < _buttons.size(); ++i)
        _buttons[i]->setColor(colors.impulses[i]);
    for (std::size_t i = 0; i < _moods.size(); ++i)
        _moodSliders[i]->setColor(colors.dimensions[_moods[i].dimension]);
    _emptyNote->setVisible(_buttons.empty());
    _buttonGrid->setVisible(!_buttons.empty());
    arrange();
    if (counts != std::pair(_buttons.size(), _moods.size()))
        emit contentsChanged();
}

void Pad::makeButtons(const Character& character) {
    _buttonGrid->truncate(0);
    _buttons.clear();
    for (std::size_t i = 0; i < character.impulses.size(); ++i) {
        auto* button =
            new PadButton(toQt(character.impulses[i].name), i < keyCount ? QString::number(i + 1) : QString());
        connect(button, &PadButton::used, this, [this, i](std::optional<double> charge) { press(i, charge); });
        _buttonGrid->add(button);
        _buttons.push_back(button);
    }
}

void Pad::makeSliders(std::vector<Mood> moods) {
    _moods = std::move(moods);
    _sliderGrid->truncate(1);
    _moodSliders.clear();
    for (const Mood& mood : _moods) {
        auto* slider = new LabelledSlider(toQt(mood.name), mood.min, mood.max);
        slider->setToolTip(
            plainToolTip(tr("The level of %1. Drag to set it from the playhead on.").arg(toQt(mood.name))));
        connect(slider, &LabelledSlider::moved, this, [this, name = mood.name](double level) {
            _playback.obey(Event{.kind = EventKind::Set, .name = name, .value = level}, Playback::Hand::Slider);
        });
        _sliderGrid->add(slider);
        _moodSliders.push_back(slider);
    }
}

void Pad::arrange() {
    const bool forVisitors = _form == Form::Visitors;
    const bool tall = height() >= 200 || forVisitors;
    const int sliders = static_cast<int>(_moods.size()) + 1;
    const int gap = forVisitors ? 24 : tall ? 10 : 14;
    _layout->setDirection(tall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    _layout->setContentsMargins(forVisitors ? QMargins() : tall ? QMargins(12, 12, 12, 8) : QMargins(8, 7, 8, 7));
    _layout->setSpacing(gap);
    _layout->setStretchFactor(_buttonGrid, 6);
    _layout->setStretchFactor(_sliderGrid, tall ? 0 : std::min(sliders, 4));
    _buttonGrid->setCellSizes(tall ? QSize(110, 44) : leastButton, forVisitors ? QSize(640, 260)
                                                                   : tall      ? QSize(400, 200)
                                                                               : QSize(150, 50));
    _cues->setVisible(tall && _form == Form::Desk);
    _cues->setFixedHeight(_cues->heightFor(size().shrunkBy(_layout->contentsMargins())));
    _text->setVisible(tall && _form != Form::Plain);
    _sliderGrid->setVisible(!forVisitors);
    const int sliderRows = std::min(2, 1 + (sliders - 1) / std::max(1, width() / 140));
    _sliderGrid->setMinimumHeight(tall ? 42 * sliderRows - 6 : 0);
    _sliderGrid->setMaximumHeight(tall ? 42 * sliderRows - 6 : QWIDGETSIZE_MAX);
    _sliderGrid->setCellSizes(tall ? QSize(120, leastSlider.height()) : leastSlider,
                              {tall ? QWIDGETSIZE_MAX / 64 : 200, 36});
    for (std::size_t i = 0; i < _buttons.size(); ++i) {
        const QString key = i < keyCount ? tr(" (key %1)").arg(i + 1) : QString();
        const QString hold = _form == Form::Desk ? tr(". Hold it to choose how strongly.") : QString();
        _buttons[i]->setLeastCharge(_form == Form::Plain ? std::nullopt
                                                         : std::optional(forVisitors ? _intensity->value() : 0.1));
        _buttons[i]->setShowsKey(!forVisitors);
        _buttons[i]->setToolTip(forVisitors ? QString()
                                            : plainToolTip(tr("Send %1 now").arg(_buttons[i]->name()) + key + hold));
    }
}

void Pad::showMoods() {
    const Moment& moment = _playback.moment();
    if (!_playback.isCurrent())
        return;
    for (std::size_t i = 0; i < _moods.size(); ++i)
        _moodSliders[i]->showValue(moment.chosenLevels()[_moods[i].dimension]);
}

} // namespace durative
