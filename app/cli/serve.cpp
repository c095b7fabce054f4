#include "app/cli/subcommand.h"

namespace durative {
Subcommand serveSubcommand() {
    return {"serve", "", {}, [] { return 2; }};
}

} // namespace durative
