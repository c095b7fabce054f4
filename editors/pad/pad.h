#pragma once

#include "viewers/playback/playback.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace durative {

class CueButtons;
class PadButton;
class TextLine;
class LabelledSlider;
class TileGrid;

/// A button for each impulse, the intensity that they send, and a slider for each mood and drive.
/// In a low panel they stand in one row; in a tall one the buttons grow.
class Pad : public QWidget {
    Q_OBJECT
public:
    static constexpr std::size_t keyCount = 9;

    /// The desk adds cues and a line to type into. Visitors get the impulses and the line alone.
    enum class Form { Plain, Desk, Visitors };

    explicit Pad(Playback& playback, QWidget* parent = nullptr);

    void setForm(Form form);
    CueButtons& cues() { return *_cues; }
    TextLine& textLine() { return *_text; }

    /// Sends the impulse at this place among the character's, if there is one.
    void press(std::size_t impulse, std::optional<double> intensity = {});
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {260, 48}; }
    /// For a low panel: as many rows as it takes, up to three.
    [[nodiscard]] int rowsHeight(int width) const;

signals:
    void contentsChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Mood {
        std::size_t dimension = 0;
        std::string name;
        double min = 0;
        double max = 0;

        bool operator==(const Mood&) const = default;
    };

    void followCharacter();
    void makeButtons(const Character& character);
    void makeSliders(std::vector<Mood> moods);
    void arrange();
    void showMoods();

    Playback& _playback;
    Form _form = Form::Plain;
    QBoxLayout* _layout;
    QLabel* _emptyNote;
    TileGrid* _buttonGrid;
    CueButtons* _cues;
    TextLine* _text;
    TileGrid* _sliderGrid;
    LabelledSlider* _intensity;
    std::vector<PadButton*> _buttons;
    std::vector<Mood> _moods;
    std::vector<LabelledSlider*> _moodSliders;
};

} // namespace durative
