"""Times the package beside the C++ calls of library_calls, and beside aima-python if that is on PYTHONPATH."""

import importlib
import random
import subprocess
import time
import timeit
from collections.abc import Callable

import nqueens

CALLS: dict[str, Callable[[], object]] = {
    "solve": lambda: nqueens.solve(10**7, seed=1),
    "count": lambda: nqueens.count(17),
}


def seconds_in_cpp(name: str) -> float:
    return float(subprocess.run(["library_calls", name], capture_output=True, check=True).stdout)


def main() -> None:
    for name, call in CALLS.items():
        pairs = [(timeit.timeit(call, number=1), seconds_in_cpp(name)) for _ in range(9)]
        python, cpp = map(min, zip(*pairs, strict=True))
        print(f"{name}: {python:.3f} s from Python, {cpp:.3f} s from C++, {python / cpp:.2f} times")
    board = [4, 5, 6, 3, 4, 5, 6, 5]
    print(f"attacks of a list of 8: {min(timeit.repeat(lambda: nqueens.attacks(board), number=10**5)) * 10:.2f} us")

    start = time.perf_counter()
    for seed in range(5):
        nqueens.solve(1000, "min-conflicts", seed=seed)
    ours = (time.perf_counter() - start) / 5
    print(f"min-conflicts at n = 1,000, the mean of 5 seeds: {ours * 1000:.2f} ms")
    try:
        csp = importlib.import_module("aima.csp")
    except ImportError:
        print("Skipped aima-python, whose folder is not on PYTHONPATH.")
        return
    start = time.perf_counter()
    for seed in range(5):
        random.seed(seed)
        assert csp.min_conflicts(csp.NQueensCSP(1000))
    theirs = (time.perf_counter() - start) / 5
    print(f"the same in aima-python: {theirs:.2f} s, {theirs / ours:.0f} times as long")


if __name__ == "__main__":
    main()
