#include "image/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "files/descriptor.hpp"

namespace sudokusnap::image {
namespace {

constexpr std::size_t kPipeBytes = 64 << 10;  // What a pipe holds, and so the most that one read can give.

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

// Closed on exec, so that a program started by another thread cannot hold it open.
Pipe open_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// Never leaves its process behind.
class Child {
 public:
  Child() = default;
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (id_ == 0) return;
    ::kill(id_, SIGKILL);
    wait();
  }

  // Returns an error number, or 0. `streams` become standard input, output and error.
  int start(std::vector<std::string>& arguments, const std::array<int, 3>& streams) {
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; ++i) posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    // Whatever the caller blocks or ignores, Ctrl-C and a closed pipe must end the child.
    sigset_t signals;
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const int error = ::posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
    if (error != 0) id_ = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
  }

  // Whether it ended well.
  bool wait() {
    int status = 0;
    while (::waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
    id_ = 0;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
  }

 private:
  pid_t id_ = 0;
};

// Reads what is waiting, keeps it while `text` is within `limit`, and closes the pipe at its end.
void drain(Descriptor& pipe, std::string& text, std::size_t limit) {
  std::array<char, kPipeBytes> buffer;
  const ssize_t count = ::read(pipe.number(), buffer.data(), buffer.size());
  if (count > 0 && text.size() <= limit) text.append(buffer.data(), count);
  if (count == 0 || (count < 0 && errno != EINTR)) pipe.close();
}

}  // namespace

ProcessResult run_process(std::vector<std::string> arguments, int input, const ProcessLimits& limits) {
  using Clock = std::chrono::steady_clock;
  Pipe output = open_pipe();
  Pipe errors = open_pipe();
  Child child;
  const int error = child.start(arguments, {input, output.writer.number(), errors.writer.number()});
  if (error == ENOENT || error == EACCES) return {ProcessResult::End::not_installed};
  if (error != 0) throw std::system_error(error, std::generic_category());
  output.writer.close();
  errors.writer.close();

  ProcessResult result;
  const auto deadline = Clock::now() + limits.time;
  while (output.reader.number() >= 0 || errors.reader.number() >= 0) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    if (left <= 0 || result.output.size() > limits.output_bytes) return {ProcessResult::End::over_limit};
    std::array<pollfd, 2> waiting{{{output.reader.number(), POLLIN}, {errors.reader.number(), POLLIN}}};
    if (::poll(waiting.data(), waiting.size(), static_cast<int>(left)) <= 0) continue;
    if (waiting[0].revents != 0) drain(output.reader, result.output, limits.output_bytes);
    if (waiting[1].revents != 0) drain(errors.reader, result.errors, kPipeBytes);
  }
  if (child.wait()) result.end = ProcessResult::End::succeeded;
  return result;
}

}  // namespace sudokusnap::image
