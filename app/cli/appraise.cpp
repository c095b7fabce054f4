#include "app/cli/subcommand.h"

namespace durative {
Subcommand appraiseSubcommand() {
    return {"appraise", "", {}, [] { return 2; }};
}

} // namespace durative
