#include "core/live/transport/line_player.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/uv/child_process.h"
#include "core/base/uv/folders.h"

namespace durative {

std::string LinePlayer::play(const LiveRun& run, const Line& line) {
    std::string problem;
    _playing.remove_if([&problem](std::future<std::string>& one) {
        const bool isOver = one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        problem = isOver ? one.get() : problem;
        return isOver;
    });
    const auto speak = [this, line, turn = ++_turn](const ActedRun& acted) {
        const Progress goesOn = [&](double) {
            if (_turn != turn)
                throw Cancelled();
        };
        std::string failure = speechProblem(*acted.character, line);
        try {
            const TemporaryFolder folder;
            const std::filesystem::path path = folder.path() / "line.wav";
            writeFile(path, wavBytes(soundtrack(sharedVoice(), *acted.character, {.lines = {line}}, acted.trace,
                                                line.at, line.end() + microsPerSecond / 4, goesOn)));
            outputOf(_program, {utf8Of(path)}, {}, goesOn);
        } catch (const Cancelled&) {
            failure.clear();
        } catch (const std::runtime_error& error) {
            failure = error.what();
        }
        return failure;
    };
    _playing.push_back(std::async(std::launch::async, speak, run.recent(line.end())));
    return problem;
}

} // namespace durative
