#include "editors/face/body_editor.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/document/edit/face_edits.h"
#include "core/face/pose/gestures.h"
#include "core/face/pose/gesturing.h"
#include "core/face/speech/piper.h"
#include "editors/face/appearance_fields.h"
#include "editors/face/weight_bar.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {
namespace {

constexpr double trialSeconds = 3;

QString occasionWords(Occasion occasion) {
    return occasion == Occasion::Body           ? BodyEditor::tr("in body focus")
           : occasion == Occasion::Transitional ? BodyEditor::tr("in transitional focus")
           : occasion == Occasion::Speech
               ? BodyEditor::tr("with speech")
               : BodyEditor::tr("when %1").arg(toQt(occasionNames.at(static_cast<std::size_t>(occasion))));
}

void explainPiper(QWidget* parent) {
    const QString commands =
        QString("pipx install piper-tts\n"
                "pipx run --spec piper-tts python -m piper.download_voices en_US-ljspeech-medium --download-dir '%1'\n")
            .arg(toQt(utf8Of(piperFolder())));
    QMessageBox box(
        QMessageBox::NoIcon, BodyEditor::tr("More voices"),
        BodyEditor::tr(
            "Piper has voices that sound more natural, in many languages, and each has a licence of its own. "
            "Durative downloads nothing. To install Piper and one voice, run these two commands in a terminal.\n\n%1\n"
            "Each voice in that folder is then offered here.")
            .arg(commands),
        QMessageBox::Close, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* copy = box.addButton(BodyEditor::tr("Copy the Commands"), QMessageBox::ActionRole);
    box.exec();
    if (box.clickedButton() == copy)
        QGuiApplication::clipboard()->setText(commands);
}

} // namespace

BodyEditor::BodyEditor(Document& document, FaceModel& face) : _document(document), _face(face) {
    auto* head = new QHBoxLayout;
    head->setSpacing(8);
    const std::array<QWidget*, 3> fields{
        appearanceChoice(document, "framing", tr("Framing"),
                         [](const Appearance& own) { return own.showsBody ? 1 : 0; }),
        appearanceBar(document, "posture", tr("Posture"), [](const Appearance& own) { return own.posture; }),
        makeVoiceBox()};
    for (QWidget* field : fields) {
        field->setMaximumWidth(260);
        head->addWidget(plainLabel(field->accessibleName()));
        head->addWidget(field, field == fields.back() ? 6 : 4);
    }
    head->addStretch(1);

    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    for (int column = 0; const QString& title : {tr("gesture"), QString(), tr("when"), tr("size")})
        grid->addWidget(plainLabel(title, "dim"), 0, column++);
    for (std::size_t gesture = 0; gesture < gestureNames.size(); ++gesture)
        addGestureRow(*grid, gesture);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 8, 6);
    layout->addLayout(head);
    layout->addWidget(scrolling(rows), 1);

    _trial.setStartValue(0.0);
    _trial.setEndValue(trialSeconds);
    _trial.setDuration(qRound(1000 * trialSeconds));
    connect(&_trial, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const double seconds = value.toDouble();
        FacePreview preview{.caption = toQt(gestureNames.at(_tried))};
        addGesture(preview.pose.body.hands, useOfGesture(_document.character()->appearance, _tried),
                   eased(seconds / 0.6), seconds, (1 - std::cos(2 * std::numbers::pi * seconds)) / 2);
        _face.setPreview(std::move(preview));
    });
    connect(&face, &FaceModel::changed, this, [this] {
        if (!_face.preview())
            _trial.stop();
    });
}

QWidget* BodyEditor::makeVoiceBox() {
    QComboBox* box = choiceBox(tr("Voice"));
    box->setProperty("role", "small");
    const auto show = [box](const Appearance& appearance) {
        box->clear();
        box->addItem(tr("the look's own"), QString());
        for (const std::string& name : piperVoices())
            box->addItem(toQt(name), toQt(name));
        const QString own = toQt(appearance.voice);
        if (!own.isEmpty() && box->findData(own) < 0)
            box->addItem(tr("%1 (not installed)").arg(own), own);
        box->addItem(tr("More voices…"));
        box->setCurrentIndex(std::max(box->findData(own), 0));
    };
    connect(box, &QComboBox::activated, this, [this, box, show](int place) {
        if (place == box->count() - 1)
            explainPiper(this);
        else
            changeAppearance(_document, "voice", tr("Voice"), box->currentData().toString());
        show(_document.character()->appearance);
    });
    followAppearance(_document, box, show);
    return box;
}

void BodyEditor::addGestureRow(QGridLayout& grid, std::size_t gesture) {
    const QString name = toQt(gestureNames.at(gesture));
    QLabel* note = plainLabel(tr(gestureShapes().at(gesture).note), "dim");
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QComboBox* when = choiceBox(tr("When to %1").arg(name));
    when->setProperty("role", "small");
    when->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (std::size_t occasion = 0; occasion < occasionNames.size(); ++occasion)
        when->addItem(occasionWords(static_cast<Occasion>(occasion)));
    connect(when, &QComboBox::activated, this, [this, gesture](int occasion) {
        _document.edit(tr("Change Gesture"), [&](TreeEdit& edit) {
            setGesture(edit, gesture, "when", std::string(occasionNames.at(occasion)));
        });
    });
    auto* size = new WeightBar(_document, tr("size of %1").arg(name), [gesture] {
        return [gesture](TreeEdit& edit, double value) { setGesture(edit, gesture, "size", formatNumber(value)); };
    });
    size->setLimits(0, 2);
    size->setToolTip(tr("How large its movements are. At 0 the character never makes it."));
    QToolButton* trial = textButton(tr("Try"));
    trial->setAccessibleName(tr("Try %1").arg(name));
    connect(trial, &QToolButton::clicked, this, [this, gesture] { tryGesture(gesture); });
    followAppearance(_document, when, [=](const Appearance& appearance) {
        const GestureChoice use = useOfGesture(appearance, gesture);
        when->setCurrentIndex(static_cast<int>(use.when.value()));
        size->showWeight(use.size);
    });
    const int row = grid.rowCount();
    for (int column = 0; QWidget * widget : std::array<QWidget*, 5>{plainLabel(name), note, when, size, trial})
        grid.addWidget(widget, row, column++);
}

void BodyEditor::tryGesture(std::size_t gesture) {
    if (!_document.character()->appearance.showsBody)
        changeAppearance(_document, "framing", tr("Framing"), "body");
    _tried = gesture;
    _trial.stop();
    _trial.start();
}

} // namespace durative
