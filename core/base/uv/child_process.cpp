#include "core/base/uv/child_process.h"

#include "core/base/paths.h"
#include "core/base/uv/event_loop.h"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace durative {
namespace {

struct ChildProcess {
    std::string output;
    bool isOutputOpen = true;
    bool isRunning = false;
    bool hasCrashed = false;
    std::array<char, 1 << 16> room{};
    uv_process_t process{};
    uv_pipe_t pipe{};
    EventLoop loop;

    ~ChildProcess() {
        if (isRunning)
            uv_process_kill(&process, SIGKILL);
        while (isRunning)
            loop.turn(std::chrono::seconds(1));
    }

    /// Returns libuv's error. It is all written before the child starts, whose early end thus raises no SIGPIPE here.
    int start(std::vector<std::string> command, std::string input) {
        std::array<uv_file, 2> ends{};
        if (const int error = uv_pipe(ends.data(), 0, 0))
            return error;
        uv_fs_t request;
        const uv_buf_t bytes = uv_buf_init(input.data(), static_cast<unsigned>(input.size()));
        const int written = uv_fs_write(loop.get(), &request, ends[1], &bytes, 1, -1, nullptr);
        uv_fs_close(loop.get(), &request, ends[1], nullptr);
        const int error = written < 0 ? written : spawn(command, ends[0]);
        uv_fs_close(loop.get(), &request, ends[0], nullptr);
        return error;
    }

    int spawn(std::vector<std::string>& command, uv_file input) {
        std::vector<char*> words(command.size() + 1);
        for (std::size_t i = 0; i < command.size(); ++i)
            words[i] = command[i].data();
        uv_pipe_init(loop.get(), &pipe, 0);
        process.data = pipe.data = this;
        auto* stream = reinterpret_cast<uv_stream_t*>(&pipe);
        std::array<uv_stdio_container_t, 3> streams{
            {{UV_INHERIT_FD, {.fd = input}},
             {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE), {.stream = stream}},
             {UV_IGNORE}}};
        const uv_process_options_t options{.exit_cb = noteExit,
                                           .file = words[0],
                                           .args = words.data(),
                                           .flags = UV_PROCESS_WINDOWS_HIDE,
                                           .stdio_count = streams.size(),
                                           .stdio = streams.data()};
        const int error = uv_spawn(loop.get(), &process, &options);
        isRunning = error == 0;
        return error != 0 ? error : uv_read_start(stream, offerRoom, keepOutput);
    }

    static void offerRoom(uv_handle_t* handle, std::size_t /*wanted*/, uv_buf_t* buffer) {
        auto& child = *static_cast<ChildProcess*>(handle->data);
        *buffer = uv_buf_init(child.room.data(), child.room.size());
    }

    static void keepOutput(uv_stream_t* stream, ssize_t size, const uv_buf_t* buffer) {
        auto& child = *static_cast<ChildProcess*>(stream->data);
        child.isOutputOpen = size >= 0;
        if (size > 0)
            child.output.append(buffer->base, size);
    }

    static void noteExit(uv_process_t* ended, std::int64_t /*status*/, int signal) {
        auto& child = *static_cast<ChildProcess*>(ended->data);
        child.isRunning = false;
        child.hasCrashed = signal != 0;
    }
};

} // namespace

std::filesystem::path besideThisProgram(std::string_view name) {
    std::array<char, 1 << 15> own{};
    std::size_t size = own.size();
    return pathFromUtf8(uv_exepath(own.data(), &size) == 0 ? own.data() : "").parent_path() / pathFromUtf8(name);
}

std::string outputOf(const std::filesystem::path& program, std::vector<std::string> arguments, std::string_view input,
                     const Progress& progress) {
    constexpr std::size_t leastPipeBytes = 4096;
    constexpr std::chrono::seconds longestSilence(20);
    constexpr std::chrono::milliseconds pause(100);
    const std::string name = utf8Of(program);
    if (input.size() > leastPipeBytes)
        throw std::runtime_error(fmt::format("the text is too long for {}", name));
    arguments.insert(arguments.begin(), name);
    ChildProcess child;
    if (const int error = child.start(std::move(arguments), std::string(input))) {
        const std::string message = fmt::format("cannot run {}: {}", name, uv_strerror(error));
        if (error == UV_ENOENT)
            throw NoSuchProgram(message);
        throw std::runtime_error(message);
    }

    bool answers = true;
    for (std::chrono::milliseconds silence{}; answers && (child.isRunning || child.isOutputOpen);) {
        silence = child.loop.turn(pause) ? std::chrono::milliseconds() : silence + pause;
        answers = silence < longestSilence;
        if (progress)
            progress(0);
    }
    if (!answers || child.hasCrashed)
        throw std::runtime_error(fmt::format("{} {}", name, answers ? "crashed" : "stopped answering"));
    return std::move(child.output);
}

} // namespace durative
