#include "tools/cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <stdexcept>

#include "pips/files.h"

namespace pips {
namespace {

constexpr std::size_t kOutputBufferSize = 1 << 16;
constexpr std::string_view kWipeLine = "\r\x1b[K";

std::mutex console_mutex;
std::string pending_output;
bool status_line_shown = false;
std::atomic<bool> interrupt_raised = false;
std::atomic<bool> nothing_to_save = false;

void wipe_status_line() {
  if (status_line_shown) write_all(STDERR_FILENO, kWipeLine);
  status_line_shown = false;
}

void write_to_stdout(std::string_view text) {
  if (text.empty()) return;
  wipe_status_line();
  if (write_all(STDOUT_FILENO, text)) return;
  if (errno == EPIPE) _exit(128 + SIGPIPE);
  write_all(STDERR_FILENO, format("pips: cannot write to stdout: {}\n", std::strerror(errno)));
  _exit(static_cast<int>(ExitStatus::bad_input));
}

void write_pending_output() {
  write_to_stdout(pending_output);
  pending_output.clear();
}

void exit_as_interrupted(int /*signal*/) { _exit(static_cast<int>(ExitStatus::stopped)); }

void raise_interrupt(int signal) {
  if (nothing_to_save) exit_as_interrupted(signal);
  if (!interrupt_raised.exchange(true)) alarm(3);
}

// With no SA_RESTART, so that a read from the keyboard ends too.
void handle_signal(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigaction(signal, &action, nullptr);
}

bool is_capable_terminal(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (terminal == nullptr || std::strcmp(terminal, "dumb") != 0);
}

}  // namespace

ExitStatus worse_of(ExitStatus one, ExitStatus other) {
  return one == ExitStatus::bad_input || other == ExitStatus::bad_input ? ExitStatus::bad_input : std::max(one, other);
}

void print(std::string_view text) {
  const std::lock_guard lock(console_mutex);
  if (pending_output.size() + text.size() > kOutputBufferSize) write_pending_output();
  if (text.size() > kOutputBufferSize) return write_to_stdout(text);
  pending_output += text;
}

void flush_output() {
  const std::lock_guard lock(console_mutex);
  write_pending_output();
}

void write_output(const std::string& path, std::string_view text) {
  if (path.empty() || path == "-") return print(text);
  write_file(path, text);
}

void print_to_stderr(std::string_view text) {
  const std::lock_guard lock(console_mutex);
  write_pending_output();
  wipe_status_line();
  write_all(STDERR_FILENO, text);
}

void print_message(std::string_view message) {
  std::string text = "pips: ";
  for (const std::string_view line : split(message, '\n')) (text += printable(line)) += '\n';
  print_to_stderr(text);
}

std::string message_of(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "out of memory";
  if (dynamic_cast<const std::logic_error*>(&error) != nullptr) return format("internal error: {}", error.what());
  return error.what();
}

ExitStatus exit_status_of(const std::exception& error) {
  return interrupt_raised || dynamic_cast<const Stopped*>(&error) != nullptr ? ExitStatus::stopped
                                                                             : ExitStatus::bad_input;
}

void show_status_line(std::string_view text) {
  const std::lock_guard lock(console_mutex);
  write_pending_output();
  write_all(STDERR_FILENO, format("{}{}", kWipeLine, text));
  status_line_shown = !text.empty();
}

bool stderr_is_terminal() { return is_capable_terminal(STDERR_FILENO); }

TextStyle terminal_style() {
  TextStyle style;
  if (!is_capable_terminal(STDOUT_FILENO)) return style;
  const char* no_color = std::getenv("NO_COLOR");
  style.color = no_color == nullptr || no_color[0] == '\0';
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) style.width = size.ws_col;
  return style;
}

void catch_interrupts() {
  handle_signal(SIGINT, raise_interrupt);
  handle_signal(SIGTERM, raise_interrupt);
  handle_signal(SIGALRM, exit_as_interrupted);
  handle_signal(SIGXFSZ, SIG_IGN);  // So that a file past the size limit is a failed write like any other.
}

const std::atomic<bool>& interrupt_flag() { return interrupt_raised; }

ExitOnInterrupt::ExitOnInterrupt() {
  nothing_to_save = true;
  if (interrupt_raised) exit_as_interrupted(SIGINT);
}

ExitOnInterrupt::~ExitOnInterrupt() { nothing_to_save = false; }

}  // namespace pips
