#include "editors/pad/person_picker.h"

#include "viewers/playback/people.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {

PersonPicker::PersonPicker(Playback& playback) : _playback(playback), _box(choiceBox(tr("From"))) {
    _box->setEditable(true);
    _box->setInsertPolicy(QComboBox::NoInsert);
    _box->setCompleter(nullptr); // a new name may be the start of a known one
    _box->setProperty("role", "small");
    _box->lineEdit()->setPlaceholderText(tr("nobody"));
    _box->addItem(tr("nobody"));
    setToolTip(tr("Who does what you press or type, and towards whom the sliders set a level. Type a name to bring in "
                  "someone new."));
    QLabel* label = plainLabel(tr("From"));
    label->setFont(sizedFont(11));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(0);
    layout->addWidget(label);
    layout->addWidget(_box);
    connect(_box, &QComboBox::editTextChanged, this, [this] { _playback.setFrom(typed()); });
    // So that the digits press buttons again.
    connect(_box, &QComboBox::activated, _box, &QWidget::clearFocus, Qt::QueuedConnection);
    connect(_box->lineEdit(), &QLineEdit::returnPressed, _box, &QWidget::clearFocus);
    for (const auto change : {&Playback::characterChanged, &Playback::momentChanged, &Playback::fromChanged})
        connect(&playback, change, this, &PersonPicker::refresh);
    refresh();
}

std::string PersonPicker::typed() const {
    const QString text = _box->currentText().simplified();
    return text == _box->itemText(0) ? std::string() : text.toStdString();
}

void PersonPicker::refresh() {
    if (!heedsPeople(_playback.character()))
        return;
    const QSignalBlocker silent(_box);
    const std::string from = _playback.from();
    if (const Moment& moment = _playback.moment(); moment.runSet && !_box->view()->isVisible()) {
        if (std::vector<std::string> known = peopleAt(moment); known != _listed) {
            _listed = std::move(known);
            const QString text = _box->currentText();
            while (_box->count() > 1)
                _box->removeItem(_box->count() - 1);
            for (const std::string& name : _listed)
                _box->addItem(toQt(name));
            _box->setCurrentIndex(_box->findText(text));
            _box->setEditText(text);
        }
    }
    if (typed() != from) {
        _box->setCurrentIndex(from.empty() ? 0 : _box->findText(toQt(from)));
        _box->setEditText(from.empty() ? _box->itemText(0) : toQt(from));
    }
}

} // namespace durative
