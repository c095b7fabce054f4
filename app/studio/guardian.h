#pragma once

#include <QProcess>

namespace durative {

/// The hidden first argument of a studio that only watches another.
inline constexpr const char* guardFlag = "--guard";

/// While it lives, a small process waits for this one to die, and then starts the studio with these arguments.
class Guardian {
public:
    explicit Guardian(const QStringList& arguments);
    ~Guardian();

private:
    QProcess _process;
};

/// All that such a process does. Its arguments are the program, the flag, and those to start with.
int guardStudio(int argc, char** argv);

} // namespace durative
