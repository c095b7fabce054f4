#pragma once

#include <functional>

namespace durative {

/// From now on SIGTERM, SIGINT and SIGHUP end the program only after `last` has run on this thread. They wait for no
/// background work, and for `last` no more than some seconds. One that the program was started to ignore stays ignored.
void runBeforeTermination(std::function<void()> last);

} // namespace durative
