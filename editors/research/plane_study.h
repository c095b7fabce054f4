#pragma once

#include "editors/research/study.h"

namespace durative {

/// The trail of two dimensions through the script, ringed at the playhead.
class PlaneStudy : public Study {
    Q_OBJECT
public:
    explicit PlaneStudy(Bench& shared);

protected:
    void refresh(StudyForm& form) override;

private:
    void ringPlayhead();

    std::size_t _across = 0;
    std::size_t _upwards = 0;
};

} // namespace durative
