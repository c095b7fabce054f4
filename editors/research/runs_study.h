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
    void refresh() override;

private:
    /// In the chosen dimension, or without one in that which differs most.
    void compare(const std::shared_ptr<const Outcome>& outcome, const std::string& chosen);

    QComboBox* _show;
    LibraryList* _library;
    QTreeWidget* _differences;
};

} // namespace durative
