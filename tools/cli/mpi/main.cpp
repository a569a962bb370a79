// pips-mpi: `pips count` on the ranks of an MPI job. Only rank 0 reads files and prints.
#include "tools/cli/batch.h"
#include "tools/cli/mpi/count.h"
#include "tools/render/answers.h"

namespace pips::mpi {
namespace {

constexpr Command kMpiCommand{"pips-mpi", "Count the solutions exactly, on every rank of an MPI job",
                              "mpirun -n 2 pips-mpi docs/examples/daily.json", nullptr};

// Nothing if there is no more to do, as after --help.
std::optional<CommonFlags> parse_flags(std::span<char* const> arguments) {
  CommonFlags flags;
  flags.search.threads = 1;  // mpirun starts a rank for each core.
  CommandLine line(kMpiCommand, arguments);
  flags.add_inputs(line);
  flags.add_search(line);
  flags.add_json(line);
  return line.parse() ? std::optional(flags) : std::nullopt;
}

ExitStatus count_inputs(const Communicator& world, const CommonFlags& flags) {
  validate({.task = Task::count, .shard = Shard{1, 1}}, flags.settings());  // The backend must be able to split.
  const auto count = [&](Job& job) {
    const auto on_every_rank = [&](const std::string& dump, const StopCondition& stop) {
      return lead_count(world, dump, job.settings, stop);
    };
    const Answer answer = even_if_stopped([&] { return count_elsewhere(job.instance, job.settings, on_every_rank); });
    job.print(AnswerPrinter(job.instance, flags.json).count(flags.search.backend, answer));
    flush_output();
    return exit_status_of(answer.status);
  };
  return run_batch(flags, count, Schedule::one_by_one);
}

ExitStatus lead(const Communicator& world, std::span<char* const> arguments) {
  const ExitStatus status = run_reporting_failure([&] {
    const std::optional<CommonFlags> flags = parse_flags(arguments);
    return flags ? count_inputs(world, *flags) : ExitStatus::answered;
  });
  world.send_to_others(Tag::cover);
  return status;
}

// The flags are read only once a cover has come, by when rank 0 has found them good.
ExitStatus follow(const Communicator& world, std::span<char* const> arguments) {
  for (std::string dump; !(dump = Communicator::await(0, Tag::cover)).empty();)
    join_count(world, dump, parse_flags(arguments).value().settings());
  return ExitStatus::answered;
}

}  // namespace
}  // namespace pips::mpi

int main(int count, char** arguments) {
  using namespace pips;
  return static_cast<int>(run_reporting_failure([&] {
    const mpi::Communicator world;
    catch_interrupts();
    const std::span<char* const> all(arguments, count);
    return world.rank() == 0 ? mpi::lead(world, all) : mpi::follow(world, all);
  }));
}
