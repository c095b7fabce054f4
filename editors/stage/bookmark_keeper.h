#pragma once

#include "core/live/show/bookmark.h"
#include "viewers/playback/latest_job.h"

#include <QLockFile>

namespace durative {

/// What this user's studio keeps of one show apart from its file: its bookmark, and the secret of its page's link.
/// While it lives, no other window can play that show.
class BookmarkKeeper {
public:
    /// Throws `std::runtime_error` where the show is playing already.
    explicit BookmarkKeeper(const QString& showPath);
    /// The show has ended in good order, so its bookmark goes.
    ~BookmarkKeeper();

    /// The show that a crash has cut short within the last hour; empty for none.
    static QString interruptedShow();

    /// Of such a one.
    [[nodiscard]] std::optional<Bookmark> left() const;
    /// In the background.
    void keep(Bookmark bookmark);

    /// The same at each start, so that phones find their way back.
    [[nodiscard]] std::string secret() const;
    void keepSecret(const std::string& secret) const;

private:
    QString _showPath;
    QLockFile _lock;
    LatestJob _writer;
};

} // namespace durative
