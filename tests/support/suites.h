#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace durative::test {

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite that the first argument names, or all of them. Further arguments go to QtTest.
int runSuites(QStringList arguments);

} // namespace durative::test

#define DURATIVE_SUITE(Class, name)                                                                                    \
    const bool registered##Class = durative::test::registerSuite(name, [] { return std::make_unique<Class>(); })

#define COMPARE_NEAR(actual, expected, within)                                                                         \
    QVERIFY2(std::abs((actual) - (expected)) <= (within),                                                              \
             qPrintable(QString("%1 is not near %2").arg(actual, 0, 'g', 15).arg(expected, 0, 'g', 15)))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
