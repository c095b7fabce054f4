#pragma once

#include "editors/document/document.h"
#include "editors/research/run_settings.h"
#include "viewers/face/face_model.h"
#include "viewers/figures/figure_view.h"
#include "viewers/playback/playback.h"

namespace durative {

/// What all studies share: the character, the playing run, the library and the one figure.
class Bench : public QObject {
    Q_OBJECT
public:
    Bench(Document& edited, Playback& played, FaceModel& shown, FigureView& plot);

    Document& document;
    Playback& playback;
    FaceModel& face;
    FigureView& view;

    /// Makes the figure in the background, and shows it unless another is asked for first. Then calls `shown`.
    void draw(FigureWork make, std::function<void()> shown = {});
    /// In place of a figure.
    void note(const QString& words);
    /// A job's failures are told as the bench's, under this headline.
    void watch(LatestJob& job, const QString& headline);
    /// False where the work throws `std::runtime_error`, which is told in the same way.
    bool attempt(const QString& headline, const std::function<void()>& work);

    /// The playing run, take included, as text that needs no file. The document must be valid.
    [[nodiscard]] StoredRun source() const;

    /// Remembered from one start to the next.
    [[nodiscard]] QString libraryPath() const { return _libraryPath; }
    void setLibraryPath(const QString& path);

signals:
    void failed(const QString& headline, const QString& details);
    void warned(const QString& headline, const QString& details);
    void libraryChanged();
    /// A kept character is to be opened as an untitled one, playing as it did.
    void reopenWanted(const durative::StoredRun& source);
    /// It is to be opened as an untitled one.
    void characterWanted(const std::string& text);
    void sweepWanted(durative::EntryId sweep);

private:
    QString _libraryPath = usualLibraryPath();
    LatestJob _drawer{tr("Drawing the figure")};
};

} // namespace durative
