#include "tools/helpers/serve.h"

#include <cstdio>
#include <cstdlib>
#include <exception>

#include "pips/files.h"

namespace pips {
namespace {

bool say(const std::string& line) { return std::puts(line.c_str()) >= 0 && std::fflush(stdout) == 0; }

}  // namespace

int serve(int argc, char** argv, const std::string& version, Engine engine) {
  const std::string_view word = argc > 1 ? argv[1] : "";
  if (word == "version") return say("version " + version) ? 0 : 2;
  if (word != "first" && word != "count" && word != "enumerate") {
    std::fprintf(stderr, "usage: %s first|count|enumerate [THREADS] < DUMP\n       %s version\n", argv[0], argv[0]);
    return 2;
  }
  try {
    answer_dump(read_file("-", SIZE_MAX), find_task(word), argc > 2 ? std::max(std::atoi(argv[2]), 1) : 1, engine, say);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

}  // namespace pips
