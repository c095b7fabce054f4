#include "editors/contract/provoke_dialog.h"

#include "core/document/edit/relevance.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "editors/document/editing.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {
namespace {

QDoubleSpinBox* secondsBox(double value) {
    auto* box = new QDoubleSpinBox;
    box->setRange(0, 1e6);
    box->setValue(value);
    box->setSuffix(" s");
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

} // namespace

ProvokeDialog::ProvokeDialog(Document& document, Playback& playback, QWidget* parent)
    : QDialog(parent), _document(document), _playback(playback), _dimension(choiceBox(tr("Dimension"))),
      _person(choiceBox(tr("Person"))), _direction(choiceBox(tr("Direction"))), _impulses(new QSpinBox),
      _duration(secondsBox(30)), _gap(secondsBox(1)), _preset(choiceBox(tr("Preset"))), _outcome(wrappedLabel({})),
      _progress(new QProgressBar), _go(new QPushButton) {
    setWindowTitle(tr("Provoke"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Character& character = *document.character();
    _dimension->addItems(namesOffered(document, *specOf(ElementType::Bound).field("dimension")));
    for (const Person& person : character.people)
        _person->addItem(toQt(person.name), toQt(person.name));
    _person->addItem(tr("a stranger"), toQt(freshName("stranger", namesOf(character.people))));
    _dimension->setCurrentText(toQt(dimensionInMind(document, playback).name));
    _direction->addItems({tr("as high as it goes"), tr("as low as it goes")});
    _impulses->setRange(1, Provocation::mostImpulses);
    _impulses->setValue(Provocation().impulses);
    _impulses->setButtonSymbols(QAbstractSpinBox::NoButtons);
    _preset->addItem(tr("none"), QString());
    for (const Preset& preset : character.presets)
        _preset->addItem(toQt(preset.name), toQt(preset.name));
    _preset->setCurrentIndex(std::max(0, _preset->findData(toQt(playback.lineup().preset))));
    _outcome->setAlignment(Qt::AlignTop);
    _outcome->setFixedHeight(5 * fontMetrics().lineSpacing());
    _progress->setTextVisible(false);
    _go->setDefault(true);

    auto* form = new QFormLayout;
    form->addRow(tr("Drive"), _dimension);
    form->addRow(tr("Towards"), _person);
    const auto offerPeople = [this, form] {
        form->setRowVisible(_person, isDirectedLevel(_document.root(), _dimension->currentText().toStdString()));
    };
    connect(_dimension, &QComboBox::currentIndexChanged, this, offerPeople);
    form->addRow(QString(), _direction);
    form->addRow(tr("With at most"), _impulses);
    _impulses->setSuffix(tr(" impulses"));
    form->addRow(tr("Within"), _duration);
    form->addRow(tr("Apart by at least"), _gap);
    form->addRow(tr("From the preset"), _preset);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(_go, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setSpacing(10);
    layout->addLayout(form);
    offerPeople();
    layout->addWidget(_outcome);
    layout->addWidget(_progress);
    layout->addWidget(buttons);
    QSizePolicy keepsItsPlace = _progress->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    _progress->setSizePolicy(keepsItsPlace);
    setMinimumWidth(380);

    for (QComboBox* box : {_dimension, _person, _direction, _preset})
        connect(box, &QComboBox::currentIndexChanged, this, &ProvokeDialog::forget);
    for (QDoubleSpinBox* box : {_duration, _gap})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ProvokeDialog::forget);
    connect(_impulses, &QSpinBox::valueChanged, this, &ProvokeDialog::forget);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(_go, &QPushButton::clicked, this, [this] { _found ? addScript() : search(); });
    connect(&document, &Document::changed, this, &QDialog::reject); // as by a reload, which may take the names away
    connect(&_job, &LatestJob::failed, this, [this](const QString& message) {
        forget();
        _outcome->setText(message);
    });
    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this] { _progress->setValue(qRound(100 * _job.progress())); });
    ticker->start(100);
    forget();
}

Provocation ProvokeDialog::provocation() const {
    const std::string level = _dimension->currentText().toStdString();
    const QString target = isDirectedLevel(_document.root(), level) ? _person->currentData().toString() : QString();
    return {.dimension = levelName(level, target.toStdString()),
            .direction = _direction->currentIndex() == 0 ? Direction::Up : Direction::Down,
            .impulses = _impulses->value(),
            .duration = toMicros(_duration->value()),
            .leastGap = toMicros(_gap->value()),
            .preset = _preset->currentData().toString().toStdString(),
            .memories = _playback.lineup().memories};
}

void ProvokeDialog::forget() {
    _job.cancel();
    _searching = false;
    _found.reset();
    setRole(_outcome, "dim");
    _outcome->setText(tr("Scripts cover only what you thought of. This searches for the worst that a player could do "
                         "within a budget, by any route."));
    refreshButtons();
}

void ProvokeDialog::search() {
    _searching = true;
    _progress->setValue(0);
    _job.start([character = _document.character(),
                wanted = provocation()](const Progress& progress) { return provoke(*character, wanted, progress); },
               [this](Provoked provoked) {
                   _searching = false;
                   setRole(_outcome, "");
                   _outcome->setText(toQt(describe(provoked, provocation(), *_document.character())));
                   if (!provoked.script.events.empty())
                       _found = std::move(provoked);
                   refreshButtons();
               });
    refreshButtons();
}

void ProvokeDialog::addScript() {
    const Provocation wanted = provocation();
    NodeId added = 0;
    _document.edit(tr("Provoke"),
                   [&](TreeEdit& edit) { added = addNamed(edit, toXml(_found->script), _found->script.name); });
    _playback.goTo(findByNode(_document.character()->scripts.all(), added)->name, wanted.preset, 0);
    _playback.setProbe(Probe{wanted.dimension, _found->extreme.at});
    _playback.playhead().setPlaying(true);
    emit _document.notice(tr("The script was added, so the contract now covers it too. Ctrl+Z takes it out."));
}

void ProvokeDialog::refreshButtons() {
    _go->setText(_found ? tr("Add the Script and Play") : tr("Search"));
    _go->setAccessibleName(_go->text());
    _go->setEnabled(!_searching);
    _progress->setVisible(_searching);
    if (_found)
        _go->setFocus();
}

} // namespace durative
