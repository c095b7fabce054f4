#include "editors/face/export_dialog.h"
#include "viewers/film/video.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

std::vector<FaceExport> faceExports() {
    using enum FacePicture;
    std::vector<FaceExport> all{
        {ExportDialog::tr("A still"),
         ExportDialog::tr("The chosen preset's face at the playhead, from where you look at it."), ".png", Still},
        {ExportDialog::tr("A contact sheet of the script"),
         ExportDialog::tr("The answer to each event, with a row for each face that is showing."), "-sheet.png",
         ScriptSheet},
        {ExportDialog::tr("A contact sheet of the expressions"),
         ExportDialog::tr("Each at full and half strength, speaking and blinking."), "-expressions.png",
         ExpressionSheet},
        {ExportDialog::tr("A video"),
         ExportDialog::tr("The whole script with its sound. For many at once, use Export a Set of Clips."), ".mp4",
         Video}};
    for (const FaceFormat& format : faceFormats())
        all.push_back({format.title, format.note, format.suffix, std::nullopt, &format});
    return all;
}

std::vector<FaceExport> sceneExports() {
    return {
        {ExportDialog::tr("A video"),
         ExportDialog::tr("The path that is playing, with all the actors and their voices."), ".mp4",
         FacePicture::Video},
        {ExportDialog::tr("A still"), ExportDialog::tr("All the actors at the playhead."), ".png", FacePicture::Still}};
}

} // namespace

ExportDialog::ExportDialog(bool subtitles, QWidget* parent, Subject subject)
    : QDialog(parent), _kinds(subject == Subject::Scene ? sceneExports() : faceExports()),
      _what(choiceBox(tr("Export"))), _rows(subtitles), _note(wrappedLabel({}, "dim")),
      _go(new QPushButton(tr("Export…"))) {
    setWindowTitle(subject == Subject::Scene ? tr("Export the scene") : tr("Export the face"));
    if (subject == Subject::Scene)
        _rows.size->setCurrentIndex(_rows.size->findData(QSize(1280, 720)));
    setMinimumWidth(400);
    for (const FaceExport& kind : _kinds)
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

const FaceExport& ExportDialog::choice() const {
    return _kinds.at(_what->currentIndex());
}

const char* ExportDialog::suffix() const {
    return choice().picture == FacePicture::Video && filming().background.alpha() == 0 ? ".webm" : choice().suffix;
}

Filming ExportDialog::filming() const {
    Filming chosen = _rows.filming();
    if (!_rows.size->isEnabled())
        chosen.size = {240, 280}; // of a sheet's cell
    return chosen;
}

void ExportDialog::refresh() {
    using enum FacePicture;
    const std::optional<FacePicture> what = choice().picture;
    const FaceFormat* format = choice().format;
    _rows.size->setEnabled(what == Still || what == Video);
    _rows.rate->setEnabled(format ? format->takesRate : what == Video);
    _rows.background->setEnabled(!format);
    _rows.subtitles->setEnabled(!format && what != ExpressionSheet);
    _rows.voice->setEnabled(what == Video);
    _rows.idle->setEnabled(format ? format->takesIdleMotion : what != ExpressionSheet);
    _rows.smile->setEnabled(!format || format->takesRestingSmile);
    const QString problem = what == Video ? videoProblem() : QString();
    _note->setText(problem.isEmpty() ? choice().note : problem);
    setRole(_note, problem.isEmpty() ? "dim" : "objection");
    _go->setEnabled(problem.isEmpty());
}

} // namespace durative
