import operator
import warnings
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias, TypeVar, Unpack

from pips import _native
from pips._errors import InputError
from pips._problem import Problem
from pips._settings import Settings, native_settings, natural

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

T = TypeVar("T")

Option: TypeAlias = Iterable[Hashable] | Mapping[Any, Hashable]
"""Item names, or a mapping from each to its weight, its color, or None."""

Bounds: TypeAlias = int | tuple[int, int | None]
"""An exact total, or the least and the most, where None is no limit."""


class Optimum(NamedTuple):
    """A solution, and its total weight on an item."""

    solution: list[int]
    objective: int
    proved: bool
    """False if the timeout came first, so that there may be better."""


class Cover(Problem[list[int]]):
    """An exact cover problem. A solution is a rising list of option numbers, from 0."""

    # As the caller gave them. A cover from a file has its names in the instance.
    _items: Sequence[Hashable] | None = None
    _colors: Sequence[Hashable] = ()
    _instance_has_names = True
    # A pickle is a dump, which ends at the last option that is left.
    _options_when_pickled = 0

    def __init__(
        self,
        options: Iterable[Option],
        *,
        primary: Iterable[Hashable] | None = None,
        secondary: Iterable[Hashable] = (),
        bounds: Mapping[Any, Bounds] | None = None,
    ) -> None:
        """Any hashable value names an item, which is covered exactly once unless it is secondary or has bounds.

        Give `primary` to have an item that no option names, and to have any other name refused.
        """
        if isinstance(options, Mapping):
            raise TypeError("the options are numbered, not named: give options.values()")
        if getattr(options, "ndim", None) == 2:
            raise TypeError("for a 0/1 matrix use Cover.from_matrix; for rows of item names, give options.tolist()")
        if isinstance(primary, str) or isinstance(secondary, str):
            raise TypeError("primary and secondary are lists of item names, not strings")
        builder = _native.CoverBuilder()
        left = dict(bounds or {})
        for item in () if primary is None else primary:
            _add_primary(builder, item, left.pop(item, None))
        for item, totals in left.items():
            _add_primary(builder, item, totals)
        for item in secondary:
            builder.add_secondary(item)
        builder.add_options(options, primary is not None)
        self._finish(builder)

    @classmethod
    def from_matrix(
        cls,
        matrix: "ArrayLike",
        *,
        secondary: Iterable[int] = (),
        colored: Iterable[int] = (),
        bounds: Mapping[int, Bounds] | None = None,
    ) -> Self:
        """A row is an option and a column an item, named by its number.

        Entries are 0 or 1, but are weights in a column with `bounds`. In a `colored` column, which is secondary,
        each number but 0 is a color.
        """
        import numpy as np

        array = np.asarray(matrix)
        if array.ndim != 2 or array.dtype.kind not in "biuf":
            raise InputError(f"a matrix has numbers in 2 dimensions, not {array.dtype} in {array.ndim}")
        rows, width = array.shape
        places = np.flatnonzero(array.astype(bool, copy=False))
        given = array[np.divmod(places, max(width, 1))]
        with np.errstate(invalid="ignore"):
            values = given.astype(np.int64)
        if (inexact := places[values != given]).size:
            row, column = divmod(int(inexact[0]), width)
            raise InputError(f"row {row}, column {column}: {array[row, column]} is not a whole number of 64 bits")

        colored, bounds = set(map(operator.index, colored)), bounds or {}
        secondary = colored.union(map(operator.index, secondary))
        if strays := [column for column in secondary.union(bounds) if column not in range(width)]:
            raise InputError(f"there is no column {strays.pop()!r}: they are numbered from 0 to {width - 1}")
        if both := secondary.intersection(bounds):
            raise InputError(f"column {both.pop()} is secondary, so it takes no bounds")
        builder = _native.CoverBuilder()
        declared = 0
        for column in sorted(secondary.union(bounds)):
            builder.add_primaries(range(declared, column))
            if column in secondary:
                builder.add_secondary(column)
            else:
                _add_primary(builder, column, bounds[column])
            declared = column + 1
        builder.add_primaries(range(declared, width))
        builder.add_matrix(rows, places, values, list(colored))
        cover = cls.__new__(cls)
        cover._finish(builder)
        return cover

    def _finish(self, builder: _native.CoverBuilder) -> None:
        self._instance, self._items, self._colors, idle = builder.finish()
        self._instance_has_names = False
        if idle:
            others = f" and {len(idle) - 1} more" if len(idle) > 1 else ""
            warnings.warn(f"no solution holds an option with no primary item: option {idle[0]}{others}", stacklevel=3)

    def _named(self) -> _native.Instance:
        # Spelling out the names takes longer than many searches, so it waits until they are shown.
        if not self._instance_has_names:
            self._instance = _native.with_names(self._instance, _spellings(self.items), _spellings(self._colors))
            self._instance_has_names = True
        return self._instance

    @property
    def items(self) -> list[Hashable]:
        """The items' names."""
        return list(_native.item_names(self._instance) if self._items is None else self._items)

    @property
    def labels(self) -> list[str]:
        """For each option, the comment after it in its file, or an empty string."""
        return self._padded(_native.option_labels(self._instance), "")

    def minimize(self, item: Hashable, **settings: Unpack[Settings]) -> Optimum | None:
        """A solution with the least total weight on a primary item, or None if there is no solution."""
        return next(iter(self.best(item, 1, **settings)), None)

    def maximize(self, item: Hashable, **settings: Unpack[Settings]) -> Optimum | None:
        """The same with the most."""
        return next(iter(self.best(item, 1, maximize=True, **settings)), None)

    def best(
        self, item: Hashable, limit: int, *, maximize: bool = False, **settings: Unpack[Settings]
    ) -> list[Optimum]:
        """Up to `limit` solutions with the least weight on the item, or the most, best first."""
        items = self.items
        if item not in items:
            raise InputError(f"there is no item {item!r}")
        name = _spellings(items)[items.index(item)]
        found = _native.optimize(
            self._named(), name, maximize, natural(limit, "the limit"), native_settings(**settings)
        )
        return [Optimum(*each) for each in found]

    def option_counts(self, **settings: Unpack[Settings]) -> list[int]:
        """For each option, the number of solutions that hold it."""
        return self._padded(_native.option_counts(self._instance, native_settings(**settings))[1], 0)

    def odds(self, **settings: Unpack[Settings]) -> list[float]:
        """For each option, the share of solutions that hold it, or 0 if there are none."""
        solutions, holding = _native.option_counts(self._instance, native_settings(**settings))
        return [count / max(solutions, 1) for count in self._padded(holding, 0)]

    def _padded(self, by_option: list[T], filler: T) -> list[T]:
        return by_option + [filler] * (self._options_when_pickled - len(by_option))

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_options_when_pickled": len(self.labels)}

    def __repr__(self) -> str:
        return f"<pips.Cover of {len(self.items)} items and {len(self.labels)} options>"


def _add_primary(builder: _native.CoverBuilder, item: Hashable, bounds: Bounds | None) -> None:
    if bounds is None:
        builder.add_primary(item)
        return
    try:
        low, high = bounds if isinstance(bounds, Iterable) else (bounds, bounds)
        low, high = operator.index(low), None if high is None else operator.index(high)
    except (TypeError, ValueError):
        raise InputError(f"item {item!r}: bounds are a whole number, (low, high) or (low, None)") from None
    if max(abs(low), abs(high or 0)) >= 2**63:
        raise InputError(f"item {item!r}: the bounds are past the limit")
    builder.add_bounded(item, low, high)


def _spellings(names: Sequence[Hashable]) -> list[str]:
    """Distinct words for the names: ("row", 3) is row_3."""
    words = ["_".join(map(str, name)) if isinstance(name, tuple) else str(name) for name in names]
    if len(set(words) - {""}) == len(words):
        return words
    return [f"{word}#{number}" for number, word in enumerate(words)]
