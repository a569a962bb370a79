import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Unpack

from pips import _native
from pips._puzzle import Cell, Grade, Puzzle, Uniqueness
from pips._settings import Settings, native_settings, seed_or_random


class Completion(NamedTuple):
    """A puzzle that keeps all of a draft."""

    puzzle: Puzzle
    done: bool
    """Whether it is unique, and of any grade that was asked for. If not, it is the best that there was time for."""


def generate(
    dominoes: int = 12,
    *,
    seed: int | None = None,
    shape: Iterable[Cell] = (),
    grade: Grade | None = None,
    top: int | None = None,
    extra_rules: bool = False,
    loose: bool = False,
    unique: Uniqueness = "solutions",
    **settings: Unpack[Settings],
) -> Puzzle:
    """A new, unique puzzle. The keywords are the flags of `pips generate`."""
    recipe = _native.Recipe(seed_or_random(seed), grade, top, extra_rules, unique)
    return Puzzle._of(_native.generate(recipe, dominoes, list(shape), loose, native_settings(**settings)))


def complete(
    draft: str | Mapping[str, Any],
    *,
    seed: int | None = None,
    grade: Grade | None = None,
    top: int | None = None,
    extra_rules: bool = False,
    unique: Uniqueness = "solutions",
    **settings: Unpack[Settings],
) -> Completion:
    """As `pips generate --keep`, from `.pips` text or loaded JSON. An InputError says why a draft has no completion."""
    text = draft if isinstance(draft, str) else json.dumps(dict(draft))
    recipe = _native.Recipe(seed_or_random(seed), grade, top, extra_rules, unique)
    puzzle, done = _native.complete(text, not isinstance(draft, str), recipe, native_settings(**settings))
    return Completion(Puzzle._of(puzzle), done)
