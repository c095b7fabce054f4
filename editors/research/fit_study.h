#pragma once

#include "editors/research/fit_settings.h"
#include "editors/research/study.h"
#include <QVariantAnimation>

namespace durative {

class FitResults;

/// A series of data: plotted over the run, fitted between the cursors, and played on the face.
class FitStudy : public Study {
    Q_OBJECT
public:
    explicit FitStudy(Bench& shared);

    /// In the background, after asking about an unsaved fit. A file that cannot be read leaves the last one.
    void open(const QString& path);
    void chooseAndOpen();
    [[nodiscard]] StudySettings recipeSettings() const override { return recipe(); }
    /// Fits, after asking about an unsaved fit with other settings.
    void complete() override;
    /// Reads the data that a draft's settings name, and fits again.
    void redo(const StudySettings& settings);

    /// What made the fits that are neither in a file nor in the character. Empty where there are none.
    [[nodiscard]] StudySettings unsavedSettings() const { return _applied > 0 ? StudySettings() : _unsaved; }
    /// Those of `redo`, until it ends.
    [[nodiscard]] const StudySettings& redoneSettings() const { return _redone; }
    /// Asks for a file. False where that was cancelled or failed.
    bool saveResults();

signals:
    void unsavedChanged();

protected:
    bool allows(const StudySettings& changes) override;
    void follow(const StudySettings& changes) override;
    [[nodiscard]] bool keepsSpan() const override { return true; }
    void refresh(StudyForm& form) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] FitChoices choices(StudyForm& form) const;
    /// What would make a fit now.
    [[nodiscard]] StudySettings recipe() const;
    /// Whether the data must be read again.
    [[nodiscard]] bool rereads(const StudySettings& changes) const;
    /// Asks, where it is unsaved.
    bool mayDropFit();
    void fit();
    void countApplied(int more);
    /// `changes` are the settings for which it was read.
    void adopt(OpenedData opened, const StudySettings& changes);
    void setUnsaved(StudySettings settings);
    void endRedoing();
    void playOnFace();

    QLabel* _name;
    QPushButton* _fit;
    QToolButton* _play;
    FitResults* _results;
    OpenedData _opened;
    std::shared_ptr<const std::vector<GroupFits>> _fits;
    StudySettings _unsaved;
    /// How many edits that applied these fits still stand, and what follows those edits.
    int _applied = 0;
    std::unique_ptr<QObject> _appliedSteps;
    StudySettings _redone;
    QVariantAnimation _playing;
    LatestJob _reader{tr("Reading the data")};
    LatestJob _fitter{tr("Fitting")};
};

} // namespace durative
