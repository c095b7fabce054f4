#include "core/face/head/sculpt/assembly.h"

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    using namespace durative;
    const auto* const name = argc == 3 ? std::ranges::find(lookNames, argv[1]) : lookNames.end();
    if (name == lookNames.end()) {
        std::cerr << "usage: sculpt_head LOOK FILE\n";
        return 2;
    }
    const std::string bytes =
        packHead(sculpt::assembleHead(sculpt::designOf(static_cast<Look>(name - lookNames.begin()))));
    if (!(std::ofstream(argv[2], std::ios::binary) << bytes << std::flush)) {
        std::cerr << "cannot write " << argv[2] << "\n";
        return 1;
    }
    return 0;
}
