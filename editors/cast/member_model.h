#pragma once

#include "editors/cast/cast_verdicts.h"
#include "editors/cast/portraits.h"
#include "editors/document/overlay.h"

#include <QAbstractListModel>

namespace durative {

/// A row for each character of the cast, and then one for each scene. A character is checked while it is compared.
class MemberModel : public QAbstractListModel {
    Q_OBJECT
public:
    /// In points.
    static constexpr int portraitSide = 44;

    enum Role {
        /// A character's traits, or a scene's actors.
        DetailsRole = Qt::UserRole,
        /// Its errors or its contract, in a few words.
        StandingRole,
        /// Its run's number, where it is among several that are compared.
        RunRole
    };
    enum class Standing { Unknown, Holds, Broken };

    MemberModel(const CastWatch& cast, Overlay& overlay, FaceModel& face, double pixelRatio);

    [[nodiscard]] const CastWatch& cast() const { return _cast; }
    [[nodiscard]] const CastMember& memberAt(int row) const;
    [[nodiscard]] std::pair<QString, Standing> standingOf(const CastMember& member) const;
    /// Such as "7 characters, 1 scene; 2 broken".
    [[nodiscard]] QString summary() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& why);

private:
    [[nodiscard]] QString toolTipOf(const CastMember& member) const;
    [[nodiscard]] qsizetype overlaidPlace(const CastMember& member) const;
    void refreshRows();

    const CastWatch& _cast;
    Overlay& _overlay;
    // Asking them sets them to work.
    mutable CastVerdicts _verdicts;
    mutable Portraits _portraits;
};

} // namespace durative
