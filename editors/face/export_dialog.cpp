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
             ExportDialog::tr("The whole script with its sound. For many at once, use Export a Set of Clips."), ".mp4"},
            {ExportDialog::tr("Action units as CSV"), ExportDialog::tr("A column for each, from 0 to 1."), "-au.csv"},
            {ExportDialog::tr("Live Link Face CSV"),
             ExportDialog::tr("ARKit's blend shapes, for Unreal and for Blender add-ons."), "-livelink.csv"},
            {ExportDialog::tr("The animated head as glTF"),
             ExportDialog::tr("The built-in head and its animation, in one GLB file."), ".glb"},
            {ExportDialog::tr("The voice as WAV"),
             ExportDialog::tr("It starts with the script, so it fits any of the animations."), ".wav"}};
}

} // namespace

ExportDialog::ExportDialog(bool subtitles, QWidget* parent)
    : QDialog(parent), _what(choiceBox(tr("Export"))), _rows(subtitles), _note(wrappedLabel({}, "dim")),
      _go(new QPushButton(tr("Export…"))) {
    setWindowTitle(tr("Export the face"));
    setMinimumWidth(400);
    for (const ExportKind& kind : exportKinds())
        _what->addItem(kind.title);
    _note->setAlignment(Qt::AlignTop);
    _note->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    _go->setAccessibleName(_go->text());
    _go->setDefault(true);

    auto* form = new QFormLayout;
    form->addRow(tr("Export"), _what);
    form->addRow(QString(), _note);
    _rows.addTo(form);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(_go, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->addLayout(form);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QComboBox* box : {_what, _rows.background})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    refresh();
}

FaceExport ExportDialog::choice() const {
    return static_cast<FaceExport>(_what->currentIndex());
}

Filming ExportDialog::filming() const {
    Filming chosen = _rows.filming();
    if (!_rows.size->isEnabled())
        chosen.size = {240, 280}; // of a sheet's cell
    return chosen;
}

QString ExportDialog::suffix() const {
    return exportKinds()[_what->currentIndex()].suffix;
}

void ExportDialog::refresh() {
    using enum FaceExport;
    const FaceExport what = choice();
    const bool isSheet = what == ScriptSheet || what == ExpressionSheet;
    _rows.size->setEnabled(what == Still || what == Video);
    _rows.rate->setEnabled(what >= Video && what != Wav);
    _rows.background->setEnabled(what <= Video);
    _rows.subtitles->setEnabled(what <= Video && what != ExpressionSheet);
    _rows.voice->setEnabled(what == Video);
    _rows.idle->setEnabled(!isSheet && what != Wav);
    _rows.smile->setEnabled(what <= Video || what == Gltf);
    QString problem = what == Video ? videoProblem() : QString();
    if (what == Video && filming().background.alpha() == 0)
        problem = tr("A video cannot be transparent. Choose a colour.");
    _note->setText(problem.isEmpty() ? exportKinds()[_what->currentIndex()].note : problem);
    setRole(_note, problem.isEmpty() ? "dim" : "objection");
    _go->setEnabled(problem.isEmpty());
}

} // namespace durative
