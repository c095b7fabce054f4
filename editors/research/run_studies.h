#pragma once

#include "editors/research/study.h"

class QTreeWidget;

// The pages for the settings of run_settings.h.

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

/// One dimension's answer to an impulse: in a family, as a sum of stimuli, or as its filter.
class ResponseStudy : public Study {
    Q_OBJECT
public:
    explicit ResponseStudy(Bench& shared);

protected:
    void refresh(StudyForm& form) override;
};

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
