import importlib.metadata
import json
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import pips

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "docs/examples"
SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def test_the_package_has_the_version_of_the_library():
    assert f"project(pips VERSION {importlib.metadata.version('pips')} " in (ROOT / "CMakeLists.txt").read_text()


def test_the_manual_names_all_that_is_public():
    words = set(re.findall(r"\w+", (ROOT / "docs/python.md").read_text()))
    members = {name for kind in (pips.Cover, pips.Puzzle) for name in dir(kind) if not name.startswith("_")}
    assert members.union(pips.__all__) - words == set()


def test_a_day_needs_a_level():
    day = EXAMPLES / "daily.json"
    assert [puzzle.name for puzzle in pips.read_all(day)] == ["daily-easy", "daily-medium", "daily-hard"]
    assert pips.read(day, level="hard").regions == pips.Puzzle(json.loads(day.read_text()), level="hard").regions
    with pytest.raises(pips.InputError, match="holds 3 puzzles"):
        pips.read(day)


def test_a_refusal_names_the_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        pips.read(tmp_path / "absent.pips")
    (tmp_path / "bad é.mccw").write_bytes(b"a b\na \xff\n")
    with pytest.raises(pips.InputError, match=r"bad é\.mccw: line 2"):
        pips.read(tmp_path / "bad é.mccw")


def test_a_cover_file_keeps_its_names_labels_and_notes():
    with pytest.warns(UserWarning, match="primary"):
        cover = pips.parse("a b | x\na x // first\nx\nb // last\n", "mccw")
    assert (cover.items, cover.labels, cover.solve()) == (["a", "b", "x"], ["first", "", "last"], [0, 2])


def test_a_screenshot_is_read_from_a_file_and_from_its_bytes():
    shot = EXAMPLES / "screenshot.png"
    puzzle = pips.read(shot)
    placed = {number: place for number, place in enumerate(puzzle.placed) if place}
    assert len(placed) == 3
    assert all(puzzle.solve()[number] == place for number, place in placed.items())
    assert pips.parse(shot.read_bytes(), "png").to_text() == puzzle.to_text()
    assert not any(pips.read(shot, ignore_placed=True).placed)


def test_a_screenshot_is_read_from_pixels():
    shot = EXAMPLES / "screenshot.png"
    rgb = np.asarray(Image.open(shot).convert("RGB"))
    for pixels in rgb, np.asfortranarray(rgb), Image.open(shot).convert("RGBA"):
        assert pips.Puzzle.from_pixels(pixels).to_text() == pips.read(shot).to_text()
    for pixels in rgb / 255, rgb[..., 0], np.zeros_like(rgb), rgb[:0]:
        with pytest.raises(pips.InputError):
            pips.Puzzle.from_pixels(pixels)


def test_a_sudoku_is_solved_in_digits():
    sudoku = pips.Sudoku(SUDOKU)
    solution = sudoku.solve()
    assert re.fullmatch(SUDOKU, solution)
    grid = np.array(list(solution)).reshape(9, 9)
    for lines in grid, grid.T, grid.reshape(3, 3, 3, 3).swapaxes(1, 2).reshape(9, 9):
        assert all(sorted(line) == list("123456789") for line in lines)
    for same in sudoku.run_passes(), pickle.loads(pickle.dumps(sudoku)), *pips.parse_all(f"{SUDOKU}\n" * 2, "sudoku"):
        assert list(same.solutions()) == same.sample() == [solution]


def test_a_puzzles_answers_agree():
    puzzle = pips.read(EXAMPLES / "ambiguous.pips")
    solutions = list(puzzle.solutions())
    assert len(set(map(tuple, solutions))) == puzzle.count() == 6
    grids = [
        {
            cell: value
            for place, domino in zip(solution, puzzle.dominoes, strict=True)
            for cell, value in zip(place, domino, strict=True)
        }
        for solution in solutions
    ]
    assert puzzle.count_grids() == len({tuple(sorted(grid.items())) for grid in grids})
    assert puzzle.count_families() == int(puzzle.check()["families"])
    for cell, odds in puzzle.odds().items():
        shown = [grid[cell] for grid in grids]
        assert odds == {value: shown.count(value) / 6 for value in shown}
    assert {tuple(sample) for sample in puzzle.sample(200, seed=1)} == set(map(tuple, solutions))
    assert sorted(puzzle.run_passes().solutions()) == sorted(solutions)


def test_a_position_survives_every_form():
    whole = pips.generate(8, seed=1)
    puzzle = whole.with_placed(whole.solve()[:2])
    for same in pips.Puzzle(puzzle.to_text()), pips.parse(puzzle.to_json(), "json"), pickle.loads(pickle.dumps(puzzle)):
        assert (same.dominoes, same.placed, same.solve()) == (puzzle.dominoes, puzzle.placed, whole.solve())
    with pytest.raises(pips.InputError):
        whole.with_placed([puzzle.placed[0]] * 2)


def test_following_hints_solves_a_puzzle():
    puzzle = start = pips.generate(6, seed=3, grade="easy")
    assert start.grade() == "easy"
    assert start.hint().has_more
    for _ in start.dominoes:
        puzzle = puzzle.hint(4).after
    assert puzzle.placed == start.solve() == start.explain().after.placed


def test_a_notebook_gets_a_picture():
    puzzle = pips.read(EXAMPLES / "small.pips")
    assert ElementTree.fromstring(puzzle._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
    assert puzzle.with_placed(puzzle.solve())._repr_svg_() != puzzle._repr_svg_()
