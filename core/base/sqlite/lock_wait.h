#pragma once

#include <functional>

namespace durative {

/// Where it is set, a `Database` asks it again and again while this thread waits for another program's lock. True ends
/// the wait with `Cancelled`, and nothing of the transaction is stored.
inline thread_local std::function<bool()> cancelsLockWait;

} // namespace durative
