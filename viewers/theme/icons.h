#pragma once

#include <QIcon>

namespace durative {

/// One of resources/icons, drawn in the colours of whichever theme is current.
QIcon themedIcon(const QString& name);

} // namespace durative
