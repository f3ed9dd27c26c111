"""Neutral men where a side moves the enemy's men, men rest, or the kings change places."""

import pytest

from andernach import Condition, solve
from andernach.notation.long import write_move
from support import first_moves, problem

pytestmark = pytest.mark.parametrize("exhaustive", [False, True])
AS_BLACK = {"nPd5-d4", "nPd5*c4"}
AS_WHITE = {"nPd5-d6", "nPd5*e6"}


def replies(words, men, first, start, exhaustive):
    """White's moves that begin with `start`, after Black has played `first`."""
    solved = solve(problem(men, "h~1", Condition.parse(words)), exhaustive=exhaustive)
    lines = [tuple(map(write_move, line)) for line in solved.parts[0].solutions()]
    found = {reply for move, reply in lines if move == first}
    assert found
    return {it for it in found if it.startswith(start)}


@pytest.mark.parametrize(
    ("words", "moves"),
    [
        ("AllInChess", AS_BLACK | AS_WHITE),
        ("MainlyInChess", AS_BLACK | AS_WHITE),
        ("HalfInChess", AS_BLACK),
    ],
)
def test_a_neutral_is_also_an_enemy_man(words, moves, exhaustive):
    assert first_moves(words, "Ka1 Sc4 | Kh8 Se6 | Pd5", "nP", exhaustive) == moves


@pytest.mark.parametrize(
    ("words", "moves"),
    [
        ("AllInChess", {"nPd4-d3"}),
        ("MainlyInChess", set()),
        ("FuddledMen", {"nPd4-d5"}),
    ],
)
def test_the_moves_of_a_neutral_whom_the_other_side_has_just_moved(words, moves, exhaustive):
    assert replies(words, "Ka1 | Kh8 | Pd5", "nPd5-d4", "nP", exhaustive) == moves


def test_a_fuddled_neutral_checks_the_side_that_moved_him(exhaustive):
    moves = first_moves("FuddledMen", "Ka1 | Kh8 | Sc1", "nS", exhaustive)
    assert moves == {"nSc1-a2", "nSc1-d3", "nSc1-e2"}  # not to b3


@pytest.mark.parametrize("words", ["SwappingKings", "WhiteOscillatingKings"])
def test_the_kings_change_places_after_a_neutral_has_checked(words, exhaustive):
    """The pawn attacks f7 as a white man, and so never the white king who arrives there."""
    moves = first_moves(words, "Ka1 | Kf7 | Pe5", "nP", exhaustive)
    assert moves == {"nPe5-e6[Kf7<->Ka1]"}


def test_a_neutral_king_changes_places_with_himself(exhaustive):
    moves = first_moves("WhiteOscillatingKings", "Pa3 | Ph6 | Ke4", "a3", exhaustive)
    assert moves == {"a3-a4[Ke4<->Ke4]"}


def test_a_volage_neutral_stays_neutral(exhaustive):
    assert first_moves("", "Ka1 | Kh8 | Volage Pd4", "n", exhaustive) == {"nvPd4-d5"}


@pytest.mark.parametrize("men", ["Ka1 Qb1 | Kh6 | Pb7", "Ka1 | Kh6 Qc2 | Pb7"])
def test_a_neutral_counts_in_the_box_of_each_side(men, exhaustive):
    moves = first_moves("SingleBox", men, "nP", exhaustive)
    assert moves == {"nPb7-b8=nR", "nPb7-b8=nB", "nPb7-b8=nS"}
