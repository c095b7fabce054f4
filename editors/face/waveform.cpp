#include "editors/face/waveform.h"
#include "core/face/acting/acted_run.h"
#include "core/formats/export/line_recordings.h"
#include "core/model/line_times.h"
#include "editors/face/recordings.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {
namespace {

constexpr int wordStrip = 17;
constexpr double sideMargin = 4;

} // namespace

Waveform::Waveform(Document& document, NodeId line) : _document(document), _node(line), _gesture(document, this) {
    setAccessibleName(tr("Waveform"));
    setStatusTip(tr("Drag the edge of a word to move it, or with Ctrl to part it from its neighbour. Scroll to zoom."));
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setFixedHeight(62);
    connect(&document, &Document::changed, this, &Waveform::refresh);
    refresh();
}

void Waveform::refresh() {
    const Line* line = findLine(_document, _node);
    const std::string before = std::exchange(_line, line ? *line : Line()).recording;
    if (_line.recording != before && !_line.recording.empty())
        _reader.start(
            [own = _line](const Progress&) {
                return std::pair(sharedVoice().soundOf(own, {}), sharedVoice().problemWith(own));
            },
            [this](const std::pair<std::shared_ptr<const Sound>, std::string>& read) {
                _sound = read.first;
                _problem = toQt(read.second);
                update();
            });
    update();
}

Micros Waveform::length() const {
    return std::max<Micros>(_sound && !_sound->empty() ? lengthOf(std::ssize(*_sound)) : _line.length(), 1);
}

double Waveform::pixelOf(Micros time) const {
    return sideMargin + (toSeconds(time) / toSeconds(length()) - _first) / _shown * (width() - 2 * sideMargin);
}

Micros Waveform::timeAt(double pixel) const {
    return toMicros(std::clamp(_first + _shown * (pixel - sideMargin) / (width() - 2 * sideMargin), 0.0, 1.0) *
                    toSeconds(length()));
}

std::optional<std::size_t> Waveform::edgeAt(double pixel) const {
    std::optional<std::size_t> nearest;
    double least = 6;
    for (std::size_t edge = 0; edge < 2 * _line.words.size(); ++edge) {
        const Word& word = _line.words[edge / 2];
        // Of two edges in one place, that of the word which the pointer is in.
        const double away = std::abs(pixel - (edge % 2 == 0 ? pixelOf(word.start) + 0.1 : pixelOf(word.stop) - 0.1));
        if (away < least) {
            least = away;
            nearest = edge;
        }
    }
    return nearest;
}

void Waveform::paintSound(QPainter& painter, const QRect& room) const {
    const auto [lowest, highest] = std::ranges::minmax(*_sound);
    const double scale = room.height() / 2.0 / std::max({1, -lowest, int{highest}});
    painter.setPen(theme().dimText);
    for (int x = room.left(); x <= room.right(); ++x) {
        const auto sampleAt = [this](int pixel) {
            return _sound->begin() + std::min(samplesIn(timeAt(pixel)), std::ssize(*_sound) - 1);
        };
        const auto [low, high] = std::minmax_element(sampleAt(x), sampleAt(x + 1) + 1);
        painter.drawLine(QLineF(x, room.center().y() - scale * *high, x, room.center().y() - scale * *low));
    }
}

void Waveform::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().raised);
    painter.setFont(sizedFont(11));
    if (!_problem.isEmpty()) {
        painter.setPen(theme().danger);
        painter.drawText(rect().adjusted(6, 2, -6, -2), Qt::AlignCenter | Qt::TextWordWrap, _problem);
        return;
    }
    if (_sound && !_sound->empty())
        paintSound(painter, rect().adjusted(0, wordStrip + 1, 0, -2));
    for (const Word& word : _line.words) {
        const QRectF box(QPointF(pixelOf(word.start), 0), QPointF(pixelOf(word.stop), height()));
        const QRectF strip(box.topLeft(), QSizeF(box.width(), wordStrip));
        painter.fillRect(box, withAlpha(theme().accent, 0.1));
        painter.fillRect(strip, withAlpha(theme().accent, 0.22));
        painter.setPen(theme().accent);
        painter.drawLines({QLineF(box.topLeft(), box.bottomLeft()), QLineF(box.topRight(), box.bottomRight())});
        painter.setPen(theme().text);
        painter.drawText(strip, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(toQt(_line.text.substr(word.begin, word.end - word.begin)),
                                                          Qt::ElideRight, qFloor(box.width())));
    }
}

void Waveform::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> edge = edgeAt(event->position().x());
    if (event->button() != Qt::LeftButton || !edge)
        return;
    const auto move = [this, edge, before = _line](QPointF at, QPointF, Qt::KeyboardModifiers keys) {
        const Alignment moved =
            retimed(before, withEdgeAt(before.words, *edge, timeAt(at.x()), keys.testFlag(Qt::ControlModifier)));
        _document.preview([&](TreeEdit& edit) { setAlignment(edit, _node, moved); });
    };
    _gesture.begin(event->position(), {tr("Move Word"), move});
}

void Waveform::mouseMoveEvent(QMouseEvent* event) {
    setCursor(edgeAt(event->position().x()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void Waveform::wheelEvent(QWheelEvent* event) {
    const double place = event->position().x() / width();
    const double held = _first + place * _shown;
    _shown =
        std::min(std::max(_shown * std::pow(0.8, event->angleDelta().y() / 120.0), 0.3 / toSeconds(length())), 1.0);
    _first = std::clamp(held - place * _shown, 0.0, 1 - _shown);
    update();
}

} // namespace durative
