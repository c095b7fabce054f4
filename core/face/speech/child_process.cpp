#include "core/face/speech/child_process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace durative {
namespace {

constexpr int patienceMilliseconds = 20'000;

class Pipe {
public:
    Pipe() {
        if (pipe2(_ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
    }
    ~Pipe() {
        close(_ends[0]);
        closeWriteEnd();
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    [[nodiscard]] int readEnd() const { return _ends[0]; }
    [[nodiscard]] int writeEnd() const { return _ends[1]; }
    void closeWriteEnd() {
        if (_ends[1] >= 0)
            close(std::exchange(_ends[1], -1));
    }

private:
    std::array<int, 2> _ends{};
};

pid_t spawn(std::vector<std::string> command, int input, int output) {
    std::vector<char*> pointers(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i)
        pointers[i] = command[i].data();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
    return child;
}

/// False where the other end falls silent without closing.
bool readAll(int descriptor, std::string& bytes) {
    std::array<char, 65'536> buffer{};
    for (;;) {
        pollfd waiting{.fd = descriptor, .events = POLLIN};
        const int ready = poll(&waiting, 1, patienceMilliseconds);
        if (ready == 0)
            return false;
        const ssize_t count = ready < 0 ? -1 : read(descriptor, buffer.data(), buffer.size());
        if (count > 0)
            bytes.append(buffer.data(), count);
        else if (count == 0 || errno != EINTR)
            return count == 0;
    }
}

} // namespace

std::filesystem::path besideThisProgram(std::string_view name) {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / name;
}

std::string outputOf(const std::filesystem::path& program, std::vector<std::string> arguments, std::string_view input) {
    Pipe in;
    Pipe out;
    // Written before the child starts, so that its early end cannot raise SIGPIPE here.
    fcntl(in.writeEnd(), F_SETFL, O_NONBLOCK);
    if (write(in.writeEnd(), input.data(), input.size()) != std::ssize(input))
        throw std::runtime_error(fmt::format("the text is too long for {}", program.string()));
    in.closeWriteEnd();
    arguments.insert(arguments.begin(), program.string());
    const pid_t child = spawn(std::move(arguments), in.readEnd(), out.writeEnd());
    out.closeWriteEnd();

    std::string bytes;
    const bool finished = readAll(out.readEnd(), bytes);
    if (!finished)
        kill(child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFSIGNALED(status))
        throw std::runtime_error(fmt::format("{} {}", program.string(), finished ? "crashed" : "stopped answering"));
    return bytes;
}

} // namespace durative
