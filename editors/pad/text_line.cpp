#include "editors/pad/text_line.h"
#include "core/base/limits.h"
#include "core/engine/text/distress.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {
namespace {

constexpr int answerPixels = 12;

} // namespace

TextLine::TextLine(Playback& playback) : _playback(playback), _field(new QLineEdit) {
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(_field);
    _field->setAccessibleName(tr("Say something"));
    _field->setMaxLength(limits::lineLetters);
    _field->setContextMenuPolicy(Qt::NoContextMenu);
    setFocusProxy(_field);
    _field->installEventFilter(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setForVisitors(false);
}

void TextLine::setForVisitors(bool forVisitors) {
    _forVisitors = forVisitors;
    _field->setPlaceholderText(forVisitors
                                   ? tr("Say something, and press Enter")
                                   : tr("Say something, and press Enter. Shift+Enter makes the character say it."));
    _field->setFont(sizedFont(forVisitors ? 22 : 14));
    _field->setFixedHeight(forVisitors ? 64 : 38);
    layout()->setContentsMargins(0, 0, 0, forVisitors ? 0 : 2 * answerPixels);
}

void TextLine::wipe() {
    _field->setText({}); // which also ends its undo history
    _line.clear();
    update();
}

QString TextLine::answer() const {
    if (_line.empty())
        return {};
    if (speaksOfSelfHarm(_line))
        return tr("the caring answer");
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
    if (_line.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room(2, _field->geometry().bottom() + 5, width() - 4, 2 * answerPixels - 6);
    painter.setFont(sizedFont(answerPixels, QFont::DemiBold));
    painter.setPen(_appraisal.impulse.empty() ? theme().dimText : theme().text);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, answer());
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(answer()) - 14);

    painter.setFont(sizedFont(answerPixels));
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
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        send(!_forVisitors && event->modifiers() & Qt::ShiftModifier);
    else if (event->key() != Qt::Key_Escape)
        event->ignore();
    else if (_forVisitors)
        wipe();
    else
        _field->clearFocus(); // so that the digits press buttons again
}

void TextLine::send(bool isDictated) {
    const std::string line = _field->text().simplified().toStdString();
    _field->setText({});
    if (line.empty())
        return;
    if (isDictated)
        return emit dictated(line);
    const Character& character = _playback.character();
    _line = _forVisitors ? "" : line;
    _appraisal = appraise(line, character.mind.text, character.impulses);
    const Impulse* impulse = findNamed(character.impulses, _appraisal.impulse);
    _color = impulse ? CharacterColors(character).impulses[impulse - character.impulses.data()] : theme().accent;
    setAccessibleDescription(answer());
    update();
    emit said({.kind = EventKind::Hear, .name = line});
}

} // namespace durative
