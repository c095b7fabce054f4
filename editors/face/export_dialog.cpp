#include "editors/face/export_dialog.h"
#include "viewers/film/video.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

struct ExportKind {
    QString title;
    QString note;
    const char* suffix;
};

std::vector<ExportKind> exportKinds() {
    return {{ExportDialog::tr("A still"),
             ExportDialog::tr("The chosen preset's face at the playhead, from where you look at it."), ".png"},
            {ExportDialog::tr("A contact sheet of the script"),
             ExportDialog::tr("The answer to each event, with a row for each face that is showing."), "-sheet.png"},
            {ExportDialog::tr("A contact sheet of the expressions"),
             ExportDialog::tr("Each at full and half strength, speaking and blinking."), "-expressions.png"},
            {ExportDialog::tr("A video"),
             ExportDialog::tr("The whole script with its sound. For many clips at once, see durative-render."), ".mp4"},
            {ExportDialog::tr("Action units as CSV"), ExportDialog::tr("A column for each, from 0 to 1."), "-au.csv"},
            {ExportDialog::tr("Live Link Face CSV"),
             ExportDialog::tr("ARKit's blend shapes, for Unreal and for Blender add-ons."), "-livelink.csv"},
            {ExportDialog::tr("The animated head as glTF"),
             ExportDialog::tr("The built-in head and its animation, in one GLB file."), ".glb"},
            {ExportDialog::tr("The voice as WAV"),
             ExportDialog::tr("It starts with the script, so it fits any of the animations."), ".wav"}};
}

QCheckBox* tickBox(const QString& text, bool ticked = true) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    box->setChecked(ticked);
    return box;
}

} // namespace

ExportDialog::ExportDialog(bool subtitles, QWidget* parent)
    : QDialog(parent), _what(choiceBox(tr("Export"))), _size(choiceBox(tr("Size"))), _rate(choiceBox(tr("Rate"))),
      _background(choiceBox(tr("Background"))), _subtitles(tickBox(tr("Subtitles"), subtitles)),
      _voice(tickBox(tr("Voice"))), _idle(tickBox(tr("Blinks and idle motion"))), _smile(tickBox(tr("Resting smile"))),
      _note(wrappedLabel({}, "dim")), _go(new QPushButton(tr("Export…"))) {
    setWindowTitle(tr("Export the face"));
    setMinimumWidth(400);
    for (const ExportKind& kind : exportKinds())
        _what->addItem(kind.title);
    for (const QSize size :
         {QSize(640, 480), QSize(1280, 720), QSize(1920, 1080), QSize(512, 512), QSize(1080, 1080), QSize(1080, 1920)})
        _size->addItem(QString("%1 × %2").arg(size.width()).arg(size.height()), size);
    for (const int rate : {24, 25, 30, 50, 60})
        _rate->addItem(tr("%1 frames a second").arg(rate), rate);
    _rate->setCurrentIndex(_rate->findData(30));
    const QList<std::pair<QString, QColor>> backgrounds{{tr("slate"), Filming().background},
                                                        {tr("grey"), QColor(128, 128, 128)},
                                                        {tr("white"), Qt::white},
                                                        {tr("black"), Qt::black},
                                                        {tr("green screen"), QColor(0, 177, 64)},
                                                        {tr("transparent"), Qt::transparent}};
    for (const auto& [name, color] : backgrounds)
        _background->addItem(name, color);
    _note->setAlignment(Qt::AlignTop);
    _note->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    _go->setAccessibleName(_go->text());
    _go->setDefault(true);

    auto* form = new QFormLayout;
    form->addRow(tr("Export"), _what);
    form->addRow(QString(), _note);
    form->addRow(tr("Size"), _size);
    form->addRow(tr("Rate"), _rate);
    form->addRow(tr("Background"), _background);
    form->addRow(tr("With"), _subtitles);
    for (QCheckBox* box : {_voice, _idle, _smile})
        form->addRow(QString(), box);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(_go, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->addLayout(form);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QComboBox* box : {_what, _background})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    refresh();
}

FaceExport ExportDialog::choice() const {
    return static_cast<FaceExport>(_what->currentIndex());
}

Filming ExportDialog::filming() const {
    return {.size = _size->isEnabled() ? _size->currentData().toSize() : QSize(240, 280),
            .rate = _rate->currentData().toDouble(),
            .background = _background->currentData().value<QColor>(),
            .subtitles = _subtitles->isChecked(),
            .voice = _voice->isChecked(),
            .acting = {.idleMotion = _idle->isChecked(), .restingSmile = _smile->isChecked()}};
}

QString ExportDialog::suffix() const {
    return exportKinds()[_what->currentIndex()].suffix;
}

void ExportDialog::refresh() {
    using enum FaceExport;
    const FaceExport what = choice();
    const bool isSheet = what == ScriptSheet || what == ExpressionSheet;
    _size->setEnabled(what == Still || what == Video);
    _rate->setEnabled(what >= Video && what != Wav);
    _background->setEnabled(what <= Video);
    _subtitles->setEnabled(what <= Video && what != ExpressionSheet);
    _voice->setEnabled(what == Video);
    _idle->setEnabled(!isSheet && what != Wav);
    _smile->setEnabled(what != ExpressionSheet && what != Wav);
    QString problem = what == Video ? videoProblem() : QString();
    if (what == Video && filming().background.alpha() == 0)
        problem = tr("A video cannot be transparent. Choose a colour.");
    _note->setText(problem.isEmpty() ? exportKinds()[_what->currentIndex()].note : problem);
    setRole(_note, problem.isEmpty() ? "dim" : "objection");
    _go->setEnabled(problem.isEmpty());
}

} // namespace durative
