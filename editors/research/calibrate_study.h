#pragma once

#include "editors/research/calibrate_settings.h"
#include "editors/research/study.h"

class QLabel;
class QToolButton;

namespace durative {

class CalibrationResults;

/// Fits the open character to a table of events and ratings, again at each change of either.
class CalibrateStudy : public Study {
    Q_OBJECT
public:
    explicit CalibrateStudy(Bench& shared);

    /// In the background, with the settings that it last had.
    void open(const QString& path);
    /// False where the user cancels.
    bool chooseAndOpen(const QString& title, const QString& folder);
    /// To be shown below the figure.
    [[nodiscard]] QWidget* results() const;

protected:
    void follow(const StudySettings& changes) override;
    void refresh(StudyForm& form) override;
    void hideEvent(QHideEvent* event) override;

private:
    void start(const CalibrationChoices& chosen);
    void offerParameters(QMenu& menu);
    void makeCharacter();

    QLabel* _name;
    QToolButton* _openEvents;
    QToolButton* _newCharacter;
    QToolButton* _free;
    CalibrationResults* _results;
    NamedTable _data;
    NamedTable _events;
    /// What the last calibration was asked for, and what came of it.
    std::tuple<std::shared_ptr<const Character>, std::string, StudySettings> _asked;
    std::shared_ptr<const Calibration> _found;
    QString _failure;
    LatestJob _reader{tr("Reading the data")};
    LatestJob _fitter{tr("Calibrating")};
};

} // namespace durative
