#include "editors/pad/text_line.h"
#include "core/base/limits.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {

TextLine::TextLine(Playback& playback) : _playback(playback), _field(new QLineEdit) {
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(_field);
    _field->setAccessibleName(tr("Say something"));
    _field->setPlaceholderText(tr("Say something, and press Enter"));
    _field->setMaxLength(limits::lineLetters);
    _field->setContextMenuPolicy(Qt::NoContextMenu);
    setFocusProxy(_field);
    _field->installEventFilter(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(_field, &QLineEdit::returnPressed, this, &TextLine::send);
    connect(_field, &QLineEdit::textEdited, this, &TextLine::typing);
    setLarge(false);
}

void TextLine::setLarge(bool large) {
    _answerPixels = large ? 18 : 12;
    _field->setFont(sizedFont(large ? 22 : 14));
    _field->setFixedHeight(large ? 64 : 38);
    layout()->setContentsMargins(0, 0, 0, 2 * _answerPixels);
}

void TextLine::wipe() {
    _field->setText({}); // which also ends its undo history
    _line.clear();
    update();
}

QString TextLine::answer() const {
    if (_line.empty())
        return {};
    if (!_appraisal.impulse.empty())
        return toQt(_appraisal.impulse) + ' ' + levelText(_appraisal.intensity);
    return _appraisal.emotion
               ? tr("no impulse for %1").arg(toQt(textEmotionNames[static_cast<std::size_t>(*_appraisal.emotion)]))
               : tr("neutral");
}

bool TextLine::eventFilter(QObject*, QEvent* event) {
    // In an empty line End has nowhere to go, so it stays the key that ends a replay.
    return event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_End &&
           _field->text().isEmpty();
}

void TextLine::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room(2, _field->geometry().bottom() + 5, width() - 4, 2 * _answerPixels - 6);
    painter.setFont(sizedFont(_answerPixels, QFont::DemiBold));
    painter.setPen(_appraisal.impulse.empty() ? theme().dimText : theme().text);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, answer());
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(answer()) - 14);

    painter.setFont(sizedFont(_answerPixels));
    const QFontMetricsF metrics(painter.font());
    const std::string_view line = _line;
    const auto xOf = [&](std::size_t byte) {
        return room.left() + metrics.horizontalAdvance(toQt(line.substr(0, byte)));
    };
    painter.setClipRect(room.adjusted(-2, 0, 0, 0));
    painter.setPen(Qt::NoPen);
    for (const CountedWords& words : _appraisal.words) {
        painter.setBrush(words.weight > 0 ? withAlpha(_color, 0.4) : withAlpha(theme().dimText, 0.2));
        if (words.end <= line.size())
            painter.drawRoundedRect(
                QRectF(xOf(words.begin) - 1.5, room.top(), xOf(words.end) - xOf(words.begin) + 3, room.height()), 3, 3);
    }
    painter.setPen(theme().text);
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter,
                     metrics.elidedText(toQt(line), Qt::ElideRight, room.width()));
}

void TextLine::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Escape);
    if (event->isAccepted())
        _field->clearFocus(); // so that the digits press buttons again
}

void TextLine::send() {
    const std::string line = _field->text().simplified().toStdString();
    _field->setText({});
    if (line.empty())
        return;
    const Character& character = _playback.character();
    _line = line;
    _appraisal = appraise(line, character.mind.text, character.impulses);
    const Impulse* impulse = findNamed(character.impulses, _appraisal.impulse);
    _color = impulse ? CharacterColors(character).impulses[impulse - character.impulses.data()] : theme().accent;
    setAccessibleDescription(answer());
    update();
    emit said({.kind = EventKind::Hear, .name = line});
}

} // namespace durative
