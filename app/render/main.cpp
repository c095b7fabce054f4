#include "app/render/film_flags.h"

int main(int argc, char** argv) {
    using namespace durative;
    return runSubcommands(
        "durative-render", "Pictures, videos and stimulus sets of a Durative character.",
        {stillSubcommand(), sheetSubcommand(), expressionsSubcommand(), videoSubcommand(), clipsSubcommand()}, argc,
        argv);
}
