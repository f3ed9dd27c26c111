"""Half-neutrals where a side moves the enemy's men, and forced squares under Make&Take."""

import pytest

from andernach import Condition, solve
from andernach.model.errors import Unsupported
from andernach.notation.long import write_move
from support import first_moves, problem

both_searches = pytest.mark.parametrize("exhaustive", [False, True])
ENEMY_MOVES = ["AllInChess", "HalfInChess", "MainlyInChess"]
AS_BLACK = {"nhnPd5-d4=wh", "nhnPd5*c4=wh"}
AS_WHITE = {"nhnPd5-d6=wh", "nhnPd5*e6=wh"}


@both_searches
@pytest.mark.parametrize(
    ("words", "moves"),
    [
        ("AllInChess", AS_BLACK | AS_WHITE),
        ("MainlyInChess", set()),  # he has just moved
        ("HalfInChess", AS_BLACK),
    ],
)
def test_a_neutral_phase_ends_in_the_colour_of_the_side_that_plays(words, moves, exhaustive):
    """Black moves White's pawn to d5, where he turns neutral. White has these moves with him."""
    posed = problem("Ka1 Sc4 HalfNeutral Pd4 | Kh8 Se6", "h~1", Condition.parse(words))
    played = solve(posed, exhaustive=exhaustive).parts[0].solutions()
    replies = {write_move(reply) for move, reply in played if write_move(move) == "hnPd4-d5=nh"}
    assert {it for it in replies if it.startswith("nhnP")} == moves


@both_searches
@pytest.mark.parametrize("words", ENEMY_MOVES)
def test_the_enemys_half_neutral_turns_neutral(words, exhaustive):
    assert first_moves(words, "Ka1 | Kh8 HalfNeutral Pd5", "hnP", exhaustive) == {"hnPd5-d4=nh"}


@pytest.mark.parametrize("words", ENEMY_MOVES)
def test_a_half_neutral_king_is_refused(words):
    with pytest.raises(Unsupported, match="half-neutral king"):
        first_moves(words, "Ka1 | HalfNeutral Kc3", "", False)


@both_searches
@pytest.mark.parametrize(("square", "moves"), [("g6", {"h2-h3", "h2-h4"}), ("c1", set())])
def test_a_capture_on_a_forced_square_undoes_a_check(square, moves, exhaustive):
    """The bishop on b5 attacks e1 by way of b4, and the one on h8 takes on g6 by way of f7."""
    words = f"Make&TakeChess BlackConsequentForcedSquare {square}"
    assert first_moves(words, "Ke1 Sg6 Ph2 | Ka8 Bb5 Bh8", "h2", exhaustive) == moves
