#pragma once

#include "editors/cast/cast_watch.h"

namespace durative {

struct CastVerdict {
    std::size_t requirements = 0;
    std::size_t broken = 0;
    /// Why it could not be checked, or nothing.
    QString failure;
};

/// Checks the contracts of a cast's valid members in the background, one at a time, and first those that are asked for.
class CastVerdicts : public QObject {
    Q_OBJECT
public:
    explicit CastVerdicts(const CastWatch& cast);

    /// The latest one, which may be from before an edit, or null. Nothing is checked until something is asked for.
    const CastVerdict* of(const CastMember& member);
    [[nodiscard]] bool isCurrent(const CastMember& member) const;
    /// Of the characters and scenes whose verdicts are current.
    [[nodiscard]] int brokenCount() const;

signals:
    void changed();

private:
    void check(const CastMember& member);

    struct Known {
        std::shared_ptr<const CastFile> file;
        CastVerdict verdict;
    };

    const CastWatch& _cast;
    std::map<QString, Known> _known;
    /// The first that was asked for in vain since the last check began.
    QString _wanted;
    LatestJob _job;
};

} // namespace durative
