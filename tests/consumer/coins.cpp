#include <pips/exact_cover.h>

#include <iostream>

// Pay 7 with two or three of four coins.
int main() {
  pips::ExactCover cover;
  const std::size_t total = cover.add_primary_item(7, 7);
  const std::size_t coins = cover.add_primary_item(2, 3);
  for (const int value : {1, 2, 4, 5}) cover.add_option({pips::weighted(total, value), coins});

  const pips::SolutionDiagram diagram = cover.diagram({.timeout = std::chrono::seconds(10)});
  std::cout << diagram.count().to_string() << " ways; each coin's share:";
  for (const double share : diagram.option_shares()) std::cout << ' ' << share;
  std::cout << '\n';
}
