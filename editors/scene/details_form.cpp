#include "editors/scene/details_form.h"

#include "core/document/edit/outline.h"
#include "core/document/scene/scene_edits.h"
#include "core/document/scene/scene_fields.h"
#include "core/document/scene/screenplay.h"
#include "core/document/xml/typed_values.h"
#include "editors/document/keys.h"
#include "editors/document/opened_file.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

/// Its undo is the scene's.
class DetailLine : public QLineEdit {
protected:
    bool event(QEvent* event) override { return !offersUndoKey(*event) && QLineEdit::event(event); }
};

QString detailLabel(const XmlNode& element, const Field& field) {
    return element.isElement("say") && field.name == "state" ? QObject::tr("if")
           : field.name == "description"                     ? QObject::tr("note")
                                                             : toQt(field.label());
}

/// What leaving it out means.
QString absentWords(const Field& field) {
    return field.name == "character"                            ? QObject::tr("stand-in")
           : field.name == "actor" || field.name == "to"        ? QObject::tr("everyone")
           : field.name == "from"                               ? QObject::tr("anyone")
           : field.name == "impulse" && !field.required         ? QObject::tr("its words")
           : field.name == "look"                               ? QObject::tr("its own")
           : field.name == "at"                                 ? QObject::tr("in turn")
           : field.fallback && field.type == FieldType::Seconds ? toQt(durationText(*field.fallback))
           : field.fallback && field.isNumeric()                ? toQt(roundedNumber(*field.fallback))
                                                                : QString("–");
}

} // namespace

DetailsForm::DetailsForm(SceneSession& session) : _session(session), _document(session.document()) {
    setObjectName("sceneDetails");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumHeight(112); // that of a line's, so that the screenplay keeps still
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    (new QVBoxLayout(this))->setContentsMargins(10, 7, 8, 5);
    connect(&_document, &SceneDocument::opened, this, [this] { _element = 0; });
    connect(&_document, &SceneDocument::changed, this, &DetailsForm::refresh);
    connect(&_document, &SceneDocument::selectionChanged, this, &DetailsForm::refresh);
    connect(&session, &SceneSession::sceneRead, this, &DetailsForm::refresh);
}

void DetailsForm::refresh() {
    const XmlNode* element = _document.selected();
    const std::vector<Field> fields = element ? detailsOf(*element) : std::vector<Field>();
    if (std::exchange(_element, _document.selection()) != _document.selection() ||
        !std::ranges::equal(fields, _entries, {}, &Field::name, [](const Entry& entry) { return entry.field.name; }))
        rebuild(fields);
    for (const auto& [field, control] : _entries) {
        if (auto* box = qobject_cast<QComboBox*>(control)) {
            fill(*box, *element, field);
        } else if (auto* line = qobject_cast<QLineEdit*>(control); line != _typedIn) {
            const std::string stated = textOf(*element, field.name);
            if (line->hasFocus() && fromTyped(field, line->text().toStdString()) == stated)
                continue;
            line->setText(toQt(toTyped(field, stated)));
            line->setCursorPosition(line->hasFocus() ? static_cast<int>(line->text().size()) : 0);
        }
    }
}

void DetailsForm::rebuild(const std::vector<Field>& fields) {
    constexpr int columns = 3;
    if (_page) { // one of its controls may be what asked for this
        _page->hide();
        _page->deleteLater();
    }
    _entries.clear();
    _page = new QWidget;
    auto* grid = new QGridLayout(_page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(3);
    int place = 0;
    for (const Field& field : fields) {
        const bool isWide = field.name == "description" || field.name == "character" || field.name == "text";
        place += isWide ? (columns - place % columns) % columns : 0;
        const QString name = detailLabel(*_document.selected(), field);
        QLabel* label = plainLabel(name, "dim");
        QWidget* control = _entries.emplace_back(Entry{field, controlFor(field)}).control;
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setFont(sizedFont(11));
        control->setAccessibleName(name);
        control->setToolTip(plainToolTip(toQt(field.help)));
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(label, place / columns, place % columns * 2);
        grid->addWidget(control, place / columns, place % columns * 2 + 1, 1, isWide ? columns * 2 - 1 : 1);
        place += isWide ? columns : 1;
    }
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column * 2 + 1, 1);
    if (const XmlNode* element = _document.selected(); element && fields.empty())
        grid->addWidget(wrappedLabel(tr("A click on an option takes its path. To add another, begin an empty line of "
                                        "this choice with * and a space."),
                                     "dim"),
                        0, 0, 1, columns * 2);
    grid->setRowStretch(grid->rowCount(), 1);
    layout()->addWidget(_page);
}

QWidget* DetailsForm::controlFor(const Field& field) {
    const QString step = tr("Change %1").arg(capitalised(toQt(field.label())));
    const auto setTo = [this, name = field.name](const QString& typed) {
        return [this, name, typed](TreeEdit& edit) {
            setSceneField(edit, _element, name, typed.toStdString());
            return 0;
        };
    };
    if (field.refersTo || namesActor(field) || field.name == "character" || field.type == FieldType::Choice ||
        field.type == FieldType::Flag) {
        QComboBox* box = choiceBox({});
        connect(box, &QComboBox::activated, this, [=, this, isFile = field.name == "character"] {
            const QVariant chosen = box->currentData();
            if (isFile)
                cast(chosen.isValid() ? std::optional(chosen.toString()) : std::nullopt);
            else
                _document.edit(step, setTo(chosen.toString()));
        });
        return box;
    }
    auto* line = new DetailLine;
    line->setPlaceholderText(absentWords(field));
    connect(line, &QLineEdit::textEdited, this, [=, this](const QString& typed) {
        const QScopedValueRollback<const QWidget*> typing(_typedIn, line);
        _document.type(step, line, setTo(typed));
    });
    connect(line, &QLineEdit::editingFinished, &_document, &SceneDocument::endTyping);
    return line;
}

void DetailsForm::fill(QComboBox& box, const XmlNode& element, const Field& field) const {
    const bool isFile = field.name == "character";
    const QString value = isFile ? _document.fileOf(element) : toQt(textOf(element, field.name));
    QList<std::pair<QString, QVariant>> offers;
    if (!field.required || value.isEmpty())
        offers.append({absentWords(field), QString("")});
    if (field.type == FieldType::Flag)
        offers << std::pair(tr("yes"), QVariant("true")) << std::pair(tr("no"), QVariant("false"));
    for (const std::string& name : namesOffered(*_session.scene(), element, field))
        offers.append({toQt(name), toQt(name)});
    for (const QFileInfo& file :
         isFile ? QFileInfo(_document.location()).dir().entryInfoList({"*.der.xml"}, QDir::Files) : QFileInfoList())
        offers.append({file.fileName(), file.absoluteFilePath()});
    if (std::ranges::count(offers, QVariant(value), &std::pair<QString, QVariant>::second) == 0)
        offers.append({toQt(textOf(element, field.name)), value});
    if (isFile)
        offers.append({tr("Another file…"), {}});
    bool isSame = box.count() == offers.size();
    for (int i = 0; isSame && i < box.count(); ++i)
        isSame = box.itemData(i) == offers[i].second;
    if (!isSame) {
        box.clear();
        for (const auto& [text, stored] : offers)
            box.addItem(text, stored);
        box.view()->setMinimumWidth(std::min(box.view()->sizeHintForColumn(0) + 24, 360));
    }
    box.setCurrentIndex(std::max(box.findData(value), 0));
}

void DetailsForm::cast(std::optional<QString> file) {
    if (!file) {
        file = QFileDialog::getOpenFileName(this, tr("A character for this actor"),
                                            isBuiltIn(_document.location()) ? QString()
                                                                            : QFileInfo(_document.location()).path(),
                                            tr("Characters (*.xml);;All files (*)"));
        if (file->isEmpty())
            return refresh();
    }
    const std::string name = file->isEmpty() ? "" : openFile(*file).character.name;
    _document.edit(tr("Change Character"), [&](TreeEdit& edit) {
        castActor(edit, _element, _document.nameFor(*file), name);
        return 0;
    });
}

} // namespace durative
