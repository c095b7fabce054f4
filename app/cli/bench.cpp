#include "app/cli/subcommand.h"

namespace durative {
Subcommand benchSubcommand() {
    return {"bench", "", {}, [] { return 2; }};
}

} // namespace durative
