#include <pips/generate.h>
#include <pips/inspect.h>
#include <pips/render.h>

#include <iostream>

int main() {
  const pips::Instance easy = pips::make_instance(pips::generate({.seed = 1, .dominoes = 4}).puzzle);
  std::cout << "unique: " << (pips::check_puzzle(easy).solutions == 1) << '\n';

  const pips::Instance open = pips::parse_input("A-\nA-\n\nA 3\n\n12 34", {.from = "pips"}).instances.front();
  std::cout << pips::search(open, {pips::Task::count}).count.to_string() << " solutions in "
            << pips::count_classes(open, pips::Grouping::families).count.to_string() << " family\n";
  std::cout << pips::inspect_passes(open, {.why = {"3-4 on r1c1-r2c1"}}).text.substr(0, 16) << " is ruled out\n";
}
