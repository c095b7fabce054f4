#include "core/face/head/sculpt/assembly.h"

#include <fstream>
#include <iostream>
#include <map>

int main(int argc, char** argv) {
    using namespace durative;
    const std::map<std::string, Look> looks{{"youth", Look::Youth}, {"man", Look::Man}, {"woman", Look::Woman}};
    if (argc != 3 || !looks.contains(argv[1])) {
        std::cerr << "usage: sculpt_head youth|man|woman FILE\n";
        return 2;
    }
    const std::string bytes = packHead(sculpt::assembleHead(sculpt::designOf(looks.at(argv[1]))));
    if (!(std::ofstream(argv[2], std::ios::binary) << bytes << std::flush)) {
        std::cerr << "cannot write " << argv[2] << "\n";
        return 1;
    }
    return 0;
}
