#pragma once

#include <string_view>

#include "pips/json.h"
#include "tools/render/figures.h"

// The page's calls into the library. src/calls.ts gives the JSON that each one takes and answers.
namespace pips::web {

// A tab has less memory than a process. No search has a deadline, since the page cancels one by ending its worker.
inline constexpr std::size_t kPageMemory = std::size_t{256} << 20;
inline SearchSettings page_settings() { return {.memory = kPageMemory}; }

// A call's arguments. Asking for one that is missing throws an InputError.
class Arguments {
 public:
  explicit Arguments(const JsonValue& object) : object_(object) {}

  bool has(std::string_view name) const;
  const JsonValue& operator[](std::string_view name) const;
  Cell cell(std::string_view name) const;
  std::vector<Cell> cells(std::string_view name) const;

  // The argument `puzzle`, as far as it has been entered.
  Draft unfinished() const { return read_editor_puzzle((*this)["puzzle"]); }
  // The same if it is valid, with its placed dominoes or without.
  Instance position() const;
  Instance puzzle() const;

 private:
  const JsonValue& object_;
};

// Each adds members to an open object.
using Call = void(const Arguments& arguments, JsonWriter& json);

Call call_about, call_read, call_validate, call_write, call_rule, call_dominoes, call_generate, call_draw;  // enter.cpp
Call call_count, call_hint, call_solve, call_families, call_odds;                                           // play.cpp
Call call_stages, call_inspect, call_report, call_dump, call_why, call_time;  // inspect.cpp
Call call_finish, call_changes;                                               // construct.cpp
Call call_estimate;                                                           // estimate.cpp
Call call_screenshot;                                                         // screenshot.cpp

}  // namespace pips::web
