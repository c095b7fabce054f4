#include "app/studio/gallery.h"

#include "editors/document/opened_file.h"
#include "viewers/face/face_model.h"
#include "viewers/film/contact_sheet.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

#include <numeric>

namespace durative {
namespace {

constexpr QSize cardSize(236, 268);
constexpr int cardMargin = 5;
constexpr int portraitHeight = 150;

class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return cardSize; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.marginsRemoved(QMargins() + cardMargin);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->fillPath(outline, mixed(theme().panel, theme().accent,
                                         isChosen                                         ? 0.14
                                         : option.state.testFlag(QStyle::State_MouseOver) ? 0.06
                                                                                          : 0));
        const QRect stage(card.topLeft(), QSize(card.width(), portraitHeight));
        QLinearGradient backdrop(stage.topLeft(), stage.bottomLeft());
        backdrop.setColorAt(0, theme().stageTop);
        backdrop.setColorAt(1, theme().stageBottom);
        QPainterPath top;
        top.addRect(stage);
        painter->fillPath(outline & top, backdrop);
        painter->drawImage(stage, index.data(Qt::DecorationRole).value<QImage>());
        painter->strokePath(outline, isChosen ? QPen(theme().accent, 2) : QPen(theme().border));

        const QRect words = card.adjusted(10, portraitHeight + 8, -10, -4);
        painter->setPen(theme().text);
        painter->setFont(sizedFont(14, QFont::DemiBold));
        painter->drawText(words, Qt::AlignLeft, index.data().toString());
        painter->setPen(theme().dimText);
        painter->setFont(sizedFont(12));
        painter->drawText(words.adjusted(0, 21, 0, 0), Qt::TextWordWrap,
                          index.data(Qt::AccessibleDescriptionRole).toString());
        painter->restore();
    }
};

/// A strong expression from its first script, unlike those that the gallery has already.
Pose tellingPose(Character character, const std::vector<Pose>& others, const Progress& progress) {
    if (character.scripts.empty())
        return {};
    character.replies.clear(); // a still needs no voice
    character.scripts.edit().front().lines.clear();
    const ActedRun run = act({borrowed(character), borrowed(character.scripts.front())}, progress);
    const auto overlap = [](const Pose& one, const Pose& other) {
        return std::inner_product(one.units.begin(), one.units.end(), other.units.begin(), 0.0);
    };
    Pose best;
    double highest = 0;
    for (const Micros time : tellingMoments(run)) {
        const Pose pose = run.poseAt(time, {.idleMotion = false});
        const double strength = std::sqrt(overlap(pose, pose));
        double score = strength;
        for (const Pose& other : others)
            score *= 1 - 0.6 * overlap(pose, other) / std::max(1e-9, strength * std::sqrt(overlap(other, other)));
        if (score > highest) {
            highest = score;
            best = pose;
        }
    }
    return best;
}

} // namespace

Gallery::Gallery(QWidget* parent) : QDialog(parent), _cards(new QListWidget) {
    setWindowTitle(tr("New character"));
    setAttribute(Qt::WA_DeleteOnClose);
    _cards->setAccessibleName(tr("Characters to begin with"));
    _cards->setViewMode(QListView::IconMode);
    _cards->setMovement(QListView::Static);
    _cards->setResizeMode(QListView::Adjust);
    _cards->setGridSize(cardSize);
    _cards->setItemDelegate(new CardDelegate(_cards));
    _cards->setMouseTracking(true);
    _cards->setStyleSheet("QListWidget { background: transparent; }");
    QStringList paths;
    for (const char* name : {"companion", "shopkeeper", "guard", "assistant", "occ", "plutchik", "alma"})
        paths << QString(":/gallery/%1.der.xml").arg(name);
    for (const QString& path : paths << blankCharacter) {
        const Character& character =
            *_characters.emplace_back(std::make_shared<const Character>(openFile(path).character));
        const bool isBlank = path == blankCharacter;
        auto* card = new QListWidgetItem(isBlank ? tr("Blank") : toQt(character.name), _cards);
        card->setData(Qt::UserRole, path);
        card->setData(Qt::AccessibleDescriptionRole,
                      isBlank ? tr("Feels nothing yet. You add its impulses and feelings yourself.")
                              : toQt(character.description));
    }
    _cards->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &Gallery::choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(_cards, &QListWidget::itemDoubleClicked, this, &Gallery::choose);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(cardMargin, 0, cardMargin + 10, 0);
    foot->addWidget(wrappedLabel(tr("You get a copy of your own, to change as you like."), "dim"), 1);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 2, 12);
    layout->addWidget(_cards);
    layout->addLayout(foot);
    resize(QSize(4 * cardSize.width() + 28, 2 * cardSize.height() + 66).boundedTo(screen()->availableSize()));
    _cards->setFocus();
    drawFace(0);
}

void Gallery::choose() {
    const QString path = _cards->currentItem()->data(Qt::UserRole).toString();
    _actor.cancel();
    accept();
    emit chosen(path);
}

void Gallery::drawFace(int row) {
    if (row == _cards->count())
        return;
    _actor.start(
        [character = _characters[row], others = _poses](const Progress& progress) {
            return Shot{rigFor(character->appearance, {}, progress), tellingPose(*character, others, progress), {}};
        },
        [this, row](const Shot& shot) {
            _poses.push_back(shot.pose);
            const QSize size(cardSize.width() - 2 * cardMargin, portraitHeight);
            _renderer.request(
                {shot}, size * 2 * devicePixelRatio(), [this, row, size](const std::vector<QImage>& pictures) {
                    _cards->item(row)->setData(Qt::DecorationRole,
                                               pictures.front().scaled(size * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                                                       Qt::SmoothTransformation));
                    drawFace(row + 1);
                });
        });
}

} // namespace durative
