#pragma once

#include "core/live/transport/page_state.h"
#include "editors/pad/pad_button.h"
#include "viewers/playback/playback.h"

#include <QWidget>

#include <set>

class QBoxLayout;
class QLabel;

namespace durative {

class ButtonKeys;
class CueButtons;
class PeopleTable;
class PersonPicker;
class TextLine;
class LabelledSlider;
class TileGrid;

/// A button for each impulse, the intensity that they send, and a slider for each mood and drive.
/// In a low panel they stand in one row; in a tall one the buttons grow. Where people matter, it also says
/// who does it all, and shows how the character stands with each.
class Pad : public QWidget {
    Q_OBJECT
public:
    static constexpr std::size_t keyCount = 9;

    /// The desk adds cues and a line to type into. Visitors get the impulses and the line alone.
    enum class Form { Plain, Desk, Visitors };

    explicit Pad(Playback& playback);

    void setForm(Form form);
    /// Which impulses have buttons, unless the form is plain. Without any list, all have.
    void setButtons(std::optional<std::vector<ImpulseButton>> chosen);
    void setHasTextLine(bool has);
    CueButtons& cues() { return *_cues; }
    TextLine& textLine() { return *_text; }

    /// Sends the impulse at this place among the character's, if there is one. One that is meant to be held is
    /// latched, or let go.
    void press(std::size_t impulse, std::optional<double> intensity = {});
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {260, 48}; }
    /// For a low panel: as many rows as it takes, up to three.
    [[nodiscard]] int rowsHeight(int width) const;

signals:
    void contentsChanged();
    /// Just before it sends anything.
    void used();
    /// Why an order did nothing.
    void notice(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Mood {
        std::size_t dimension = 0;
        std::string name;
        double min = 0;
        double max = 0;
        bool isDirected = false;

        bool operator==(const Mood&) const = default;
    };

    void followCharacter();
    void makeButtons(const Character& character);
    void makeSliders(std::vector<Mood> moods);
    void wordButtons();
    void arrange();
    /// In pixels; 0 where it has nothing to show.
    [[nodiscard]] int tableWidth(int width) const;
    /// How many tiles stand beside the buttons.
    [[nodiscard]] int sliderTiles() const;
    void offerModes(PadButton& button, QPoint at);
    void hold(std::size_t impulse, bool held);
    /// From whoever is picked. `impulse` is the one that it is or becomes, if any.
    void send(Event event, const std::string& impulse, Playback::Hand hand = Playback::Hand::Press);
    void explain(const QString& text);
    /// Those that would let this button go.
    [[nodiscard]] std::vector<Event> releasesOf(std::size_t impulse) const;
    void showMoment();

    Playback& _playback;
    Form _form = Form::Plain;
    QBoxLayout* _layout;
    /// All but the buttons and cues: the table, beside the line and the sliders.
    QBoxLayout* _lower;
    QLabel* _emptyNote;
    TileGrid* _buttonGrid;
    CueButtons* _cues;
    TextLine* _text;
    TileGrid* _sliderGrid;
    PersonPicker* _picker;
    LabelledSlider* _intensity;
    PeopleTable* _table;
    /// All that `rowsHeight` follows.
    std::array<std::size_t, 3> _counts{};
    /// Of all that is held at the playhead.
    std::vector<Event> _releases;
    std::vector<PadButton*> _buttons;
    std::optional<std::vector<ImpulseButton>> _chosen;
    ButtonKeys* _keys;
    bool _hasTextLine = true;
    /// Those that the user chose, by impulse.
    std::map<QString, PadButton::Mode> _modes;
    /// Those that `_heldInScripts` was found in.
    ScriptList _scripts;
    std::set<QString> _heldInScripts;
    std::vector<Mood> _moods;
    std::vector<LabelledSlider*> _moodSliders;
};

} // namespace durative
