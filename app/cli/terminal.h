#pragma once

#include "core/base/csv.h"
#include "core/base/platform.h"
#include "core/base/progress.h"

#include <functional>
#include <optional>
#include <string>

namespace durative {

// Exit statuses.
inline constexpr int brokenContract = 1;
inline constexpr int badInput = 2;
inline constexpr int interrupted = 130;

bool isTerminal(int descriptor);

/// From now on, Ctrl+C and SIGTERM only ask the work to stop. They also end this thread's waits for a database.
void catchStopSignals();
bool isStopRequested();

/// Gives `produce` a sink to the file, or to standard output without one, and a progress. The progress shows on a
/// terminal once the work has taken a second, and Ctrl+C cancels through it. A file appears whole or not at all.
void writeOutput(const std::optional<std::string>& path,
                 const std::function<void(const TextSink&, const Progress&)>& produce);

/// The same for a text that is ready.
void print(std::string_view text, const std::optional<std::string>& path = {});

/// Gives `work` such a progress, for work whose result is written afterwards.
void withProgress(const std::function<void(const Progress&)>& work);

/// The result of `work(arguments..., progress)`, with such a progress.
template <class Work, class... Arguments>
auto awaited(const Work& work, Arguments&&... arguments) {
    std::optional<std::invoke_result_t<const Work&, Arguments..., const Progress&>> result;
    withProgress(
        [&](const Progress& progress) { result.emplace(work(std::forward<Arguments>(arguments)..., progress)); });
    return std::move(result).value();
}

/// "1 file", "2 files"
std::string countOf(std::size_t count, std::string_view noun);

} // namespace durative
