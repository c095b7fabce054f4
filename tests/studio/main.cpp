#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

int main(int argc, char** argv) {
    const durative::test::TestApplication application(argc, argv);
    return durative::test::runSuites(QCoreApplication::arguments());
}
