#pragma once

#include <QString>

#include <functional>
#include <stdexcept>

namespace durative::test {

/// The message of what `attempt` throws, or nothing.
inline QString failureOf(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

} // namespace durative::test
