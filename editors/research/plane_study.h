#pragma once

#include "editors/research/study.h"

namespace durative {

/// The trail of two dimensions through the script, ringed at the playhead.
class PlaneStudy : public Study {
    Q_OBJECT
public:
    explicit PlaneStudy(Bench& shared);

protected:
    void refresh() override;

private:
    void ringPlayhead();

    QComboBox* _across;
    QComboBox* _upwards;
    QCheckBox* _everyPreset;
};

} // namespace durative
