import os
import warnings
from typing import TypeAlias

from pips import _native
from pips._cover import Cover
from pips._errors import InputError
from pips._problem import only
from pips._puzzle import Puzzle
from pips._settings import native_settings
from pips._sudoku import Sudoku

AnyProblem: TypeAlias = Cover | Puzzle | Sudoku


def read(path: str | os.PathLike[str], format: str = "", *, level: str = "", ignore_placed: bool = False) -> AnyProblem:
    """The one puzzle, screenshot, cover or Sudoku in a file. The format is the extension unless it is given."""
    return _wrap(only(_read(path, format, level, ignore_placed), os.fspath(path)))


def read_all(
    path: str | os.PathLike[str], format: str = "", *, level: str = "", ignore_placed: bool = False
) -> list[AnyProblem]:
    """All that a file holds, such as a day's three puzzles or a list of Sudokus."""
    return [_wrap(instance) for instance in _read(path, format, level, ignore_placed)]


def parse(data: str | bytes, format: str, *, level: str = "", ignore_placed: bool = False) -> AnyProblem:
    """As `read`, from a file's contents."""
    return _wrap(only(_parse(data, format, level, ignore_placed), "the text"))


def parse_all(data: str | bytes, format: str, *, level: str = "", ignore_placed: bool = False) -> list[AnyProblem]:
    """As `read_all`, from a file's contents."""
    return [_wrap(instance) for instance in _parse(data, format, level, ignore_placed)]


def _read(path: str | os.PathLike[str], format: str, level: str, ignore_placed: bool) -> list[_native.Instance]:
    os.stat(path)  # For Python's own FileNotFoundError.
    try:
        instances, notes = _native.read(os.fsencode(path), format, level, ignore_placed, native_settings())
    except InputError as error:
        raise InputError(f"{os.fspath(path)}: {error}") from None
    for note in notes:
        warnings.warn(f"{os.fspath(path)}: {note}", stacklevel=3)
    return instances


def _parse(data: str | bytes, format: str, level: str, ignore_placed: bool) -> list[_native.Instance]:
    data = data.encode() if isinstance(data, str) else data
    instances, notes = _native.parse(data, format, level, ignore_placed, "input", native_settings())
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return instances


def _wrap(instance: _native.Instance) -> AnyProblem:
    if instance.has_board:
        return Puzzle._of(instance)
    return Sudoku._of(instance) if instance.sudoku else Cover._of(instance)
