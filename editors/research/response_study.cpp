#include "editors/research/response_study.h"
#include "viewers/theme/text.h"
#include <QLabel>

namespace durative {

ResponseStudy::ResponseStudy(Bench& shared) : Study(shared) {
    StudyForm form;
    responseWork(form, blankRun());
    addControls(form.rows());
    addBelow(wrappedLabel(tr("One impulse at time 0, from the chosen preset. On a logarithmic axis an exponential "
                             "decay is a straight line."),
                          "dim"));
    finish();
}

void ResponseStudy::refresh(StudyForm& form) {
    bench.draw(responseWork(form, playing()));
}

} // namespace durative
