#include <pips/generate.h>
#include <pips/hints.h>
#include <pips/passes.h>
#include <pips/render.h>

#include <iostream>

int main() {
  const pips::Instance made = pips::make_instance(pips::generate({.seed = 1, .dominoes = 4}).puzzle);
  const pips::Advice advice = pips::explain(made);
  const pips::Instance played = pips::make_instance(*made.puzzle, advice.after);
  std::cout << "rules broken: " << pips::check_puzzle(played).broken->size() << '\n';

  const pips::Instance open = pips::parse_input("A-\nA-\n\nA 3\n\n12 34", {.from = "pips"}).instances.front();
  std::cout << pips::search(open, {pips::Task::count}).count.to_string() << " solutions in "
            << pips::count_classes(open, pips::Grouping::families).count.to_string() << " family\n";
  const std::string dump = pips::export_instance(pips::run_passes(open));
  std::cout << dump.substr(0, dump.find('\n')) << '\n';
}
