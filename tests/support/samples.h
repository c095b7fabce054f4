#pragma once

#include "core/engine/sim/trace.h"

#include <QProcessEnvironment>
#include <QStringList>
#include <QTemporaryDir>

#include <string>

namespace durative::test {

QString sourcePath(const QString& relative);
QString programPath(const QString& name);
QString actorPath();
std::string contentsOf(const QString& path);

/// Throws with the report where it is invalid.
Character characterFrom(const std::string& xml, const QString& location = {});
Character actor();
/// Of a character in the gallery, such as "companion".
QString galleryPath(const QString& name);
/// Wraps elements in a `<character>` that declares the impulse `a`, all on the first line.
std::string characterXml(const std::string& elements);

Trace traceOf(const Character& character, const Script& script, const std::string& preset = {});
/// Presses the character's buttons at random, `gap` seconds apart.
Script randomPresses(const Character& character, int count, double gap, unsigned seed = 1);
std::string scriptXml(const Script& script);

/// A folder that goes when the test ends.
class Scratch : public QTemporaryDir {
public:
    /// Returns the path.
    QString write(const QString& name, const std::string& bytes) const;
};

struct Finished {
    int status = -1;
    QString out;
    QString err;

    [[nodiscard]] QList<QStringList> rows() const;
};

Finished runProgram(const QString& path, const QStringList& arguments,
                    const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
Finished runCli(const QStringList& arguments);

} // namespace durative::test
