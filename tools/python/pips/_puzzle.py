import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, TypeAlias, Unpack, cast

from pips import _native
from pips._errors import InputError
from pips._problem import Problem, parse_one
from pips._settings import Settings, native_settings

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Cell: TypeAlias = tuple[int, int]
"""A row and a column."""

Place: TypeAlias = tuple[Cell, Cell]
"""The cells of a domino's first and second half."""

Grade: TypeAlias = Literal["easy", "medium", "hard", "expert"]

Uniqueness: TypeAlias = Literal["solutions", "grids", "families"]
"""What a unique puzzle has exactly one of."""


class Region(NamedTuple):
    """Cells under a rule. Free cells have no name, and the rule "empty"."""

    name: str
    rule: str
    target: int | None
    cells: list[Cell]


class Advice(NamedTuple):
    """A hint or an explanation."""

    text: str
    finishable: bool
    """Whether the position that was asked about leads to a solution."""
    has_more: bool
    """Whether a hint with more steps would tell more."""
    after: "Puzzle"
    """With the moves that it tells of, and without the dominoes that it says to take back."""

    def __str__(self) -> str:
        return self.text

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(self.text)


class Change(NamedTuple):
    """Another rule for a region, or another domino in the tray."""

    text: str
    leaves: int
    """The solutions, grids or families after it."""
    after: "Puzzle"


class Puzzle(Problem[list[Place]]):
    """A Pips puzzle, with any dominoes that are placed. A solution has a place for each domino, and keeps those."""

    def __init__(self, source: str | Mapping[str, Any], *, level: str = "") -> None:
        """From `.pips` text, or from the JSON format as `json.load` gives it. A whole day needs a `level`."""
        text, format = (source, "pips") if isinstance(source, str) else (json.dumps(dict(source)), "json")
        self._instance = parse_one(text, format, "puzzle", level)

    @classmethod
    def from_pixels(cls, image: "ArrayLike") -> Self:
        """From a screenshot as rows of RGB or RGBA bytes. `pips.read` takes one as a file."""
        import numpy as np

        pixels = np.asarray(image)
        if pixels.dtype != np.uint8 or pixels.shape[2:] not in ((3,), (4,)):
            raise InputError(
                f"pixels are uint8 in the shape (height, width, 3 or 4), not {pixels.dtype} {pixels.shape}"
            )
        rgba = np.full((*pixels.shape[:2], 4), 255, np.uint8)
        rgba[..., : pixels.shape[2]] = pixels
        return cls._of(_native.read_pixels(rgba))

    @property
    def dominoes(self) -> list[tuple[int, int]]:
        return _native.dominoes(self._instance)

    @property
    def regions(self) -> list[Region]:
        return [Region(*region) for region in _native.regions(self._instance)]

    @property
    def placed(self) -> list[Place | None]:
        """For each domino its place, or None if it is in the tray."""
        return _native.placed(self._instance)

    def with_placed(self, places: Iterable[Place | None]) -> Self:
        """The same puzzle with other dominoes placed: a solution, some of one, or none."""
        return self._of(_native.with_placed(self._instance, list(places)))

    def count_grids(self, **settings: Unpack[Settings]) -> int:
        """The number of different ways in which the solutions fill the cells with values."""
        return _native.count_grids(self._instance, native_settings(**settings))

    def count_families(self, **settings: Unpack[Settings]) -> int:
        """The number of different ways in which the solutions share the halves among the regions."""
        return _native.count_families(self._instance, native_settings(**settings))

    def odds(self, **settings: Unpack[Settings]) -> dict[Cell, dict[int, float]]:
        """For each cell, the values that it can show and their shares of the solutions."""
        cells = _native.value_counts(self._instance, native_settings(**settings))
        return {
            cell: {value: count / sum(counts.values()) for value, count in counts.items()}
            for cell, counts in cells.items()
        }

    def hint(self, steps: int = 1, **settings: Unpack[Settings]) -> Advice:
        """As `pips hint --step`: from 1, where to look, to 4, the move."""
        text, finishable, has_more, after = _native.hint(self._instance, steps, native_settings(**settings))
        return Advice(text, finishable, has_more, self._of(after))

    def explain(self, **settings: Unpack[Settings]) -> Advice:
        """The whole solve, move by move."""
        text, finishable, has_more, after = _native.explain(self._instance, 1, native_settings(**settings))
        return Advice(text, finishable, has_more, self._of(after))

    def grade(self, **settings: Unpack[Settings]) -> Grade | None:
        """How hard it is from the empty board, or None if it has no solution."""
        return _native.grade(self._instance, native_settings(**settings))

    def check(self, unique: Uniqueness = "solutions", **settings: Unpack[Settings]) -> dict[str, Any]:
        """The constructor's report, as from `pips check --json`. After a timeout it has the parts that were done."""
        return cast("dict[str, Any]", json.loads(_native.check(self._instance, unique, native_settings(**settings))))

    def suggest_changes(self, unique: Uniqueness = "solutions", **settings: Unpack[Settings]) -> list[Change]:
        """The few changes that bring it nearest to being unique, best first. None if it is unique."""
        changes = _native.suggest_changes(self._instance, unique, native_settings(**settings))
        return [Change(text, leaves, self._of(after)) for text, leaves, after in changes]

    def to_text(self) -> str:
        """As a `.pips` file."""
        return _native.print_puzzle(self._instance, False)

    def to_json(self) -> str:
        """As a `.json` file."""
        return _native.print_puzzle(self._instance, True)

    def to_svg(self) -> str:
        """A picture in the game's style, which is how a notebook shows the puzzle."""
        return _native.draw_svg(self._instance)

    _repr_svg_ = to_svg

    def __str__(self) -> str:
        return _native.draw_text(self._instance).rstrip("\n")

    def __repr__(self) -> str:
        placed = sum(place is not None for place in self.placed)
        return f"<pips.Puzzle {self.name!r} of {len(self.dominoes)} dominoes, {placed} placed>"
