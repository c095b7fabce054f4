#pragma once

#include "core/base/sqlite/database.h"

namespace durative {

/// The library's tables and views. docs/guides/figures.md explains them to users.
DatabaseFormat libraryFormat();

/// As `entries.version` holds it.
std::string_view programVersion();

} // namespace durative
