import array
import copy
import itertools
import pickle
import random

import pytest

import nqueens


def plain_attacks(board):
    queens = [(column, row) for column, row in enumerate(board) if row is not None]
    return sum(abs(r - s) in (0, d - c) for (c, r), (d, s) in itertools.combinations(queens, 2))


def test_attacks_costs_and_queens_agree_with_the_plain_count():
    chance = random.Random(1)
    for _ in range(200):
        n = chance.randint(1, 9)
        board = [chance.randrange(n) for _ in range(n)]
        column, row = chance.randrange(n), chance.randrange(n)
        moved = board[:column] + [row] + board[column + 1 :]
        queens = nqueens.Queens(board)
        assert nqueens.attacks(board) == queens.attacks == plain_attacks(board)
        assert nqueens.costs(board)[row][column] == queens.attacks + queens.change(column, row) == plain_attacks(moved)
        before = copy.deepcopy(queens)
        queens.move(column, row)
        assert (before.board, queens.board) == (board, moved)
        alone = [plain_attacks(moved[:c] + [None] + moved[c + 1 :]) for c in range(n)]
        assert queens.attacked() == [c for c in range(n) if alone[c] < plain_attacks(moved)]


def test_a_board_is_like_a_tuple():
    board = nqueens.Board([1, None, 0, 2])
    assert board == [1, None, 0, 2] == list(board) and board == (1, None, 0, 2) and board != [1, 3, 0, 2]
    assert (len(board), board[-1], board[::-2], board.index(0), 2 in board) == (4, 2, [2, None], 2, True)
    assert (str(board), repr(board)) == ("[ 1 . 0 2 ]", "Board([1, None, 0, 2])")
    assert {board, pickle.loads(pickle.dumps(board)), (1, None, 0, 2)} == {board}
    with pytest.raises(IndexError):
        board[4]


def test_numpy_shares_a_board_and_any_integer_array_is_one():
    numpy = pytest.importorskip("numpy")
    board = nqueens.solve(100).board
    assert numpy.shares_memory(numpy.asarray(board), numpy.asarray(board))
    assert not numpy.asarray(board).flags.writeable
    for kind in ("u1", "i2", ">i4", "u8", "i8", object):
        rows = numpy.array(board, dtype=kind)
        assert (
            nqueens.is_solution(rows) and nqueens.Board(rows[::-1]) == board[::-1] and nqueens.is_solution(list(rows))
        )
    for wrong in (numpy.zeros(4), numpy.eye(4, dtype=int), numpy.array(3), numpy.ones(4, dtype=bool)):
        with pytest.raises(ValueError):
            nqueens.attacks(wrong)


@pytest.mark.parametrize(
    "board, cause",
    [
        ([2, 4, 1, 3], "column 1: row 4 is off the board"),
        ([0, -1], "an empty column is None"),
        (array.array("Q", [2**64 - 1]), "column 0: the row is off"),
        ([10**30], "off the board"),
        ([0, 1.0], "column 1: a row is an int or None, not float"),
        ([[0, 1], [1, 0]], "not list"),
        ("1302", "not text"),
        ({0: 1}, "not dict"),
        (None, "not NoneType"),
    ],
)
def test_a_bad_board_raises_with_the_cause(board, cause):
    for function in (nqueens.attacks, nqueens.is_solution, nqueens.costs, nqueens.Queens):
        with pytest.raises(ValueError, match=cause):
            function(board)


def test_a_list_that_shrinks_while_it_is_read():
    class Shrinker:
        def __index__(self):
            board.clear()
            return 0

    board = [Shrinker(), 1, 2]
    with pytest.raises(IndexError):
        nqueens.attacks(board)


@pytest.mark.parametrize(
    "odd", [-1, 0, 10**15, 2**64 - 1, 10**30, 2.5, "8", None, [], range(10**18), object()], ids=repr
)
def test_no_argument_crashes(odd):
    queens = nqueens.Queens([0, 1])
    for call in (
        nqueens.solve,
        nqueens.count,
        nqueens.solutions,
        nqueens.complete,
        nqueens.read,
        nqueens.verify,
        nqueens.draw,
        nqueens.replay,
        nqueens.costs,
        nqueens.Queens,
        lambda odd: queens.move(odd, 2),
        lambda odd: nqueens.compare(["tabu"], odd, 10**9),
        lambda odd: nqueens.complete([None], [(odd, 1)]),
        lambda odd: nqueens.replay("tabu", odd),
    ):
        with pytest.raises((ValueError, MemoryError)):
            call(odd)
