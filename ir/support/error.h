#pragma once

#include <stdexcept>

namespace pips {

// A fault in what the user gave: a file, a flag, or a job past a limit. The message gives the place and the cause;
// whoever knows the file's name puts it in front.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace pips
