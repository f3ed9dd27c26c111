"""What counts as a best move under Exact and Ultra, beside Pepo and SAT."""

import pytest

from andernach import POPEYE, Condition, solve
from andernach.notation.long import write_move
from support import first_moves, problem


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("duty", "moves"),
    [
        ("WhiteMaximummer", {"Bd1-a4", "Bd1-g4"}),
        ("WhiteMaximummer Exact", set()),
        ("WhiteMaximummer Ultra", set()),
        ("WhiteMustCapture Exact", set()),
        ("WhiteConsequentForcedSquare h5", set()),
    ],
)
def test_under_pepo_one_mans_capture_of_the_king_is_a_rival(duty, moves, exhaustive):
    assert first_moves(f"Pepo {duty}", "Kh1 Bd1 | Kh5", "", exhaustive) == moves


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("men", "moves"),
    [
        # With the king on b2 the rook has no longer move. Without him he has Rb8*b1.
        ("Ka1 Sb1 Pa2 Ph2 | Kh5 Rb8", set()),
        ("Ka1 Pa2 Pb2 Ph2 | Kh8 Bh7", {"h2-h3", "h2-h4"}),
    ],
)
def test_in_popeye_a_guard_must_be_a_best_move_with_the_king_off_the_board(men, moves, exhaustive):
    asked = problem(men, "~1", Condition.parse("BlackMaximummer Ultra SAT 1 8"))
    (solved,) = solve(asked, rules=POPEYE, exhaustive=exhaustive).parts
    assert {write_move(it[0]) for it in solved.solutions()} == moves
