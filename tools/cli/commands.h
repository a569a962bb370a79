#pragma once

#include <array>

#include "tools/cli/command_line.h"

namespace pips {

Command::Run run_solve, run_count, run_odds, run_hint, run_explain, run_check, run_sample, run_generate, run_compile,
    run_opt, run_report, run_diagram, run_bench, run_convert, run_fetch, run_manual;

inline constexpr auto kCommands = std::to_array<Command>({
    // Solving
    {"solve", "Find a solution and draw it; with no input, that of a built-in puzzle",
     "pips solve docs/examples/daily.json --level hard", run_solve},
    {"count", "Count the solutions exactly, or estimate their number", "pips count docs/examples/daily.json",
     run_count},
    {"odds", "Count the solutions that hold each option", "pips odds docs/examples/coins.mccw", run_odds},
    // For players
    {"hint", "Say whether a position can be finished, and nudge towards the next domino",
     "pips hint docs/examples/daily.json --level hard --step 2", run_hint},
    {"explain", "Walk through a whole solve in words, cheapest argument first",
     "pips explain docs/examples/daily.json --level medium", run_explain},
    // For constructors
    {"check", "Report on a puzzle for its constructor, or judge a finished board",
     "pips check docs/examples/ambiguous.pips", run_check},
    {"sample", "Draw solutions at random, each as likely as any other",
     "pips sample docs/examples/ambiguous.pips --count 2 --seed 7", run_sample},
    {"generate", "Make a puzzle with exactly one solution, or complete a draft",
     "pips generate --dominoes 14 --grade hard --seed 1 -o out/new.pips", run_generate},
    // Inside the pipeline
    {"compile", "Lower a puzzle to a weighted exact cover, and run passes on it",
     "pips compile docs/examples/small.pips --passes classic", run_compile},
    {"opt", "Run passes on a dump or a puzzle, and see what they do and why",
     "pips compile docs/examples/small.pips --passes none | pips opt --passes equal --diff -\n"
     "pips opt docs/examples/small.pips --why '5-2 on r1c3-r2c3'",
     run_opt},
    {"report", "Write one HTML page that shows what the pipeline did",
     "pips report docs/examples/daily.json --level hard -o out/report.html", run_report},
    {"diagram", "Write the graph of all solutions for Graphviz", "pips diagram docs/examples/coins.mccw", run_diagram},
    // Comparing backends
    {"bench", "Time backends or pass lists side by side",
     "pips bench docs/examples/daily.json --backend auto,mccw --task count -o out/race.html", run_bench},
    // Files
    {"convert", "Write puzzles as .pips or .json",
     "pips convert docs/examples/daily.json --level hard -o out/hard.pips", run_convert},
    {"fetch", "Download the NYT's puzzles of a date or a range into the cache",
     "pips fetch today\npips solve today --level hard", run_fetch},
    {"manual", "Write the man page or a shell's completion script", "pips manual --to bash -o out/pips.bash",
     run_manual},
});

}  // namespace pips
