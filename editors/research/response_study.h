#pragma once

#include "editors/research/study.h"

namespace durative {

/// One dimension's answer to an impulse: in a family, as a sum of stimuli, or as its filter.
class ResponseStudy : public Study {
    Q_OBJECT
public:
    explicit ResponseStudy(Bench& shared);

protected:
    void refresh(StudyForm& form) override;
};

} // namespace durative
