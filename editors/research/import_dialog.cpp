#include "editors/research/import_dialog.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/formats/exchange/mapping_guess.h"
#include "editors/document/opened_file.h"
#include "editors/document/unsaved_work.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>
#include <span>

namespace durative {

namespace {

/// The first of `columnRoles`; a saved mapping may have the others.
constexpr std::size_t offeredRoles = 4;
constexpr std::size_t mostListedValues = 200;

std::vector<ValueCount> firstValues(const Table& table, const std::string& name,
                                    const std::vector<RowFilter>& filters) {
    const std::optional<std::size_t> column = name.empty() ? std::nullopt : table.find(name);
    std::vector<ValueCount> values = column ? distinctValues(table, *column, filters) : std::vector<ValueCount>();
    values.resize(std::min(values.size(), mostListedValues));
    return values;
}

} // namespace

struct ImportDialog::Preview {
    MappedTable mapped;
    Diagnostics diagnostics;
    std::vector<ValueCount> filterValues;
    std::vector<ValueCount> names;
    /// Cells of the intensity column that are words.
    std::vector<ValueCount> words;
};

ImportDialog::ImportDialog(const QString& path, std::shared_ptr<const Table> table, ScriptMapping mapping,
                           std::shared_ptr<const Character> character, QWidget* parent)
    : QDialog(parent), _path(path), _table(std::move(table)), _mapping(std::move(mapping)),
      _character(std::move(character)), _unit(choiceBox(tr("Unit of time"))), _scale(new QLineEdit),
      _fromFirst(new QCheckBox(tr("The first row is at 0"))), _filterColumn(choiceBox(tr("Filter"))),
      _filterValues(new QListWidget), _names(plainTable(tr("Names"), 3)), _rows(plainTable(tr("Preview"), 4)),
      _summary(wrappedLabel({})), _add(new QPushButton(tr("Add the Script"))) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    resize(820, 540);
    _add->setAccessibleName(_add->text());
    _summary->setAccessibleName(tr("Summary"));
    _names->setHeaderLabels({tr("In the file"), tr("Rows"), tr("Becomes")});
    _names->header()->setSectionResizeMode(2, QHeaderView::Fixed);
    _names->setColumnWidth(2, 120);
    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addLayout(makeColumns(), 5);
    top->addLayout(makeFilter(), 4);
    top->addWidget(_names, 6);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(_add, QDialogButtonBox::AcceptRole);
    QPushButton* save = buttons->addButton(tr("Save the Mapping…"), QDialogButtonBox::ResetRole);
    save->setToolTip(tr("For durative import --mapping, or for another file like this one"));
    connect(save, &QPushButton::clicked, this, &ImportDialog::saveMapping);
    connect(buttons->addButton(tr("Load…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &ImportDialog::loadMapping);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        setAdded(true);
        emit scriptMade(_preview->mapped.script);
        accept();
        if (!_modified)
            deleteLater();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->addLayout(top, 4);
    layout->addWidget(_rows, 3);
    layout->addWidget(_summary);
    layout->addWidget(buttons);
    _add->setDefault(true);
    showMapping();
}

std::string ImportDialog::source() const {
    return QFileInfo(_path).absoluteFilePath().toStdString();
}

ScriptMapping ImportDialog::mapping() const {
    ScriptMapping whole = _mapping;
    if (_typed)
        _typed(whole);
    return whole;
}

void ImportDialog::setAdded(bool added) {
    _added = added;
    emit UnsavedWork::of(*this).changed();
}

void ImportDialog::setModified(bool modified) {
    _modified = modified;
    emit UnsavedWork::of(*this).changed();
}

void ImportDialog::reject() {
    if (!UnsavedWork::of(*this).mayDrop({WorkKind::Mapping}, source()))
        return;
    setModified(false);
    QDialog::reject();
    deleteLater();
}

void ImportDialog::edited() {
    setModified(true);
    remap();
}

void ImportDialog::takeNumberFrom(QLineEdit* field, const std::function<void(ScriptMapping&, double)>& put) {
    connect(field, &QLineEdit::textEdited, this, [this, put](const QString& text) {
        _typed = [put, number = cellNumber(text.trimmed().toStdString(), DecimalMark::Unknown)](ScriptMapping& into) {
            if (number)
                put(into, *number);
        };
        setModified(true);
    });
    connect(field, &QLineEdit::editingFinished, this, [this] {
        if (const auto enter = std::exchange(_typed, {})) {
            enter(_mapping);
            showMapping();
        }
    });
}

QLayout* ImportDialog::makeColumns() {
    auto* form = new QFormLayout;
    for (std::size_t role = 0; role < offeredRoles; ++role) {
        const QString name = toQt(columnRoles.at(role).name);
        QComboBox* box = _columns.emplace_back(choiceBox(name));
        box->addItem(tr("no column"), QString(""));
        for (const std::string& column : _table->columns())
            box->addItem(toQt(column), toQt(column));
        form->addRow(capitalised(name), box);
        connect(box, &QComboBox::activated, this, [this, role, box] {
            _mapping.*columnRoles.at(role).column = box->currentData().toString().toStdString();
            edited();
        });
    }
    _unit->addItem(tr("seconds"), 1.0);
    _unit->addItem(tr("milliseconds"), 0.001);
    _unit->addItem(tr("minutes"), 60.0);
    _scale->setAccessibleName(tr("Intensity times"));
    _scale->setToolTip(tr("Multiplies the column's numbers. Without a column, it is every row's intensity."));
    form->addRow(tr("Time is in"), _unit);
    form->addRow(tr("Intensity ×"), _scale);
    form->addRow(QString(), _fromFirst);
    connect(_unit, &QComboBox::activated, this, [this] {
        _mapping.timeScale = _unit->currentData().toDouble() / unitInName(_mapping.time).value_or(1);
        edited();
    });
    takeNumberFrom(_scale, [](ScriptMapping& into, double scale) { into.intensityScale = scale; });
    connect(_fromFirst, &QCheckBox::clicked, this, [this](bool on) {
        _mapping.startsAtFirst = on;
        edited();
    });
    return form;
}

QLayout* ImportDialog::makeFilter() {
    _filterColumn->addItem(tr("Use every row"), QString(""));
    for (const std::string& column : _table->columns())
        _filterColumn->addItem(tr("Only where %1 is").arg(toQt(column)), toQt(column));
    _filterValues->setAccessibleName(tr("Values to keep"));
    _filterValues->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _filterValues->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(_filterColumn, &QComboBox::activated, this, [this] {
        _mapping.filters.clear();
        if (_filterColumn->currentIndex() > 0)
            _mapping.filters.push_back({_filterColumn->currentData().toString().toStdString()});
        edited();
    });
    connect(_filterValues, &QListWidget::itemChanged, this, &ImportDialog::takeFilter);
    auto* column = new QVBoxLayout;
    column->addWidget(_filterColumn);
    column->addWidget(_filterValues, 1);
    return column;
}

void ImportDialog::showMapping() {
    const auto choose = [this](QComboBox* box, const std::string& column) {
        const std::optional<std::size_t> found = column.empty() ? std::nullopt : _table->find(column);
        box->setCurrentIndex(found ? static_cast<int>(*found) + 1 : 0);
    };
    for (std::size_t role = 0; role < offeredRoles; ++role)
        choose(_columns[role], _mapping.*columnRoles.at(role).column);
    choose(_filterColumn, _mapping.filters.empty() ? "" : _mapping.filters.front().column);
    const double unit = _mapping.timeScale * unitInName(_mapping.time).value_or(1); // the table applies the name's
    if (_unit->findData(unit) < 0)
        _unit->addItem(unit == 0 ? tr("choose…") : tr("steps of %1 s").arg(unit), unit);
    _unit->setCurrentIndex(_unit->findData(unit));
    _scale->setText(toQt(formatNumber(_mapping.intensityScale)));
    _fromFirst->setChecked(_mapping.startsAtFirst);
    remap();
}

void ImportDialog::remap() {
    _add->setEnabled(false);
    _job.cancel();
    _job.start(
        [table = _table, mapping = _mapping, character = _character](const Progress&) {
            ScriptMapping guessed = mapping;
            Diagnostics guesses; // the table of names shows them
            guessNames(guessed, *table, character.get(), guesses);
            auto preview = std::make_shared<Preview>();
            preview->mapped = applyMapping(*table, guessed, character.get(), preview->diagnostics);
            preview->filterValues =
                firstValues(*table, mapping.filters.empty() ? "" : mapping.filters.front().column, {});
            preview->names = firstValues(*table, mapping.impulse, mapping.filters);
            preview->words = firstValues(*table, mapping.intensity, mapping.filters);
            std::erase_if(preview->words, [](const ValueCount& cell) {
                return cell.value.empty() || cellNumber(cell.value, DecimalMark::Point);
            });
            return std::pair(guessed, preview);
        },
        [this](std::pair<ScriptMapping, std::shared_ptr<Preview>> result) {
            _mapping = std::move(result.first);
            _preview = result.second;
            showFilterValues(*_preview);
            showNames(*_preview);
            showRows(*_preview);
        });
}

void ImportDialog::showFilterValues(const Preview& preview) {
    const QSignalBlocker blocker(_filterValues);
    resizeList(*_filterValues, static_cast<int>(preview.filterValues.size()));
    for (int row = 0; row < _filterValues->count(); ++row) {
        const ValueCount& cell = preview.filterValues[row];
        const RowFilter& filter = _mapping.filters.front();
        const bool named = std::ranges::any_of(
            filter.values, [&](const std::string& value) { return sameInAnyCase(value, cell.value); });
        QListWidgetItem* item = _filterValues->item(row);
        item->setText(
            QString("%1 (%2)").arg(cell.value.empty() ? tr("empty") : toQt(cell.value).simplified()).arg(cell.count));
        item->setData(Qt::UserRole, toQt(cell.value));
        item->setCheckState(named != filter.excludes ? Qt::Checked : Qt::Unchecked);
    }
}

void ImportDialog::showNames(const Preview& preview) {
    const int scrolled = _names->verticalScrollBar()->value();
    const auto addRow = [this](const ValueCount& cell, QWidget* editor) {
        editor->setProperty("role", "small");
        _names->setItemWidget(new QTreeWidgetItem(_names, {toQt(cell.value).simplified(), QString::number(cell.count)}),
                              2, editor);
    };
    _names->clear();
    const std::vector<std::string_view> impulses = impulseNames(_character.get());
    for (const ValueCount& cell : preview.words) {
        const auto known = _mapping.intensityWords.find(cell.value);
        auto* field =
            new QLineEdit(known == _mapping.intensityWords.end() ? QString() : toQt(formatNumber(known->second)));
        field->setPlaceholderText(tr("intensity, 0 to 1"));
        takeNumberFrom(field, [word = cell.value](ScriptMapping& into, double intensity) {
            into.intensityWords[word] = std::clamp(intensity, 0.0, 1.0);
        });
        addRow(cell, field);
    }
    for (const ValueCount& cell : preview.names) {
        if (cell.value.empty())
            continue;
        QComboBox* box = choiceBox(toQt(cell.value));
        box->setPlaceholderText(tr("choose…"));
        box->addItem(tr("left out"), QString(""));
        for (const std::string_view impulse : impulses)
            box->addItem(toQt(impulse), toQt(impulse));
        const auto mapped = _mapping.names.find(cell.value);
        const std::string_view impulse =
            mapped != _mapping.names.end() ? std::string_view(mapped->second) : spelledLike(cell.value, impulses);
        box->setCurrentIndex(!impulse.empty() ? box->findData(toQt(impulse)) : mapped != _mapping.names.end() ? 0 : -1);
        connect(box, &QComboBox::activated, this, [this, box, name = cell.value] {
            _mapping.names[name] = box->currentData().toString().toStdString();
            edited();
        });
        addRow(cell, box);
    }
    _names->doItemsLayout();
    _names->verticalScrollBar()->setValue(scrolled);
}

void ImportDialog::showRows(const Preview& preview) {
    const std::vector<Event>& events = preview.mapped.script.events;
    QList<QStringList> rows{{tr("The script: time (s)"), tr("impulse"), tr("intensity"), tr("label")}};
    for (const Event& event : std::span(events).first(std::min(events.size(), mostListedValues)))
        rows.append({toQt(formatTime(event.at)), toQt(event.name), toQt(formatNumber(event.value)),
                     toQt(event.label).left(200)});
    fillTable(*_rows, rows);
    _rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    const bool fails = preview.diagnostics.hasErrors();
    QStringList lines;
    for (const Diagnostic& remark : preview.diagnostics.inLineOrder())
        if (lines.size() < 2 && (remark.severity == Severity::Error) == fails)
            lines << tr("Line %1: %2").arg(remark.origin.line).arg(toQt(remark.message));
    if (!preview.mapped.fates.empty())
        lines.prepend(toQt(preview.mapped.summary()));
    _summary->setText(lines.join('\n'));
    setRole(_summary, fails ? "objection" : "");
    _add->setEnabled(!fails && !events.empty());
}

void ImportDialog::takeFilter() {
    if (_mapping.filters.empty())
        return;
    RowFilter& filter = _mapping.filters.front();
    filter = {filter.column};
    for (int row = 0; row < _filterValues->count(); ++row)
        if (const QListWidgetItem* item = _filterValues->item(row); item->checkState() == Qt::Checked)
            filter.values.push_back(item->data(Qt::UserRole).toString().toStdString());
    edited();
}

bool ImportDialog::saveMapping() {
    const QFileInfo table(_path);
    const QString path = askSavePath(this, tr("Save the mapping"),
                                     table.dir().filePath(table.completeBaseName() + ".mapping.xml"), "mapping");
    if (path.isEmpty())
        return false;
    try {
        saveFile(nativePath(path), writeMapping(mapping()));
    } catch (const FileError& error) {
        _summary->setText(QString::fromUtf8(error.what()));
        setRole(_summary, "objection");
        return false;
    }
    setModified(false);
    return true;
}

void ImportDialog::loadMapping() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Load a mapping"), QFileInfo(_path).path(),
                                                      tr("Mappings (*.xml);;All files (*)"));
    if (path.isEmpty() || !UnsavedWork::of(*this).mayDrop({WorkKind::Mapping}, source()))
        return;
    try {
        Diagnostics diagnostics;
        std::optional<ScriptMapping> loaded = parseMapping(readFile(nativePath(path)), diagnostics);
        if (!loaded)
            throw FileError(diagnostics.report(QFileInfo(path).fileName().toStdString()));
        _mapping = std::move(*loaded);
        setModified(false);
        showMapping();
    } catch (const FileError& error) {
        _summary->setText(QString::fromUtf8(error.what()).trimmed());
        setRole(_summary, "objection");
    }
}

} // namespace durative
