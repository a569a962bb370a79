#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "tools/render/figures.h"
#include "tools/render/terminal/canvas.h"

// The process's streams, signals and exit status. Any thread may call these.
namespace pips {

enum class ExitStatus : std::uint8_t { answered = 0, unsolvable = 1, bad_input = 2, stopped = 3 };

// Of two statuses in a batch, the one to exit with.
ExitStatus worse_of(ExitStatus one, ExitStatus other);

// Buffered standard output. A closed pipe ends the process quietly, and any other failure with a message.
void print(std::string_view text);
void flush_output();
// To standard output if the path is empty or `-`, and otherwise to a file, whole or not at all.
void write_output(const std::string& path, std::string_view text);

// To standard error: as it is, or as a line "pips: message".
void print_to_stderr(std::string_view text);
void print_message(std::string_view message);
// What to tell the user of a failure.
std::string message_of(const std::exception& error);
ExitStatus exit_status_of(const std::exception& error);
// A line on standard error that the next output of any kind wipes out.
void show_status_line(std::string_view text);
bool stderr_is_terminal();

// What standard output can show: color on a terminal, unless NO_COLOR is set.
TextStyle terminal_style();

// From now on Ctrl-C and SIGTERM raise the flag. If the process has not ended 3 s later, it is ended.
void catch_interrupts();
const std::atomic<bool>& interrupt_flag();

// While one lives, Ctrl-C ends the process at once. For work that has no partial result, and leaves nothing to clear
// up.
class ExitOnInterrupt {
 public:
  ExitOnInterrupt();
  ~ExitOnInterrupt();
  ExitOnInterrupt(const ExitOnInterrupt&) = delete;
  ExitOnInterrupt& operator=(const ExitOnInterrupt&) = delete;
};

// Runs a program's work, tells the user of what it throws, sends the rest of the output and returns how to exit.
template <class Work>
ExitStatus run_reporting_failure(const Work& work) {
  ExitStatus status = ExitStatus::answered;
  try {
    status = work();
  } catch (const std::exception& error) {
    print_message(message_of(error));
    status = exit_status_of(error);
  }
  print_to_stderr("");  // Also wipes any progress line.
  return interrupt_flag() ? worse_of(status, ExitStatus::stopped) : status;
}

}  // namespace pips
