#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/engine/text/train/learning.h"

#include <iostream>

namespace durative {
namespace {

constexpr std::string_view trainerUsage =
    "usage: train_text train CORPUS SEEDS WEIGHTS   write new weights\n"
    "       train_text validate CORPUS SEEDS        score by five-fold cross-validation\n"
    "       train_text score CORPUS                 score the weights that are built in\n";

int runTrainer(const std::vector<std::string>& arguments) {
    const auto asks = [&arguments](std::string_view job, std::size_t files) {
        return arguments.size() == files + 1 && arguments[0] == job;
    };
    const auto file = [&arguments](std::size_t place) { return readFile(pathFromUtf8(arguments[place])); };
    if (asks("train", 3)) {
        writeFile(pathFromUtf8(arguments[3]), trainWeights(readCorpus(file(1)), readSeeds(file(2))));
    } else if (asks("validate", 2)) {
        std::cout << crossValidate(readCorpus(file(1)), readSeeds(file(2))).table();
    } else if (asks("score", 1)) {
        TextScore score;
        score.add(readCorpus(file(1)), builtInTextWeights());
        std::cout << score.table();
    } else {
        std::cerr << trainerUsage;
        return 2;
    }
    return 0;
}

} // namespace
} // namespace durative

int main(int argc, char** argv) {
    try {
        return durative::runTrainer({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
