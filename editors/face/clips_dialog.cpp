#include "editors/face/clips_dialog.h"
#include "core/formats/tables/cell_values.h"
#include "viewers/face/face_model.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

constexpr std::array offeredIntensities{0.25, 0.5, 0.75, 1.0, 1.5, 2.0};

std::vector<int> tickedRows(const QListWidget& list) {
    std::vector<int> rows;
    for (int row = 0; row < list.count(); ++row)
        if (list.item(row)->checkState() == Qt::Checked)
            rows.push_back(row);
    return rows;
}

/// Ticks what was ticked before, or where none of that is left, the usual ones.
void offerTicks(QListWidget& list, const QStringList& names, const QStringList& usual) {
    QStringList ticked;
    for (const int row : tickedRows(list))
        if (names.contains(list.item(row)->text()))
            ticked << list.item(row)->text();
    const QSignalBlocker blocker(list);
    list.clear();
    list.addItems(names);
    for (int row = 0; row < list.count(); ++row)
        list.item(row)->setCheckState((ticked.isEmpty() ? usual : ticked).contains(names[row]) ? Qt::Checked
                                                                                               : Qt::Unchecked);
    list.setCurrentRow(0, QItemSelectionModel::NoUpdate);
}

/// Nothing where it is empty or mistyped.
std::optional<Micros> typedLength(const QLineEdit& field) {
    const double seconds = cellTime(field.text().trimmed().toStdString(), DecimalMark::Unknown).value_or(0);
    return seconds >= 0.001 && seconds <= 3600 ? std::optional(toMicros(seconds)) : std::nullopt;
}

bool holdsFiles(const QString& folder) {
    return QDir(folder).exists() && !QDir(folder).isEmpty();
}

/// With a number after its name where it holds something.
QString freeFolder(const QString& wanted) {
    QString folder = wanted;
    for (int number = 2; holdsFiles(folder); ++number)
        folder = wanted + '-' + QString::number(number);
    return folder;
}

} // namespace

ClipsDialog::ClipsDialog(bool subtitles, QWidget* parent)
    : QDialog(parent), _scripts(new QListWidget), _presets(new QListWidget), _looks(new QListWidget),
      _intensities(new QListWidget), _length(new QLineEdit), _format(choiceBox(tr("Format"))), _folder(new QLineEdit),
      _control(new QCheckBox(tr("A neutral control"))), _blind(new QCheckBox(tr("Blind names"))),
      _page(new QCheckBox(tr("A page for participants"))), _rows(subtitles), _summary(wrappedLabel({})),
      _go(new QPushButton(tr("Export"))) {
    setWindowTitle(tr("Export a set of clips"));
    resize(680, 520);
    _summary->setAccessibleName(tr("Summary"));
    _summary->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    _go->setAccessibleName(_go->text());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setSpacing(10);
    layout->addLayout(makeLists(), 1);
    layout->addLayout(makeForms());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(_go, QDialogButtonBox::AcceptRole);
    auto* foot = new QHBoxLayout;
    foot->addWidget(_summary, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot);
    _go->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QComboBox* box : {_format, _rows.background})
        connect(box, &QComboBox::currentIndexChanged, this, &ClipsDialog::refresh);
    for (QLineEdit* field : {_length, _folder})
        connect(field, &QLineEdit::textChanged, this, &ClipsDialog::refresh);
}

void ClipsDialog::offer(const Document& document, const std::string& script) {
    _character = document.character();
    const QString suggested = QFileInfo(document.suggestedPath("-clips")).absoluteFilePath();
    _home = QFileInfo(suggested).dir();
    QStringList scripts;
    std::ranges::transform(namesOf(_character->scripts.all()), std::back_inserter(scripts), toQt);
    offerTicks(*_scripts, scripts, {scripts.contains(toQt(script)) ? toQt(script) : scripts.value(0)});
    QStringList presets;
    std::ranges::transform(namesOf(_character->presets), std::back_inserter(presets), toQt);
    offerTicks(*_presets, presets + QStringList(tr("no preset")),
               presets.isEmpty() ? QStringList(tr("no preset")) : presets);

    Appearance own = _character->appearance;
    own.avatar = avatarPath(own, document.home()).toStdString();
    _appearances.clear();
    for (std::size_t look = 0; look < lookNames.size(); ++look)
        _appearances.emplace_back(withoutAvatar(own)).likeness.look = static_cast<Look>(look);
    if (!own.avatar.empty())
        _appearances.push_back(own);
    QStringList looks;
    for (const Appearance& appearance : _appearances)
        looks << toQt(lookName(appearance));
    offerTicks(*_looks, looks, {toQt(lookName(own))});
    QStringList intensities;
    for (const double intensity : offeredIntensities)
        intensities << QString("%1%").arg(100 * intensity);
    offerTicks(*_intensities, intensities, {"100%"});
    _folder->setText(freeFolder(_folder->text().isEmpty() ? suggested : _home.absoluteFilePath(_folder->text())));
    refresh();
}

ClipSet ClipsDialog::clipSet() const {
    const QString folder = _folder->text().trimmed();
    ClipSet set{.character = _character,
                .duration = typedLength(*_length),
                .filming = _rows.filming(),
                .format = clipFormats.at(_format->currentIndex()),
                .folder = folder.isEmpty() ? folder : _home.absoluteFilePath(folder),
                .hasControl = _control->isChecked(),
                .isBlind = _blind->isChecked(),
                .hasPage = _page->isChecked()};
    for (const int row : tickedRows(*_looks))
        set.looks.push_back({_appearances.at(row)});
    for (const int row : tickedRows(*_scripts))
        set.scripts.push_back(_character->scripts.all().at(row));
    for (const int row : tickedRows(*_presets))
        set.presets.push_back(row < std::ssize(_character->presets) ? &_character->presets[row] : nullptr);
    for (const int row : tickedRows(*_intensities))
        set.intensities.push_back(offeredIntensities.at(row));
    return set;
}

QLayout* ClipsDialog::makeLists() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    int column = 0;
    for (const auto& [title, list] : {std::pair{tr("Scripts"), _scripts},
                                      {tr("Presets"), _presets},
                                      {tr("Looks"), _looks},
                                      {tr("Intensities"), _intensities}}) {
        list->setAccessibleName(title);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        list->setMinimumHeight(150);
        connect(list, &QListWidget::itemChanged, this, &ClipsDialog::refresh);
        grid->addWidget(plainLabel(title.toUpper(), "title"), 0, column);
        grid->addWidget(list, 1, column++);
    }
    grid->setRowStretch(1, 1);
    _intensities->setToolTip(tr("Of the script's impulses, signals and poses, each up to full strength"));
    return grid;
}

QLayout* ClipsDialog::makeForms() {
    _length->setAccessibleName(tr("Length"));
    _length->setToolTip(tr("Of every clip, in seconds from the start of its script"));
    _length->setPlaceholderText(tr("the whole script, or seconds"));
    _format->addItems({tr("MP4"), tr("WebM"), tr("PNG frames")});
    _folder->setAccessibleName(tr("Folder"));
    QToolButton* choose = textButton(tr("Choose…"));
    connect(choose, &QToolButton::clicked, this, &ClipsDialog::chooseFolder);
    auto* folder = new QHBoxLayout;
    folder->addWidget(_folder, 1);
    folder->addWidget(choose);
    auto* left = new QFormLayout;
    left->addRow(tr("Length"), _length);
    left->addRow(tr("Format"), _format);
    left->addRow(tr("Folder"), folder);
    for (QCheckBox* tick : {_control, _blind, _page}) {
        tick->setAccessibleName(tick->text());
        connect(tick, &QCheckBox::toggled, this, &ClipsDialog::refresh);
        left->addRow(tick == _control ? tr("Study") : QString(), tick);
    }
    auto* right = new QFormLayout;
    _rows.addTo(right);
    auto* both = new QHBoxLayout;
    both->setSpacing(16);
    both->addLayout(left, 4);
    both->addLayout(right, 3);
    return both;
}

void ClipsDialog::chooseFolder() {
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Choose a folder for the clips"), _home.path());
    if (!chosen.isEmpty())
        _folder->setText(holdsFiles(chosen) ? freeFolder(QDir(chosen).filePath("clips")) : chosen);
}

void ClipsDialog::refresh() {
    const ClipSet set = clipSet();
    QString problem = set.count() == 0 ? tr("Tick at least one in each list.") : clipSetProblem(set);
    if (!set.duration && !_length->text().trimmed().isEmpty())
        problem = tr("Give the length in seconds, up to 3600.");
    if (_character->scripts.empty())
        problem = tr("The character has no script. Add one first.");
    Micros length = 0;
    for (const Script& script : set.scripts)
        length += set.duration.value_or(script.duration()) *
                  static_cast<Micros>(set.looks.size() * (set.presets.size() * set.intensities.size() +
                                                          (set.hasControl && &script == set.scripts.data() ? 1 : 0)));
    _summary->setText(!problem.isEmpty() ? problem
                      : set.count() == 1 ? tr("1 clip of %1").arg(clockText(length))
                                         : tr("%1 clips, %2 in all").arg(set.count()).arg(clockText(length)));
    setRole(_summary, problem.isEmpty() ? "" : "objection");
    _go->setEnabled(problem.isEmpty());
}

} // namespace durative
