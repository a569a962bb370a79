import itertools
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import pips


def queens(size):
    cells = itertools.product(range(size), repeat=2)
    options = [[("row", r), ("column", c), ("up", r + c), ("down", r - c)] for r, c in cells]
    return pips.Cover(options, secondary={item for option in options for item in option[2:]})


ENDLESS = queens(30)
# Enumerating it finds nothing, and goes on for ever: an odd sum cannot be made of even weights.
BARREN = pips.Cover([{("one of", n % 60): 1, "sum": 2 * n} for n in range(1, 600)], bounds={"sum": 18001})

# A shell starts its background jobs with SIGINT ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)


@contextmanager
def ctrl_c_soon():
    """The timer's thread runs only if the search has let go of the GIL."""
    timer = threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


@pytest.mark.parametrize(
    "call",
    [
        ENDLESS.count,
        lambda: ENDLESS.count(threads=2),
        ENDLESS.odds,
        ENDLESS.sample,
        lambda: BARREN.solve(backend="mccw", passes="none"),
        lambda: next(BARREN.solutions(backend="mccw", passes="none")),
        lambda: pips.generate(60, seed=1, loose=True).check(),
    ],
)
def test_ctrl_c_ends_a_call_and_the_next_one_works(call):
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        call()
    assert queens(6).count() == 4


def test_a_handler_that_raises_nothing_is_run_and_the_call_says_that_it_stopped():
    heard = []
    before = signal.signal(signal.SIGINT, lambda *_: heard.append(True))
    try:
        with pytest.raises(pips.Stopped), ctrl_c_soon():
            ENDLESS.count()
    finally:
        signal.signal(signal.SIGINT, before)
    assert heard == [True]


def test_a_timeout_is_never_taken_for_an_answer():
    def found_within(timeout):
        with pytest.raises(pips.Stopped) as stopped:
            queens(20).count(timeout=timeout, backend="mccw")
        return stopped.value.count

    assert found_within(0) == 0
    assert any(map(found_within, [0.05, 0.5, 10]))
    with pytest.raises(pips.Stopped):
        list(BARREN.solutions(timeout=0.01, backend="mccw", passes="none"))


def test_an_estimate_says_whether_it_is_exact():
    assert queens(8).estimate(timeout=60) == (92, 92, 92, True)
    value, low, high, exact = queens(18).estimate()
    assert not exact
    assert low <= value <= high
    assert 0.1 < value / 666_090_624 < 10


def test_solutions_come_lazily_and_a_dropped_search_ends():
    cover = pips.Cover([[n] for n in range(50) for _ in range(4)])
    for threads in 1, 2:
        solutions = cover.solutions(threads=threads)
        assert len({tuple(solution) for solution in itertools.islice(solutions, 10_000)}) == 10_000
        solutions.close()
    assert sum(1 for _ in queens(11).solutions(threads=2)) == 2680


def test_python_exits_with_a_search_under_way():
    script = "import pips; left = pips.Cover([[n % 50] for n in range(200)]).solutions(); next(left)"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_threads_share_a_cover():
    cover = queens(9)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: cover.count(), range(16))) == {352}


@pytest.mark.parametrize(
    "settings", [{"threads": 0}, {"threads": -1}, {"memory": -1}, {"backend": "atuo"}, {"passes": "nothing"}]
)
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(pips.InputError):
        ENDLESS.solve(**settings)
    with pytest.raises(pips.InputError):
        next(ENDLESS.solutions(**settings))
