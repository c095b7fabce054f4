#include "tests/support/suites.h"

int main(int argc, char** argv) {
    const QCoreApplication app(argc, argv);
    return durative::test::runSuites(QCoreApplication::arguments());
}
