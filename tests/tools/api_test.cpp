#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include <climits>

#include "frontend/lower.h"
#include "ir/dump.h"
#include "ir/support/text.h"
#include "pips/check.h"
#include "pips/cluster.h"
#include "pips/exact_cover.h"
#include "pips/files.h"
#include "pips/generate.h"
#include "pips/hints.h"
#include "pips/inspect.h"
#include "pips/json.h"
#include "pips/names.h"
#include "pips/passes.h"
#include "pips/puzzle.h"
#include "pips/solver.h"
#include "pips/stream.h"
#include "tests/support/backend_checks.h"
#include "tests/support/random_instances.h"
#include "tools/lib/search/run.h"

namespace pips::testing {
namespace {

// The colors are far from dense, as a caller's may be.
ExactCover built_through_api(const Cover& cover) {
  ExactCover built;
  for (const ItemId id : cover.item_ids()) {
    const Item& item = cover.item(id);
    EXPECT_EQ(item.primary ? built.add_primary_item(item.low, item.high) : built.add_secondary_item(), id);
  }
  for (const OptionId option : cover.options()) {
    std::vector<ItemUse> uses;
    for (const Entry entry : cover.entries(option))
      uses.push_back(entry.color() != 0 ? colored(entry.item, (entry.color() - 2) * 100'000'000)
                                        : weighted(entry.item, entry.weight()));
    built.add_option(uses);
  }
  return built;
}

SelectionVisitor gather_into(SolutionSet& solutions) {
  return [&solutions](const Selection& selection) {
    solutions.emplace(selection.begin(), selection.end());
    return true;
  };
}

Cover without_gaps(const Cover& cover) {
  Cover packed;
  for (const ItemId id : cover.item_ids()) packed.add_item(cover.item(id));
  for (const OptionId option : cover.options()) packed.add_option(cover.entries(option));
  return packed;
}

TEST(Api, ACoverAndItsDiagramAgreeWithBruteForce) {
  std::mt19937_64 random(1);
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Cover plain = without_gaps(random_cover(seed, 9));
    const SolutionSet expected = brute_force(plain);
    const ExactCover cover = built_through_api(plain);
    const SolutionDiagram diagram = cover.diagram({.passes = seed % 2 == 0 ? "default" : "probe"});
    EXPECT_EQ(cover.count_solutions().to_uint64(), expected.size());
    EXPECT_EQ(diagram.count().to_uint64(), expected.size());
    EXPECT_EQ(ExactCover(print_dump(bare_module(plain)), CoverFormat::mccw).count_solutions(), diagram.count());

    for (const std::optional<Selection>& one : {cover.solve(), diagram.sample(random)})
      EXPECT_TRUE(one ? expected.contains({one->begin(), one->end()}) : expected.empty());
    SolutionSet searched;
    SolutionSet walked;
    cover.for_each_solution(gather_into(searched), {.backend = "mccw"});
    diagram.for_each_solution(gather_into(walked));
    EXPECT_EQ(searched, expected);
    EXPECT_EQ(walked, expected);

    std::vector<double> shares(cover.option_count());
    for (const OptionList& solution : expected)
      for (const std::uint32_t option : solution) shares[option] += 1.0 / expected.size();
    EXPECT_THAT(diagram.option_shares(), ::testing::Pointwise(::testing::DoubleNear(1e-9), shares));
  }
}

TEST(Api, ACoverRefusesBadArgumentsAndStaysAsItWas) {
  ExactCover cover;
  const std::size_t primary = cover.add_primary_item();
  const std::size_t secondary = cover.add_secondary_item();
  EXPECT_THROW(cover.add_primary_item(2, 1), InputError);
  EXPECT_THROW(cover.add_primary_item(-1, 1), InputError);
  EXPECT_THROW(cover.add_primary_item(0, std::int64_t{1} << 32), InputError);
  const std::vector<std::vector<ItemUse>> options{{},
                                                  {secondary},
                                                  {primary, primary},
                                                  {primary, std::size_t{1} << 32},
                                                  {weighted(primary, 0)},
                                                  {weighted(primary, -1)},
                                                  {weighted(primary, (std::int64_t{1} << 32) + 1)},
                                                  {colored(primary, 1)},
                                                  {primary, weighted(secondary, 2)}};
  for (const std::vector<ItemUse>& uses : options) EXPECT_THROW(cover.add_option(uses), InputError);
  EXPECT_THROW(ExactCover("a b\na c\n", CoverFormat::dlx), InputError);

  const ExactCover before = cover;
  EXPECT_EQ(cover.add_option({primary, secondary}), 0U);
  EXPECT_EQ(cover.item_count(), 2U);
  EXPECT_EQ(cover.solve(), Selection{0});
  EXPECT_EQ(before.solve(), std::nullopt);
  for (const SearchSettings& settings : {SearchSettings{.threads = 0}, SearchSettings{.backend = "backtrack"},
                                         SearchSettings{.backend = "nonesuch"}, SearchSettings{.passes = "zero"}})
    EXPECT_THROW(cover.solve(settings), InputError);
}

TEST(Api, PuzzlesAgreeWithBruteForce) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const PuzzleFormat written_as = seed % 2 == 0 ? PuzzleFormat::json : PuzzleFormat::pips;
    const Puzzle puzzle = parse_puzzle(print_puzzle(random_puzzle(seed, {.dominoes = 3}), written_as), written_as);
    const std::size_t expected = brute_force(*lower(puzzle).board).size();
    EXPECT_EQ(count_solutions(puzzle).to_uint64(), expected);
    std::set<Solution> found;
    for_each_solution(puzzle, [&](const Solution& solution) { return found.insert(solution).second; });
    EXPECT_EQ(found.size(), expected);
    const std::optional<Solution> first = solve(puzzle);
    EXPECT_TRUE(first ? !find_fault(puzzle, *first) : expected == 0);
  }
}

TEST(Api, APuzzleIsValidatedFirst) {
  const std::string daily = read_file(source_path("docs/examples/daily.json"));
  EXPECT_THROW(parse_puzzle(daily, PuzzleFormat::json), InputError);
  EXPECT_THROW(parse_puzzle(daily, PuzzleFormat::json, "harder"), InputError);
  const Puzzle puzzle = parse_puzzle(daily, PuzzleFormat::json, "easy");
  EXPECT_TRUE(find_fault(puzzle, {}));
  EXPECT_TRUE(find_fault(puzzle, Solution(puzzle.dominoes.size(), {Cell{INT_MIN, 0}, Cell{INT_MAX, 0}})));

  std::vector<Puzzle> spoiled(4, puzzle);
  spoiled[0].dominoes.pop_back();
  spoiled[1].dominoes[0].first = -1;
  spoiled[2].regions[0].cells[0].row = INT_MAX;
  spoiled[3].regions[0].rule = static_cast<Rule>(200);
  for (const Puzzle& bad : spoiled) {
    EXPECT_THROW(solve(bad), InputError);
    EXPECT_THROW(count_solutions(bad), InputError);
    EXPECT_THROW(print_puzzle(bad, PuzzleFormat::json), InputError);
    EXPECT_THROW(find_fault(bad, {}), InputError);
  }
}

TEST(Api, ASearchCutShortIsNeverAnAnswer) {
  const Puzzle endless = endless_puzzle();
  const std::atomic<bool> cancelled = true;
  EXPECT_THROW(count_solutions(endless, {.timeout = std::chrono::milliseconds(1)}), Unfinished);
  EXPECT_THROW(count_solutions(endless, {.cancel = &cancelled}), Unfinished);
  const ExactCover cover = built_through_api(lower(endless).cover);
  EXPECT_THROW(cover.diagram({.memory = 1 << 16}), Unfinished);
  EXPECT_THROW(cover.diagram({.cancel = &cancelled}), Unfinished);
}

TEST(Api, AVisitorMayStopOrThrow) {
  int seen = 0;
  for_each_solution(endless_puzzle(), [&](const Solution&) { return ++seen < 3; }, {.threads = 2});
  EXPECT_EQ(seen, 3);
  const auto give_up = [](const Solution&) -> bool { throw std::range_error("enough"); };
  EXPECT_THROW(for_each_solution(endless_puzzle(), give_up, {.threads = 2}), std::range_error);
}

TEST(Api, AStreamGivesEverySolutionAndEndsWhenItIsDropped) {
  ExactCover cover;
  for (std::size_t item = 0; item < 9; ++item) {
    cover.add_primary_item();
    for (int copy = 0; copy < 3; ++copy) cover.add_option({item});
  }
  std::set<Selection> seen;  // More than the stream holds at once.
  SolutionStream stream(cover.instance(), {.threads = 2});
  while (const auto found = stream.next()) {
    Selection rising(found->options.begin(), found->options.end());
    std::ranges::sort(rising);
    EXPECT_TRUE(seen.insert(rising).second);
  }
  EXPECT_EQ(seen.size(), 19683);
  EXPECT_TRUE(stream.ready());
  EXPECT_FALSE(stream.next());

  const Puzzle endless = endless_puzzle();
  SolutionStream dropped(make_instance(endless));
  const std::span<const CellPair> places = dropped.next().value().places;
  EXPECT_EQ(find_fault(endless, {places.begin(), places.end()}), std::nullopt);
  EXPECT_THROW(SolutionStream(cover.instance(), {.timeout = std::chrono::seconds(0)}).next(), Stopped);
}

TEST(Api, OpenItemsKeepLargeWeightsAndNamesReachTheDump) {
  ExactCover cover;
  const std::size_t cost = cover.add_open_item(5);
  cover.add_option({weighted(cost, 4)});
  EXPECT_EQ(cover.skip_option(), 1);
  for (int copy = 0; copy < 2; ++copy) cover.add_option({weighted(cost, 4'000'000'000'000'000'000)});
  EXPECT_THROW(cover.add_option({weighted(cost, 4'000'000'000'000'000'000)}), InputError);
  EXPECT_EQ(cover.count_solutions(), 6);
  const std::string dump = export_instance(with_names(cover.instance(), {"price"}));
  EXPECT_THAT(dump, ::testing::HasSubstr("price[5:]\nprice=4 // #1\nprice=4000000000000000000 // #3\n"));
  EXPECT_THROW(with_names(cover.instance(), {""}), InputError);
  EXPECT_THROW(with_names(cover.instance(), {}), InputError);
}

TEST(Api, TheManualNamesEveryPublicType) {
  const std::string page = read_file(source_path("docs/library.md"));
  int types = 0;
  for (const std::string_view folder : {"tools/lib/pips", "tools/render/pips"}) {
    for (const auto& file : std::filesystem::directory_iterator(source_path(folder))) {
      if (file.path().extension() != ".h") continue;
      const std::string header = read_file(file.path());
      for (std::string_view line : split(header, '\n')) {
        if (!take_prefix(line, "struct ") && !take_prefix(line, "class ") && !take_prefix(line, "enum class ") &&
            !take_prefix(line, "using "))
          continue;
        const std::string name(take_word(line));
        if (name.ends_with(';')) continue;
        EXPECT_THAT(page, ::testing::HasSubstr('`' + name + '`'));
        ++types;
      }
    }
  }
  EXPECT_GT(types, 30);
}

TEST(Api, FollowingHintsSolvesAPuzzleAndMendsAMistake) {
  const Puzzle puzzle = parse_puzzle("AAB\n-CB\n\nA =, B 9, C <3\n\n34 31 52", PuzzleFormat::pips);
  const Solution solution = solve(puzzle).value();
  Position position{CellPair{solution[0][1], solution[0][0]}};
  EXPECT_FALSE(hint(make_instance(puzzle, position)).finishable);
  for (int turn = 0; turn < 4; ++turn) position = hint(make_instance(puzzle, position), {.steps = 4}).after;
  EXPECT_EQ(position, Position(solution.begin(), solution.end()));
  EXPECT_TRUE(grade(make_instance(puzzle)));
  EXPECT_THROW(hint(make_instance(puzzle), {.steps = 5}), InputError);
  EXPECT_THROW(make_instance(puzzle, {solution[0], solution[0]}), InputError);
}

// With the flag raised beforehand, each must notice for itself, in whatever phase it first looks.
TEST(Api, EveryCallStopsTheSameWay) {
  const std::atomic<bool> raised = true;
  const SearchSettings cancelled{.cancel = &raised};
  const Instance small = make_instance(generate({.seed = 1}).puzzle);
  const Instance large = make_instance(generate({.seed = 1, .dominoes = 200, .loose = true}).puzzle);
  for (const Instance& instance : {small, large}) {
    const Answer partial = even_if_stopped([&] { return search(instance, {Task::count}, cancelled); });
    EXPECT_EQ(partial.status, Status::stopped);
    EXPECT_TRUE(partial.cancelled);
    EXPECT_EQ(partial.options == 0, instance.puzzle == large.puzzle);  // That one stops while it is lowered.
    EXPECT_THROW(count_classes(instance, Grouping::grids, 0, cancelled), StoppedSearch);
    EXPECT_THROW(cell_odds(instance, cancelled), Stopped);
    EXPECT_THROW(sample_solutions(instance, 1, 1, nullptr, cancelled), Stopped);
    EXPECT_THROW(hint(instance, {}, cancelled), Stopped);
    EXPECT_THROW(explain(instance, {}, cancelled), Stopped);
    EXPECT_TRUE(check_puzzle(instance, cancelled).stopped);
  }
  EXPECT_THROW(run_passes(large, cancelled), Stopped);
  EXPECT_THROW(inspect_passes(large, {.stats = true}, cancelled), Stopped);
}

TEST(Api, ProcessesThatShareACounterCountEachSolutionOnce) {
  const Instance instance = make_instance(generate({.seed = 3, .dominoes = 12, .loose = true}).puzzle);
  const auto on_two = [](const std::string& dump, const StopCondition&) {
    Outcome total{Status::solved};
    for (const std::uint64_t first : {0, 1})
      total.count += count_parts(dump, 2, [part = first]() mutable { return std::exchange(part, part + 2); }, {}).count;
    return total;
  };
  EXPECT_EQ(count_elsewhere(instance, {}, on_two).count, search(instance, {Task::count}).count);
  EXPECT_THROW(count_elsewhere(instance, {.backend = "backtrack"}, on_two), InputError);
}

TEST(Api, AnEngineAnswersInTheProtocol) {
  static std::string said;
  said.clear();
  const Engine takes_the_last = [](const Cover& cover, const Request& request) {
    Collector collector(request);
    collector.take(std::array{OptionId(cover.option_id_count() - 1)});
    return collector.finish(7);
  };
  answer_dump("a b\na\na b\n", Task::first, 1, takes_the_last,
              [](const std::string& line) { return !(said += line + '\n').empty(); });
  EXPECT_THAT(said, ::testing::MatchesRegex("solution 2\nnodes 7\nmicroseconds [0-9]+\ndone\n"));
}

TEST(Api, AnEditorKeepsAPuzzleThatIsNotValidYet) {
  const std::string text =
      R"({"dominoes":[],"regions":[{"indices":[[0,0]],"type":"less","target":"5","name":"A"}],"placed":[]})";
  const Draft draft = read_editor_puzzle(parse_json(text));
  JsonWriter json;
  write_editor_puzzle(json, draft.puzzle, draft.placed);
  EXPECT_EQ(json.text(), text);
  EXPECT_EQ(parse_typed_rule("under 5"), (Region{.rule = Rule::less, .target = 5}));
  EXPECT_THROW(parse_typed_rule("five"), InputError);
  EXPECT_THROW(write_cell_fates(json, make_instance(generate({}).puzzle), Cell{-9, -9}, {}), InputError);
}

TEST(Api, NoWrongSolutionIsHandedOut) {
  Backend liar = find_backend("auto");
  liar.search = [](const Module&, const Request& request) {
    const std::vector<OptionId> half{OptionId(0)};
    if (request.task == Task::enumerate) request.sink(half);
    return Outcome{Status::solved, 1, half};
  };
  int seen = 0;
  const auto visit = [&](std::span<const OptionId>, const Solution&) { return ++seen > 0; };
  for (const Instance& instance :
       {ExactCover("a b\na\nb\n", CoverFormat::mccw).instance(), make_instance(endless_puzzle())})
    for (const Task task : {Task::first, Task::enumerate})
      EXPECT_THROW(search(instance, {.task = task, .visit = visit}, {}, {}, liar), std::logic_error);
  EXPECT_EQ(seen, 0);
}

TEST(Api, TheManualShowsTheProgramsThatAreTested) {
  const std::string page = read_file(source_path("docs/library.md"));
  for (const std::string name : {"puzzle", "coins", "tour"})
    EXPECT_THAT(page, ::testing::HasSubstr(read_file(source_path("tests/consumer/" + name + ".cpp"))));
}

}  // namespace
}  // namespace pips::testing
