#include "tools/web/binding/call.h"

#include <new>

namespace pips::web {
namespace {

struct NamedCall {
  std::string_view name;
  Call* run;
};

constexpr NamedCall kCalls[]{
    {"about", call_about},       {"read", call_read},
    {"write", call_write},       {"rule", call_rule},
    {"dominoes", call_dominoes}, {"generate", call_generate},
    {"draw", call_draw},         {"count", call_count},
    {"hint", call_hint},         {"solve", call_solve},
    {"families", call_families}, {"odds", call_odds},
    {"inspect", call_inspect},   {"report", call_report},
    {"dump", call_dump},         {"why", call_why},
    {"time", call_time},         {"stages", call_stages},
    {"validate", call_validate}, {"screenshot", call_screenshot},
    {"estimate", call_estimate}, {"finish", call_finish},
    {"changes", call_changes},
};

Cell cell_in(const JsonValue& pair) {
  return {static_cast<int>(pair.children.at(0).integer), static_cast<int>(pair.children.at(1).integer)};
}

std::string failure(std::string_view message) {
  return JsonWriter().begin_object().field("error", message).end_object().text();
}

std::string answer(std::string_view name, std::string_view arguments) {
  try {
    JsonWriter json;
    find_named(std::span(kCalls), name, "call").run(Arguments(parse_json(arguments)), json.begin_object());
    return json.end_object().text();
  } catch (const std::bad_alloc&) {
    return failure("out of memory");
  } catch (const std::exception& error) {
    return failure(error.what());
  }
}

}  // namespace

bool Arguments::has(std::string_view name) const { return object_.find(name) != nullptr; }

const JsonValue& Arguments::operator[](std::string_view name) const {
  if (const JsonValue* member = object_.find(name)) return *member;
  throw InputError(format("'{}' is missing", name));
}

Cell Arguments::cell(std::string_view name) const { return cell_in((*this)[name]); }

std::vector<Cell> Arguments::cells(std::string_view name) const {
  std::vector<Cell> list;
  if (has(name))
    for (const JsonValue& pair : (*this)[name].children) list.push_back(cell_in(pair));
  return list;
}

Instance Arguments::position() const {
  Draft stored = unfinished();
  return make_instance(std::move(stored.puzzle), stored.placed);
}

Instance Arguments::puzzle() const { return make_instance(*position().puzzle); }

}  // namespace pips::web

// The answer is a JSON object, with `error` if the call failed. It lasts until the next call.
extern "C" const char* pips_call(const char* name, const char* arguments) {
  static std::string answer;
  answer = pips::web::answer(name, arguments);
  return answer.c_str();
}
