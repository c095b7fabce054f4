#pragma once

#include "editors/research/study.h"

namespace durative {

/// The trail of two levels through the script, ringed at the playhead.
class PlaneStudy : public Study {
    Q_OBJECT
public:
    explicit PlaneStudy(Bench& shared);

protected:
    void refresh(StudyForm& form) override;

private:
    void ringPlayhead();

    std::string _across;
    std::string _upwards;
};

} // namespace durative
