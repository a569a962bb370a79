// pips-mpi: `pips count` on the ranks of an MPI job. Only rank 0 reads files and prints.
#include "tools/cli/search_steps.h"
#include "tools/helpers/mpi_count.h"

namespace pips::mpi {
namespace {

constexpr Command kMpiCommand{"pips-mpi", "Count the solutions exactly, on every rank of an MPI job",
                              "mpirun -n 2 pips-mpi docs/examples/daily.json", nullptr};

// Nothing if there is no more to do, as after --help.
std::optional<CommonFlags> parse_flags(std::span<char* const> arguments) {
  CommonFlags flags;
  flags.threads = 1;  // mpirun starts a rank for each core.
  CommandLine line(kMpiCommand, arguments);
  flags.add_inputs(line);
  flags.add_search(line);
  flags.add_json(line);
  return line.parse() ? std::optional(flags) : std::nullopt;
}

ExitStatus count_inputs(const Post& post, const CommonFlags& flags) {
  const Pipeline pipeline = parse_pipeline(flags.passes, Goal::all_solutions);
  const Backend engine = find_splitting_backend(flags.backend);
  Backend shared = engine;
  shared.search = [&](const Module& module, const Request& request) {
    return lead_count(post, engine, module, request);
  };
  const auto count = [&](Job& job) {
    job.request.task = Task::count;
    const Compiled compiled = compile_logged(job.instance, pipeline);
    const Answer answer = search_logged(job, compiled, shared);
    job.print(flags.json ? answer_line(job, compiled, shared, answer)
                         : heading_of(job.instance) + count_in_words(answer.outcome) + '\n');
    flush_output();
    return exit_status_of(answer.outcome.status);
  };
  return run_batch(flags, count, Schedule::one_by_one);
}

ExitStatus lead(const Post& post, std::span<char* const> arguments) {
  const ExitStatus status = run_reporting_failure([&] {
    const std::optional<CommonFlags> flags = parse_flags(arguments);
    return flags ? count_inputs(post, *flags) : ExitStatus::answered;
  });
  post.send_to_others(Subject::cover);
  return status;
}

// The flags are read only once a cover has come, by when rank 0 has found them good.
ExitStatus follow(const Post& post, std::span<char* const> arguments) {
  for (std::string dump; !(dump = Post::await(0, Subject::cover)).empty();) {
    const CommonFlags flags = parse_flags(arguments).value();
    join_count(post, find_splitting_backend(flags.backend), dump, flags.request(Task::count));
  }
  return ExitStatus::answered;
}

}  // namespace
}  // namespace pips::mpi

int main(int count, char** arguments) {
  using namespace pips;
  return static_cast<int>(run_reporting_failure([&] {
    const mpi::Post post;
    catch_interrupts();
    const std::span<char* const> all(arguments, count);
    return post.rank() == 0 ? mpi::lead(post, all) : mpi::follow(post, all);
  }));
}
