#include "editors/cast/member_model.h"

#include "viewers/theme/text.h"

#include <QFileInfo>

namespace durative {
namespace {

QString detailsOf(const CastMember& member) {
    if (!member.file->scene)
        return toQt(traitsInWords(*member.file->character));
    QStringList names;
    for (const Actor& actor : member.file->scene->actors)
        names << toQt(actor.name);
    return names.join(", ");
}

} // namespace

MemberModel::MemberModel(const CastWatch& cast, Overlay& overlay, FaceModel& face, double pixelRatio)
    : _cast(cast), _overlay(overlay), _verdicts(cast), _portraits(face, qRound(portraitSide * pixelRatio)) {
    connect(&cast, &CastWatch::aboutToChange, this, [this](bool reshapes) {
        if (reshapes)
            beginResetModel();
    });
    connect(&cast, &CastWatch::changed, this, [this](bool reshaped) {
        if (reshaped)
            endResetModel();
        refreshRows();
    });
    connect(&overlay, &Overlay::pathsChanged, this, &MemberModel::refreshRows);
    connect(&_verdicts, &CastVerdicts::changed, this, &MemberModel::refreshRows);
    connect(&_portraits, &Portraits::changed, this, &MemberModel::refreshRows);
}

const CastMember& MemberModel::memberAt(int row) const {
    const auto characters = std::ssize(_cast.characters());
    return row < characters ? _cast.characters()[row] : _cast.scenes()[row - characters];
}

QString MemberModel::summary() const {
    const std::size_t characters = _cast.characters().size();
    const std::size_t scenes = _cast.scenes().size();
    QString text = characters == 1 ? tr("1 character") : tr("%1 characters").arg(characters);
    if (scenes > 0)
        text += scenes == 1 ? tr(", 1 scene") : tr(", %1 scenes").arg(scenes);
    const int broken = _verdicts.brokenCount();
    return broken == 0 ? text : tr("%1; %2 broken").arg(text).arg(broken);
}

int MemberModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_cast.characters().size() + _cast.scenes().size());
}

QVariant MemberModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const CastMember& member = memberAt(index.row());
    const bool isOpen = index.row() == _cast.openPlace();
    switch (role) {
    case Qt::DisplayRole:
        return member.name;
    case Qt::DecorationRole:
        return member.file->isCharacter() ? _portraits.of(member) : QVariant();
    case Qt::ToolTipRole:
        return toolTipOf(member);
    case Qt::AccessibleDescriptionRole:
        return detailsOf(member) + ". " + standingOf(member).first;
    case Qt::CheckStateRole:
        if (!flags(index).testFlag(Qt::ItemIsUserCheckable))
            return {};
        return overlaidPlace(member) < 0 ? Qt::Unchecked : Qt::Checked;
    case DetailsRole:
        return detailsOf(member);
    case StandingRole:
        return standingOf(member).first;
    case RunRole:
        return _overlay.paths().size() > 1 && (isOpen || overlaidPlace(member) >= 0) ? overlaidPlace(member) + 1
                                                                                     : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags MemberModel::flags(const QModelIndex& index) const {
    const CastFile* file = index.isValid() ? memberAt(index.row()).file.get() : nullptr;
    const bool isComparable = file && file->isCharacter() && file->isValid() && index.row() != _cast.openPlace();
    return QAbstractListModel::flags(index) | (isComparable ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool MemberModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const CastMember& member = memberAt(index.row());
    QStringList paths = _overlay.paths();
    paths.removeAll(member.path);
    if (value == Qt::Checked)
        paths << member.path;
    if (std::cmp_greater(paths.size(), Lineup::mostPresets)) {
        emit refused(tr("Up to %1 others are compared at once. Untick one first.").arg(Lineup::mostPresets));
        return false;
    }
    _overlay.show(paths);
    return true;
}

std::pair<QString, MemberModel::Standing> MemberModel::standingOf(const CastMember& member) const {
    if (!member.file->isValid())
        return {member.file->own ? tr("Has errors") : tr("Cannot be read"), Standing::Broken};
    const CastVerdict* verdict = _verdicts.of(member);
    if (!verdict)
        return {tr("Checking…"), Standing::Unknown};
    const auto ifCurrent = [&](Standing standing) {
        return _verdicts.isCurrent(member) ? standing : Standing::Unknown;
    };
    if (!verdict->failure.isEmpty())
        return {tr("Cannot be played"), ifCurrent(Standing::Broken)};
    if (verdict->broken > 0)
        return {tr("%1 of %2 broken").arg(verdict->broken).arg(verdict->requirements), ifCurrent(Standing::Broken)};
    if (verdict->requirements == 0)
        return {tr("No contract"), Standing::Unknown};
    return {tr("%1 of %1 hold").arg(verdict->requirements), ifCurrent(Standing::Holds)};
}

QString MemberModel::toolTipOf(const CastMember& member) const {
    constexpr int mostErrors = 4;
    const CastFile& file = *member.file;
    const QString name = QFileInfo(member.path).fileName();
    const CastVerdict* verdict = _verdicts.of(member);
    QStringList lines{member.isElsewhere ? tr("%1, outside this folder").arg(member.path) : name,
                      toQt(file.scene ? file.scene->description : file.character->description),
                      detailsOf(member),
                      verdict ? verdict->failure : QString(),
                      toQt(file.diagnostics.report(name.toStdString())).section('\n', 0, mostErrors - 1).trimmed(),
                      _cast.isUnsaved(member) ? tr("It has unsaved changes.") : QString()};
    lines.removeAll(QString());
    return plainToolTip(lines.join('\n'));
}

qsizetype MemberModel::overlaidPlace(const CastMember& member) const {
    return _overlay.paths().indexOf(member.path);
}

void MemberModel::refreshRows() {
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace durative
