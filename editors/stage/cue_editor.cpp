#include "editors/stage/cue_editor.h"

#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {

CueEditor::CueEditor(std::vector<ShowCue>& cues, const Character& character)
    : _cues(cues), _character(character), _rows(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(_rows);
    layout->addStretch();
    _rows->setSpacing(4);
    listCues();
}

void CueEditor::add() {
    const ShowCue::Kind kind = _character.scripts.empty() ? ShowCue::Kind::Say : ShowCue::Kind::Script;
    _cues.push_back({kind, namesFor(kind).value(0).toStdString()});
    listCues();
}

QStringList CueEditor::namesFor(ShowCue::Kind kind) const {
    const std::array all{namesOf(_character.scripts.all()), std::vector<std::string_view>(),
                         namesOf(_character.presets), namesOf(_character.impulses)};
    QStringList names;
    std::ranges::transform(all.at(static_cast<std::size_t>(kind)), std::back_inserter(names), toQt);
    return names;
}

QWidget* CueEditor::makeRow(std::size_t place) {
    const ShowCue& cue = _cues[place];
    const QString name = tr("Cue %1").arg(place + 1);
    QComboBox* kind = choiceBox(name);
    const QStringList kinds{tr("Play a script"), tr("Say a line"), tr("Go to a preset"), tr("Send an impulse")};
    for (int i = 0; i < kinds.size(); ++i)
        if (const auto one = static_cast<ShowCue::Kind>(i);
            one == ShowCue::Kind::Say || one == cue.kind || !namesFor(one).isEmpty())
            kind->addItem(kinds[i], i);
    kind->setCurrentIndex(kind->findData(static_cast<int>(cue.kind)));
    kind->setFixedWidth(150);
    connect(kind, &QComboBox::activated, this, [this, place, kind] {
        if (const auto chosen = static_cast<ShowCue::Kind>(kind->currentData().toInt()); chosen != _cues[place].kind) {
            _cues[place] = {chosen, namesFor(chosen).value(0).toStdString()};
            listCues();
        }
    });
    const auto take = [this, place](const QString& text) { _cues[place].subject = text.toStdString(); };
    QWidget* subject = nullptr;
    if (cue.kind == ShowCue::Kind::Say) {
        auto* line = new QLineEdit(toQt(cue.subject));
        line->setMaxLength(limits::lineLetters);
        line->setPlaceholderText(tr("What the character says"));
        line->setCursorPosition(0);
        connect(line, &QLineEdit::textChanged, this, take);
        subject = line;
    } else {
        QComboBox* names = choiceBox({});
        names->addItems(namesFor(cue.kind));
        names->setPlaceholderText(tr("“%1” is gone").arg(toQt(cue.subject)));
        names->setCurrentIndex(names->findText(toQt(cue.subject)));
        connect(names, &QComboBox::currentTextChanged, this, take);
        subject = names;
    }
    subject->setAccessibleName(tr("%1: what").arg(name));
    QToolButton* earlier = textButton(tr("Earlier"));
    earlier->setEnabled(place > 0);
    connect(earlier, &QToolButton::clicked, this, [this, place] {
        std::swap(_cues[place], _cues[place - 1]);
        listCues();
    });
    QToolButton* remove = iconButton("close", tr("Remove cue %1").arg(place + 1));
    connect(remove, &QToolButton::clicked, this, [this, place] {
        _cues.erase(_cues.begin() + static_cast<std::ptrdiff_t>(place));
        listCues();
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    QLabel* number = plainLabel(QString::number(place + 1), "dim");
    number->setMinimumWidth(16);
    for (QWidget* part : std::initializer_list<QWidget*>{number, kind, subject, earlier, remove})
        layout->addWidget(part, part == subject ? 1 : 0);
    return row;
}

void CueEditor::listCues() {
    while (const std::unique_ptr<QLayoutItem> item{_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // one of them may be calling
    }
    for (std::size_t place = 0; place < _cues.size(); ++place)
        _rows->addWidget(makeRow(place));
    if (_cues.empty())
        _rows->addWidget(wrappedLabel(
            tr("A cue plays a script, says a line or changes the mood. Go fires one after another."), "dim"));
}

} // namespace durative
