import copy
import json
import os
from collections.abc import Callable, Generator
from typing import Any, Generic, NamedTuple, Self, TypeVar, Unpack, cast

from pips import _native
from pips._errors import InputError
from pips._settings import Settings, native_settings, natural, seed_or_random

SolutionT = TypeVar("SolutionT")


class Estimate(NamedTuple):
    """A number of solutions, with a 95% interval."""

    value: int
    low: int
    high: int
    exact: bool
    """Whether the count finished, so that all three are that."""


class Problem(Generic[SolutionT]):
    """What covers, puzzles and Sudokus share. None of them ever changes."""

    _instance: _native.Instance
    # From what the library gives, where that is not yet the solution.
    _decode: Callable[[Any], SolutionT] | None = None

    @classmethod
    def _of(cls, instance: _native.Instance) -> Self:
        made = cls.__new__(cls)
        made._instance = instance
        return made

    def _named(self) -> _native.Instance:
        """The instance, for a call that shows its items' names."""
        return self._instance

    def _solution(self, found: object) -> SolutionT:
        return self._decode(found) if self._decode else cast("SolutionT", found)

    @property
    def name(self) -> str:
        """The stem of its file, with the level for a daily file."""
        return os.fsdecode(self._instance.name)

    def solve(self, **settings: Unpack[Settings]) -> SolutionT | None:
        """A solution, or None if there is proven to be none."""
        found = _native.solve(self._instance, native_settings(**settings))
        return None if found is None else self._solution(found)

    def count(self, limit: int | None = None, **settings: Unpack[Settings]) -> int:
        """The exact number of solutions, or `limit` if there are more."""
        limit = None if limit is None else natural(limit, "the limit")
        return _native.count(self._instance, limit, native_settings(**settings))

    def estimate(self, *, seed: int = 0, **settings: Unpack[Settings]) -> Estimate:
        """An unbiased estimate of the count, which narrows until the timeout: 1 second, unless one is given."""
        return Estimate(*_native.estimate(self._instance, natural(seed, "the seed"), native_settings(**settings)))

    def solutions(self, **settings: Unpack[Settings]) -> Generator[SolutionT, None, None]:
        """Each solution as it is found. The search ends when the generator is closed or dropped."""
        # The stream has no name, so that a traceback which keeps this frame does not keep it searching.
        if self._decode:
            yield from map(self._decode, _native.Stream(self._instance, native_settings(**settings)))
        else:
            yield from _native.Stream(self._instance, native_settings(**settings))

    def sample(self, draws: int = 1, *, seed: int | None = None, **settings: Unpack[Settings]) -> list[SolutionT]:
        """Independent, uniformly random solutions. The list is empty if there is no solution."""
        draws = natural(draws, "the number of draws")
        drawn = _native.sample(self._instance, draws, seed_or_random(seed), native_settings(**settings))
        return [self._solution(found) for found in drawn]

    def run_passes(self, **settings: Unpack[Settings]) -> Self:
        """The problem as the passes leave it, with the same solutions and option numbers."""
        instance = _native.run_passes(self._named(), native_settings(**settings))
        after = copy.copy(self)
        after._instance = instance
        return after

    def pass_stats(self, **settings: Unpack[Settings]) -> dict[str, Any]:
        """What each pass does, as from `pips opt --json`."""
        return cast("dict[str, Any]", json.loads(_native.pass_stats(self._named(), native_settings(**settings))))

    def why(self, option: int | str, **settings: Unpack[Settings]) -> str:
        """What the passes do with an option, or with a placement such as "6-5 on r1c2-r1c3", and why."""
        asked = option if isinstance(option, str) else f"#{option + 1}"
        return _native.why(self._named(), asked, native_settings(**settings)).rstrip("\n")

    def dump(self, format: str = "mccw") -> str:
        """The cover as it stands, in a format of `pips compile --to`."""
        return _native.export(self._named(), format)

    def diagram(self, **settings: Unpack[Settings]) -> str:
        """The graph of all solutions, in Graphviz's language."""
        return _native.diagram(self._named(), native_settings(**settings))

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        dump = self.dump()
        return vars(self) | {"_instance": (dump, self.name)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        text, name = state["_instance"]
        vars(self).update(state, _instance=parse_one(text, "mccw", name))


def parse_one(text: str, format: str, name: str, level: str = "") -> _native.Instance:
    return only(_native.parse(text.encode(), format, level, False, name, native_settings())[0], "the text")


def only(instances: list[_native.Instance], source: str) -> _native.Instance:
    if len(instances) != 1:
        raise InputError(f"{source} holds {len(instances)} puzzles: give a level, or use read_all or parse_all")
    return instances[0]
