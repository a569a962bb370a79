import itertools
import math
import pickle
import random
from collections import Counter

import numpy as np
import pytest

import pips


def random_problem(seed):
    """Options as mappings, over items of every kind."""
    rng = random.Random(seed)
    bounds = {"sum": (low := rng.randrange(4), low + rng.randrange(5)), ("at", "least"): (rng.randrange(4), None)}
    options = []
    for _ in range(rng.randrange(1, 11)):
        option = dict.fromkeys(rng.sample(range(3), rng.randrange(2)), 1)
        option |= {item: rng.randrange(1, 4) for item in rng.sample(list(bounds), rng.randrange(not option, 3))}
        option |= {item: rng.choice([None, "red", 7]) for item in rng.sample("xy", rng.randrange(3))}
        options.append(option)
    return options, bounds


def brute_force(options, bounds):
    def holds(chosen):
        uses = {item: [options[n][item] for n in chosen if item in options[n]] for item in [0, 1, 2, *bounds, *"xy"]}
        for item, (low, high) in (dict.fromkeys(range(3), (1, 1)) | bounds).items():
            if not low <= sum(uses[item]) <= (math.inf if high is None else high):
                return False
        return all(len(uses[item]) <= 1 or set(uses[item]) in ({"red"}, {7}) for item in "xy")

    numbers = range(len(options))
    subsets = itertools.chain.from_iterable(itertools.combinations(numbers, n) for n in range(len(options) + 1))
    return sorted(list(chosen) for chosen in subsets if holds(chosen))


def test_every_question_agrees_with_brute_force():
    solvable = 0
    for seed in range(600):
        options, bounds = random_problem(seed)
        expected = brute_force(options, bounds)
        solvable += bool(expected)
        built = pips.Cover(options, primary=range(3), secondary=["x", "y"], bounds=bounds)
        holding = [sum(n in solution for solution in expected) for n in range(len(options))]
        assert built.odds() == [count / max(len(expected), 1) for count in holding]
        pickled = pickle.loads(pickle.dumps(built.run_passes()))
        for cover in built, built.run_passes(), pips.parse(built.dump(), "mccw"), pickled:
            assert cover.option_counts() == holding
            assert sorted(cover.solutions()) == expected
            assert cover.count() == len(expected)
            assert cover.count(2) == min(len(expected), 2)
            assert cover.solve() in (expected or [None])
            assert [sample in expected for sample in cover.sample(3, seed=seed)] == [True] * 3 * bool(expected)
    assert solvable > 30


def test_the_best_solutions_are_those_of_brute_force():
    item = ("at", "least")
    for seed in range(600):
        options, bounds = random_problem(seed)
        totals = {tuple(each): sum(options[n].get(item, 0) for n in each) for each in brute_force(options, bounds)}
        built = pips.Cover(options, primary=range(3), secondary=["x", "y"], bounds=bounds)
        for cover in built, pickle.loads(pickle.dumps(built.run_passes())):
            best = cover.best(item, 3)
            assert [each.objective for each in best] == sorted(totals.values())[:3]
            assert all(proved and totals[tuple(solution)] == objective for solution, objective, proved in best)
            most = cover.maximize(item)
            assert (most and most.objective) == max(totals.values(), default=None)
    with pytest.raises(pips.InputError, match="no item 'cost'"):
        built.minimize("cost")


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int32, float])
def test_a_matrix_in_any_type_and_layout_is_its_rows(dtype):
    rng = np.random.default_rng(1)
    matrix = rng.random((40, 9)) < 0.2
    matrix[np.arange(40), rng.integers(7, size=40)] = True
    named = pips.Cover([np.flatnonzero(row) for row in matrix], primary=range(7), secondary=[7, 8])
    expected = sorted(named.solutions())
    assert len(expected) > 10
    typed = matrix.astype(dtype)
    for given in typed, np.asfortranarray(typed), np.repeat(typed, 2, axis=1)[:, ::2], typed.tolist():
        assert sorted(pips.Cover.from_matrix(given, secondary=[7, 8]).solutions()) == expected


def test_a_matrix_has_weights_and_colors():
    matrix = [[1, 0, 2, 5], [1, 0, 1, 6], [0, 1, 1, 5], [0, 1, 2, 5], [0, 1, 2, 0]]
    assert sorted(pips.Cover.from_matrix(matrix, bounds={2: 3}, colored=[3]).solutions()) == [[0, 2], [1, 4]]


def test_a_column_that_no_row_covers_leaves_no_solution():
    assert pips.Cover.from_matrix([[1, 0]]).solve() is None
    assert pips.Cover([["a"]], primary=["a", "b"]).solve() is None


def test_the_empty_cover_has_the_empty_solution():
    for cover in pips.Cover([]), pips.Cover.from_matrix(np.zeros((0, 0))), pickle.loads(pickle.dumps(pips.Cover([]))):
        assert (cover.solve(), cover.count(), list(cover.solutions())) == ([], 1, [[]])


def test_weights_and_colors_may_be_spelled_as_in_a_dump():
    options = [["a", "x:red", "t=2"], ["r=1", "x:red", "t=1"], ["r=1", "x:blue", "t=1"], ["r=1", "x", "t"]]
    cover = pips.Cover(iter(options), secondary=["x"], bounds={"t": 3})
    assert cover.items == ["t", "x", "a", "r=1"]
    assert list(cover.solutions()) == [[0, 1]]


def test_an_option_with_no_primary_item_keeps_its_number():
    with pytest.warns(UserWarning, match="option 0 and 1 more"):
        cover = pips.Cover([[], ["x"], ["a"]], secondary=["x"])
    assert list(cover.solutions()) == [[2]]
    assert cover.odds() == [0, 0, 1]


def test_large_costs_stay_whole():
    cover = pips.Cover([{"a": 1, "cost": 10**12 + n} for n in range(3)], bounds={"cost": (5, None)})
    assert cover.count() == 3
    assert "cost=1000000000002" in cover.dump()


def test_names_that_print_alike_stay_apart():
    cover = pips.Cover([[1], ["1"], [""], [1, "1", "a b|c"], ["a b|c"]])
    assert sorted(pips.parse(cover.dump(), "mccw").solutions()) == [[0, 1, 2, 4], [2, 3]]


def test_a_count_has_any_size():
    assert pips.Cover([[n] for n in range(400) for _ in range(30)]).count() == 30**400


def test_samples_are_uniform_and_repeat_for_a_seed():
    cover = pips.Cover([["a"], ["b"], ["b"], ["b"], ["a", "b"]])
    drawn = Counter(map(tuple, cover.sample(4000, seed=1)))
    assert len(drawn) == 4
    assert all(900 < times < 1100 for times in drawn.values())
    assert cover.sample(20, seed=2) == cover.sample(20, seed=2) != cover.sample(20, seed=3)


@pytest.mark.parametrize(
    ("options", "keywords", "words"),
    [
        ([["a"], [("b", 1), ("b", 1)]], {}, r"option 1: .* item \('b', 1\) twice"),
        ([["a", "b"]], {"primary": ["a"]}, "option 0: the item 'b' is not in"),
        ([["a"]], {"primary": ["a"], "secondary": ["a"]}, "'a' is declared twice"),
        ([{"a": 2}], {}, "needs bounds"),
        ([{"a": 1.5}], {"bounds": {"a": 3}}, "not a whole number"),
        ([{"a": "red"}], {}, "not a whole number"),
        ([{"a": -1}], {"bounds": {"a": (0, None)}}, "must be from 0"),
        ([{"a": 2**32 + 1}], {"bounds": {"a": 1}}, "must be from 0"),
        ([{"a": 2**64}], {"bounds": {"a": (0, None)}}, "past the limit"),
        ([{"a": 2**62}] * 2, {"bounds": {"a": (0, None)}}, "option 1: .* past the limit"),
        ([["a=x"]], {"bounds": {"a": 1}}, "does not end in a weight"),
        ([], {"bounds": {"a": (2, 1)}}, "item 'a': the bounds"),
        ([], {"bounds": {"a": 1.5}}, "item 'a': bounds are"),
        ([], {"bounds": {"a": 2**70}}, "past the limit"),
    ],
)
def test_a_bad_cover_is_refused_with_its_cause(options, keywords, words):
    with pytest.raises(pips.InputError, match=words):
        pips.Cover(options, **keywords)


@pytest.mark.parametrize(
    ("matrix", "keywords", "words"),
    [
        ([1, 0], {}, "2 dimensions"),
        ([["a"]], {}, "numbers"),
        ([[1, 0.5]], {}, "row 0, column 1"),
        ([[1], [math.nan]], {}, "row 1, column 0"),
        ([[1, 2]], {}, "needs bounds"),
        ([[1, -1]], {}, "must be from 0"),
        ([[1, 2]], {"secondary": [1]}, "cannot take a weight"),
        ([[1, 1]], {"secondary": [2]}, "no column 2"),
        ([[1, 1]], {"secondary": [1], "bounds": {1: 2}}, "takes no bounds"),
    ],
)
def test_a_bad_matrix_is_refused_with_its_cause(matrix, keywords, words):
    with pytest.raises(pips.InputError, match=words):
        pips.Cover.from_matrix(matrix, **keywords)


@pytest.mark.parametrize("options", [["a b", "c"], {(0, 1): ["a"]}, np.eye(2), [[["a"]]], [3]])
def test_what_is_no_list_of_options_is_not_misread(options):
    with pytest.raises(TypeError):
        pips.Cover(options)
