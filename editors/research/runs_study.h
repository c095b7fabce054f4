#pragma once

#include "editors/research/study.h"

class QTreeWidget;

namespace durative {

class LibraryList;

/// The playing run, alone or over runs from the library, with their difference and the parameters that differ.
class RunsStudy : public Study {
    Q_OBJECT
public:
    explicit RunsStudy(Bench& shared);

    LibraryList& library() { return *_library; }

protected:
    void follow(const StudySettings& changes) override;
    void refresh(StudyForm& form) override;

private:
    LibraryList* _library;
    QTreeWidget* _differences;
};

} // namespace durative
