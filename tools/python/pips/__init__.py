"""A solver for the Pips domino puzzle, and for exact cover with weights, multiplicities and colors."""

from pips._cover import Bounds, Cover, Optimum, Option
from pips._errors import InputError, Stopped, Unfinished
from pips._files import parse, parse_all, read, read_all
from pips._generate import Completion, complete, generate
from pips._native import backends, passes
from pips._problem import Estimate, Problem
from pips._puzzle import Advice, Cell, Change, Grade, Place, Puzzle, Region, Uniqueness
from pips._settings import Settings
from pips._sudoku import Sudoku

__all__ = [
    "Advice", "Bounds", "Cell", "Change", "Completion", "Cover", "Estimate", "Grade", "InputError", "Optimum",
    "Option", "Place", "Problem", "Puzzle", "Region", "Settings", "Stopped", "Sudoku", "Unfinished", "Uniqueness",
    "backends", "complete", "generate", "parse", "parse_all", "passes", "read", "read_all",
]  # fmt: skip
