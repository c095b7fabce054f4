#include "editors/face/pose_editor.h"
#include "editors/document/editing.h"
#include "viewers/theme/controls.h"
#include <QtWidgets>

namespace durative {

PoseEditor::PoseEditor(Document& document, FaceModel& face, std::function<UnitSliders::Owner()> owner)
    : _document(document), _face(face), _list(new QListWidget), _sliders(new UnitSliders(document, std::move(owner))) {
    connect(&document, &Document::changed, this, &PoseEditor::refresh);
    connect(_sliders, &UnitSliders::touched, this, &PoseEditor::pose);
}

void PoseEditor::refresh() {
    if (!isVisible())
        return;
    present();
    if (_face.preview())
        pose();
}

void PoseEditor::showEvent(QShowEvent*) {
    refresh();
}

void PoseEditor::hideEvent(QHideEvent*) {
    _face.setPreview({});
}

QLayout* PoseEditor::listColumn(const QString& name, int width, const QList<QWidget*>& buttons) {
    _list->setAccessibleName(name);
    _list->setFixedWidth(width);
    _list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (QWidget* button : buttons)
        row->addWidget(button);
    row->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(_list, 1);
    column->addLayout(row);
    return column;
}

QToolButton* PoseEditor::choiceButton(const QString& text, bool chosen, const std::function<void()>& choose) {
    QToolButton* button = textButton(text, "bare");
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setChecked(chosen);
    connect(button, &QToolButton::clicked, this, [this, choose] {
        choose();
        refresh();
        pose();
    });
    return button;
}

QLineEdit* PoseEditor::typedField(const QString& name, int width, const std::function<void(const QString&)>& enter) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setProperty("role", "small");
    field->setFixedWidth(width);
    connect(field, &QLineEdit::editingFinished, this, [this, field, enter] {
        if (!field->isModified())
            return;
        enter(field->text());
        refresh();
    });
    followTyping(_document, field, enter);
    return field;
}

} // namespace durative
