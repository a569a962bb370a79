"""Times building each Sudoku on standard input as a pips.Cover, and solving it. cover.cpp does the same from C++."""

import statistics
import sys
import timeit
from collections.abc import Callable, Hashable

import numpy as np

import pips

RUNS = 20


def options_of(grid: str, name: Callable[[int, int, int], Hashable]) -> list[list[Hashable]]:
    return [
        [name(0, row, column), name(1, row, digit), name(2, column, digit), name(3, row // 3 * 3 + column // 3, digit)]
        for row in range(9)
        for column in range(9)
        for digit in range(9)
        if grid[9 * row + column] in f".0{digit + 1}"
    ]


def best_time(build: Callable[[], pips.Problem[list[int]] | pips.Sudoku]) -> float:
    assert build().solve()
    return 1e6 * min(timeit.repeat(lambda: build().solve(), number=1, repeat=RUNS))


def times_for(grid: str) -> dict[str, float]:
    numbers = options_of(grid, lambda kind, one, other: 81 * kind + 9 * one + other)
    strings = options_of(grid, lambda kind, one, other: f"{'prcb'[kind]}{one}{other}")
    tuples = options_of(grid, lambda kind, one, other: ("prcb"[kind], one, other))
    matrix = np.zeros((len(numbers), 4 * 81), bool)
    np.put_along_axis(matrix, np.array(numbers), True, axis=1)
    return {
        "numbers": best_time(lambda: pips.Cover(numbers)),
        "strings": best_time(lambda: pips.Cover(strings)),
        "tuples": best_time(lambda: pips.Cover(tuples)),
        "matrix": best_time(lambda: pips.Cover.from_matrix(matrix)),
        "Sudoku": best_time(lambda: pips.Sudoku(grid)),
    }


times = [times_for(grid) for grid in sys.stdin.read().split()]
for way in times[0]:
    print(f"{way}: {statistics.mean(each[way] for each in times):.1f} us")
