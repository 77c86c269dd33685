import _thread
import itertools
import os
import subprocess
import sys
import threading
import time

import pytest

import nqueens


def command(*words):
    return subprocess.run([sys.executable, "-m", "nqueens", *words], capture_output=True, text=True, input="")


@pytest.mark.parametrize("algorithm", nqueens.algorithms())
def test_a_seed_gives_the_boards_of_the_command_line(algorithm):
    result = nqueens.solve(8, algorithm=algorithm, seed=1, trace=True)
    printed = command("8", "-a", algorithm, "--seed", "1", "--no-picture").stdout.splitlines()
    assert [str(board) for board in result.trace or [result.board]] == printed
    assert result.outcome == "solved" and nqueens.is_solution(result.board)


def test_the_command_keeps_its_status():
    assert command("3").returncode == 1


def test_outcomes():
    assert not nqueens.solve(3) and nqueens.solve(3).outcome == "impossible"
    stopped = nqueens.solve(50, "hill-climbing", start=[0] * 50, max_steps=2, trace=True)
    assert (stopped.outcome, stopped.steps, stopped.trace[0]) == ("limit", 2, [0] * 50)
    with pytest.raises(ValueError, match="tabu"):
        nqueens.solve(8, "tabo")
    with pytest.raises(MemoryError, match="trace"):
        nqueens.solve(1000, "annealing", seed=1, trace=True, memory_limit=3 * 10**6)
    with pytest.raises(TimeoutError):
        nqueens.count(24, time_limit=0.05)


def test_counts_and_lists_are_the_published_ones():
    assert [nqueens.count(n) for n in range(1, 11)] == [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]
    assert nqueens.count(12, unique=True) == len(list(nqueens.solutions(12, unique=True))) == 1787
    plain = [list(rows) for rows in itertools.permutations(range(7)) if nqueens.is_solution(rows)]
    assert list(nqueens.solutions(7)) == plain


def test_completion():
    given = [None, 4, None, 3, None, None, None, None]
    assert nqueens.complete(given, blocked=[(1, 0)]).board == [2, 4, 7, 3, 0, 6, 1, 5]
    assert nqueens.complete(given, blocked={(1, 0), (2, 0)}).outcome == "impossible"


def test_an_abandoned_iterator_stops_its_search():
    solutions = nqueens.solutions(26)
    assert nqueens.is_solution(next(solutions))
    del solutions
    before = time.process_time()
    time.sleep(0.3)
    assert time.process_time() - before < 0.1


def hole(n):
    return [(row, column) for row in range(n) for column in range(n) if (row + column) % 2 and min(row, column) > 0]


@pytest.mark.parametrize(
    "endless",
    [
        lambda: nqueens.count(28),
        lambda: nqueens.count(28, "dfs"),
        lambda: nqueens.solve(60, "dfs"),
        lambda: nqueens.solve(3000, "genetic"),
        lambda: next(nqueens.solutions(60)),
        lambda: nqueens.complete([None] * 60, hole(60)),
        lambda: nqueens.compare(["dfs"], [30], time_limit=1000),
        lambda: nqueens.compare([lambda n, _: itertools.repeat([0] * n)], [8], time_limit=1000),
        lambda: nqueens.replay("dfs", 60, time_limit=None),
        lambda: nqueens.replay(itertools.repeat([0, 1])),
    ],
)
def test_another_thread_can_interrupt_a_long_call(endless):
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, _thread.interrupt_main).start()
        endless()


def test_progress_is_shown_and_its_exception_passes_through(capsys):
    def fail(progress):
        assert progress.total > 0
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        nqueens.count(24, progress=fail, threads=2)
    nqueens.solve(60, "dfs", time_limit=1.5, progress=True)
    assert " nodes, " in capsys.readouterr().err


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
@pytest.mark.filterwarnings("ignore:This process")
def test_it_works_after_fork():
    nqueens.count(14, threads=2)
    solutions = nqueens.solutions(10)
    next(solutions)
    if (child := os.fork()) == 0:
        os._exit(nqueens.count(14, threads=2) != 365596 or list(solutions) != list(nqueens.solutions(10))[1:])
    assert os.waitpid(child, 0)[1] == 0
    assert len(list(solutions)) == 723
