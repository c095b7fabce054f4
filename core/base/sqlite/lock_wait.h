#pragma once

#include <functional>

namespace durative {

/// Where it is set, a `Database` asks it again and again while this thread waits for another program's lock. True ends
/// the wait with `Cancelled`, and nothing of the transaction is stored. It is a pointer because MinGW cannot link an
/// inline thread-local that has a constructor.
inline thread_local const std::function<bool()>* cancelsLockWait = nullptr;

} // namespace durative
