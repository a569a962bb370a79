#include "backends/outside/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <utility>

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/text.h"

extern char** environ;

namespace pips {
namespace {

namespace fs = std::filesystem;

constexpr int kMillisecondsBetweenPolls = 2;
constexpr std::size_t kLongestErrors = 1000;
constexpr std::size_t kLongestOutput = std::size_t{1} << 30;  // Held at one time.

int checked_call(int result, std::string_view action) {
  if (result < 0) throw InputError(format("cannot {}: {}", action, std::strerror(errno)));
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() { close(); }
  operator int() const { return number_; }
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

// Where a pipe cannot be opened close-on-exec in one step, another thread's child must not inherit it in between.
std::mutex forking;

Pipe open_pipe() {
  std::array<int, 2> ends{};
#ifdef __linux__
  checked_call(pipe2(ends.data(), O_CLOEXEC), "open a pipe");
#else
  const std::lock_guard lock(forking);
  checked_call(pipe(ends.data()), "open a pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#endif
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

class ScratchFolder {
 public:
  ScratchFolder() {
    const char* base = std::getenv("TMPDIR");
    path_ = format("{}/pips-XXXXXX", base != nullptr && *base != '\0' ? base : "/tmp");
    checked_call(mkdtemp(path_.data()) == nullptr ? -1 : 0, "make the folder " + path_);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const std::string& path() const { return path_; }

  // Files in place of pipes mean that neither side ever waits for the other to read.
  Descriptor nameless_file() const {
    std::string name = path_ + "/XXXXXX";
    const int number = checked_call(mkostemp(name.data(), O_CLOEXEC), "make a file in " + path_);
    unlink(name.c_str());
    return Descriptor(number);
  }

 private:
  std::string path_;
};

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

// A process and whatever it starts, which end with this object.
class ProcessGroup {
 public:
  ProcessGroup(const ChildCommand& command, const ScratchFolder& scratch, std::array<int, 3> streams) {
    std::vector<std::string> words{command.program};
    words.insert(words.end(), command.arguments.begin(), command.arguments.end());
    std::vector<std::string> settings{"TMPDIR=" + scratch.path()};
    for (char** setting = environ; *setting != nullptr; ++setting)
      if (!std::string_view(*setting).starts_with("TMPDIR=")) settings.emplace_back(*setting);
    const std::vector<char*> arguments = null_terminated(words);
    const std::vector<char*> environment = null_terminated(settings);

    Pipe report = open_pipe();  // A successful exec closes it; a failed one sends errno.
    std::unique_lock lock(forking);
    leader_ = checked_call(fork(), "start " + words[0]);
    if (leader_ == 0) become(arguments.data(), environment.data(), streams, report.writer);
    lock.unlock();
    report.writer.close();
    int error = 0;
    while (read(report.reader, &error, sizeof error) < 0 && errno == EINTR) continue;
    if (error == 0) return;
    end();
    throw InputError(format("cannot start {}: {}", words[0], std::strerror(error)));
  }
  ProcessGroup(const ProcessGroup&) = delete;
  ~ProcessGroup() { end(); }

  // The leader is not reaped, so the group's id stays ours until `end`.
  bool leader_has_exited() const {
    siginfo_t info{};
    return waitid(P_PID, leader_, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
  }

  // Returns the leader's wait status.
  int end() {
    int status = 0;
    if (leader_ == 0) return status;
    kill(-leader_, SIGKILL);
    while (waitpid(leader_, &status, 0) < 0 && errno == EINTR) continue;
    leader_ = 0;
    return status;
  }

 private:
  [[noreturn]] static void become(char* const* arguments, char* const* environment, std::array<int, 3> streams,
                                  int report) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    std::signal(SIGPIPE, SIG_DFL);
    for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
    execve(arguments[0], arguments, environment);
    const int error = errno;
    _exit(write(report, &error, sizeof error) < 0 ? 126 : 127);
  }

  pid_t leader_ = 0;
};

// Hands over the complete lines and keeps the rest. The first `searched` bytes hold no newline.
bool take_lines(const ChildCommand& command, std::string& pending, std::size_t searched) {
  std::size_t start = 0;
  for (std::size_t end = pending.find('\n', searched); end != std::string::npos; end = pending.find('\n', start)) {
    std::string_view line(pending.data() + start, end - start);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!command.on_line(line)) return false;
    start = end + 1;
  }
  pending.erase(0, start);
  return true;
}

// Returns whether the child came to its own end.
bool read_output(const ChildCommand& command, const ProcessGroup& group, int stream, std::string& output) {
  std::array<char, 1 << 16> buffer;
  pollfd watched{stream, POLLIN, 0};
  for (bool exited = false;; exited = group.leader_has_exited()) {
    if (command.stop.reached()) return false;
    if (poll(&watched, 1, exited ? 0 : kMillisecondsBetweenPolls) <= 0) {
      if (exited) break;
      continue;
    }
    const ssize_t size = read(stream, buffer.data(), buffer.size());
    if (size == 0) watched.fd = -1;
    if (size <= 0) continue;
    if (output.size() > kLongestOutput) throw InputError(format("{} printed over 1 GiB", command.program.string()));
    output.append(buffer.data(), size);
    if (command.on_line && !take_lines(command, output, output.size() - size)) return false;
  }
  return !command.on_line || output.empty() || take_lines(command, output += '\n', 0);
}

std::string tail_of_file(int file) {
  const off_t size = lseek(file, 0, SEEK_END);
  std::string tail(std::min<off_t>(size, kLongestErrors), '\0');
  tail.resize(checked_call(pread(file, tail.data(), tail.size(), size - tail.size()), "read a child's errors"));
  tail.erase(tail.find_last_not_of(" \r\n") + 1);
  return tail;
}

// Empty if the system does not tell.
fs::path own_executable() {
  std::error_code ignored;
#ifdef __APPLE__
  std::array<char, PATH_MAX> path{};
  std::uint32_t size = path.size();
  return _NSGetExecutablePath(path.data(), &size) == 0 ? fs::canonical(path.data(), ignored) : fs::path();
#else
  return fs::read_symlink("/proc/self/exe", ignored);
#endif
}

bool is_executable_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

ChildResult run_child(const ChildCommand& command) {
  const ScratchFolder scratch;
  const Descriptor input = scratch.nameless_file();
  const Descriptor errors = scratch.nameless_file();
  for (std::size_t done = 0; done < command.input.size();) {
    const std::string_view piece = command.input.substr(done, 1 << 24);
    done += checked_call(pwrite(input, piece.data(), piece.size(), done), "write to " + scratch.path());
  }
  Pipe output = open_pipe();
  ProcessGroup group(command, scratch, {input, output.writer, errors});
  output.writer.close();

  ChildResult result;
  result.cut_short = !read_output(command, group, output.reader, result.output);
  const int status = group.end();
  result.errors = tail_of_file(errors);
  if (!result.cut_short && status != 0) {
    result.failure = WIFEXITED(status) ? format("exited with status {}", WEXITSTATUS(status))
                                       : format("crashed ({})", strsignal(WTERMSIG(status)));
  }
  return result;
}

void throw_if_failed(std::string_view program, const ChildResult& result) {
  if (!result.failure) return;
  throw InputError(
      format("{} {}{}{}", program, *result.failure, result.errors.empty() ? "" : ": ", printable(result.errors)));
}

std::optional<fs::path> find_helper(std::string_view name) {
  const fs::path folder = own_executable().parent_path();
  if (folder.empty()) return std::nullopt;
  for (const fs::path& path : {folder / name, folder.parent_path() / "libexec" / "pips" / name})
    if (is_executable_file(path)) return path;
  return std::nullopt;
}

std::optional<fs::path> find_program(std::string_view name) {
  const char* setting = std::getenv("PATH");
  for (std::string_view rest = setting != nullptr ? setting : ""; !rest.empty();) {
    const fs::path folder = rest.substr(0, rest.find(':'));
    if (!folder.empty() && is_executable_file(folder / name)) return folder / name;
    rest.remove_prefix(std::min(folder.native().size() + 1, rest.size()));
  }
  return std::nullopt;
}

}  // namespace pips
