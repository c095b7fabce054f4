#pragma once

#include "viewers/theme/theme.h"

#include <QIcon>

class QToolButton;

namespace durative {

/// One of resources/icons, drawn in a colour of whichever theme is current.
QIcon themedIcon(const QString& name, QColor Theme::*color = &Theme::text);

/// A small flat button. `meaning` is its tooltip and its name for screen readers.
QToolButton* iconButton(const QString& name, const QString& meaning);

} // namespace durative
