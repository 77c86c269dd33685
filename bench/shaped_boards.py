"""Completes boards with a shape, beside clingo: shaped_boards.py [SEEDS]

It prints each family's times, and each board on which some seed takes longer than clingo. Times are of the processor.
"""

import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

MODEL = Path(__file__).with_name("completion.lp")
CLINGO_SECONDS = 10
SIZES = (20, 24, 32, 45, 64, 100)

Shape = Callable[[int, int], bool]


def regular_solution(n: int) -> list[int]:
    line = subprocess.run(["nqueens", str(n), "-q", "-a", "formula"], capture_output=True, text=True, check=True)
    return [int(row) for row in line.stdout.strip("[] \n").split()]


def families(n: int, share: float) -> Iterator[tuple[str, Shape]]:
    """Each shape says whether a square is blocked, and grows with the share, from 0 to 1."""

    def depth(line: int) -> int:
        return min(line, n - 1 - line)

    edge = -(-n // 4) + round((1 - share) * n / 8)
    corner, band, ring = round(n * (0.1 + 0.15 * share)), round(n * (0.05 + 0.2 * share)), round(n * 0.2 * share) + 1
    yield "holes", lambda row, column: min(depth(row), depth(column)) >= edge
    yield "corners", lambda row, column: max(depth(row), depth(column)) < corner
    yield "bands", lambda row, column: abs(row - column) < band
    yield "rings", lambda row, column: 0 <= min(depth(row), depth(column)) - n // 6 < ring
    # A queen is given by blocking the rest of her column.
    rows, given = regular_solution(n), round(n * (0.2 + 0.5 * share))
    yield "regular parts", lambda row, column: column < given and row != rows[column]


def run(command: list[str]) -> tuple[int, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    status = subprocess.run(command, capture_output=True, check=False).returncode
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return status, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def race(n: int, is_blocked: Shape, seeds: int) -> tuple[float, float] | None:
    """The time of clingo and that of our slowest seed, or None if clingo does not decide the board."""
    with tempfile.NamedTemporaryFile("w", suffix=".lp") as file:
        print(f"num(1..{n}).", file=file)
        file.writelines(f"block({r + 1},{c + 1}).\n" for r in range(n) for c in range(n) if is_blocked(r, c))
        file.flush()
        status, theirs = run(["clingo", "-q", f"--time-limit={CLINGO_SECONDS}", str(MODEL), file.name])
        if status not in (10, 20, 30):
            return None
        complete = ["nqueens", "complete", file.name, "--threads=1", f"--time-limit={2 * CLINGO_SECONDS}"]
        ours = [run([*complete, f"--seed={seed}"]) for seed in range(seeds)]
    if any(answer not in (3, int(status == 20)) for answer, _ in ours):
        sys.exit(f"nqueens and clingo disagree on a board of {n}")
    return theirs, max(seconds for _, seconds in ours)


def main() -> None:
    seeds = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    shares = random.Random(1)
    times: dict[str, list[tuple[float, float]]] = {}
    for n in SIZES:
        for share in (shares.uniform(0, 0.5), shares.uniform(0.5, 1), 1):
            for family, is_blocked in families(n, share):
                if result := race(n, is_blocked, seeds):
                    times.setdefault(family, []).append(result)
                    if result[1] > result[0]:
                        print(f"Slower on {family}, n = {n}, share {share:.2f}: {result[1]:.3f} s, {result[0]:.3f} s")
    for family, results in times.items():
        theirs, ours = map(sum, zip(*results, strict=True))
        least = min(one / other for one, other in results)
        print(
            f"{family:14} {len(results)} of {3 * len(SIZES)} boards decided: clingo {theirs:6.2f} s, "
            f"our slowest seeds {ours:6.3f} s; on each board at least {least:.1f} times as fast"
        )


if __name__ == "__main__":
    main()
