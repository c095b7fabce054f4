#include "editors/cast/member_list.h"

#include "editors/document/keys.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr int memberHeight = 52;
constexpr int scenesHeadingHeight = 24;
constexpr int generationIndent = 12;
constexpr int deepestIndent = 4;

QRect tickIn(const QRect& row) {
    return {row.right() - 27, row.top(), 28, row.height()};
}

class MemberDelegate : public QStyledItemDelegate {
public:
    MemberDelegate(const MemberModel& members, QObject* parent) : QStyledItemDelegate(parent), _members(members) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {120, memberHeight + (isFirstScene(index.row()) ? scenesHeadingHeight : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const CastMember& member = _members.memberAt(index.row());
        const bool isOpen = index.row() == _members.cast().openPlace();
        QRect row = option.rect;
        painter->save();
        if (isFirstScene(index.row())) {
            painter->fillRect(row.left(), row.top() + 2, row.width(), 1, theme().grid);
            painter->setFont(sizedFont(10, QFont::DemiBold));
            painter->setPen(theme().dimText);
            painter->drawText(QRect(row.left() + 10, row.top() + 6, row.width(), 16), Qt::AlignVCenter,
                              MemberList::tr("SCENES"));
            row.setTop(row.top() + scenesHeadingHeight);
        }
        painter->fillRect(row, mixed(theme().panel, theme().accent,
                                     isOpen                                           ? 0.16
                                     : option.state.testFlag(QStyle::State_MouseOver) ? 0.06
                                                                                      : 0));
        if (option.state.testFlag(QStyle::State_HasFocus) && !isOpen) {
            painter->setPen(theme().accent);
            painter->drawRect(row.adjusted(0, 0, -1, -1));
        }
        int left = row.left() + 10;
        if (member.file->isCharacter()) {
            left = leftOf(member.depth, row);
            paintBranches(*painter, row, index.row());
            paintPortrait(*painter, QRect(left, row.top() + 4, MemberModel::portraitSide, MemberModel::portraitSide),
                          index);
            left += MemberModel::portraitSide + 7;
            paintTick(*painter, tickIn(row), index);
        }
        paintWords(*painter, QRect(QPoint(left, row.top()), QPoint(tickIn(row).left(), row.bottom())), index);
        painter->restore();
    }

protected:
    bool editorEvent(QEvent*, QAbstractItemModel*, const QStyleOptionViewItem&, const QModelIndex&) override {
        return false; // the tick is not where the style would put it
    }

private:
    [[nodiscard]] bool isFirstScene(int row) const { return row == std::ssize(_members.cast().characters()); }

    static int leftOf(int depth, const QRect& row) {
        return row.left() + 6 + std::min(depth, deepestIndent) * generationIndent;
    }

    /// From its base to it, and past it to the later children of each of its ancestors.
    void paintBranches(QPainter& painter, const QRect& row, int place) const {
        const std::vector<CastMember>& all = _members.cast().characters();
        const int depth = all[place].depth;
        const auto trunkOf = [&row](int childDepth) { return leftOf(childDepth - 1, row) + 5; };
        painter.setPen(mixed(theme().border, theme().dimText, 0.4));
        if (depth > 0) {
            painter.drawLine(trunkOf(depth), row.top() - 3, trunkOf(depth), row.center().y());
            painter.drawLine(trunkOf(depth), row.center().y(), leftOf(depth, row), row.center().y());
        }
        int open = depth;
        for (auto later = all.begin() + place + 1; later != all.end() && open > 0 && later->depth > 0; ++later) {
            if (later->depth <= open) {
                painter.drawLine(trunkOf(later->depth), row.top(), trunkOf(later->depth), row.bottom());
                open = later->depth - 1;
            }
        }
    }

    static void paintPortrait(QPainter& painter, const QRect& box, const QModelIndex& index) {
        QLinearGradient backdrop(box.topLeft(), box.bottomLeft());
        backdrop.setColorAt(0, theme().stageTop);
        backdrop.setColorAt(1, theme().stageBottom);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(Qt::NoPen);
        painter.setBrush(backdrop);
        painter.drawRoundedRect(box, 6, 6);
        if (const auto image = index.data(Qt::DecorationRole).value<QImage>(); !image.isNull()) {
            QBrush face(image);
            const double scale = static_cast<double>(box.width()) / image.width();
            face.setTransform(QTransform(scale, 0, 0, scale, box.left(), box.top()));
            painter.setBrush(face);
            painter.drawRoundedRect(box, 6, 6);
        }
    }

    static void paintTick(QPainter& painter, const QRect& area, const QModelIndex& index) {
        const QVariant state = index.data(Qt::CheckStateRole);
        const QVariant run = index.data(MemberModel::RunRole);
        const QRect box(area.center() - QPoint(7, 7), QSize(14, 14));
        const QColor color = run.isValid() ? hue(run.toUInt()) : theme().accent;
        const bool isCompared = run.isValid() || state == Qt::Checked;
        if (!state.isValid() && !run.isValid())
            return;
        painter.setPen(isCompared ? color : mixed(theme().border, theme().dimText, 0.5));
        painter.setBrush(isCompared ? color : theme().raised);
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), state.isValid() ? 3 : 7,
                                state.isValid() ? 3 : 7);
        if (state == Qt::Checked)
            themedIcon("check", &Theme::panel).paint(&painter, box.adjusted(1, 1, -1, -1));
    }

    void paintWords(QPainter& painter, const QRect& area, const QModelIndex& index) const {
        const CastMember& member = _members.memberAt(index.row());
        QString details = index.data(MemberModel::DetailsRole).toString();
        if (details.isEmpty() && member.isElsewhere)
            details = MemberList::tr("in another folder");
        QRect line(area.left(), area.top() + (details.isEmpty() ? 10 : 3), area.width(), 17);
        const auto write = [&](const QString& text, const QString& ending = {}) {
            const QFontMetrics metrics = painter.fontMetrics();
            painter.drawText(
                line, Qt::AlignVCenter,
                metrics.elidedText(text, Qt::ElideRight, line.width() - metrics.horizontalAdvance(ending)) + ending);
            line = QRect(line.left(), line.bottom() + 1, line.width(), 14);
        };
        painter.setFont(sizedFont(12, QFont::DemiBold));
        painter.setPen(theme().text);
        write(member.name, _members.cast().isUnsaved(member) ? " *" : "");
        painter.setFont(sizedFont(11));
        painter.setPen(theme().dimText);
        if (!details.isEmpty())
            write(details);
        const auto [verdict, standing] = _members.standingOf(member);
        if (standing != MemberModel::Standing::Unknown) {
            const bool isBroken = standing == MemberModel::Standing::Broken;
            (isBroken ? themedIcon("error", &Theme::danger) : themedIcon("check", &Theme::dimText))
                .paint(&painter, QRect(line.left(), line.top() + 2, 11, 11));
            painter.setPen(isBroken ? theme().danger : theme().dimText);
            line.setLeft(line.left() + 14);
        }
        write(verdict);
    }

    const MemberModel& _members;
};

} // namespace

MemberList::MemberList(MemberModel* members) : _members(members) {
    members->setParent(this);
    setModel(members);
    setItemDelegate(new MemberDelegate(*members, this));
    setAccessibleName(tr("Characters and scenes"));
    setFrameShape(QFrame::NoFrame);
    setStyleSheet("QListView { background: transparent; outline: none; }");
    setMouseTracking(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(members, &QAbstractItemModel::modelReset, this, [this] {
        _followed = -1;
        setFilter(_filter);
    });
    connect(members, &QAbstractItemModel::dataChanged, this, &MemberList::followOpen);
}

void MemberList::setFilter(const QString& text) {
    _filter = text.trimmed();
    for (int row = 0; row < _members->rowCount(); ++row) {
        const CastMember& member = _members->memberAt(row);
        setRowHidden(row,
                     !(member.name + '\n' + QFileInfo(member.path).fileName()).contains(_filter, Qt::CaseInsensitive));
    }
}

QRect MemberList::tickOf(int row) const {
    return tickIn(visualRect(_members->index(row)));
}

void MemberList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !index.isValid() || index != currentIndex())
        return;
    if (tickOf(index.row()).contains(event->pos()) && index.data(Qt::CheckStateRole).isValid())
        toggle(index);
    else
        emit chosen(QString(_members->memberAt(index.row()).path));
}

void MemberList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void MemberList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex index = currentIndex();
    if (index.isValid() && isReturnKey(*event))
        emit chosen(QString(_members->memberAt(index.row()).path));
    else if (index.isValid() && event->key() == Qt::Key_C && event->modifiers() == Qt::NoModifier)
        toggle(index);
    else
        QListView::keyPressEvent(event);
}

bool MemberList::event(QEvent* event) {
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && key->key() == Qt::Key_C && key->modifiers() == Qt::NoModifier)
        event->accept();
    return QListView::event(event);
}

bool MemberList::viewportEvent(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr) {
        if (const QModelIndex index = indexAt(help->pos());
            index.data(Qt::CheckStateRole).isValid() && tickOf(index.row()).contains(help->pos())) {
            QToolTip::showText(help->globalPos(),
                               tr("Compare it with the open character, in the plots and the faces (C)"), this);
            return true;
        }
    }
    return QListView::viewportEvent(event);
}

void MemberList::toggle(const QModelIndex& index) {
    _members->setData(index, index.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                      Qt::CheckStateRole);
}

void MemberList::followOpen() {
    if (const int place = _members->cast().openPlace(); std::exchange(_followed, place) != place && place >= 0)
        setCurrentIndex(_members->index(place));
}

} // namespace durative
