#pragma once

#include "viewers/playback/contract_watch.h"

#include <QWidget>

namespace durative {

/// For the status bar: the bounds that are broken at the playhead, and how the whole contract stands.
class ContractStatus : public QWidget {
    Q_OBJECT
public:
    ContractStatus(const Playback& playback, const ContractWatch& watch, QAction* review);
};

} // namespace durative
