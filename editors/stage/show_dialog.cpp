#include "editors/stage/show_dialog.h"

#include "editors/stage/cue_editor.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QString connectionsSentence(const Connections& connections) {
    const std::array names{QObject::tr("orders on %1"), QObject::tr("levels to %1"), QObject::tr("VMC to %1"),
                           QObject::tr("Live Link to %1"), QObject::tr("the phone page on %1")};
    QStringList open;
    for (std::size_t i = 0; i < names.size(); ++i)
        if (const std::optional<Endpoint>& endpoint = connections.endpoints[i])
            open << names[i].arg(toQt(endpoint->text()));
    return open.isEmpty() ? QObject::tr("A show also keeps the connections under Remote. None is on.")
                          : QObject::tr("It also keeps what is switched on under Remote: %1.").arg(open.join(", "));
}

/// Takes one plain key, the moment that it is pressed.
class KeyEdit : public QKeySequenceEdit {
public:
    using QKeySequenceEdit::QKeySequenceEdit;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (const QKeySequence pressed = keySequence(); !pressed.isEmpty()) {
            clear();
            setKeySequence(QKeySequence(pressed[0].key()));
        }
    }
};

} // namespace

ShowDialog::ShowDialog(Show show, Character character, QWidget* parent)
    : QDialog(parent), _show(std::move(show)), _character(std::move(character)),
      _problems(wrappedLabel({}, "objection")) {
    setWindowTitle(tr("Set up a show"));
    for (const Impulse& impulse : _character.impulses) {
        ButtonRow& row = _buttons.emplace_back(ButtonRow{!_show.buttons, {impulse.name}});
        for (const ImpulseButton& own : _show.buttons.value_or(std::vector<ImpulseButton>()))
            if (own.impulse == impulse.name)
                row = {true, own};
    }
    auto* cues = new CueEditor(_show.cues, _character);
    QScrollArea* cueArea = scrolling(cues);
    QToolButton* addCue = textButton(tr("Add a cue"));
    connect(addCue, &QToolButton::clicked, cues, &CueEditor::add);
    connect(cueArea->verticalScrollBar(), &QScrollBar::rangeChanged, cueArea,
            [cueArea](int, int end) { cueArea->verticalScrollBar()->setValue(end); });
    auto* cueHead = new QHBoxLayout;
    cueHead->addWidget(plainLabel(tr("Cues"), "heading"), 1);
    cueHead->addWidget(addCue);
    auto* right = new QVBoxLayout;
    right->addWidget(plainLabel(tr("Buttons"), "heading"));
    right->addWidget(scrolling(makeButtonRows()), 6);
    right->addLayout(cueHead);
    right->addWidget(cueArea, 5);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Save the Show"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    _problems->setAccessibleName(tr("Problems of the show"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setHorizontalSpacing(24);
    layout->addLayout(makeSettings(), 0, 0);
    layout->addLayout(right, 0, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(_problems, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnMinimumWidth(0, 380);
    layout->setColumnStretch(1, 1);
    resize(980, 580);
    _unchanged = {chosen(), _remembers};
}

Show ShowDialog::chosen() const {
    Show show = _show;
    show.kiosk = _isKiosk ? std::optional(_kiosk) : std::nullopt;
    std::erase_if(show.cues, [](const ShowCue& cue) { return toQt(cue.subject).trimmed().isEmpty(); });
    if (show.care.empty())
        show.care = Manners().care;
    std::vector<ImpulseButton>& buttons = show.buttons.emplace();
    for (const ButtonRow& row : _buttons)
        if (row.isOn)
            buttons.push_back(row.button);
    return show;
}

void ShowDialog::accept() {
    const std::vector<std::string> problems = problemsOf(chosen(), _character);
    if (problems.empty())
        return QDialog::accept();
    _problems->setText(capitalised(toQt(problems.front())));
}

void ShowDialog::reject() {
    if (std::pair(chosen(), _remembers) == _unchanged)
        return QDialog::reject();
    QMessageBox box(QMessageBox::NoIcon, windowTitle(), tr("Discard what you have changed in the show?"),
                    QMessageBox::Discard, this);
    box.setDefaultButton(box.addButton(tr("Keep Editing"), QMessageBox::RejectRole));
    if (box.exec() == QMessageBox::Discard)
        QDialog::reject();
}

QCheckBox* ShowDialog::makeTick(const QString& text, bool& value) {
    auto* tick = new QCheckBox(text);
    tick->setAccessibleName(text);
    tick->setChecked(value);
    connect(tick, &QCheckBox::toggled, this, [&value](bool on) { value = on; });
    return tick;
}

QLayout* ShowDialog::makeSettings() {
    QComboBox* kind = choiceBox(tr("Who is in charge"));
    kind->addItems({tr("A desk, with you in charge"), tr("A kiosk, with nobody in charge")});
    QWidget* ofDesk = makeDeskSettings();
    QWidget* ofKiosk = makeKioskSettings();
    ofKiosk->hide();
    connect(kind, &QComboBox::currentIndexChanged, this, [=, this](int place) {
        _isKiosk = place == 1;
        ofDesk->setHidden(_isKiosk);
        ofKiosk->setHidden(!_isKiosk);
    });
    kind->setCurrentIndex(_isKiosk ? 1 : 0);
    QCheckBox* remembers = makeTick(tr("Remember people after a restart"), _remembers);
    remembers->setEnabled(_remembers || _character.mind.memory || hasDirected(_character));
    if (!remembers->isEnabled())
        remembers->setText(tr("Remember people (this character has no memory)"));
    remembers->setToolTip(
        tr("For a character that has a memory, or feelings towards people. They are kept beside the show."));
    auto* care = new QPlainTextEdit(toQt(_show.care));
    care->setAccessibleName(tr("The caring answer"));
    care->setTabChangesFocus(true);
    care->setFixedHeight(84);
    connect(care, &QPlainTextEdit::textChanged, this,
            [this, care] { _show.care = care->toPlainText().simplified().toStdString(); });

    auto* layout = new QVBoxLayout;
    layout->addWidget(plainLabel(tr("How it plays"), "heading"));
    layout->addWidget(kind);
    layout->addWidget(ofDesk);
    layout->addWidget(ofKiosk);
    layout->setSpacing(7);
    layout->addWidget(makeTick(tr("Show the room what people type"), _show.showsTypedWords));
    layout->addWidget(remembers);
    layout->addSpacing(12);
    layout->addWidget(plainLabel(tr("If someone types about harming themselves"), "heading"));
    layout->addWidget(care);
    layout->addWidget(wrappedLabel(tr("It calms down and says this. Add a local helpline, if you can."), "dim"));
    layout->addStretch(1);
    layout->addWidget(wrappedLabel(connectionsSentence(_show.connections), "dim"));
    return layout;
}

QWidget* ShowDialog::makeDeskSettings() {
    QComboBox* backdrop = choiceBox(tr("Behind the face"));
    backdrop->addItems({tr("the stage"), tr("green, for a chroma key"), tr("nothing: a transparent window")});
    backdrop->setCurrentIndex(static_cast<int>(_show.backdrop));
    connect(backdrop, &QComboBox::currentIndexChanged, this,
            [this](int place) { _show.backdrop = static_cast<Backdrop>(place); });
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 4, 0, 0);
    form->setVerticalSpacing(7);
    form->addRow(makeTick(tr("Open the audience window"), _show.hasAudienceWindow));
    form->addRow(tr("Behind the face"), backdrop);
    return page;
}

QWidget* ShowDialog::makeKioskSettings() {
    auto* invitation = new QLineEdit(toQt(_kiosk.invitation));
    invitation->setAccessibleName(tr("Invitation"));
    invitation->setPlaceholderText(tr("the usual words"));
    invitation->setMaxLength(200);
    connect(invitation, &QLineEdit::textChanged, this,
            [this](const QString& text) { _kiosk.invitation = text.toStdString(); });
    QComboBox* attract = choiceBox(tr("When nobody is there"));
    attract->addItem(tr("do nothing"), QString());
    for (const Script& script : _character.scripts)
        attract->addItem(tr("play “%1”").arg(toQt(script.name)), toQt(script.name));
    attract->setCurrentIndex(attract->findData(toQt(_kiosk.attractOf(_character))));
    connect(attract, &QComboBox::currentIndexChanged, this,
            [this, attract] { _kiosk.attract = attract->currentData().toString().toStdString(); });
    auto* patience = new QSpinBox;
    patience->setAccessibleName(tr("A visit ends after"));
    patience->setRange(1, 24 * 3600);
    patience->setSuffix(tr(" s of quiet"));
    patience->setButtonSymbols(QAbstractSpinBox::NoButtons);
    patience->setValue(qRound(toSeconds(_kiosk.patience)));
    connect(patience, &QSpinBox::valueChanged, this, [this](int seconds) { _kiosk.patience = toMicros(seconds); });
    QCheckBox* box = makeTick(tr("Visitors can type"), _kiosk.hasTextBox);
    QCheckBox* keyboard = makeTick(tr("Show a keyboard on the screen"), _kiosk.hasKeyboard);
    keyboard->setEnabled(_kiosk.hasTextBox);
    connect(box, &QCheckBox::toggled, keyboard, &QWidget::setEnabled);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 4, 0, 0);
    form->setVerticalSpacing(7);
    for (QWidget* field : std::initializer_list<QWidget*>{invitation, patience, attract})
        form->addRow(field->accessibleName(), field);
    form->addRow(box);
    form->addRow(keyboard);
    return page;
}

QWidget* ShowDialog::makeButtonRows() {
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->setVerticalSpacing(4);
    grid->addWidget(plainLabel(tr("Impulse"), "dim"), 0, 0);
    grid->addWidget(plainLabel(tr("Caption"), "dim"), 0, 1);
    grid->addWidget(plainLabel(tr("Key or arcade button"), "dim"), 0, 2, 1, 2);
    grid->setColumnStretch(1, 1);
    for (ButtonRow& own : _buttons) {
        const QString name = toQt(own.button.impulse);
        QCheckBox* tick = makeTick(name, own.isOn);
        tick->setText(plainMenuText(fontMetrics().elidedText(name, Qt::ElideRight, 150)));
        auto* caption = new QLineEdit(toQt(own.button.caption));
        caption->setAccessibleName(tr("Caption of %1").arg(name));
        caption->setPlaceholderText(name);
        connect(caption, &QLineEdit::textChanged, this,
                [&own](const QString& text) { own.button.caption = text.simplified().toStdString(); });
        auto* key = new KeyEdit(QKeySequence(toQt(own.button.key)));
        key->setAccessibleName(tr("Key of %1").arg(name));
        key->setToolTip(tr("Click here, and press the key"));
        key->setFixedWidth(112);
        connect(key, &QKeySequenceEdit::keySequenceChanged, this,
                [&own](const QKeySequence& pressed) { own.button.key = pressed.toString().toStdString(); });
        QToolButton* none = iconButton("close", tr("No key"));
        none->setAccessibleName(tr("No key for %1").arg(name));
        connect(none, &QToolButton::clicked, key, &QKeySequenceEdit::clear);
        const int row = grid->rowCount();
        grid->addWidget(tick, row, 0);
        int column = 0;
        for (QWidget* part : std::initializer_list<QWidget*>{caption, key, none}) {
            grid->addWidget(part, row, ++column);
            part->setEnabled(own.isOn);
            connect(tick, &QCheckBox::toggled, part, &QWidget::setEnabled);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return rows;
}

} // namespace durative
