#pragma once

#include "core/base/diagnostic.h"

#include <map>

namespace durative {

/// Messages that may hold for thousands of lines. Each is reported once, at its first line, with its count.
class Remarks {
public:
    void warning(Origin origin, std::string message) { add(Severity::Warning, origin, std::move(message)); }
    void error(Origin origin, std::string message) { add(Severity::Error, origin, std::move(message)); }
    void reportTo(Diagnostics& diagnostics) const;

private:
    struct Tally {
        Severity severity = Severity::Warning;
        Origin first;
        std::size_t count = 0;
    };

    void add(Severity severity, Origin origin, std::string message);

    std::map<std::string, Tally> _tallies;
};

} // namespace durative
