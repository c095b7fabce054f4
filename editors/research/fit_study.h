#pragma once

#include "core/formats/tables/recorded_face.h"
#include "editors/research/ratings.h"
#include "editors/research/study.h"
#include "viewers/figures/fit_figure.h"
#include <QVariantAnimation>

namespace durative {

class FitResults;

/// A recorded series: plotted over the run, fitted between the cursors, and played on the face.
class FitStudy : public Study {
    Q_OBJECT
public:
    explicit FitStudy(Bench& shared);

    /// In the background, after asking about an unsaved fit. A file that cannot be read leaves the last one.
    void open(const QString& path);
    void chooseAndOpen();
    /// Fits.
    void complete() override;
    bool saveResults() override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Opened {
        QString path;
        std::shared_ptr<const Table> table;
        /// Null where the controls must say more first, and `report` then says what.
        std::shared_ptr<const Recording> recording;
        QString report;
    };

    /// Where it has no table yet, reads the file first.
    void read(const Opened& source, RecordingOptions options);
    /// As the controls say.
    void readAgain();
    void adopt(Opened opened);
    void offerColumns();
    void showGuessedScale();
    /// Nothing where the values are levels already. Throws `std::runtime_error` for what was mistyped.
    [[nodiscard]] std::optional<RatingScale> scale() const;
    void forgetFits();
    void playOnFace();

    QLabel* _name;
    QComboBox* _series = nullptr;
    QComboBox* _time = nullptr;
    QComboBox* _group = nullptr;
    QComboBox* _unit = nullptr;
    QLineEdit* _rate = nullptr;
    QLineEdit* _missing = nullptr;
    QLineEdit* _scaleFrom;
    QLineEdit* _scaleTo;
    QWidget* _scale = nullptr;
    QComboBox* _over = nullptr;
    QComboBox* _model = nullptr;
    QCheckBox* _residuals = nullptr;
    QPushButton* _fit;
    QToolButton* _play;
    FitResults* _results;
    Opened _opened;
    std::shared_ptr<const std::vector<GroupFits>> _fits;
    /// The ends of the scale that was last guessed for this file; equal for none.
    std::optional<std::pair<double, double>> _guessed;
    QVariantAnimation _playing;
    /// The cursors, kept while another study has the figure.
    std::optional<std::pair<double, double>> _span;
    LatestJob _reader{tr("Reading the recording")};
    LatestJob _fitter{tr("Fitting")};
};

} // namespace durative
