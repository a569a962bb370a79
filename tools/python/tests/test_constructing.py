from pathlib import Path

import pytest

import pips

EXAMPLES = Path(__file__).parents[3] / "docs/examples"


def test_a_completion_keeps_the_draft():
    puzzle, done = pips.complete("AA??\n????\n\nA 11\n\n12", seed=1)
    assert done
    assert puzzle.count() == 1
    assert puzzle.dominoes[0] == (1, 2)
    assert puzzle.regions[0] == ("A", "sum", 11, [(0, 0), (0, 1)])
    cells = [[row, column] for row in range(2) for column in range(3)]
    draft = {"regions": [{"type": "open", "indices": cells[:3]}, {"type": "open", "indices": cells[3:]}]}
    assert pips.complete(draft, unique="families", seed=1).puzzle.count_families() == 1


def test_a_draft_with_no_completion_is_refused():
    with pytest.raises(pips.InputError, match="region A"):
        pips.complete("AA\n\nA 11\n\n12")


def test_a_change_leaves_what_it_says():
    changes = pips.read(EXAMPLES / "ambiguous.pips").suggest_changes()
    assert changes
    assert all(change.after.count() == change.leaves < 6 for change in changes)
    assert pips.generate(5, seed=1).suggest_changes() == []


def test_uniqueness_and_shape_reach_the_generator():
    cells = [(row, column) for row in range(3) for column in range(4)]
    puzzle = pips.generate(seed=2, shape=cells, unique="families")
    assert puzzle.count_families() == 1
    assert sorted(cell for region in puzzle.regions for cell in region.cells) == cells
    with pytest.raises(pips.InputError):
        puzzle.check("tilings")
