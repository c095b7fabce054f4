#pragma once

#include "core/engine/mind/mind_log.h"
#include "core/engine/run.h"
#include "tests/support/samples.h"

namespace durative::test {

QString examplePath(const QString& name);
QString mindFixturePath();

/// Of one of the character's scripts, by default its first. The character must outlive it.
Run runOf(const Character& character, const std::string& script = {}, const Memories& memories = {});

/// A line for each event, note and activation, to compare lives by.
std::string journalOf(const Happenings& happened);

} // namespace durative::test
