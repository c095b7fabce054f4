#include "tests/support/suites.h"

#include <map>

namespace durative::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(name, std::move(make)).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace durative::test
