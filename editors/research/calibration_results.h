#pragma once

#include "core/analysis/calibrate/calibration.h"
#include "editors/document/exporter.h"
#include "editors/research/bench.h"

#include <QVariantAnimation>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace durative {

/// Below a calibration's figure: the scores, a row for the group and for each person, and what can be made of one.
class CalibrationResults : public QWidget {
    Q_OBJECT
public:
    explicit CalibrationResults(Bench& bench);

    /// Null hides it. `document` is that of the calibrated character.
    void present(std::shared_ptr<const Calibration> found, const XmlNode& document = {});
    void select(std::size_t person);

signals:
    void personChosen(const QString& name);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// Nothing for the group.
    [[nodiscard]] std::optional<std::size_t> chosen() const;
    void watch();
    void saveCharacter();
    void saveTable();

    Bench& _bench;
    std::shared_ptr<const Calibration> _found;
    XmlNode _document;
    QLabel* _warnings;
    QLabel* _summary;
    QTreeWidget* _table;
    QToolButton* _watch;
    QVariantAnimation _playing;
    LatestJob _actor{tr("Playing the person's events")};
    Exporter _exporter{_bench.document};
};

} // namespace durative
