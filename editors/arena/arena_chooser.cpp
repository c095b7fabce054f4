#include "editors/arena/arena_chooser.h"

#include "core/arena/design_file.h"
#include "viewers/arena/world_painter.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr Micros pictureTime = 12 * microsPerSecond;
constexpr int cardsInRow = 2;

class ArenaCard : public QAbstractButton {
public:
    explicit ArenaCard(ArenaReplay replay) : _replay(std::move(replay)) {
        setAccessibleName(toQt(_replay.setup().design->title));
        setAccessibleDescription(toQt(_replay.setup().design->summary));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void keyPressEvent(QKeyEvent* press) override {
        if (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter)
            return click();
        if (const std::optional<QPointF> arrow = arrowDirection(press->key())) {
            const QPoint beside = geometry().center() + QPointF(arrow->x() * width(), arrow->y() * height()).toPoint();
            if (auto* card = qobject_cast<QAbstractButton*>(parentWidget()->childAt(beside)))
                card->setFocus();
            return;
        }
        QAbstractButton::keyPressEvent(press);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() || underMouse() ? theme().accent : theme().border);
        painter.setBrush(theme().raised);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        const QRect inside = rect().adjusted(12, 10, -12, -10);
        constexpr int titleHeight = 24;
        painter.setFont(sizedFont(15, QFont::DemiBold));
        painter.setPen(theme().text);
        painter.drawText(inside, Qt::AlignTop,
                         painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, inside.width()));
        painter.setFont(sizedFont(12));
        painter.setPen(theme().dimText);
        QRect words;
        painter.drawText(inside.adjusted(0, titleHeight, 0, 0), Qt::TextWordWrap, accessibleDescription(), &words);
        const Snapshot view = _replay.viewAt(pictureTime);
        if (const QRect room = inside.adjusted(0, titleHeight + words.height() + 10, 0, -2); room.height() > 40)
            paintWorld(painter, {view.size, room},
                       {.replay = _replay, .time = pictureTime, .view = view, .hasNames = false});
    }

private:
    ArenaReplay _replay;
};

} // namespace

ArenaChooser::ArenaChooser() : _cards(new QGridLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 14);
    layout->setSpacing(10);
    layout->addWidget(wrappedLabel(tr("In an arena, feelings change what characters do, and so what happens to them. "
                                      "Choose one: its first agent takes the place of the open character."),
                                   "dim"));
    layout->addLayout(_cards, 1);
}

void ArenaChooser::showEvent(QShowEvent*) {
    if (!_cards->isEmpty() || _reader.isRunning())
        return;
    _reader.start(
        [](const Progress&) {
            std::vector<ArenaReplay> replays;
            for (const std::string& name : builtInArenaNames())
                replays.emplace_back(ArenaSetup{std::make_shared<const ArenaDesign>(loadArena(name))})
                    .runTo(pictureTime);
            return replays;
        },
        [this](std::vector<ArenaReplay> replays) {
            for (ArenaReplay& replay : replays) {
                const QString name = toQt(replay.setup().design->name);
                auto* card = new ArenaCard(std::move(replay));
                connect(card, &QAbstractButton::clicked, this, [this, name] { emit chosen(name); });
                _cards->addWidget(card, _cards->count() / cardsInRow, _cards->count() % cardsInRow);
                if (_cards->count() == 1)
                    setFocusProxy(card);
            }
            if (isVisible())
                setFocus();
        });
}

} // namespace durative
