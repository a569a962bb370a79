from pips import _native
from pips._problem import Problem, parse_one


class Sudoku(Problem[str]):
    """A Sudoku. A solution is its 81 digits, row by row."""

    _decode = staticmethod(_native.sudoku_digits)

    def __init__(self, grid: str) -> None:
        """From 81 characters, with a dot or a 0 for a blank, or any other layout of a `.sudoku` file."""
        self._instance = parse_one(grid, "sudoku", "sudoku")

    def __repr__(self) -> str:
        return f"<pips.Sudoku {self._instance.sudoku or self.name}>"
